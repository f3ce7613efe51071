"""Naming the law that a distribution function, a density or a generating function belongs to."""

import sympy

from grading.distributions import FAMILIES
from grading.following import parts_named
from grading.notation.precise import finite
from grading.notation.tree import apply, free_names, name
from grading.problems.errors import LanguageError
from grading.problems.laws import Named, OwnLaw
from grading.problems.registry import builtin
from grading.problems.symbolic import to_tree
from grading.problems.values import Value, as_expr
from grading.recognition import LAW_OF, recognise


def _register(op: str) -> None:
    @builtin(op, binds=(1,))
    def law_of(formula: Value, x: Value) -> Named | OwnLaw:
        function = to_tree(as_expr(formula), tidy=False)
        if others := free_names(function) - {x.name}:
            other = min(others)
            raise LanguageError(
                f"This depends on {other} as well as {x.name}."
                f" Put a value in, with subs(..., {other}, value)."
            )
        if parts_named(function):
            return OwnLaw(apply(op, function, name(x.name)))
        law = recognise(op, function, x.name)
        if law is None:
            raise LanguageError(f"This is not the {LAW_OF[op]} of a law that {op} can name.")
        return Named(FAMILIES[law.text], tuple(sympy.Rational(finite(p)) for p in law.args))


for _op in LAW_OF:
    _register(_op)
