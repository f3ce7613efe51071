"""Follow-through: a key worked again from the student's own earlier answers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from grading.answers.comparison import Target
from grading.answers.form import Variable
from grading.answers.sampling import spread
from grading.answers.sets import same_member
from grading.notation import precise
from grading.notation.derivative import derivative
from grading.notation.errors import Undefined
from grading.notation.floats import Budget
from grading.notation.tree import Node, free_names, number, pieces, substitute, walk
from grading.recognition import LAW_OF, recognise

_MAX_NODES = 1500  # Each derivative makes a tree about four times as large.
_MAY_NOT_EXIST = frozenset({"root", "argmax", "limit", "quad", "series"})
# It fails `validate`, as any impossible key does.
_NO_LAW = Node("law", (Node("const", (), "nan"),), "Exponential")


class Own(NamedTuple):
    """The values that stand for an earlier part, and the variables that they are written in."""

    slots: Sequence[Node]
    variables: Sequence[str]


def slot_name(part: str, index: int) -> str:
    return f"{part}#{index}"


def slots_of_key(tree: Node) -> Sequence[Node]:
    return tree.args if tree.op in ("list", "law") else [tree]


def parts_named(*trees: Node | None) -> set[str]:
    nodes = (node for tree in trees if tree for node in walk(tree))
    return {node.text.partition("#")[0] for node in nodes if node.op == "own"}


def bind(tree: Node, answers: Mapping[str, Own]) -> Node:
    """Put the answers in, and work out each step that the numeric evaluators have no rule for."""
    op, args = tree.op, tuple(bind(arg, answers) for arg in tree.args)
    if op == "own":
        part, _, index = tree.text.partition("#")
        own = answers[part]
        return substitute(own.slots[int(index)], dict(zip(own.variables, args, strict=True)))
    if op == "slope" and _size(args[0]) * 4 ** int(args[3].text) <= _MAX_NODES:
        body, x, place, order = args  # A numerical slope would blur the student's break points.
        for _ in range(int(order.text)):
            body = derivative(body, x)
        return substitute(body, {x.text: place})
    if op in LAW_OF:
        is_small = _size(args[0]) <= _MAX_NODES
        return (is_small and recognise(op, args[0], args[1].text)) or _NO_LAW
    bound = tree._replace(args=args)
    return _of_sets(bound) if op.startswith("set_") else bound


def require_substance(followed: Node, true: Node, variables: tuple[Variable, ...]) -> None:
    """Raise `Undefined` for a followed key that asks so little that anything might match it.

    That is an empty set; or a formula with a root, limit, integral or the like that does not exist
    on most of the range where the true key is not 0. Nothing is asked where a key has no value.
    """
    if followed.op == "set" and true.args and not followed.args:
        raise Undefined("the set is empty")
    for slot, true_slot in zip(slots_of_key(followed), slots_of_key(true), strict=False):
        if free_names(slot) and any(node.op in _MAY_NOT_EXIST for node in walk(slot)):
            found, wanted = (
                Target(tree, variables).values(tree, spread(variables))
                for tree in (slot, true_slot)
            )
            if 2 * np.isfinite(found[wanted != 0]).sum() < np.count_nonzero(wanted):
                raise Undefined("what it looks for does not exist on most of its range")


def _size(tree: Node) -> int:
    return sum(1 for _ in walk(tree))


def _of_sets(node: Node) -> Node:
    """A set or a number, from an operation on sets whose members are all written out."""
    if node.op == "set_where":
        return Node("set", tuple(member for test, member in pieces(node) if _holds(test)))
    members = node.args[0].args
    if node.op == "set_size":
        return number(sum(not _has(members[:i], member) for i, member in enumerate(members)))
    if node.op == "set_has":
        return number(int(_has(members, node.args[1])))
    others = node.args[1].args
    if node.op == "set_union":
        return Node("set", members + others)
    shared = node.op == "set_intersection"
    return Node("set", tuple(member for member in members if _has(others, member) == shared))


def _has(members: Sequence[Node], wanted: Node) -> bool:
    return any(same_member(member, wanted) for member in members)


def _holds(test: Node) -> bool:
    try:
        return bool(precise.evaluate(test, {}, Budget()))
    except Undefined:
        return False
