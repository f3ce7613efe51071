"""Which problems and variants go on one student's paper. Deal outside any transaction."""

import random
from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from django.db.models import F

from exercises.attempts.actions import Refused
from exercises.attempts.models import Work
from exercises.courses.models import Enrolment
from exercises.problems.models import ProblemVersion
from exercises.problems.variants import NoVariant, deal_variant, draw_unseen
from exercises.quizzes.models import Attempt, Candidate, Item, Question, Quiz, Stock
from exercises.quizzes.publishing import current_problem
from exercises.quizzes.secrecy import held_prints

_CHANCE = random.SystemRandom()


class Card(NamedTuple):
    """One question that could be dealt, as ids, since a start reads hundreds of them."""

    candidate: int
    problem: int
    variant: int
    fingerprint: str


@lru_cache(maxsize=32)
def _read_cards(quiz: Quiz, job_id: int | None, created_at: datetime) -> Mapping[int, list[Card]]:
    """By candidate. A stock changes only by publishing again, which is another job."""
    cards = defaultdict(list)
    stock = Stock.objects.filter(candidate__item__quiz=quiz).order_by("pk")
    for row in stock.values_list(
        "candidate", "candidate__problem", "variant", "variant__fingerprint"
    ):
        cards[row[0]].append(Card(*row))
    return dict(cards)


class Deck:
    """A quiz's problems, and their stock."""

    def __init__(self, quiz: Quiz, *, shuns_dropped: bool = True) -> None:
        self._quiz, self._shunned = quiz, Candidate.Ruling.DROPPED if shuns_dropped else None
        self._items: defaultdict[Item, list[Candidate]] = defaultdict(list)
        candidates = Candidate.objects.filter(item__quiz=quiz).select_related("item")
        for each in candidates.order_by("item__position", "item", "pk"):
            self._items[each.item].append(each)
        self.cards = _read_cards(quiz, quiz.job_id, quiz.created_at) if quiz.is_published else {}

    def deal(self, seen: Collection[str], chance: random.Random = _CHANCE) -> list[Card]:
        """A paper with no question in `seen`, as far as the stock allows."""
        unseen = {
            candidate: [card for card in cards if card.fingerprint not in seen]
            for candidate, cards in self.cards.items()
        }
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
            mixed.sort(key=lambda each: (each.ruling == self._shunned, each.pk in spent))
            chosen += mixed[: item.count]
        if self._quiz.shuffle:
            chance.shuffle(chosen)
        return chosen


def deal_paper(quiz: Quiz, enrolment: Enrolment) -> list[Card]:
    """From the stock or, once its solutions are out, from new draws."""
    seen = set(enrolment.works.values_list("variant__fingerprint", flat=True))
    deck = Deck(quiz)
    paper = deck.deal(seen)
    if quiz.solutions_released_at is None:
        return paper
    known = seen | {card.fingerprint for cards in deck.cards.values() for card in cards}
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
    stock = Stock.objects.filter(candidate__item__quiz=attempt.quiz_id)
    keys = dict(stock.exclude(marked_against=F("variant")).values_list("variant", "marked_against"))
    works = Work.objects.bulk_create(
        Work(
            enrolment_id=attempt.enrolment_id,
            purpose=Work.Purpose.QUIZ,
            problem_id=card.problem,
            variant_id=card.variant,
            marked_against_id=keys.get(card.variant, card.variant),
        )
        for card in paper
    )
    Question.objects.bulk_create(
        Question(attempt=attempt, number=number, candidate_id=card.candidate, work=work)
        for number, (card, work) in enumerate(zip(paper, works, strict=True), start=1)
    )


def _redraw(card: Card, known: set[str]) -> Card:
    stock = Stock.objects.get(candidate=card.candidate, variant=card.variant)
    version = ProblemVersion.objects.get(variants=stock.marked_against_id)  # With any mended key.
    if new := draw_unseen(version, known | held_prints(version.problem)):
        return card._replace(variant=new.pk, fingerprint=new.fingerprint)
    return card
