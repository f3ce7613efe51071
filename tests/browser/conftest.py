import pytest

from tests.live_site import SAMPLES


@pytest.fixture(scope="session")
def samples(site):
    """The address of each sample problem on the shared site, by slug."""
    site.manage("load_problems", SAMPLES, "--course", "ST2334")
    listed = site.run("for each in Problem.objects.all(): print(each.slug, each.pk)")
    ids = dict(line.split() for line in listed.splitlines())
    return {slug: f"/courses/ST2334/problems/{pk}/" for slug, pk in ids.items()}
