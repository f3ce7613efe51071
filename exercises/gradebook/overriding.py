"""What staff decide about one student's marks. Each change is logged."""

from fractions import Fraction

from django.db import transaction
from django.utils import timezone

from exercises.attempts.scoring import part_letter, round_mark
from exercises.courses.models import Enrolment, User
from exercises.quizzes.models import Attempt, Question, Quiz
from exercises.quizzes.scoring import load_for_scoring, rescore, score_attempt


@transaction.atomic
def override_part(
    question: Question,
    part: str,
    credit: Fraction | None,
    author: User,
    reason: str,
    *,
    penalty_waived: bool = False,
) -> None:
    """Give a part this credit in place of the marker's or, with None, take the override away."""
    this = Attempt.objects.filter(pk=question.attempt_id)
    attempt = this.select_for_update().get()
    [before] = score_attempt(load_for_scoring(this, pk=question.pk).get()).questions
    place, was = next((i, p) for i, p in enumerate(before.parts) if p.record.part.name == part)
    if credit is None:
        if was.override is None:
            return
        was.override.delete()
        change = f"override of {_percent(was.credit)} taken away"
    else:
        terms = {"credit": credit, "penalty_waived": penalty_waived, "reason": reason}
        if question.overrides.filter(part=part, **terms).exists():
            return
        signed = {"author": author, "created_at": timezone.now()}
        question.overrides.update_or_create(part=part, defaults=terms | signed)
        change = f"credit set to {_percent(credit)}, from {_percent(was.credit)}"
        change += ", with no late penalty" if penalty_waived else ""
    rescore(this)
    where = f"attempt {attempt.number}, question {question.number} ({part_letter(place)})"
    summary = f"{attempt.enrolment.user}, {where}: {change}."
    attempt.quiz.changes.create(
        enrolment=attempt.enrolment, author=author, summary=summary, reason=reason
    )


@transaction.atomic
def concede(
    quiz: Quiz, student: Enrolment, author: User, reason: str, *, excused: bool, waived: bool
) -> None:
    """Say whether the student is excused from the quiz, and whether its late penalty is waived."""
    quiz.lock()
    concession, _ = quiz.concessions.get_or_create(enrolment=student)
    changes = []
    if excused != concession.excused:
        changes.append("excused" if excused else "no longer excused")
    if waived != concession.penalty_waived:
        changes.append("late penalty waived" if waived else "late penalty applies again")
    if not changes:
        return
    concession.excused, concession.penalty_waived = excused, waived
    concession.save()
    rescore(quiz.attempts.filter(enrolment=student))
    summary = f"{student.user}: {'; '.join(changes)}."
    quiz.changes.create(enrolment=student, author=author, summary=summary, reason=reason)


def _percent(share: Fraction) -> str:
    return f"{round_mark(100 * share):f}%"
