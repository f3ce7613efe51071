"""Starting, applying and undoing a regrade. Each job's changes are one transaction."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from django.db import transaction
from django.db.models import F, Max, QuerySet
from django.utils import timezone

from exercises.attempts.actions import Refused
from exercises.attempts.models import Answer, Work
from exercises.courses.models import User
from exercises.gradebook.keys import current_key, make_keys, read_key_ids
from exercises.gradebook.models import FormerMark, Regrade
from exercises.gradebook.previewing import Shares, list_moves, preview_regrade
from exercises.gradebook.remarking import DERIVED, Remarker, give_mark, read_derived
from exercises.problems.jobs import Progress, start_job
from exercises.problems.models import Problem, Variant
from exercises.quizzes.grades import read_grades
from exercises.quizzes.models import Attempt, Candidate, Quiz
from exercises.quizzes.scoring import rescore

Kind, State = Regrade.Kind, Regrade.State
OVERTAKEN = "This problem has been regraded since this preview was made. Start again."


class _Unforeseen(Exception):
    """Someone has been dealt a new variant since the keys were made."""


def find_mended(candidate: Candidate) -> Problem:
    """The problem as the course has it now. Mending a bundled one gives the course its own copy."""
    problems = Problem.objects.for_editing(candidate.item.quiz.course)
    return problems.filter(lineage=candidate.problem.lineage).first() or candidate.problem


@transaction.atomic
def start_regrade(candidate: Candidate, kind: str, part: str = "", answer: str = "") -> Regrade:
    """Queue the preview. `part` and `answer` say what is to be accepted."""
    if not candidate.item.quiz.lock().is_published:
        raise Refused("This quiz is not published, so it has no marks.")
    version, accepted = current_key(candidate)
    if kind == Kind.MEND:
        version = find_mended(candidate).published or version
    elif kind == Kind.ACCEPT and [part, answer] not in accepted:
        accepted.append([part, answer])
    regrade = candidate.regrades.create(
        kind=kind, version=version, accepted=accepted, follows=_in_force(candidate)
    )
    _queue(regrade, State.PREVIEWING, preview_regrade)
    return regrade


@transaction.atomic
def confirm_regrade(regrade: Regrade, author: User, reason: str, *, may_fall: bool) -> None:
    """Queue the change itself. Confirming twice does it once."""
    regrade = _lock(regrade)
    if regrade.state not in (State.READY, State.APPLYING) or regrade.is_busy:
        return
    if regrade.follows != _in_force(regrade.candidate):
        raise Refused(OVERTAKEN)
    regrade.reason, regrade.may_fall = reason, may_fall and regrade.kind == Kind.MEND
    _queue(regrade, State.APPLYING, apply_regrade, author_id=author.pk)


@transaction.atomic
def start_undo(regrade: Regrade, author: User) -> None:
    regrade = _lock(regrade)
    if regrade.state not in (State.APPLIED, State.UNDOING) or regrade.is_busy:
        return
    if regrade != _in_force(regrade.candidate):
        raise Refused("Undo the later regrades of this problem first.")
    _queue(regrade, State.UNDOING, undo_regrade, author_id=author.pk)


def apply_regrade(progress: Progress, regrade_id: int, author_id: int) -> None:
    """The background job. The slow marking is done before the lock, which students' saves share."""
    waiting = Regrade.objects.filter(pk=regrade_id, state=State.APPLYING)
    while regrade := waiting.first():
        try:
            remarker = Remarker({} if regrade.ruling else make_keys(regrade, progress))
            with suppress(_Unforeseen):
                _rehearse(remarker, _answers_to(regrade.candidate))
                _apply(regrade, remarker, author_id)
        except Refused as refusal:
            waiting.update(state=State.REFUSED, refusal=str(refusal))


def undo_regrade(progress: Progress, regrade_id: int, author_id: int) -> None:
    """The background job. Answers that came after the regrade are marked against the former key."""
    with transaction.atomic():
        regrade = _lock(Regrade.objects.get(pk=regrade_id))
        if regrade.state != State.UNDOING:
            return
        candidate = regrade.candidate
        attempts = _lock_attempts(candidate)
        if regrade.ruling:
            Candidate.objects.filter(pk=candidate.pk).update(ruling=regrade.former_ruling)
        else:
            former = dict(regrade.former_keys)
            variants = Variant.objects.defer("data").in_bulk(former.values())
            remarker = Remarker({shown: variants[key] for shown, key in former.items()})
            later = _answers_to(candidate).filter(pk__gt=regrade.newest_answer)
            changed = _remark(remarker, later.filter(work__variant__in=former), may_fall=True)
            restored = [Answer(pk=e.answer_id, **e.fields) for e in regrade.former_marks.all()]
            _save([*changed, *restored])
            _repoint(candidate, former)
        rescore(attempts)
        regrade.state = State.UNDONE
        regrade.save()
        candidate.item.quiz.changes.create(
            author_id=author_id, summary=f"Undid this: {_describe(regrade)}"
        )


@transaction.atomic
def _apply(regrade: Regrade, remarker: Remarker, author_id: int) -> None:
    regrade = _lock(regrade)
    candidate, quiz = regrade.candidate, regrade.candidate.item.quiz
    if regrade.state != State.APPLYING:
        return
    in_force = _in_force(candidate)
    if regrade.follows != in_force or (in_force and in_force.state == State.UNDOING):
        raise Refused(OVERTAKEN)
    attempts, before = _lock_attempts(candidate), _read_shares(quiz)
    if regrade.ruling:
        regrade.former_ruling = candidate.ruling
        Candidate.objects.filter(pk=candidate.pk).update(ruling=regrade.ruling)
    else:
        attempts = _apply_keys(regrade, remarker)
    rescore(attempts)
    after = _read_shares(quiz)
    regrade.moves = list_moves(before, after, after)
    regrade.state, regrade.applied_at = State.APPLIED, timezone.now()
    regrade.save()
    summary = f"{_describe(regrade)} Students whose mark changed: {len(regrade.moves)}."
    quiz.changes.create(author_id=author_id, summary=summary, reason=regrade.reason)


def _apply_keys(regrade: Regrade, remarker: Remarker) -> QuerySet[Attempt]:
    """Returns the attempts in which an answer's mark changed."""
    present, answers = read_key_ids(regrade.candidate), _answers_to(regrade.candidate)
    if not present.keys() <= remarker.keys.keys():
        raise _Unforeseen
    regrade.former_keys = list(present.items())
    regrade.newest_answer = answers.aggregate(newest=Max("pk", default=0))["newest"]
    changed = _remark(remarker, answers, may_fall=regrade.may_fall)
    FormerMark.objects.bulk_create(
        FormerMark(regrade=regrade, answer=answer, fields=former)
        for answer, former in changed.items()
    )
    _save(changed)
    _repoint(regrade.candidate, {shown: key.pk for shown, key in remarker.keys.items()})
    return Attempt.objects.filter(questions__work__answers__former_marks__regrade=regrade)


def _rehearse(remarker: Remarker, answers: QuerySet[Answer]) -> None:
    _remark(remarker, answers.filter(work__variant__in=remarker.keys), may_fall=True)


def _remark(
    remarker: Remarker, answers: QuerySet[Answer], *, may_fall: bool
) -> dict[Answer, dict[str, object]]:
    """The answers that get another mark, not yet saved, each with what it had."""
    changed: dict[Answer, dict[str, object]] = {}
    for answer in answers.annotate(shown=F("work__variant")):
        mark = remarker.mark(answer, answer.shown, may_fall=may_fall)
        if mark != answer.mark:
            changed[answer] = read_derived(answer)
            give_mark(answer, mark)
    return changed


def _save(answers: Iterable[Answer]) -> None:
    """Answers that get the same mark share one update."""
    alike = defaultdict(list)
    for answer in answers:
        alike[repr(read_derived(answer))].append(answer)
    for group in alike.values():
        fields = {name: getattr(group[0], name) for name in DERIVED}
        Answer.objects.filter(pk__in=[each.pk for each in group]).update(**fields)


def _repoint(candidate: Candidate, keys: Mapping[int, int]) -> None:
    works = Work.objects.filter(question__candidate=candidate)
    for shown, key in keys.items():
        candidate.stock.filter(variant=shown).update(marked_against=key)
        works.filter(variant=shown).update(marked_against=key)


def _answers_to(candidate: Candidate) -> QuerySet[Answer]:
    return Answer.objects.filter(work__question__candidate=candidate)


def _in_force(candidate: Candidate) -> Regrade | None:
    return candidate.regrades.in_force().first()


def _lock(regrade: Regrade) -> Regrade:
    """The regrade as it stands. Those of one quiz take turns."""
    regrade.candidate.item.quiz.lock()
    return Regrade.objects.select_related("candidate__item__quiz").get(pk=regrade.pk)


def _lock_attempts(candidate: Candidate) -> QuerySet[Attempt]:
    attempts = Attempt.objects.filter(pk__in=candidate.questions.values("attempt"))
    list(attempts.select_for_update().values_list("pk"))
    return attempts


def _queue(regrade: Regrade, state: str, job: Callable[..., None], **arguments: int) -> None:
    steps = regrade.candidate.stock.count() + 1
    regrade.state, regrade.job = state, start_job(job, steps, regrade_id=regrade.pk, **arguments)
    regrade.save()


def _read_shares(quiz: Quiz) -> Shares:
    return {student: grade.share for (student, _), grade in read_grades([quiz]).items()}


def _describe(regrade: Regrade) -> str:
    problem = f"“{regrade.candidate.problem}”"
    match regrade.kind:
        case Kind.MEND:
            rule = "marks could fall" if regrade.may_fall else "no mark could fall"
            return f"Marked {problem} again with version {regrade.version.number}; {rule}."
        case Kind.ACCEPT:
            part, answer = regrade.accepted[-1]
            return f"Accepted {answer} for the part {part} of {problem}."
        case Kind.CREDIT:
            return f"Gave everyone full marks for {problem}."
    return f"Dropped {problem}."
