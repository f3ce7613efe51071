"""The layouts in which results leave the site."""

from collections.abc import Callable, Iterator, Mapping

from exercises.attempts.scoring import round_mark
from exercises.gradebook.results import Results
from exercises.gradebook.spreadsheet import Cell, write_csv


def _plain(results: Results) -> Iterator[list[Cell]]:
    """A row a student. A problem's cell is a percentage, and is empty if it was not attempted."""
    yield [
        *("student_id", "name", "email", "group", "practice_attempted", "practice_solved"),
        *(f"{problem.title} [{problem.slug}] %" for problem in results.problems),
    ]
    for row in results.rows:
        user, practice = row.enrolment.user, row.practice
        scores = (result.score for result in practice.results)
        yield [
            *(user.username, user.name, user.email, row.groups),
            *(len(practice.attempted), practice.solved),
            *(None if score is None else round_mark(100 * score) for score in scores),
        ]


FORMATS: Mapping[str, Callable[[Results], Iterator[list[Cell]]]] = {"plain": _plain}


def export_results(results: Results, layout: str = "plain") -> str:
    return write_csv(FORMATS[layout](results))
