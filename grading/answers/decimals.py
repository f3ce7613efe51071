"""Rounded decimals inside an expression: 0.333x is x/3, and 0.33x is not."""

from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

import numpy as np

from grading.notation import floats
from grading.notation.calculus import Array
from grading.notation.errors import Undefined
from grading.notation.floats import Budget
from grading.notation.precise import constant
from grading.notation.tree import COMPARISONS, Node, free_names, name, walk

_MAX_DECIMALS = 24


def slack(node: Node, figures: int) -> float:
    """Half the last digit of a decimal that has at least so many figures; else 0."""
    if node.op != "num" or "." not in node.text[:-1]:
        return 0
    _, digits, exponent = Decimal(node.text).as_tuple()
    enough = len(digits) >= figures and abs(int(exponent)) < 300
    return 0.5 * 10.0 ** int(exponent) if enough else 0


def has_decimals(tree: Node, figures: int) -> bool:
    return any(slack(node, figures) for node in walk(tree))


def with_exact_breaks(answer: Node, key: Node, figures: int) -> Node:
    """The answer with "x < 0.333" turned into "x < 1/3", where the key breaks at 1/3."""
    marks = dict(_constants_compared(key))

    def mend(node: Node) -> Node:
        if node.op not in COMPARISONS:
            return node._replace(args=tuple(map(mend, node.args)))
        return node._replace(args=tuple(map(exact, node.args)))

    def exact(side: Node) -> Node:
        sign, digits = (-1, side.args[0]) if side.op == "neg" else (1, side)
        if room := slack(digits, figures):
            for value, tree in marks.items():
                if abs(sign * float(digits.text) - float(value)) <= room * (1 + 1e-9):
                    return tree
        return side

    return mend(answer) if marks else answer


def _constants_compared(key: Node) -> Iterator[tuple[Fraction | float, Node]]:
    for node in walk(key):
        for side in node.args if node.op in COMPARISONS else ():
            if not free_names(side):
                with suppress(Undefined):
                    value = constant(side)
                    if -1e300 < value < 1e300:
                        yield value, side


def fits(
    answer: Node, points: dict[str, Array], target: Array, figures: int, budget: Budget
) -> bool:
    """Whether one choice of its decimals, each within its slack, makes `answer` equal `target`."""
    typed: list[tuple[float, float]] = []
    free = _freed(answer, figures, typed)
    count = len(typed)
    if not count or count > _MAX_DECIMALS or len(target) < 2:
        return False
    start, room = np.array(typed).T
    cost = 100 + sum(1 for _ in walk(free)) * (3 + count * len(target) / 30)
    probes = np.vstack([np.zeros(count), np.eye(count) / 100])
    moved = np.zeros(count)  # In units of each decimal's slack.
    for _ in range(6):
        budget.spend(cost)
        tried = start + room * (moved + probes)
        env = points | {f"#{i}": tried[:, i, None] for i in range(count)}
        values = np.broadcast_to(floats.evaluate(free, env, budget), (count + 1, len(target)))
        slopes, gap = (values[1:] - values[0]).T * 100, target - values[0]
        reach = abs(slopes).sum(axis=1)
        allowed = 1e-9 * abs(target) + 1e-7 * reach + 1e-300
        if (abs(gap) <= allowed).all():
            return True
        if not (abs(gap) <= 3 * reach + allowed).all() or not np.isfinite(reach).all():
            return False
        moved = _step(slopes / allowed[:, None], gap / allowed, moved)
    return False


def _step(slopes: Array, gap: Array, moved: Array) -> Array:
    """Least squares, holding at its limit each decimal that would go past it."""
    limit = 1 + 1e-9
    result, loose = moved.copy(), np.ones(len(moved), bool)
    while loose.any():
        rest = gap - slopes @ (result - moved)
        result[loose] += np.linalg.lstsq(slopes[:, loose], rest, rcond=1e-7)[0]
        if (abs(result) <= limit).all():
            break
        worst = abs(result).argmax()
        result[worst], loose[worst] = np.sign(result[worst]) * limit, False
    return result.clip(-limit, limit)


def _freed(node: Node, figures: int, typed: list[tuple[float, float]]) -> Node:
    if room := slack(node, figures):
        typed.append((float(node.text), room))
        return name(f"#{len(typed) - 1}")
    if node.op in COMPARISONS:
        return node
    return node._replace(args=tuple(_freed(arg, figures, typed) for arg in node.args))
