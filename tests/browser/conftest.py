import pytest

from exercises.problems.models import Problem
from tests.live_course import publish_sample
from tests.live_site import SAMPLES


def publish_samples(course):
    for path in SAMPLES.glob("*.yaml"):
        publish_sample(course, path.stem)
    return dict(Problem.objects.for_course(course).values_list("slug", "pk"))


@pytest.fixture
def samples(live_course):
    """The address of each sample and bundled problem in the test's own course, by slug."""
    ids = live_course.call(publish_samples)
    return {slug: f"{live_course.path}problems/{pk}/" for slug, pk in ids.items()}
