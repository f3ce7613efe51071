"""A group's extension follows its members, so moving students can move their deadlines."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import Q

from exercises.courses.models import Course, Enrolment, Group
from exercises.courses.rosters.importing import import_roster
from exercises.courses.rosters.planning import Plan
from exercises.courses.rosters.reading import Roster
from exercises.quizzes.models import Attempt, Quiz
from exercises.quizzes.scheduling import reschedule


def _reschedule_moved(students: Iterable[Enrolment]) -> None:
    """Homework that has ended keeps its due time. A test that has just run out may restart."""
    movable = Q(ended_at=None) | Q(quiz__kind=Quiz.Kind.TEST)
    reschedule(Attempt.objects.filter(movable, enrolment__in=students))


@transaction.atomic
def move_person(person: Enrolment, groups: Iterable[Group]) -> None:
    person.groups.set(groups)
    _reschedule_moved([person])


@transaction.atomic
def import_and_reschedule(course: Course, roster: Roster, **options: Any) -> Plan:
    plan = import_roster(course, roster, **options)
    _reschedule_moved([each.enrolment for each in plan.updated if each.groups])
    return plan
