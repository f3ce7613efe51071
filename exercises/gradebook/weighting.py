"""Changing how quizzes count towards the total."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from exercises.courses.models import Course, User
from exercises.quizzes.models import Quiz


@contextmanager
def reweighting(course: Course, author: User) -> Iterator[None]:
    """Change categories inside this, and each quiz that then counts differently logs it."""
    with transaction.atomic():
        course.lock()
        before = _describe_all(course)
        yield
        for quiz, words in _describe_all(course).items():
            if words != before.get(quiz):
                quiz.changes.create(author=author, summary=words)


def _describe_all(course: Course) -> dict[Quiz, str]:
    described = {}
    for quiz in course.quizzes.published().select_related("category"):
        described[quiz] = "Now in no category."
        if category := quiz.category:
            terms = f"weight {category.weight.normalize():f}, lowest {category.drop_lowest} dropped"
            described[quiz] = f"Now in “{category}” ({terms})."
    return described
