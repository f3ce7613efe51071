"""The state of a variant while its parts are worked, one after another."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from grading.notation.strict import parse_expression
from grading.notation.tree import Node, walk
from grading.problems.interpreter import Draw, Scope
from grading.problems.places import located
from grading.problems.source import ProblemSource
from grading.problems.templates import Typesetter
from grading.problems.values import Value, as_bool
from grading.text import Text
from grading.variant import Formula


@dataclass
class Solver:
    """`keys` has each finished part's true value; `stand_ins` the student's, for those followed."""

    source: ProblemSource
    seed: int
    draw: Draw
    names: dict[str, Value]
    typesetter: Typesetter
    keys: dict[str, Value] = field(default_factory=dict)
    option_ids: dict[str, dict[int, str]] = field(default_factory=dict)
    stand_ins: dict[str, Value] = field(default_factory=dict)

    def scope(self, place: str = "key", extra: Mapping[str, Value] | None = None) -> Scope:
        later = {
            part.name: (
                f"The part {part.name} is not worked out yet: only earlier parts can be named here."
            )
            for part in self.source.parts
        }
        names = {**self.names, **self.keys, **(extra or {})}
        return Scope(names, place, self.draw, later, guards_tables=place == "key")

    def question_scope(self) -> Scope:
        """For what a student sees before the solution, which may name no part."""
        secret = {
            part.name: f"This text may not name the part {part.name}: that would give its key away."
            for part in self.source.parts
        }
        return Scope(self.names, "text", self.draw, secret)

    def text(self, template: str, place: str, *, inline: bool = False) -> Text:
        return self.typesetter.text(template, self.question_scope(), place, inline=inline)

    def given(self, text: str, place: str, convert: Callable[[Value], Value]) -> Value:
        """An expression in the parameters alone."""
        with located(place, text):
            return convert(self.question_scope().run(text))

    def applies(self, when: str, place: str) -> bool:
        return not when or bool(self.given(when, place, as_bool))

    def formula(
        self, text: str, place: str, freeze: Callable[[Value], Node]
    ) -> tuple[Value, Formula]:
        """Worked with the true keys, and again with the student's own if it names an
        earlier part."""
        with located(place, text):
            value = self.scope().run(text)
            tree = freeze(value)
            if not any(
                node.op == "name" and node.text in self.stand_ins
                for node in walk(parse_expression(text))
            ):
                return value, Formula(tree)
            following = freeze(self.scope(extra=self.stand_ins).run(text))
        return value, Formula(
            tree, following if any(node.op == "own" for node in walk(following)) else None
        )
