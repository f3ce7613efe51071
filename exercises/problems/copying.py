"""Taking a course's own problems into a new course."""

from django.db import transaction

from exercises.courses.models import Course
from exercises.problems.models import ProblemVersion
from exercises.problems.versions import add_version, publish_version


@transaction.atomic
def copy_problems(source: Course, target: Course) -> None:
    """Each keeps its lineage, its published text, any newer draft, and its retirement."""
    for problem in source.problems.select_related("published", "latest"):
        copy = target.problems.create(slug=problem.slug, lineage=problem.lineage)
        if problem.published:
            version = add_version(copy, problem.published.source, ProblemVersion.Origin.COPY)
            publish_version(copy, version)
        add_version(copy, problem.newest.source, ProblemVersion.Origin.COPY)
        copy.retired = problem.retired
        copy.save(update_fields=["retired"])
