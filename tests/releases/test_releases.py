"""What each release stored still opens, and is marked alike. `make.py` wrote the folders here."""

import csv
import gzip
import json
from io import StringIO
from pathlib import Path

import pytest
from django.test import Client

from exercises.attempts.models import Answer
from exercises.problems.marking import mark_against
from exercises.problems.models import ProblemVersion
from exercises.quizzes.models import Attempt
from exercises.quizzes.scoring import load_for_scoring, score_attempt
from grading.answers import TYPES
from grading.marking import mark_part
from grading.problems.files import read_problem
from grading.problems.worker import remake_variant
from grading.variant import Variant
from tests.live_site import LiveSite
from tests.releases.make import EXPORTS

RELEASES = sorted(each.parent for each in Path(__file__).parent.glob("*/site.backup"))
RECORDS = {
    f"{release.name}-{record['slug']}": record
    for release in RELEASES
    for record in map(
        json.loads, gzip.decompress((release / "variants.jsonl.gz").read_bytes()).splitlines()
    )
}


def test_the_stored_variants_cover_every_answer_type():
    variants = (Variant.from_json(each["variant"]) for each in RECORDS.values())
    assert {part.type for variant in variants for part in variant.parts} == set(TYPES)


@pytest.mark.parametrize("name", RECORDS)
def test_a_stored_variant_and_its_file_are_marked_alike(name):
    record = RECORDS[name]
    stored = Variant.from_json(record["variant"])
    assert stored.fingerprint == record["fingerprint"]
    for variant in stored, remake_variant(read_problem(record["file"].encode()), stored):
        for script in record["scripts"]:
            answers = script["answers"]
            marks = {n: mark_part(variant, n, text, answers) for n, text in answers.items()}
            assert {n: [m.verdict, str(m.credit)] for n, m in marks.items()} == script["marks"]


def audit():
    """Runs on the old database. It marks and scores everything again, and counts the answers."""
    for version in ProblemVersion.objects.all():
        assert version.source.parts
    for each in Answer.objects.all():
        mark = mark_against(each.work.marked_against, each.part, each.text, each.earlier)
        assert (mark.verdict, mark.credit) == (each.verdict, each.credit)
        client, student = Client(SERVER_NAME="localhost"), each.work.enrolment
        client.force_login(student.user)
        question = getattr(each.work, "question", None)
        page = f"attempts/{question.attempt_id}" if question else f"work/{each.work_id}"
        assert client.get(f"/courses/TOUR/{page}/").status_code == 200
    for attempt in load_for_scoring(Attempt.objects.exclude(points=None)):
        assert score_attempt(attempt).points == attempt.points
    return Answer.objects.count()


def assert_whole(site, release):
    """A later version may add columns."""
    for layout in EXPORTS:
        then = list(csv.DictReader(StringIO((release / f"{layout}.csv").read_text())))
        now = csv.DictReader(StringIO(site.manage("export_grades", "TOUR", "--format", layout)))
        assert [{column: row[column] for column in then[0]} for row in now] == then
    assert site.call(audit) == sum(bool(row["answer_number"]) for row in then)


@pytest.mark.sqlite
@pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.name)
def test_a_released_database_opens_whole(tmp_path, release):
    (tmp_path / "data").mkdir()
    stored = gzip.decompress((release / "st2334.sqlite3.gz").read_bytes())
    (tmp_path / "data/st2334.sqlite3").write_bytes(stored)
    assert_whole(LiveSite(tmp_path), release)


@pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.name)
def test_a_released_backup_of_sqlite_restores_whole(tmp_path, release):
    """In the run on PostgreSQL, this is a course moving over."""
    site = LiveSite(tmp_path)
    site.manage("restore", release / "site.backup")
    assert_whole(site, release)
    site.manage("create_course", "NEXT")  # New rows get new ids.
