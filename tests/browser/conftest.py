import pytest

from exercises.courses.models import Course
from exercises.problems.models import Problem
from exercises.problems.versions import add_version, publish_version
from grading.problems.files import read_problem
from tests.live_site import SAMPLES


def publish_samples():
    """Runs on the site's database."""
    course = Course.objects.get(code="ST2334")
    for path in SAMPLES.glob("*.yaml"):
        problem = course.problems.create(slug=path.stem)
        publish_version(problem, add_version(problem, read_problem(path.read_bytes()), "file"))
    return dict(Problem.objects.for_course(course).values_list("slug", "pk"))


@pytest.fixture(scope="session")
def samples(site):
    """The address of each sample and bundled problem on the shared site, by slug."""
    ids = site.call(publish_samples)
    return {slug: f"/courses/ST2334/problems/{pk}/" for slug, pk in ids.items()}
