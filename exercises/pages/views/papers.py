"""Entering the marks of a printed paper."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods

from exercises.attempts.actions import Refused
from exercises.courses.models import Enrolment
from exercises.gradebook.papers import record_paper
from exercises.pages.access import CourseRequest, for_staff
from exercises.pages.gradebook_forms import PaperForm
from exercises.quizzes.printing import LETTERS, print_versions


@require_http_methods(["GET", "HEAD", "POST"])
@for_staff
def enter(request: CourseRequest, pk: int, enrolment: int) -> HttpResponse:
    staff, letter = request.enrolment, request.GET.get("version", "A")
    quiz = get_object_or_404(staff.course.quizzes.published(), pk=pk)
    student = get_object_or_404(Enrolment.objects.overseen_by(staff), pk=enrolment)
    if letter not in LETTERS:
        raise Http404
    form = PaperForm(print_versions(quiz, LETTERS.index(letter) + 1)[-1], request.POST or None)
    if form.is_valid():
        try:
            record_paper(quiz, student, letter, form.credits, staff.user)
        except Refused as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, "The paper is recorded.")
            return redirect("student-quiz", staff.course.code, quiz.pk, student.pk)
    context = {"quiz": quiz, "student": student, "letter": letter, "form": form}
    return render(request, "gradebook/paper.html", context)
