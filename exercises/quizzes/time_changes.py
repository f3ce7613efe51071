"""What an action does to each student's time, read from the database before and after it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from exercises.courses.models import Enrolment
from exercises.quizzes.models import Attempt, Quiz
from exercises.quizzes.timing import Times, Timetable


@dataclass(frozen=True, slots=True)
class TimeLeft:
    """`ends_at` is None for a student who can neither go on nor start. `limit` is for one who has
    yet to start a test."""

    due_at: datetime | None
    ends_at: datetime | None = None
    limit: timedelta | None = None
    is_running: bool = False


@dataclass(frozen=True, slots=True)
class TimeChange:
    quiz: Quiz
    student: Enrolment
    before: TimeLeft
    after: TimeLeft

    @property
    def is_loss(self) -> bool:
        before, after = self.before, self.after
        return bool(
            (before.ends_at and (after.ends_at is None or after.ends_at < before.ends_at))
            or (before.due_at and after.due_at and after.due_at < before.due_at)
            or (before.limit and after.limit and after.limit < before.limit)
        )


class TimeWatch:
    """Make one inside a transaction, do the action, and then read what it has changed."""

    def __init__(self, quizzes: Iterable[Quiz], students: Iterable[Enrolment]) -> None:
        self._ids = [quiz.pk for quiz in quizzes]
        self._students, self._now = list(students), timezone.now()
        self._before = self._read()

    def list_changes(self) -> list[TimeChange]:
        return [
            TimeChange(*key, self._before[key], after)
            for key, after in self._read().items()
            if self._before.get(key, after) != after
        ]

    def _read(self) -> dict[tuple[Quiz, Enrolment], TimeLeft]:
        quizzes = list(Quiz.objects.published().filter(pk__in=self._ids))
        return read_time_left(quizzes, self._students, self._now)


def read_time_left(
    quizzes: Sequence[Quiz], students: Sequence[Enrolment], now: datetime
) -> dict[tuple[Quiz, Enrolment], TimeLeft]:
    timetable, attempts = Timetable(quizzes), defaultdict(list)
    for each in Attempt.objects.counted().filter(quiz__in=quizzes, enrolment__in=students):
        attempts[each.quiz_id, each.enrolment_id].append(each)
    return {
        (quiz, student): _find_time_left(
            quiz, timetable.times(quiz, student.pk), attempts[quiz.pk, student.pk], now
        )
        for quiz in quizzes
        for student in students
    }


def _find_time_left(quiz: Quiz, times: Times, attempts: list[Attempt], now: datetime) -> TimeLeft:
    for each in attempts:
        if each.is_running(now):
            return TimeLeft(each.due_at, each.deadline, is_running=True)
    due_at = next((each.due_at for each in attempts if each.due_at), times.due_at)
    if len(attempts) < quiz.max_attempts and now < times.closes_at:
        return TimeLeft(due_at, times.closes_at, times.limit)
    return TimeLeft(due_at)
