"""A student's quizzes: finding one, sitting it, and reading it back."""

from django.contrib import messages
from django.db.models import Max, QuerySet
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from exercises.attempts.actions import Refused
from exercises.pages.access import CourseRequest, for_members, for_sitters, send_to_test
from exercises.pages.quiz_paper import Paper, name_part, read_draft
from exercises.pages.replies import asset_reply, preview_reply
from exercises.pages.views import quiz_setting
from exercises.quizzes import sitting
from exercises.quizzes.agenda import read_agenda, sort_due
from exercises.quizzes.finishing import finish_attempts
from exercises.quizzes.models import GRACE, Attempt, Draft, Question, Quiz
from exercises.quizzes.secrecy import (
    find_running_test,
    note_marks_read,
    shows_marks,
    shows_solutions,
)


def _find_quiz(request: CourseRequest, pk: int) -> Quiz:
    return get_object_or_404(request.enrolment.course.quizzes.published(), pk=pk)


def _find_attempt(request: CourseRequest, pk: int) -> Attempt:
    return get_object_or_404(request.enrolment.attempts.select_related("quiz"), pk=pk)


def _own_questions(request: CourseRequest, pk: int) -> QuerySet[Question]:
    own = Question.objects.filter(attempt=pk, attempt__enrolment=request.enrolment)
    return own.select_related("work__variant").defer("work__variant__data")


@require_safe
@for_members
def index(request: CourseRequest) -> HttpResponse:
    if request.enrolment.is_staff:
        return quiz_setting.list_for_staff(request)
    entries = read_agenda(request.enrolment)
    note_marks_read(request.enrolment)
    due = sort_due(entries)
    rest = [each for each in reversed(entries) if not each.is_due]
    return render(request, "quizzes/index.html", {"lists": [("To do", due), ("Past", rest)]})


@require_safe
@for_members
def cover(request: CourseRequest, pk: int) -> HttpResponse:
    return _show_cover(request, _find_quiz(request, pk))


def _show_cover(request: CourseRequest, quiz: Quiz, error: str = "") -> HttpResponse:
    (entry,) = read_agenda(request.enrolment, quiz)
    note_marks_read(request.enrolment)
    items = list(quiz.items.all())
    limit = entry.times.limit
    context = {
        "quiz": quiz,
        "entry": entry,
        "error": error,
        "questions": sum(each.count for each in items),
        "is_cut_short": limit and entry.now + limit > entry.times.closes_at + 6 * GRACE,
    }
    return render(request, "quizzes/cover.html", context)


@require_POST
@for_members
def start(request: CourseRequest, pk: int) -> HttpResponse:
    quiz, number = _find_quiz(request, pk), request.POST.get("number", "")
    if request.enrolment.is_staff:
        raise Http404
    try:
        attempt = sitting.start_attempt(
            quiz,
            request.enrolment,
            max(int(number[:4]), 1) if number.isdecimal() else 1,
            request.POST.get("access_code", ""),
        )
    except Refused as error:
        return _show_cover(request, quiz, str(error))
    return redirect("attempt", request.enrolment.course.code, attempt.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@for_sitters
def show(request: CourseRequest, pk: int) -> HttpResponse:
    """The paper while the attempt runs, and afterwards as much as has been released."""
    attempt = _find_attempt(request, pk)
    if (test := find_running_test(request.enrolment)) and test != attempt:
        return send_to_test(request, test)
    if not attempt.is_running(timezone.now()):
        finish_attempts(Attempt.objects.filter(pk=pk))
        if request.method == "POST" and "stamp" in request.POST:
            messages.error(request, "This attempt had ended, so that last request was not taken.")
    paper = Paper(attempt, f"{request.path}files/")
    if not paper.attempt.is_running(timezone.now()):
        return _show_ended(request, paper)
    if request.method == "POST":
        try:
            paper.submit(request.POST)
        except Refused as error:
            messages.error(request, str(error))
            return redirect(request.path)
        if "hand-in" in request.POST and not paper.has_errors:
            sitting.hand_in(attempt)
            return redirect(_after_handing_in(request, attempt))
    context = {"paper": paper, "attempt": paper.attempt, "quiz": attempt.quiz}
    context["after"] = _after_handing_in(request, attempt)
    return render(request, "quizzes/paper.html", context | {"now": timezone.now(), "grace": GRACE})


def _after_handing_in(request: CourseRequest, attempt: Attempt) -> str:
    name = "mock-result" if attempt.quiz.is_mock else "attempt"
    return reverse(name, args=[request.enrolment.course.code, attempt.pk])


def _show_ended(request: CourseRequest, paper: Paper) -> HttpResponse:
    attempt = paper.attempt
    context = {"paper": paper, "attempt": attempt, "quiz": attempt.quiz}
    if not shows_marks(attempt):
        return render(request, "quizzes/receipt.html", context)
    note_marks_read(request.enrolment)
    if solutions := shows_solutions(attempt):
        sitting.note_solutions_read(attempt)
    return render(request, "quizzes/marked.html", context | {"solutions": solutions})


@require_POST
@for_sitters
def save(request: CourseRequest, pk: int) -> HttpResponse:
    """Take each part that comes with a `stamp-KEY`, and tell the page the time.

    With `sync`, it also tells the newest stamp of every part, so a page can see that it is stale.
    """
    attempt, data = get_object_or_404(request.enrolment.attempts, pk=pk), request.POST
    numbers = {name.split("-")[1][:4] for name in data if name.startswith("stamp-")}
    questions = _own_questions(request, pk).filter(number__in=filter(str.isdecimal, numbers))
    drafts = [
        draft
        for question in questions
        for part in question.work.variant.frozen.parts
        if (stamp := data.get(f"stamp-{question.number}-{part.name}"))
        and (draft := read_draft(question, part, data, stamp))
    ]
    reply: dict[str, object] = {"saved": len(drafts)}
    try:
        if drafts:
            sitting.save_drafts(attempt, drafts)
    except Refused:
        reply["saved"] = 0
    if "sync" in data:
        parts = Draft.objects.filter(question__attempt=pk).values_list("question__number", "part")
        reply["stamps"] = {f"{n}-{p}": stamp for n, p, stamp in parts.annotate(Max("stamp"))}
    now = timezone.now()
    return JsonResponse(
        reply
        | {
            "now": sitting.to_stamp(now),
            "deadline": sitting.to_stamp(attempt.deadline),
            "running": attempt.is_running(now),
        }
    )


@require_POST
@for_sitters
def preview(request: CourseRequest, pk: int) -> HttpResponse:
    name = request.POST.get("name", "")
    number = name.removeprefix("answer-").partition("-")[0][:4]
    question = get_object_or_404(
        _own_questions(request, pk), number=number if number.isdecimal() else 0
    )
    return preview_reply(
        request, [name_part(question, e) for e in question.work.variant.frozen.parts]
    )


@require_safe
@for_sitters
def asset(request: CourseRequest, pk: int, number: int, name: str) -> HttpResponse:
    attempt = _find_attempt(request, pk)
    if (test := find_running_test(request.enrolment)) and test != attempt:
        raise Http404
    work = get_object_or_404(_own_questions(request, pk), number=number).work
    return asset_reply(work, name, shows_secrets=shows_solutions(attempt))
