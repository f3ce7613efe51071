"""What a part's `decimals` asks for."""

from fractions import Fraction

from grading.answers.form import Form
from grading.notation.tree import INFINITY, Node, apply, free_names, number, walk


def places_wanted(decimals: int) -> str:
    if not decimals:
        return "to the nearest whole number"
    return f"to {decimals} decimal place{'s' * (decimals > 1)}"


def to_places(key: Node, form: Form) -> Node:
    """The key, with each number in it rounded as the part asks."""
    if key.op in ("list", "law"):
        return key._replace(args=tuple(to_places(cell, form) for cell in key.args))
    if form.decimals is None or free_names(key) or INFINITY in walk(key):
        return key
    return apply("round", key, number(form.decimals))


def short_decimals_made_exact(answer: Node, places: int) -> Node:
    """Where 2 places are asked for, 0.33 in a formula may be a rounding, but 0.5 is a half."""
    if answer.op == "num" and 0 < len(answer.text.partition(".")[2]) < places:
        return number(Fraction(answer.text))
    return answer._replace(args=tuple(short_decimals_made_exact(a, places) for a in answer.args))
