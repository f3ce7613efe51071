"""Who a regrade would change, and by how much. Nothing here changes a mark."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from exercises.attempts.actions import Refused
from exercises.courses.models import Enrolment
from exercises.gradebook.keys import describe_changes, make_keys
from exercises.gradebook.models import Regrade
from exercises.gradebook.remarking import Remarker, give_mark
from exercises.problems.jobs import Progress
from exercises.quizzes.models import Attempt
from exercises.quizzes.scoring import load_for_scoring, score_attempt

Shares = Mapping[int, Fraction | None]  # A quiz's marks, by enrolment id.


@dataclass(frozen=True, slots=True)
class Move:
    """One student's share of the quiz. `protected` is what it becomes if no mark may fall."""

    enrolment: Enrolment
    before: Fraction | None
    after: Fraction | None
    protected: Fraction | None

    @property
    def change(self) -> Fraction:
        if self.before is None or self.after is None:
            return Fraction(0)
        return self.after - self.before


def preview_regrade(progress: Progress, regrade_id: int) -> None:
    """The background job."""
    waiting = Regrade.objects.filter(pk=regrade_id, state=Regrade.State.PREVIEWING)
    if (regrade := waiting.first()) is None:
        return
    try:
        keys = {} if regrade.ruling else make_keys(regrade, progress)
    except Refused as refusal:
        waiting.update(state=Regrade.State.REFUSED, refusal=str(refusal))
        return
    notes = describe_changes(regrade, keys) if regrade.kind == Regrade.Kind.MEND else []
    moves = _try_out(regrade, Remarker(keys))
    waiting.update(state=Regrade.State.READY, notes=notes, moves=moves)


def list_moves(before: Shares, after: Shares, protected: Shares) -> list[list[int | str | None]]:
    """As `Regrade.moves` keeps them."""
    shares = {pk: (before[pk], after.get(pk), protected.get(pk)) for pk in before}
    return [
        [pk, *(None if share is None else str(share) for share in three)]
        for pk, three in shares.items()
        if len(set(three)) > 1
    ]


def read_moves(regrade: Regrade) -> list[Move]:
    """The largest fall comes first, and the largest rise last."""
    course = regrade.candidate.item.quiz.course
    students = {each.pk: each for each in course.enrolments.select_related("user")}
    moves = [
        Move(students[pk], *(None if share is None else Fraction(share) for share in shares))
        for pk, *shares in regrade.moves
    ]
    return sorted(moves, key=lambda move: (move.change, move.enrolment.user.username))


def _try_out(regrade: Regrade, remarker: Remarker) -> list[list[int | str | None]]:
    """Scores the one problem three ways, in memory, and adds the rest of each attempt to it."""
    quiz = regrade.candidate.item.quiz
    excused = quiz.concessions.filter(excused=True).values("enrolment")
    attempts = quiz.attempts.counted().exclude(out_of=None).exclude(enrolment__in=excused)
    before, after, protected = ways = list[dict[int, Fraction | None]]([{}, {}, {}])
    for attempt in load_for_scoring(attempts, candidate=regrade.candidate_id):
        assert attempt.points is not None and attempt.out_of is not None
        present = score_attempt(attempt)
        _change(attempt, regrade, remarker, may_fall=False)
        kept = score_attempt(attempt)
        _change(attempt, regrade, remarker, may_fall=True)
        for best, score in zip(ways, (present, score_attempt(attempt), kept), strict=True):
            points = attempt.points - present.points + score.points
            out_of = attempt.out_of - present.out_of + score.out_of
            shares = (best.get(attempt.enrolment_id), points / out_of if out_of else None)
            best[attempt.enrolment_id] = max((s for s in shares if s is not None), default=None)
    return list_moves(before, after, protected)


def _change(attempt: Attempt, regrade: Regrade, remarker: Remarker, *, may_fall: bool) -> None:
    for question in attempt.questions.all():
        shown = question.work.variant_id
        if regrade.ruling:
            question.candidate.ruling = regrade.ruling
        elif shown in remarker.keys:
            for answer in question.work.answers.all():
                give_mark(answer, remarker.mark(answer, shown, may_fall=may_fall))
