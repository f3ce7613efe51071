"""Running a quiz: watching the hall, giving more time, and printing it."""

from collections import Counter
from datetime import timedelta

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from exercises.attempts.actions import Refused
from exercises.courses.models import Enrolment
from exercises.pages.access import CourseRequest, for_instructors, for_staff
from exercises.pages.quiz_forms import ExtensionForm, ExtraTimeForm, MinutesForm, ReopenForm
from exercises.pages.replies import asset_reply
from exercises.pages.views.quiz_setting import find_quiz, takes_form, telling_refusal
from exercises.quizzes import adjusting
from exercises.quizzes.models import ExtraTime, Stock
from exercises.quizzes.monitoring import Stage, read_hall
from exercises.quizzes.printing import LETTERS, print_versions
from exercises.quizzes.timing import read_times


def _offer_students(request: CourseRequest) -> dict[str, object]:
    students = Enrolment.objects.overseen_by(request.enrolment)
    return {"students": students.values_list("user__username", "user__name")}


@require_safe
@for_staff
def live(request: CourseRequest, pk: int) -> HttpResponse:
    quiz = find_quiz(request, pk)
    seats = read_hall(quiz, Enrolment.objects.overseen_by(request.enrolment))
    counts = Counter(each.stage for each in seats)
    stage, words = request.GET.get("stage", ""), request.GET.get("q", "").strip()
    shown = [
        each
        for each in seats
        if stage in ("", each.stage)
        and words.casefold() in f"{each.enrolment.user.username} {each.enrolment.user}".casefold()
    ]
    context = {"quiz": quiz, "seats": shown, "everyone": len(seats), "stage": stage, "words": words}
    context |= {"counts": [(each.value, counts[each]) for each in Stage], "now": timezone.now()}
    context["time_format"] = "H:i:s" if quiz.is_test else "j M, H:i"
    return render(request, "quizzes/live.html", context)


@require_POST
@for_instructors
def add_minutes(request: CourseRequest, pk: int) -> HttpResponse:
    quiz, form = find_quiz(request, pk), MinutesForm(request.POST)
    with telling_refusal(request):
        if not form.is_valid():
            raise Refused("A test can be given from 1 to 600 more minutes.")
        minutes = form.cleaned_data["minutes"]
        ended = adjusting.add_minutes(quiz, minutes, request.enrolment.user)
        messages.success(request, f"The test is {minutes} min longer.")
        if ended:
            advice = (
                "They ran out too long ago, or their marks are known. Reopen any that should go on."
            )
            messages.warning(request, f"Attempts that have not restarted: {ended}. {advice}")
    return redirect("quiz-live", quiz.course.code, pk)


@takes_form
@for_instructors
def extensions(request: CourseRequest, pk: int) -> HttpResponse:
    quiz, author = find_quiz(request, pk), request.enrolment.user
    if (withdrawn := request.POST.get("withdraw", "")[:18]).isdecimal():
        adjusting.withdraw_extension(get_object_or_404(quiz.extensions, pk=withdrawn), author)
        return redirect(request.path)
    form = ExtensionForm(request.POST or None, quiz)
    form.initial["student"] = request.GET.get("student", "")
    if form.is_valid():
        data = form.cleaned_data
        extension = adjusting.grant_extension(
            quiz,
            data["student"] or data["group"],
            author,
            due_at=data.get("due_at"),
            closes_at=data["closes_at"],
            minutes=data.get("minutes") or 0,
        )
        messages.success(request, f"{extension} has an extension.")
        return redirect(request.path)
    granted = quiz.extensions.select_related("enrolment__user", "group")
    context = {"quiz": quiz, "form": form, "granted": granted}
    return render(request, "quizzes/extensions.html", context | _offer_students(request))


@takes_form
@for_instructors
def reopen(request: CourseRequest, pk: int, attempt: int) -> HttpResponse:
    quiz = find_quiz(request, pk)
    found = get_object_or_404(quiz.attempts.counted(), pk=attempt)
    length = read_times(quiz, found.enrolment).limit or timedelta(days=2)
    form = ReopenForm(request.POST or None, initial={"until": timezone.now() + length})
    if form.is_valid():
        with telling_refusal(request):
            adjusting.reopen_attempt(found, form.cleaned_data["until"], request.enrolment.user)
            messages.success(request, f"{found.enrolment.user} can carry on.")
        return redirect("quiz-live", quiz.course.code, pk)
    context = {"quiz": quiz, "attempt": found, "form": form}
    context["needs_new_paper"] = adjusting.needs_new_paper(found)
    return render(request, "quizzes/reopen.html", context)


@takes_form
@for_instructors
def extra_time(request: CourseRequest) -> HttpResponse:
    course = request.enrolment.course
    form = ExtraTimeForm(request.POST or None, course)
    if form.is_valid():
        adjusting.set_extra_time(form.cleaned_data["student"], form.cleaned_data["factor"])
        messages.success(request, "Saved.")
        return redirect(request.path)
    allowed = ExtraTime.objects.filter(enrolment__in=course.enrolments.students())
    allowed = allowed.select_related("enrolment__user").order_by("enrolment__user__username")
    context = {"form": form, "allowed": allowed}
    return render(request, "quizzes/extra_time.html", context | _offer_students(request))


@require_safe
@for_instructors
def printable(request: CourseRequest, pk: int) -> HttpResponse:
    quiz = get_object_or_404(request.enrolment.course.quizzes.published(), pk=pk)
    choices = range(1, len(LETTERS) + 1)
    count = {str(each): each for each in choices}.get(request.GET.get("versions", ""), 4)
    context = {
        "quiz": quiz,
        "versions": zip(LETTERS, print_versions(quiz, count), strict=False),
        "count": count,
        "is_key": "key" in request.GET,
    }
    return render(request, "quizzes/printable.html", context)


@require_safe
@for_instructors
def printable_asset(request: CourseRequest, pk: int, stock: int, name: str) -> HttpResponse:
    held = get_object_or_404(Stock, candidate__item__quiz=find_quiz(request, pk), pk=stock)
    return asset_reply(held, name, shows_secrets=True)
