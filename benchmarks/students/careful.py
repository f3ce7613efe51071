"""Students who make no slip, and so should lose no mark."""

from collections.abc import Iterator

from benchmarks.students.arithmetic import Tables
from benchmarks.students.outcomes import Outcome
from benchmarks.students.working import Method, Problem, Student
from grading.marking import mark_part
from grading.marks import Verdict

METHODS = {
    "exact": Method(),
    "from tables": Method(tables=Tables(), typed=4),
    "from short tables": Method(tables=Tables(point=2), typed=4),
    "by hand to 3 figures": Method(3, typed=3),
    "by hand to 4 figures": Method(4, typed=4),
    "by hand to 3 figures, from tables": Method(3, Tables(), typed=3),
}


def careful_students(problem: Problem) -> Iterator[Outcome]:
    """Each answer is marked after the student's earlier ones, and again as if those had been
    typed in full, although it was worked from their roundings."""
    keys = {part.name: part.key_text for _, part in problem.parts}
    # An interval or a formula is carried on just as it was typed, not rounded again.
    carried_whole = {p.name for _, p in problem.parts if p.type == "interval" or p.form.variables}
    from_those: set[str] = set()
    for _, part in problem.parts:
        if (carried_whole | from_those) & set(part.follows):
            from_those.add(part.name)
    for title, method in METHODS.items():
        student = Student(problem, method)
        for written, part in problem.parts:
            if part.form.exact:
                student.answers[part.name] = part.key_text
            text = part.key_text if part.form.exact else student.answer(written, part)
            is_route = method.figures and part.name not in from_those
            scripts = [student.answers, keys] if is_route else [student.answers]
            marks = [mark_part(problem.variant, part.name, text, each) for each in scripts]
            lost = any(mark.verdict is not Verdict.CORRECT for mark in marks)
            detail = f"{text!r} for {part.key_text!r}: {', '.join(m.verdict for m in marks)}"
            yield Outcome(title, "lost" if lost else "right", lost, problem, part.name, detail)
