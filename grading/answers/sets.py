"""The type `set`. Members are numbers, words such as HT, pairs such as (1, 2), or sets."""

from collections.abc import Sequence
from itertools import pairwise

from grading.answers.base import Answer, Key
from grading.answers.form import Form
from grading.answers.number_reading import typed_value
from grading.answers.tolerance import is_rounding, places_for
from grading.notation.errors import Unreadable
from grading.notation.precise import finite
from grading.notation.reading import Reading, read
from grading.notation.tokens import CLOSERS, Token, outside_brackets, split, tokenize
from grading.notation.tree import Node, apply, number
from grading.notation.vocabulary import vocabulary

_MAX_RUN = 100
_MAX_NESTING = 4
_EMPTY = {"empty", "emptyset", "none"}


class SetKey(Key):
    @classmethod
    def read(cls, text: str, form: Form) -> Answer:
        return Answer(*read(text, None, lambda reading, tokens: _set(text, reading, tokens)))

    @classmethod
    def instruction(cls, form: Form) -> str:
        return "List the members in any order, as in {1, 2, 5} or {HT, TH}. The empty set is {}."

    def accepts(self, answer: Node) -> bool:
        return same_member(answer, self.tree)

    def slots(self, answer: Node) -> Sequence[Node] | None:
        """An empty set is not followed, nor is one far larger than the key."""
        return [answer] if 0 < len(answer.args) <= 2 * len(self.tree.args) + 10 else None


def same_member(given: Node, key: Node) -> bool:
    given, key = _as_word(given), _as_word(key)
    kinds = [node.op if node.op in ("set", "list", "text") else "number" for node in (given, key)]
    if kinds[0] != kinds[1]:
        return False
    if key.op == "text":
        return given.text.lower() == key.text.lower()
    if key.op == "list":
        return len(given.args) == len(key.args) and all(map(same_member, given.args, key.args))
    if key.op == "set":
        members = list(dict.fromkeys(given.args))
        return all(any(same_member(a, b) for b in key.args) for a in members) and all(
            any(same_member(a, b) for a in members) for b in key.args
        )
    value, exact = finite(given), finite(key)
    if value == exact or exact.denominator == 1 or value.denominator == 1:
        return value == exact
    return is_rounding(value, exact, places_for(exact, 3))


def _as_word(member: Node) -> Node:
    """(H, T) is the outcome HT, and (H, 3) is H3."""
    letters = [item.text for item in member.args]
    has_word = any(item.op == "text" for item in member.args)
    if member.op == "list" and has_word and all(len(letter) == 1 for letter in letters):
        return Node("text", (), "".join(letters))
    return member


def _set(text: str, reading: Reading, tokens: Sequence[Token]) -> Node:
    body = tokens[:-1]
    if [token.kind for token in body] == ["∅"] or "".join(t.text for t in body).lower() in _EMPTY:
        return apply("set")
    if _is_wrapped(tokens) and tokens[0].kind in "{[":
        tokens = tokens[1:-1]
    elif not body:
        raise Unreadable("A value is missing.", tokens[0].position)
    return Node("set", _members(text, reading, tokens, 0))


def _is_wrapped(tokens: Sequence[Token]) -> bool:
    """Whether one pair of brackets holds everything."""
    if tokens[0].kind not in CLOSERS:
        return False
    ends = (index for index, _ in outside_brackets([*tokens[:-1], Token("end", "", 0)]))
    after = next(ends, None)
    if after is None:
        closer = CLOSERS[tokens[0].kind]
        raise Unreadable(
            f"This {tokens[0].kind} is never closed. Add {closer}.", tokens[0].position
        )
    inner = [token.kind for token in tokens[1:-2]]
    level = 0
    for kind in inner:
        level += (kind in CLOSERS) - (kind in CLOSERS.values())
        if level < 0:
            return False
    return after == len(tokens) - 1 and tokens[-2].kind == CLOSERS[tokens[0].kind]


def _members(text: str, reading: Reading, tokens: Sequence[Token], level: int) -> tuple[Node, ...]:
    if len(tokens) == 1:
        return ()
    if level > _MAX_NESTING:
        raise Unreadable("These brackets are nested too deeply.", tokens[0].position)
    items = split(tokens, {";"})
    if len(items) == 1:
        items = split(tokens, {","})
    members: list[Node] = []
    for before, item in pairwise([[], *items]):
        if item[0].kind == "..." and len(item) == 2 and item is not items[-1]:
            continue
        member = _member(text, reading, item, level)
        if before and before[0].kind == "...":
            members += _run(members, member, before[0])
        members.append(member)
    return tuple(members)


def _run(members: list[Node], last: Node, dots: Token) -> list[Node]:
    """What the dots stand for in {1, ..., 6} or {2, 4, ..., 20}."""
    known = [*members[-2:], last]
    if members and len(members) < _MAX_RUN and all(node.text.isdigit() for node in known):
        *start, end = (int(node.text) for node in known)
        step = start[-1] - start[0] if len(start) > 1 else 1
        if step > 0 and 0 < end - start[-1] <= _MAX_RUN * step and (end - start[-1]) % step == 0:
            return [number(value) for value in range(start[-1] + step, end, step)]
    raise Unreadable("It is not clear what the dots stand for. List the members.", dots.position)


def _member(text: str, reading: Reading, item: list[Token], level: int) -> Node:
    if [token.kind for token in item[:-1]] == ["∅"]:
        return apply("set")
    if _is_wrapped(item) and (item[0].kind == "{" or len(split(item[1:-1], {",", ";"})) > 1):
        return Node(
            "set" if item[0].kind == "{" else "list", _members(text, reading, item[1:-1], level + 1)
        )
    word = "".join(token.text for token in item[:-1])
    if word.isalnum() and word.lower() != "pi" and any(token.kind != "num" for token in item[:-1]):
        if any(token.spaced for token in item[1:-1]):
            raise Unreadable("Put a comma between members.", item[1].position)
        return Node("text", (), word)
    # Read again, now that the letters in it must be functions and constants.
    start, end = item[0].position, item[-1].position
    if any(token.kind == "word" for token in item):
        known = tokenize(text[start:end], vocabulary())
        item = [*(token._replace(position=token.position + start) for token in known), item[-1]]
    tree = reading.value(item)
    typed_value(tree)
    return tree
