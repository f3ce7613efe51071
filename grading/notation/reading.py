"""From what a student typed to a tree: limits, labels, and the two meanings of a comma."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from grading.notation.errors import Unreadable
from grading.notation.piecewise import PiecewiseParser
from grading.notation.tokens import CLOSERS, CLOSING, Token, outside_brackets, tokenize
from grading.notation.tree import Node
from grading.notation.vocabulary import ARITY, Vocabulary

MAX_LENGTH = 500

_ENDS_LABEL = frozenset({"=", "~", ":", "in"})
_NOT_IN_LABEL = frozenset({"if", "otherwise", "or", "and", ",", ";", "&", "<", "<=", ">", ">="})
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_DECIMAL_COMMA = re.compile(r"\d+,\d+([eE][-+]?\d+)?")


@dataclass(slots=True)
class Reading:
    """One typed field being read. `label` is what stood before the last equals sign."""

    variables: Sequence[str] = ()
    label: Sequence[Token] = ()
    notes: list[str] = field(default_factory=list)

    def value(self, tokens: Sequence[Token]) -> Node:
        """One number or function. The last token only marks the end."""
        return PiecewiseParser(tokens, self.variables, self.notes).read()


Grammar = Callable[[Reading, Sequence[Token]], Node]


def typed_tokens(text: str, words: Vocabulary | None) -> list[Token]:
    """The tokens of an answer that is neither blank nor too long, less a final full stop."""
    if len(text) > MAX_LENGTH:
        raise Unreadable(f"An answer may have at most {MAX_LENGTH} characters.", MAX_LENGTH)
    tokens = tokenize(text, words)
    while tokens and tokens[-1].kind in (".", ";"):
        tokens.pop()
    if not tokens:
        raise Unreadable("Type an answer first.", 0)
    if len(tokens) > MAX_LENGTH:
        raise Unreadable("This answer is too long. Write it more simply.", len(text))
    return [*tokens, Token("end", "", len(text))]


def read(
    text: str, words: Vocabulary | None, grammar: Grammar = Reading.value, *, whole: bool = False
) -> tuple[Node, list[str]]:
    """The tree and the notes on doubtful readings.

    A comma separates things wherever that makes sense. Otherwise it is tried as part of a number,
    where `whole` says that 1,250 cannot be a decimal.
    """
    tokens = typed_tokens(text, words)
    try:
        return _labelled(tokens, words, grammar)
    except Unreadable:
        if [token.kind for token in tokens[1:-2]] == ["num", ",", "num"] and tokens[
            0
        ].kind in CLOSERS:
            raise  # (1,3) is a pair, not 1.3.
        joined = _commas_in_numbers(tokens, whole)
        if len(joined) < len(tokens):
            with suppress(Unreadable):
                return _labelled(joined, words, grammar)
        raise


def _labelled(
    tokens: list[Token], words: Vocabulary | None, grammar: Grammar
) -> tuple[Node, list[str]]:
    start = 0
    if any(token.kind in _ENDS_LABEL for token in tokens):
        for index, token in outside_brackets(tokens):
            if token.kind in _NOT_IN_LABEL:
                break
            if _ends_label(token, tokens[:index]):
                start = index + 1
    reading = Reading(words.variables if words else (), tokens[:start])
    return grammar(reading, tokens[start:]), list(dict.fromkeys(reading.notes))


def _ends_label(token: Token, before: list[Token]) -> bool:
    if token.kind in (":", "~", "in") and (before or token.kind == "in"):  # Not 1:3, nor 1~3.
        return any(
            earlier.kind in ("word", "name", "letter", "const", "func") for earlier in before
        )
    return token.kind in _ENDS_LABEL


def _commas_in_numbers(tokens: list[Token], whole: bool) -> list[Token]:
    joined: list[Token] = []
    lists_arguments = [False]
    index = 0
    while index < len(tokens):
        token, end = tokens[index], index + 1
        if token.kind in CLOSERS:
            lists_arguments.append(bool(joined) and _takes_several(joined[-1]))
        elif token.kind in CLOSING and len(lists_arguments) > 1:
            lists_arguments.pop()
        elif token.kind == "num" and not lists_arguments[-1]:
            while _comma_then_digits(tokens[end : end + 2]):
                end += 2
        run = tokens[index:end]
        digits = _one_number(run, whole) if len(run) > 1 else None
        joined.extend([token._replace(text=digits)] if digits else run)
        index = end
    return joined


def _takes_several(token: Token) -> bool:
    return token.kind == "letter" or (token.kind == "func" and ARITY[token.text] != 1)


def _comma_then_digits(pair: list[Token]) -> bool:
    return [(token.kind, token.spaced) for token in pair] == [(",", False), ("num", False)]


def _one_number(run: list[Token], whole: bool) -> str | None:
    text = "".join(token.text for token in run)
    grouped, decimal = _THOUSANDS.fullmatch(text), _DECIMAL_COMMA.fullmatch(text)
    if grouped and decimal and not whole:
        large, small = text.replace(",", ""), text.replace(",", ".").rstrip("0").rstrip(".")
        raise Unreadable(
            f"{text} could mean {large} or {small}. Type the one you mean.", run[1].position
        )
    if grouped:
        return text.replace(",", "")
    return text.replace(",", ".") if decimal else None
