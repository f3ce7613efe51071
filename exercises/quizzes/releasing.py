"""When marks and solutions come out. A release is recorded, and a later extension leaves it be."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from exercises.attempts.models import Work
from exercises.quizzes.models import GRACE, Quiz
from exercises.quizzes.timing import Timetable


def release_due_quizzes() -> None:
    """The sweep's chore."""
    now = timezone.now()
    waiting = Quiz.objects.published().filter(
        Q(closes_at__lt=now) | Q(marks_at__lte=now) | Q(solutions_at__lte=now),
        solutions_released_at=None,
    )
    for quiz in waiting:
        if _is_behind(quiz, now):  # The usual case takes no write lock.
            with transaction.atomic():
                record_release(quiz.lock())


def record_release(quiz: Quiz) -> None:
    """Release what is due of a locked quiz."""
    now = timezone.now()
    marks, solutions = _find_due(quiz, now)
    if marks:
        quiz.marks_released_at = quiz.marks_released_at or now
    if solutions:
        quiz.solutions_released_at = quiz.solutions_released_at or now
    quiz.save(update_fields=["marks_released_at", "solutions_released_at"])


def reconsider_release(quiz: Quiz) -> None:
    """After a locked quiz's times change, take back a release unless solutions have been read."""
    works = Work.objects.filter(question__attempt__in=quiz.attempts.counted())
    if not works.exclude(solution_opened_at=None).exists():
        quiz.marks_released_at = quiz.solutions_released_at = None
        record_release(quiz)


def _is_behind(quiz: Quiz, now: datetime) -> bool:
    marks, solutions = _find_due(quiz, now)
    return solutions or (marks and quiz.marks_released_at is None)


def _find_due(quiz: Quiz, now: datetime) -> tuple[bool, bool]:
    """Whether a test's marks, and any quiz's solutions, are due. Solutions never come first."""
    if not quiz.is_published:
        return False, False
    is_over = (
        now > Timetable([quiz]).last_closing(quiz) + GRACE
        and not quiz.attempts.counted().filter(marked_at=None).exists()
    )
    solutions = now >= quiz.solutions_at if quiz.solutions_at else is_over
    if not quiz.is_test:
        return False, solutions
    marks = now >= quiz.marks_at if quiz.marks_at else is_over or solutions
    return marks, marks and solutions
