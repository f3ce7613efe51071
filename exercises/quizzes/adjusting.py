"""What an instructor does to a quiz's times. Each change to one quiz goes in its log."""

from collections.abc import Collection
from datetime import datetime, timedelta
from decimal import Decimal

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from exercises.attempts.actions import Refused, lock_enrolment
from exercises.courses.models import Enrolment, Group, User
from exercises.quizzes.dealing import deal_paper, lay_out
from exercises.quizzes.finishing import finish_attempts
from exercises.quizzes.models import MAX_MINUTES, Attempt, Extension, ExtraTime, Quiz
from exercises.quizzes.releasing import reconsider_release, record_release
from exercises.quizzes.scheduling import reschedule
from exercises.quizzes.scoring import rescore
from exercises.quizzes.timing import read_times, show_time

_RELEASE_FIELDS = {"closes_at", "marks_at", "solutions_at"}
_TIME_FIELDS = {*_RELEASE_FIELDS, "due_at", "minutes"}


@transaction.atomic
def change_settings(edited: Quiz, fields: Collection[str], author: User) -> None:
    """Save these fields of the quiz, and apply them to its attempts."""
    edited.lock()
    edited.save(update_fields=fields)
    quiz = edited.lock()
    if not fields or not quiz.is_published:
        return
    if _RELEASE_FIELDS & set(fields):
        reconsider_release(quiz)
    if _TIME_FIELDS & set(fields):
        reschedule(quiz.attempts.all())
    if "late_penalty" in fields:
        rescore(quiz.attempts.all())
    changes = (
        f"{name.replace('_', ' ')} {_describe(quiz, getattr(quiz, name))}"
        if name not in ("instructions", "access_code")
        else name.replace("_", " ")
        for name in fields
    )
    quiz.changes.create(author=author, summary=f"Changed: {'; '.join(changes)}.")


@transaction.atomic
def set_extra_time(enrolment: Enrolment, factor: Decimal) -> None:
    """A factor of 1 takes the allowance away."""
    if factor == 1:
        ExtraTime.objects.filter(enrolment=enrolment).delete()
    else:
        ExtraTime.objects.update_or_create(enrolment=enrolment, defaults={"factor": factor})
    reschedule(enrolment.attempts.filter(quiz__kind=Quiz.Kind.TEST))


@transaction.atomic
def grant_extension(
    quiz: Quiz,
    holder: Enrolment | Group,
    author: User,
    *,
    due_at: datetime | None = None,
    closes_at: datetime | None = None,
    minutes: int = 0,
) -> Extension:
    """It replaces any that this student or group had."""
    quiz.lock()
    enrolment, group = (holder, None) if isinstance(holder, Enrolment) else (None, holder)
    former = quiz.extensions.filter(enrolment=enrolment, group=group).first()
    extension, _ = quiz.extensions.update_or_create(
        enrolment=enrolment,
        group=group,
        defaults={"due_at": due_at, "closes_at": closes_at, "minutes": minutes},
    )
    reschedule(_attempts_under(extension))
    _lengthen_reopened(_attempts_under(extension), minutes - (former.minutes if former else 0))
    summary = f"Extension for {extension}: {describe_extension(extension)}."
    quiz.changes.create(author=author, enrolment=enrolment, summary=summary)
    return extension


@transaction.atomic
def withdraw_extension(extension: Extension, author: User) -> None:
    quiz = extension.quiz.lock()
    summary = f"Withdrew the extension for {extension}."
    quiz.changes.create(author=author, enrolment=extension.enrolment, summary=summary)
    extension.delete()
    reschedule(_attempts_under(extension))


def _attempts_under(extension: Extension) -> QuerySet[Attempt]:
    """Anyone else's finished attempt keeps its times, even if they have since changed group."""
    holders = extension.group.enrolments.all() if extension.group else [extension.enrolment]
    return extension.quiz.attempts.filter(enrolment__in=holders)


def describe_extension(extension: Extension) -> str:
    course = extension.quiz.course
    terms = (
        extension.due_at and f"due {show_time(extension.due_at, course)}",
        extension.closes_at and f"closes {show_time(extension.closes_at, course)}",
        extension.minutes and f"{extension.minutes} min more",
    )
    return ", ".join(each for each in terms if each)


@transaction.atomic
def add_minutes(quiz: Quiz, minutes: int, author: User) -> int:
    """Lengthen a test for everyone, and count the attempts that have run out and do not restart."""
    quiz = quiz.lock()
    if not quiz.is_test:
        raise Refused("Only a test has minutes.")
    if quiz.extra_minutes + minutes > MAX_MINUTES:
        raise Refused("A test cannot be lengthened by more than a week.")
    quiz.extra_minutes += minutes
    quiz.save(update_fields=["extra_minutes"])
    reconsider_release(quiz)
    reschedule(quiz.attempts.all())
    _lengthen_reopened(quiz.attempts.all(), minutes)
    quiz.changes.create(author=author, summary=f"Gave everyone {minutes} min more.")
    return quiz.attempts.counted().filter(ended_at__isnull=False, handed_in=False).count()


def _lengthen_reopened(attempts: QuerySet[Attempt], minutes: int) -> None:
    """A reopened test ends at a time of its own, which the quiz's times do not move."""
    if minutes > 0:
        until = F("reopened_until") + timedelta(minutes=minutes)
        reopened = attempts.filter(ended_at=None).exclude(reopened_until=None)
        reopened.update(reopened_until=until, deadline=until)


def can_end(quiz: Quiz) -> bool:
    closes_at = quiz.closes_at + timedelta(minutes=quiz.extra_minutes)
    return quiz.is_published and quiz.is_test and quiz.opens_at < timezone.now() < closes_at


@transaction.atomic
def end_now(quiz: Quiz, author: User) -> None:
    """Close a test early. Students with extra time or an extension keep theirs."""
    quiz = quiz.lock()
    if not can_end(quiz):
        raise Refused("This is not a test that is open.")
    quiz.closes_at, quiz.extra_minutes = timezone.now(), 0
    change_settings(quiz, ["closes_at", "extra_minutes"], author)


def needs_new_paper(attempt: Attempt) -> bool:
    return bool(
        attempt.quiz.solutions_released_at or attempt.marks_read_at or attempt.paper_version
    )


def reopen_attempt(attempt: Attempt, until: datetime, author: User) -> Attempt:
    """Let the student carry on or, where that would not be fair, sit a new paper."""
    own = Attempt.objects.filter(quiz=attempt.quiz_id, enrolment=attempt.enrolment_id)
    finish_attempts(own)
    quiz = Quiz.objects.get(pk=attempt.quiz_id)
    is_spent = needs_new_paper(own.latest("number"))
    paper = deal_paper(quiz, attempt.enrolment) if is_spent else None
    with transaction.atomic():
        if quiz.lock().solutions_released_at != quiz.solutions_released_at:
            raise Refused("The solutions have just been released. Please try again.")
        lock_enrolment(attempt.enrolment_id)
        attempt = own.select_for_update().latest("number")
        if attempt.ended_at is None:
            raise Refused("This student’s attempt is still running. Give an extension instead.")
        if paper:
            attempt = Attempt(
                quiz=quiz,
                enrolment=attempt.enrolment,
                number=attempt.number + 1,
                started_at=timezone.now(),
                due_at=read_times(quiz, attempt.enrolment).due_at,
            )
        attempt.deadline = attempt.reopened_until = until
        attempt.ended_at, attempt.marked_at, attempt.handed_in = None, None, False
        attempt.save()
        if paper:
            lay_out(attempt, paper)
        rescore(own)
        how = "with a new paper " if paper else ""
        summary = f"Reopened for {attempt.enrolment.user} {how}until {_describe(quiz, until)}."
        quiz.changes.create(author=author, enrolment=attempt.enrolment, summary=summary)
    return attempt


@transaction.atomic
def release_now(quiz: Quiz, author: User, *, solutions: bool) -> None:
    """Release a test's marks and, if asked, the solutions, whoever can still sit the quiz."""
    quiz, now = quiz.lock(), timezone.now()
    if not quiz.shows_marks:
        quiz.marks_at = quiz.marks_released_at = now
    if solutions and not quiz.solutions_released_at:
        quiz.solutions_at = quiz.solutions_released_at = now
    quiz.save(update_fields=["marks_at", "solutions_at"])
    record_release(quiz)
    what = "solutions" if solutions else "marks"
    quiz.changes.create(author=author, summary=f"Released the {what}.")


def _describe(quiz: Quiz, value: object) -> str:
    if isinstance(value, datetime):
        return show_time(value, quiz.course)
    return "unset" if value is None else str(value)
