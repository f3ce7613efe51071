"""A class's results: the one table behind the staff page and every export."""

from dataclasses import dataclass

from exercises.courses.models import Course, Enrolment, EnrolmentQuerySet
from exercises.practice.progress import Progress, list_problems, read_class_progress
from exercises.problems.models import Problem


@dataclass(frozen=True, slots=True)
class Row:
    enrolment: Enrolment
    practice: Progress

    @property
    def groups(self) -> str:
        return ", ".join(group.name for group in self.enrolment.groups.all())


@dataclass(frozen=True, slots=True)
class Results:
    problems: list[Problem]
    rows: list[Row]


def read_results(course: Course, students: EnrolmentQuerySet) -> Results:
    listed = students.select_related("user").prefetch_related("groups").order_by("user__username")
    problems = list_problems(course)
    progress = read_class_progress(listed, problems)
    return Results(problems, [Row(student, progress[student.pk]) for student in listed])
