"""Which of the things that a student typed is their answer."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from exercises.quizzes.models import Draft
from grading.marking import join_answer, preview
from grading.variant import Part


@dataclass(frozen=True, slots=True)
class Settled:
    """`fell_back` says that the final draft could not be read, and an earlier one stands in."""

    text: str
    saved_at: datetime
    fell_back: bool


def group_drafts(drafts: Iterable[Draft]) -> defaultdict[tuple[int, str], list[Draft]]:
    """By question id and part, oldest first."""
    grouped = defaultdict(list)
    for each in drafts:
        grouped[each.question_id, each.part].append(each)
    return grouped


def settle(part: Part, drafts: Sequence[Draft]) -> Settled:
    """The last readable text, field by field. A blank is readable, so what was cleared stays so."""
    final = drafts[-1]
    if part.options:
        text = next((each.text for each in reversed(drafts) if each.text is not None), "")
    else:
        values = [_last_readable(part, drafts, field) for field in range(len(final.values))]
        text = join_answer(part, values)
    return Settled(text, final.saved_at, text != final.text)


def _last_readable(part: Part, drafts: Sequence[Draft], field: int) -> str:
    typed = [each.values[field] for each in reversed(drafts)]
    readable = (text for text in dict.fromkeys(typed) if not preview(part, text, field).error)
    return next(readable, typed[0])
