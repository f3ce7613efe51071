"""Reading an answer that is one number."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from grading.answers import tolerance
from grading.answers.base import Answer, refuse_forbidden
from grading.answers.form import Form
from grading.notation.errors import Undefined, Unreadable
from grading.notation.precise import finite
from grading.notation.reading import Reading, read
from grading.notation.tokens import Token, outside_brackets, split
from grading.notation.tree import Node
from grading.notation.vocabulary import vocabulary


def read_number(
    text: str, form: Form, impossible: Callable[[Fraction], str], *, whole: bool
) -> Answer:
    """`impossible` says what is wrong with a value that the type cannot have."""
    tree, notes = read(text, vocabulary(), _with_working, whole=whole)
    if fault := impossible(typed_value(tree)):
        raise Unreadable(fault)
    refuse_forbidden(tree, form)
    return Answer(tree, notes)


def typed_value(tree: Node) -> Fraction:
    try:
        return finite(tree)
    except Undefined as error:
        raise Unreadable(f"This has no value as a number: {error}.") from None


def _with_working(reading: Reading, tokens: Sequence[Token]) -> Node:
    """In "8/9 = 0.89" the fraction is the answer, so long as the two sides agree."""
    signs = (token for _, token in outside_brackets(tokens) if token.kind in ("<", "<=", ">", ">="))
    if (sign := next(signs, None)) and all(token.kind != "if" for token in tokens):
        raise Unreadable("Type just the number, not an inequality.", sign.position)
    if [token.kind for token in tokens[-3:-1]] in (["num", "word"], ["num", "func"]):
        raise Unreadable(
            "Type just the number, with no unit or letter after it.", tokens[-2].position
        )
    last = reading.value(tokens)
    if not reading.label or reading.label[-1].kind != "=":
        return last
    before = split([*reading.label, tokens[-1]], {"="})[-2]
    try:
        working = Reading().value(before)
        exact = finite(working)
    except (Unreadable, Undefined):
        return last
    if all(token.kind != "num" for token in before):  # The label pi, or e.
        return last
    value = typed_value(last)
    if abs(exact - value) * 20 > abs(exact) and not tolerance.rounded_early(value, exact):
        raise Unreadable("The two sides of = differ. Give one answer only.", before[-1].position)
    return working if last.op == "num" and "." in last.text else last
