"""Reading an interval: two ends, a centre and a margin, or inequalities."""

from collections.abc import Sequence

from grading.answers.base import Answer, refuse_forbidden
from grading.answers.form import Form
from grading.answers.scalars import vet_scalar
from grading.notation.errors import Unreadable
from grading.notation.precise import constant
from grading.notation.reading import Reading, read
from grading.notation.tokens import CLOSERS, CLOSING, Token, outside_brackets, split
from grading.notation.tree import INFINITY, Node, apply, free_names

MINUS_INFINITY = apply("neg", INFINITY)
_FORMS = "Type an interval as (1.2, 3.4), 2.3 ± 1.1 or t < 3."
_WHOLE_LINE = {"r", "allreals", "allrealnumbers", "reals"}


def is_infinite(end: Node) -> bool:
    return end in (INFINITY, MINUS_INFINITY)


def is_backwards(tree: Node) -> bool:
    low, high = tree.args
    if low == INFINITY or high == MINUS_INFINITY:
        return True
    return not free_names(tree) and constant(low) > constant(high)


def read_interval(text: str, form: Form) -> Answer:
    if text.strip().lower().replace(" ", "").replace("ℝ", "r") in _WHOLE_LINE:
        return Answer(apply("list", MINUS_INFINITY, INFINITY))
    tree, notes = read(text, form.words, _interval)
    for end in tree.args:
        if not is_infinite(end):
            vet_scalar(end, form)
    if is_backwards(tree):
        raise Unreadable("Give the lower end first.")
    refuse_forbidden(tree, form)
    return Answer(tree, notes)


def _interval(reading: Reading, tokens: Sequence[Token]) -> Node:
    if len(sides := split(tokens, {"<", "<=", ">", ">="})) > 1:
        return _inequality(reading, sides)
    if tokens[0].text.lower() in ("between", "from"):
        tokens = tokens[1:]
        if len(ends := split(tokens, {"and"})) == 2:
            return apply("list", *map(reading.value, ends))
    outside = next(outside_brackets(tokens), None)
    if tokens[0].kind in CLOSERS and outside and outside[1].kind == "end":
        inside = tokens[1:-1]
        if tokens[-2].kind in CLOSING and len(split(inside, {",", ";", "±", "to"})) > 1:
            tokens = inside
    elif tokens[0].kind in CLOSERS and outside is None:
        raise Unreadable("The brackets do not match. " + _FORMS, tokens[0].position)
    for separators in ({";"}, {"to", "...", "~"}, {","}):
        if len(ends := split(tokens, separators)) == 2:
            return apply("list", *map(reading.value, ends))
    if len(sides := split(_with_plus_minus(tokens), {"±"})) == 2:
        centre = reading.value(sides[0]) if len(sides[0]) > 1 else Node("num", (), "0")
        margin = reading.value(sides[1])
        return apply(
            "list", apply("add", centre, apply("neg", margin)), apply("add", centre, margin)
        )
    raise Unreadable("An interval has two ends. " + _FORMS, tokens[0].position)


def _with_plus_minus(tokens: Sequence[Token]) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        if token.kind == "-" and joined and joined[-1].kind == "+" and not token.spaced:
            joined[-1] = joined[-1]._replace(kind="±")
        else:
            joined.append(token)
    return joined


def _inequality(reading: Reading, sides: list[list[Token]]) -> Node:
    directions = {side[-1].kind[0] for side in sides[:-1]}
    if len(directions) > 1 or len(sides) > 3:
        raise Unreadable(
            "These inequalities do not make one interval. " + _FORMS, sides[1][-1].position
        )
    if directions == {">"}:
        sides = sides[::-1]
    if len(sides) == 3 and _is_subject(reading, sides[1], between=True):
        return apply("list", reading.value(sides[0]), reading.value(sides[2]))
    if len(sides) == 2:
        left, right = sides
        if [token.kind for token in (left[0], left[-2:][0])] == ["|", "|"] and _is_subject(
            reading, [*left[1:-2], left[-1]]
        ):
            bound = reading.value(right)
            return apply("list", apply("neg", bound), bound)
        if _is_subject(reading, left):
            return apply("list", MINUS_INFINITY, reading.value(right))
        if _is_subject(reading, right):
            return apply("list", reading.value(left), INFINITY)
    raise Unreadable("Put the unknown by itself. " + _FORMS, sides[0][0].position)


def _is_subject(reading: Reading, side: list[Token], *, between: bool = False) -> bool:
    """Whether a side names the unknown (t, mu, σ²) and is not a value or a multiple of it."""
    body = side[:-1]
    if not body or body[0].kind not in ("word", "letter", "name", "func", "const"):
        return False
    if between:  # It may be called anything, μ1 - μ2 included.
        return all(token.kind not in ("or", "and", ",", ";") for token in body)
    if any(token.kind in ("+", "-", "*", "/", "or", "and", ",") for token in body):
        return False
    try:
        reading.value(side)
    except Unreadable:
        return True
    return False
