from typing import NamedTuple

from benchmarks.students.working import Problem


class Outcome(NamedTuple):
    """What became of one answer by one kind of student."""

    student: str
    result: str
    is_fault: bool
    problem: Problem
    part: str
    detail: str = ""

    def __str__(self) -> str:
        place = f"{self.problem.slug} (seed {self.problem.variant.seed}), part {self.part}"
        return f"{self.student}, {self.result}: {place}: {self.detail}"
