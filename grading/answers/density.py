"""The type `density`: a function whose value at single points does not matter."""

from contextlib import suppress
from functools import cached_property

from grading.answers.base import Answer, restrictions
from grading.answers.expression import ExpressionKey
from grading.answers.form import Form, Variable
from grading.marks import INCORRECT, Mark, diagnosed
from grading.notation import floats
from grading.notation.errors import TooHeavy, Undefined
from grading.notation.floats import Budget
from grading.notation.tree import INFINITY, TRUE, ZERO, Node, apply, name

NOT_NORMALISED = diagnosed("not-normalised", "A density has total 1, and this one does not.")


class DensityKey(ExpressionKey):
    EDGES_MATTER = False

    @classmethod
    def read(cls, text: str, form: Form) -> Answer:
        """Naming the support is enough: a density is zero wherever no piece applies."""
        answer = super().read(text, form)
        tree = answer.tree
        if tree.op == "cases" and tree.args[-2] != TRUE:
            return answer._replace(tree=apply("cases", *tree.args, TRUE, ZERO))
        return answer

    @classmethod
    def instruction(cls, form: Form) -> str:
        v = form.names[-1] if form.names else "x"
        return (
            f"Give a formula and where it holds, as in: 2{v} if 0 < {v} < 1; 0 otherwise."
            + restrictions(form)
        )

    def validate(self) -> None:
        super().validate()
        values = self.target.own[1]
        if (values < -1e-9 * abs(values[values == values]).max(initial=0)).any():
            raise Undefined("a density cannot be negative")

    def diagnose(self, answer: Node) -> Mark:
        mark = super().diagnose(answer)
        if mark is INCORRECT and self._is_whole_density:
            with suppress(TooHeavy):
                if not abs(self._total(answer) - 1) < 0.01:
                    return NOT_NORMALISED
        return mark

    @cached_property
    def _is_whole_density(self) -> bool:
        """Not so for a conditional density, or one with a parameter among its variables."""
        with suppress(TooHeavy):
            return len(self.form.variables) <= 2 and abs(self._total(self.tree) - 1) < 1e-4
        return False

    def _total(self, tree: Node) -> float:
        for variable in self.form.variables:
            op = "series" if variable.integer else "quad"
            tree = apply(op, tree, name(variable.name), *self._limits(variable))
        return float(floats.evaluate(tree, {}, Budget()))

    def _limits(self, variable: Variable) -> tuple[Node, Node]:
        """The whole line if the key says where it is zero; else the variable's range."""
        low, high = (Node("num", (), repr(float(end))) for end in (variable.low, variable.high))
        if self.tree.op != "cases":
            return low, high
        return low if variable.integer else apply("neg", INFINITY), INFINITY
