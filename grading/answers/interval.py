"""The type `interval`. Whether an end is open or closed is not marked."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from grading.answers import tolerance
from grading.answers.base import NOT_EXACT, TOO_ROUGH, Answer, Key, refuse_forbidden, restrictions
from grading.answers.form import Form
from grading.answers.number import finite, table_values
from grading.answers.scalars import is_rough_scalar, same_scalar, validate_scalar, vet_scalar
from grading.marks import INCORRECT, Mark
from grading.notation.errors import Undefined, Unreadable
from grading.notation.precise import constant
from grading.notation.reading import Reading, read
from grading.notation.tokens import CLOSERS, CLOSING, Token, outside_brackets, split
from grading.notation.tree import INFINITY, Node, apply, free_names

MINUS_INFINITY = apply("neg", INFINITY)
_FORMS = "Type an interval as (1.2, 3.4), 2.3 ± 1.1 or t < 3."
_WHOLE_LINE = {"r", "allreals", "allrealnumbers", "reals"}


def is_infinite(end: Node) -> bool:
    return end in (INFINITY, MINUS_INFINITY)


def _is_backwards(tree: Node) -> bool:
    low, high = tree.args
    if low == INFINITY or high == MINUS_INFINITY:
        return True
    return not free_names(tree) and constant(low) > constant(high)


class IntervalKey(Key):
    @classmethod
    def read(cls, text: str, form: Form) -> Answer:
        if text.strip().lower().replace(" ", "").replace("ℝ", "r") in _WHOLE_LINE:
            return Answer(apply("list", MINUS_INFINITY, INFINITY))
        tree, notes = read(text, form.words, _interval)
        for end in tree.args:
            if not is_infinite(end):
                vet_scalar(end, form)
        if _is_backwards(tree):
            raise Unreadable("Give the lower end first.")
        refuse_forbidden(tree, form)
        return Answer(tree, notes)

    @classmethod
    def instruction(cls, form: Form) -> str:
        if form.exact or form.tolerance:
            ends = f"For each end give {tolerance.precision_wanted(form)}"
        else:
            ends = "Give the ends exactly, or with enough decimals to show the width to 3 figures"
        return f"Give an interval, as (a, b), m ± d or t < b. {ends}.{restrictions(form)}"

    def validate(self) -> None:
        for end in self.tree.args:
            if not is_infinite(end):
                validate_scalar(end, self.form)
        if _is_backwards(self.tree):
            raise Undefined("its lower end is above its upper end")

    @cached_property
    def width(self) -> Fraction | None:
        low, high = self.tree.args
        if is_infinite(low) or is_infinite(high) or free_names(self.tree):
            return None
        return finite(high) - finite(low)

    @cached_property
    def from_tables(self) -> dict[Node, list[Fraction]]:
        return {end: [] if self.form.exact else table_values(end) for end in self.tree.args}

    def accepts(self, answer: Node) -> bool:
        return all(map(self._accepts_end, answer.args, self.tree.args))

    def _accepts_end(self, given: Node, key: Node) -> bool:
        if is_infinite(given) or is_infinite(key):
            return given == key
        width = self.width
        if not width or free_names(given):
            return same_scalar(given, key, self.form)
        value, exact = finite(given), finite(key)
        verdict = tolerance.author_rule(value, exact, width, self.form)
        if verdict or (verdict is None and tolerance.close_end(value, exact, width, Fraction(1))):
            return True
        return any(
            tolerance.close_end(value, end, width, tolerance.TABLE_SHARE)
            and tolerance.author_rule(value, end, width, self.form) is not False
            for end in self.from_tables[key]
        )

    def diagnose(self, answer: Node) -> Mark:
        pairs = zip(answer.args, self.tree.args, strict=True)
        if all(self._accepts_end(given, key) or self._is_rough(given, key) for given, key in pairs):
            return NOT_EXACT if self.form.exact else TOO_ROUGH
        return INCORRECT

    def _is_rough(self, given: Node, key: Node) -> bool:
        if is_infinite(given) or is_infinite(key):
            return False
        if not self.width or free_names(given):
            return is_rough_scalar(given, key, self.form)
        value, exact = finite(given), finite(key)
        places = min(tolerance.places_for(exact, 2), 1)
        return abs(value - exact) < self.width / 4 and tolerance.is_rounding(value, exact, places)

    def is_near(self, answer: Node) -> bool:
        """It overlaps the key, and its width is within a factor of 2."""
        if not self.width or free_names(answer) or any(map(is_infinite, answer.args)):
            return False
        (low, high), (start, end) = map(finite, answer.args), map(finite, self.tree.args)
        return low <= end and start <= high and self.width / 2 <= high - low <= 2 * self.width

    def slots(self, answer: Node) -> Sequence[Node] | None:
        low, high = answer.args
        same_shape = list(map(is_infinite, answer.args)) == list(map(is_infinite, self.tree.args))
        point = not free_names(answer) and constant(low) == constant(high)
        return answer.args if same_shape and not point else None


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
