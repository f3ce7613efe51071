"""Serve a problem from an installed copy: `python -m tests.st2334site.installed PATH_TO_ST2334`."""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from tests.live_site import ROOT, LiveSite


def check(site):
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def fetch(path, fields=None):
        with opener.open(site.url + path, fields and urlencode(fields).encode(), 60) as reply:
            return reply.read().decode(errors="replace")

    def follow(page, pattern):
        return fetch(re.search(f'href="([^"]*{pattern}[^"]*)"', page)[1])

    def send(page, path, **fields):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[1]
        return fetch(path, {"csrfmiddlewaretoken": token, **fields})

    def sign_in(name):
        return send(fetch("/sign-in/"), "/sign-in/", username=name, password=site.passwords[name])

    problem = follow(follow(sign_in("student"), "/sections/1.3.2/"), "/problems/")
    address = re.search(r'id="answers" method="post" action="([^"]+)"', problem)[1]
    part = re.search(r'name="check" value="(\w+)"', problem)[1]
    assert 'class="verdict"' in send(problem, address, check=part)
    assert "Worked solution" in send(problem, f"{address}solution/")
    for guide in ("typing", "formulas", "tables"):
        assert "<h1>" in follow(problem, f"/reference/{guide}/")
    for folder in ROOT.glob("exercises/*/static"):
        for file in folder.rglob("*.*"):
            assert fetch(f"/static/{file.relative_to(folder)}")

    send(problem, "/sign-out/")
    sign_in("instructor")
    assert "<form" in fetch("/admin/problems/problem/add/")
    assert "\nstudent," in site.manage("export_grades", "ST2334")


if __name__ == "__main__":
    command = [str(Path(sys.argv[1]).resolve())]
    with TemporaryDirectory() as folder, LiveSite(Path(folder), command) as site:
        check(site)
    print("The installed copy serves and marks a problem.")
