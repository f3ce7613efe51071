"""Copying quizzes, as drafts without anyone's work."""

import string
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils.crypto import get_random_string

from exercises.courses.models import Course
from exercises.problems.models import Problem
from exercises.quizzes.models import Candidate, Quiz

_SETTINGS = (
    "kind",
    "title",
    "instructions",
    "shuffle",
    "max_attempts",
    "late_penalty",
    "tries",
    "choice_tries",
    "minutes",
)
_TIMES = ("opens_at", "due_at", "closes_at")
_RELEASES = {"marks_at": "marks_released_at", "solutions_at": "solutions_released_at"}


@transaction.atomic
def copy_quizzes(source: Course, target: Course, shift: timedelta) -> list[Quiz]:
    """Copy the categories and quizzes. The course's own problems must have been copied first."""
    for each in source.categories.all():
        target.categories.get_or_create(
            name=each.name, defaults={"weight": each.weight, "drop_lowest": each.drop_lowest}
        )
    return [copy_quiz(quiz, target, shift) for quiz in source.quizzes.set_by_staff()]


@transaction.atomic
def copy_quiz(quiz: Quiz, target: Course, shift: timedelta = timedelta(0)) -> Quiz:
    """Times keep their hour on the course's clock, whatever daylight saving does in between."""

    def move(time: datetime | None) -> datetime | None:
        if time is None:
            return None
        local = time.astimezone(ZoneInfo(quiz.course.time_zone)) + shift
        return local.replace(tzinfo=ZoneInfo(target.time_zone))

    copy = target.quizzes.create(
        category=quiz.category and target.categories.filter(name=quiz.category.name).first(),
        **{name: getattr(quiz, name) for name in _SETTINGS},
        **{name: move(getattr(quiz, name)) for name in _TIMES},
        **{name: move(_planned(quiz, name)) for name in _RELEASES},
        access_code=quiz.access_code and get_random_string(6, string.digits),
    )
    problems = {each.lineage: each for each in Problem.objects.for_course(target)}
    for item in quiz.items.prefetch_related("candidates__problem"):
        lineages = (each.problem.lineage for each in item.candidates.all())
        if kept := [problems[each] for each in lineages if each in problems]:
            new = copy.items.create(
                position=item.position,
                pool=item.pool,
                count=min(item.count, len(kept)),
                points=item.points,
            )
            Candidate.objects.bulk_create(Candidate(item=new, problem=each) for each in kept)
    return copy


def _planned(quiz: Quiz, name: str) -> datetime | None:
    """A release time, unless it is only the moment at which someone chose "Release now"."""
    time: datetime | None = getattr(quiz, name)
    return None if time == getattr(quiz, _RELEASES[name]) else time
