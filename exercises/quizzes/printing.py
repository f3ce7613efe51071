"""A quiz on paper, for the day the network fails."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from string import ascii_uppercase

from exercises.quizzes.dealing import Card, Deck
from exercises.quizzes.models import Quiz, Stock
from exercises.quizzes.scoring import scale_to
from grading.text import Text
from grading.variant import Part

LETTERS = tuple(ascii_uppercase)


@dataclass(frozen=True, slots=True)
class Conditions:
    """What an example must satisfy, each with its feedback, and what their names stand for."""

    names: str
    tests: list[tuple[str, Text]]


@dataclass(frozen=True, slots=True)
class PrintedQuestion:
    stock: Stock

    @property
    def points(self) -> Fraction:
        return Fraction(self.stock.candidate.item.points)

    @property
    def parts(self) -> list[tuple[Part, Part, Fraction]]:
        """Each part as it is asked, as it is marked, and its points."""
        asked, keyed = self.stock.variant.frozen, self.stock.marked_against.frozen
        scale = scale_to(self.points, keyed.parts)
        return [(asked.part(each.name), each, scale * each.points) for each in keyed.parts]

    def read_conditions(self, part: Part) -> Conditions:
        """A frozen condition is too long to read, so these are the author's own lines."""
        key = self.stock.marked_against
        [source] = (each for each in key.version.source.parts if each.name == part.name)
        tests = [each.holds for each in source.conditions]
        used = set(re.findall(r"\w+", " ".join(tests)))
        given = [f"{name} = {value}" for name, value in key.frozen.values.items() if name in used]
        blanks = ", ".join(each.name for each in source.values)
        names = "; ".join([f"the student’s values are {blanks}", *given])
        return Conditions(names, list(zip(tests, part.form.replies, strict=True)))


def print_versions(quiz: Quiz, count: int) -> list[list[PrintedQuestion]]:
    stock = Stock.objects.filter(candidate__item__quiz=quiz)
    stock = stock.select_related("candidate__item", "variant", "marked_against")
    held = {
        (each.candidate_id, each.variant_id): each
        for each in stock.defer("variant__data", "marked_against__data")
    }
    return [
        [PrintedQuestion(held[card.candidate, card.variant]) for card in paper]
        for paper in islice(_deal_versions(quiz), count)
    ]


def deal_version(quiz: Quiz, letter: str) -> list[Card]:
    return next(islice(_deal_versions(quiz), LETTERS.index(letter), None))


def _deal_versions(quiz: Quiz) -> Iterator[list[Card]]:
    """Papers that share no variant while the stock lasts. Each comes out the same every time, even
    after a regrade, so a key that is printed later fits it."""
    deck, chance = Deck(quiz, shuns_dropped=False), random.Random(quiz.pk)
    used: set[str] = set()
    while True:
        paper = deck.deal(used, chance)
        used.update(card.fingerprint for card in paper)
        yield paper
