"""Working out a part that is answered by picking or ordering options."""

import hashlib
import random
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter

from grading.answers import TYPES
from grading.answers.form import Form, Option
from grading.answers.options import picks
from grading.notation.tree import FALSE, TRUE, Node, free_names
from grading.problems.errors import LanguageError, ProblemError, Redraw, suggest
from grading.problems.solving import Solver
from grading.problems.source import PartSource, StepSource
from grading.problems.symbolic import to_tree
from grading.problems.typed_parts import bare_part
from grading.problems.values import Value, as_test
from grading.text import Text
from grading.variant import Formula, Part

_ALWAYS = Formula(TRUE)
_WORDS = {"": "false", "no": "false", "yes": "true"}


@dataclass(frozen=True)
class _Entry:
    option: Option
    reply: Text
    formula: Formula = _ALWAYS

    @property
    def is_right(self) -> bool:
        return self.formula.tree == TRUE


def option_id(solver: Solver, part: str, number: int) -> str:
    """It says nothing of the option's place or truth, since the seed is secret."""
    return hashlib.sha256(f"{solver.seed}/{part}/{number}".encode()).hexdigest()[:10]


def condition_tree(value: Value) -> Node:
    test = as_test(value)
    return (TRUE if test else FALSE) if test.is_Number else to_tree(test)


def choice_part(solver: Solver, source: PartSource, place: str) -> Part:
    entries = []
    for number, option in enumerate(source.options, start=1):
        where = f"{place}.options.{number}"
        if solver.applies(option.when, f"{where}.when"):
            correct = _WORDS.get(option.correct.lower(), option.correct)
            formula = solver.formula(correct, f"{where}.correct", _settled)[1]
            entries.append(
                replace(
                    _entry(solver, source, number, option.text, option.feedback, where),
                    formula=formula,
                )
            )
    right, wrong = (
        [entry for entry in entries if entry.is_right is wanted] for wanted in (True, False)
    )
    if not right and source.type == "choice":
        raise ProblemError(
            "No option is right. Give one a correct: condition that holds.", f"{place}.options"
        )
    if not right or not wrong:
        raise Redraw(f"{'every' if right else 'no'} option is right", f"{place}.options")
    rng = random.Random(f"{solver.seed}/{source.name}")
    if source.pick and source.pick < len(entries):
        kept = [rng.choice(right), rng.choice(wrong)]
        others = [
            entry for entry in (wrong if source.type == "choice" else entries) if entry not in kept
        ]
        kept += rng.sample(others, min(source.pick - 2, len(others)))
        entries = [entry for entry in entries if entry in kept]
    if source.shuffle:
        rng.shuffle(entries)
    ids = [entry.option.id for entry in entries if entry.is_right]
    if source.type == "choice" and len(ids) > 1:
        remark = (
            "More than one option can be right, and any of them earns the mark."
            " Is this meant to be a select?"
        )
        solver.typesetter.remarks.append(ProblemError(remark, f"{place}.options"))
    tree = Node("list", tuple(entry.formula.tree for entry in entries))
    following = Node(
        "list", tuple(entry.formula.following or entry.formula.tree for entry in entries)
    )
    formula = Formula(tree, None if following == tree else following)
    return _part(
        solver, source, place, entries, formula, ids[:1] if source.type == "choice" else ids
    )


def _settled(value: Value) -> Node:
    tree = condition_tree(value)
    if free_names(tree):
        raise LanguageError(f"Whether an option is right cannot depend on {min(free_names(tree))}.")
    return tree


def order_part(solver: Solver, source: PartSource, place: str) -> Part:
    steps = {
        number: step
        for number, step in enumerate(source.steps, start=1)
        if solver.applies(step.when, f"{place}.steps.{number}.when")
    }
    needs = _dependencies(
        source, {number: step for number, step in steps.items() if not step.decoy}, place
    )
    try:
        order = [option_id(solver, source.name, n) for n in TopologicalSorter(needs).static_order()]
    except CycleError:
        raise ProblemError(
            "These steps each come after another, in a circle.", f"{place}.steps"
        ) from None
    if len(order) < 2:
        raise ProblemError(
            "A proof needs at least two steps that are not decoys.", f"{place}.steps"
        )
    lists = (
        picks([option_id(solver, source.name, n) for n in (number, *before)])
        for number, before in needs.items()
    )
    formula = Formula(Node("list", tuple(lists)))
    entries = [
        _entry(solver, source, n, step.text, step.feedback, f"{place}.steps.{n}")
        for n, step in steps.items()
    ]
    rng, key = (
        random.Random(f"{solver.seed}/{source.name}"),
        TYPES["order"](formula.tree, Form("order")),
    )
    for _ in range(20):  # The steps should not be dealt in an order that is already right.
        rng.shuffle(entries)
        if not key.accepts(
            picks([entry.option.id for entry in entries if entry.option.id in order])
        ):
            break
    return _part(solver, source, place, entries, formula, order)


def _dependencies(
    source: PartSource, steps: dict[int, StepSource], place: str
) -> dict[int, list[int]]:
    known = {step.name for step in source.steps if step.name and not step.decoy}
    needs: dict[int, list[int]] = {}
    for number, step in steps.items():
        if unknown := set(step.after or ()) - known:
            message = f"No step is named {min(unknown)}.{suggest(min(unknown), known)}"
            raise ProblemError(message, f"{place}.steps.{number}.after", 1)
        named = [other for other in steps if steps[other].name in (step.after or ())]
        needs[number] = list(needs)[-1:] if step.after is None else named
    return needs


def _entry(
    solver: Solver, source: PartSource, number: int, text: str, feedback: str, where: str
) -> _Entry:
    option = Option(
        option_id(solver, source.name, number), solver.text(text, f"{where}.text", inline=True)
    )
    return _Entry(option, solver.text(feedback, f"{where}.feedback", inline=True))


def _part(
    solver: Solver,
    source: PartSource,
    place: str,
    entries: list[_Entry],
    formula: Formula,
    right: list[str],
) -> Part:
    if len({entry.option.text.source for entry in entries}) < len(entries):
        raise Redraw(
            "two of these read the same", f"{place}.{'steps' if source.steps else 'options'}"
        )
    options, replies = (
        tuple(entry.option for entry in entries),
        tuple(entry.reply for entry in entries),
    )
    form = Form(source.type, options=options, replies=replies)
    shown = TYPES[source.type].show(picks(right), form)
    solver.keys[source.name] = shown.source if len(right) == 1 else tuple(shown.source.splitlines())
    return bare_part(solver, source, place, form, formula, shown.source, shown)
