"""A group's extension follows its members, so moving students can move their deadlines."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction

from exercises.courses.models import Course, Enrolment, Group
from exercises.courses.rosters.importing import import_roster
from exercises.courses.rosters.planning import Plan
from exercises.courses.rosters.reading import Roster
from exercises.quizzes.models import Attempt
from exercises.quizzes.scheduling import reschedule


def _reschedule_moved(students: Iterable[Enrolment]) -> None:
    """Attempts that have ended keep the times under which they were sat."""
    reschedule(Attempt.objects.filter(enrolment__in=students, ended_at=None))


@transaction.atomic
def move_person(person: Enrolment, groups: Iterable[Group]) -> None:
    person.groups.set(groups)
    _reschedule_moved([person])


@transaction.atomic
def import_and_reschedule(course: Course, roster: Roster, **options: Any) -> Plan:
    plan = import_roster(course, roster, **options)
    _reschedule_moved([each.enrolment for each in plan.updated if each.groups])
    return plan
