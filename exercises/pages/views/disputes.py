"""Everything about one student in one quiz, and what staff can change there."""

from django.contrib import messages
from django.db.models import Q
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from exercises.attempts.models import Work
from exercises.attempts.scoring import round_mark
from exercises.courses.models import Enrolment
from exercises.gradebook.models import Report
from exercises.gradebook.overriding import concede, override_part
from exercises.pages.access import CourseRequest, for_staff
from exercises.pages.evidence import PartEvidence, gather_question
from exercises.pages.gradebook_forms import ConcessionForm, OverrideForm
from exercises.quizzes.grades import read_grades
from exercises.quizzes.models import Quiz
from exercises.quizzes.printing import LETTERS
from exercises.quizzes.scoring import load_for_scoring, score_attempt
from exercises.quizzes.timing import read_times


@require_http_methods(["GET", "HEAD", "POST"])
@for_staff
def show(request: CourseRequest, pk: int, enrolment: int) -> HttpResponse:
    staff = request.enrolment
    quiz = get_object_or_404(staff.course.quizzes.published(), pk=pk)
    student = get_object_or_404(Enrolment.objects.overseen_by(staff), pk=enrolment)
    concession = _concession_form(request, quiz, student) if staff.is_instructor else None
    if concession and concession.is_valid():
        excused, reason = concession.cleaned_data["excused"], concession.cleaned_data["reason"]
        waived = concession.cleaned_data.get("penalty_waived", False)
        concede(quiz, student, staff.user, reason, excused=excused, waived=waived)
        messages.success(request, "Saved.")
        return redirect(request.path)
    sittings = []
    for attempt in load_for_scoring(quiz.attempts.counted().filter(enrolment=student)):
        questions = [gather_question(attempt, each) for each in score_attempt(attempt).questions]
        sittings.append((attempt, questions))
        for question, part in ((q.work.question, part) for q in questions for part in q.parts):
            part.form = form = _override_form(request, quiz, f"q{question.pk}", part)
            if form.is_valid():
                override_part(
                    *(question, part.shown.name, form.credit),
                    *(staff.user, form.cleaned_data["reason"]),
                    penalty_waived=form.cleaned_data.get("penalty_waived", False),
                )
                return redirect(f"{request.path}#{form.prefix}")
    changes = quiz.changes.filter(Q(enrolment=None) | Q(enrolment=student))
    reports = Report.objects.filter(work__enrolment=student, work__question__attempt__quiz=quiz)
    context = {
        "quiz": quiz,
        "student": student,
        "grade": read_grades([quiz], student)[student.pk, quiz.pk],
        "times": read_times(quiz, student),
        "sittings": sittings,
        "concession": concession,
        "letters": LETTERS,
        "reports": reports.select_related("work__problem"),
        "changes": changes.select_related("author"),
    }
    return render(request, "gradebook/dispute.html", context)


def _concession_form(request: CourseRequest, quiz: Quiz, student: Enrolment) -> ConcessionForm:
    granted = quiz.concessions.filter(enrolment=student).values("excused", "penalty_waived").first()
    data = request.POST if request.POST.get("action") == "concede" else None
    form = ConcessionForm(data, initial=dict(granted or {}))
    if quiz.is_test:
        del form.fields["penalty_waived"]
    return form


def _override_form(
    request: CourseRequest, quiz: Quiz, question: str, part: PartEvidence
) -> OverrideForm:
    prefix, initial = f"{question}-{part.shown.name}", dict[str, object](percent=100)
    if override := part.score and part.score.override:
        percent = f"{round_mark(100 * override.credit):f}"
        initial = {"percent": percent, "penalty_waived": override.penalty_waived}
    data = request.POST if request.POST.get("action") == prefix else None
    form = OverrideForm(data, prefix=prefix, initial=initial)
    if quiz.is_test:
        del form.fields["penalty_waived"]
    return form


@require_safe
@for_staff
def asset(request: CourseRequest, pk: int, name: str) -> HttpResponse:
    staff = request.enrolment
    people = (
        staff.course.enrolments if staff.is_instructor else Enrolment.objects.overseen_by(staff)
    )
    work = get_object_or_404(Work.objects.with_variants(), pk=pk, enrolment__in=people.all())
    found = {**work.marked_against.frozen.assets, **work.variant.frozen.assets}.get(name)
    if found is None:
        raise Http404
    return HttpResponse(found.content, content_type=f"{found.media_type}; charset=utf-8")
