"""Which problems and variants go on one student's paper. Deal outside any transaction."""

import random
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from exercises.attempts.actions import Refused
from exercises.courses.models import Enrolment
from exercises.problems.accepting import accept_too, read_accepted
from exercises.problems.variants import NoVariant, deal_variant, draw_unseen
from exercises.quizzes.models import Attempt, Candidate, Item, Quiz, Stock
from exercises.quizzes.publishing import current_problem
from exercises.quizzes.rush import add_questions
from exercises.quizzes.secrecy import held_prints
from grading.problems.errors import ProblemError

_CHANCE = random.SystemRandom()


class Card(NamedTuple):
    """One question that could be dealt, as ids, since a start reads hundreds of them."""

    candidate: int
    problem: int
    variant: int
    fingerprint: str
    draw_print: str = ""
    key: int | None = None  # What marks a variant that is not in the stock.


Items = Mapping[Item, Sequence[Candidate]]


def _read_items(quiz: Quiz) -> Items:
    items = defaultdict(list)
    candidates = Candidate.objects.filter(item__quiz=quiz).select_related("item")
    for each in candidates.order_by("item__position", "item", "pk"):
        items[each.item].append(each)
    return items


@lru_cache(maxsize=32)
def _read_published(
    quiz: Quiz, job_id: int | None, created_at: datetime
) -> tuple[Items, Mapping[int, list[Card]]]:
    """The items, and the cards by candidate. Only another publishing job changes them."""
    cards = defaultdict(list)
    stock = Stock.objects.filter(candidate__item__quiz=quiz).order_by("pk")
    for row in stock.values_list(
        "candidate", "candidate__problem", "variant", "variant__fingerprint", "variant__draw_print"
    ):
        cards[row[0]].append(Card(*row))
    return _read_items(quiz), dict(cards)


class Deck:
    """A quiz's problems, and their stock."""

    def __init__(self, quiz: Quiz, *, shuns_dropped: bool = True) -> None:
        self._quiz, self._shunned = quiz, set[int]()
        self._items, self.cards = (
            _read_published(quiz, quiz.job_id, quiz.created_at)
            if quiz.is_published
            else (_read_items(quiz), {})
        )
        if shuns_dropped and any(item.pool for item in self._items):
            ruled = Candidate.objects.filter(item__quiz=quiz).exclude(ruling="")
            self._shunned = {each.pk for each in ruled if each.is_dropped}

    def deal(self, seen: Collection[str], chance: random.Random = _CHANCE) -> list[Card]:
        """A paper with no wording and no draw that is in `seen`, as far as the stock allows."""
        unseen = {
            candidate: [card for card in cards if card.fingerprint not in seen]
            for candidate, cards in self.cards.items()
        }
        for candidate, cards in unseen.items():
            unseen[candidate] = [card for card in cards if card.draw_print not in seen] or cards
        spent = {candidate for candidate, cards in unseen.items() if not cards}
        chosen = self.choose_problems(spent, chance)
        return [chance.choice(unseen[each.pk] or self.cards[each.pk]) for each in chosen]

    def choose_problems(
        self, spent: Collection[int] = (), chance: random.Random = _CHANCE
    ) -> list[Candidate]:
        """A pool turns last to a dropped problem, and before that to one that is `spent`."""
        chosen = []
        for item, candidates in self._items.items():
            mixed = chance.sample(candidates, len(candidates))
            mixed.sort(key=lambda each: (each.pk in self._shunned, each.pk in spent))
            chosen += mixed[: item.count]
        if self._quiz.shuffle:
            chance.shuffle(chosen)
        return chosen


def deal_paper(quiz: Quiz, enrolment: Enrolment) -> list[Card]:
    """From the stock or, once its solutions are out, from new draws."""
    seen = set().union(*enrolment.works.values_list("variant__fingerprint", "variant__draw_print"))
    deck = Deck(quiz)
    paper = deck.deal(seen)
    if quiz.solutions_released_at is None:
        return paper
    stock = [card for cards in deck.cards.values() for card in cards]
    known = seen | {card.fingerprint for card in stock} | {card.draw_print for card in stock}
    return [_redraw(card, known) for card in paper]


def deal_preview(quiz: Quiz) -> list[Card]:
    """A draft has no stock yet, so its variants are made now."""
    deck = Deck(quiz)
    if quiz.is_published:
        return deck.deal(())
    paper = []
    for candidate in deck.choose_problems():
        problem = current_problem(quiz, candidate)
        try:
            variant = deal_variant(problem)
        except NoVariant:
            raise Refused(f"No variant of “{problem}” passes its checks.") from None
        paper.append(Card(candidate.pk, problem.pk, variant.pk, variant.fingerprint))
    return paper


def lay_out(attempt: Attempt, paper: list[Card]) -> None:
    """Store an attempt's questions, in two writes, with any keys that a regrade has given them."""
    add_questions(attempt, [(e.candidate, e.problem, e.variant, e.key or e.variant) for e in paper])


def _redraw(card: Card, known: set[str]) -> Card:
    """A new draw that is marked as the stock now is: with any mended key, and accepted answers."""
    key = Stock.objects.get(candidate=card.candidate, variant=card.variant).marked_against
    if new := draw_unseen(key.version, known | held_prints(key.version.problem)):
        with suppress(ProblemError):
            marker = accept_too(new, read_accepted(key))
            return card._replace(variant=new.pk, fingerprint=new.fingerprint, key=marker.pk)
    return card
