"""A quiz on paper, for the day the network fails."""

import random
from dataclasses import dataclass
from fractions import Fraction

from exercises.quizzes.dealing import Deck
from exercises.quizzes.models import Quiz, Stock
from grading.variant import Part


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
        scale = self.points / sum(each.points for each in keyed.parts)
        return [(asked.part(each.name), each, scale * each.points) for each in keyed.parts]


def print_versions(quiz: Quiz, count: int) -> list[list[PrintedQuestion]]:
    """Papers that share no variant while the stock lasts. Each comes out the same every time, so
    a key that is printed later fits it."""
    deck, chance = Deck(quiz), random.Random(quiz.pk)
    stock = Stock.objects.filter(candidate__item__quiz=quiz)
    stock = stock.select_related("candidate__item", "variant", "marked_against")
    held = {
        (each.candidate_id, each.variant_id): each
        for each in stock.defer("variant__data", "marked_against__data")
    }
    used: set[str] = set()
    versions = []
    for _ in range(count):
        paper = deck.deal(used, chance)
        used.update(card.fingerprint for card in paper)
        versions.append([PrintedQuestion(held[card.candidate, card.variant]) for card in paper])
    return versions
