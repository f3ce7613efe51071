"""From a student's marks in quizzes to their course total, in exact arithmetic."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from exercises.quizzes.grades import Grade, Status
from exercises.quizzes.models import Category, Quiz

ZERO = Fraction(0)


@dataclass(slots=True)
class Cell:
    """One student in one quiz. It `is_due` once its time has come for them, if it can count."""

    quiz: Quiz
    grade: Grade
    is_due: bool
    is_dropped: bool = False

    @property
    def is_missed(self) -> bool:
        return self.is_due and self.grade.status == Status.NOT_ATTEMPTED

    @property
    def is_early(self) -> bool:
        """Homework may be half done until it is due."""
        return not (self.is_due or self.quiz.is_test)

    @property
    def value(self) -> Fraction | None:
        """What it brings to the total, if anything."""
        if self.is_early or not self.quiz.counts:
            return None
        return ZERO if self.is_missed else self.grade.share


@dataclass(frozen=True, slots=True)
class Totals:
    """Shares from 0 to 1, or None where nothing counts yet."""

    by_category: tuple[Fraction | None, ...]
    course: Fraction | None


def add_up(cells: Sequence[Cell], categories: Sequence[Category]) -> Totals:
    """Also flags the cells that are dropped. With no categories, every quiz counts equally."""
    counted = [each for each in cells if each.value is not None]
    if not categories:
        return Totals((), _average(counted, 0))
    averages = tuple(
        _average([each for each in counted if each.quiz.category_id == c.pk], c.drop_lowest)
        for c in categories
    )
    weighted = [
        (Fraction(category.weight), average)
        for category, average in zip(categories, averages, strict=True)
        if average is not None and category.weight
    ]
    if not weighted:
        return Totals(averages, None)
    total = sum((weight * average for weight, average in weighted), ZERO)
    return Totals(averages, total / sum(weight for weight, _ in weighted))


def _average(cells: list[Cell], drop_lowest: int) -> Fraction | None:
    """The best mark is never dropped."""
    if not cells:
        return None
    if drop_lowest:
        cells = sorted(cells, key=lambda each: each.value or ZERO)
        for each in cells[:-1][:drop_lowest]:
            each.is_dropped = True
    kept = [each.value or ZERO for each in cells if not each.is_dropped]
    return sum(kept, ZERO) / len(kept)
