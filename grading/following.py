"""Follow-through: a key worked again from the student's own earlier answers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from grading.notation.derivative import derivative
from grading.notation.tree import Node, substitute, walk

_MAX_NODES = 1500  # Each derivative makes a tree about four times as large.


class Own(NamedTuple):
    """The values that stand for an earlier part, and the variables that they are written in."""

    slots: Sequence[Node]
    variables: Sequence[str]


def slot_name(part: str, index: int) -> str:
    return f"{part}#{index}"


def parts_named(tree: Node | None) -> set[str]:
    nodes = walk(tree) if tree else ()
    return {node.text.partition("#")[0] for node in nodes if node.op == "own"}


def bind(tree: Node, answers: Mapping[str, Own]) -> Node:
    args = tuple(bind(arg, answers) for arg in tree.args)
    if tree.op == "slope" and sum(1 for _ in walk(args[0])) * 4 ** int(args[3].text) <= _MAX_NODES:
        body, x, place, order = args  # A numerical slope would blur the student's break points.
        for _ in range(int(order.text)):
            body = derivative(body, x)
        return substitute(body, {x.text: place})
    if tree.op != "own":
        return tree._replace(args=args)
    part, _, index = tree.text.partition("#")
    own = answers[part]
    return substitute(own.slots[int(index)], dict(zip(own.variables, args, strict=True)))
