"""Practising one problem."""

from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from exercises.attempts.actions import open_solution
from exercises.attempts.models import Work
from exercises.attempts.scoring import score_records
from exercises.pages.access import CourseRequest, for_members
from exercises.pages.fields import field_for
from exercises.pages.forms import WorkForm
from exercises.practice.dealing import is_repeat, practise_again, resume_practice
from exercises.problems.models import Problem
from exercises.problems.variants import NoVariant


def _find_work(request: CourseRequest, pk: int) -> Work:
    works = request.enrolment.works.practice().with_variants().select_related("problem__section")
    return get_object_or_404(works, pk=pk)


def _find_problem(request: CourseRequest, pk: int) -> Problem | None:
    """The problem, or the course's own copy of it, if it is open for practice."""
    lineage = Problem.objects.filter(pk=pk).values("lineage")
    open_problems = Problem.objects.for_practice(request.enrolment.course)
    return open_problems.filter(lineage__in=lineage).first()


def _url(request: CourseRequest, work: Work) -> str:
    return reverse("work", args=[request.enrolment.course.code, work.pk])


@require_safe
@for_members
def practise(request: CourseRequest, pk: int) -> HttpResponse:
    problem = _find_problem(request, pk)
    if problem is None:
        raise Http404
    try:
        return redirect(_url(request, resume_practice(request.enrolment, problem)))
    except NoVariant as error:
        messages.error(request, str(error))
        return redirect("course", request.enrolment.course.code)


@require_http_methods(["GET", "HEAD", "POST"])
@for_members
def show(request: CourseRequest, pk: int) -> HttpResponse:
    """A POST gets the page itself, not a redirect, so that parts not yet checked stay typed."""
    work = _find_work(request, pk)
    form = WorkForm(work, request.POST if request.method == "POST" else None)
    if request.method == "POST":
        form.submit()
        work.refresh_from_db(fields=["solution_opened_at"])
    parts = form.read_parts()
    context = {
        "work": work,
        "parts": parts,
        "statement": work.variant.frozen.statement,
        "solution": work.marked_against.frozen.solution if work.is_closed else None,
        "asset_base": f"{_url(request, work)}files/",
        "earned": sum(each.record.earned for each in parts),
        "points": sum(each.record.part.points for each in parts),
        "is_solved": score_records([each.record for each in parts]) == 1,
        "is_repeat": is_repeat(work),
    }
    return render(request, "student/problem.html", context)


@require_POST
@for_members
def preview(request: CourseRequest, pk: int) -> HttpResponse:
    variant = _find_work(request, pk).variant.frozen
    boxes = {box.name: box for part in variant.parts for box in field_for(part)(part).boxes}
    box = boxes.get(request.POST.get("name", ""))
    if box is None:
        raise Http404
    typed = replace(box, value=request.POST.get("text", ""))
    return render(request, "answers/preview.html", {"box": typed})


@require_POST
@for_members
def solution(request: CourseRequest, pk: int) -> HttpResponse:
    work = _find_work(request, pk)
    open_solution(work)
    return redirect(f"{_url(request, work)}#solution")


@require_POST
@for_members
def again(request: CourseRequest, pk: int) -> HttpResponse:
    work = _find_work(request, pk)
    if (problem := _find_problem(request, work.problem_id)) is None:
        messages.error(request, "This problem is no longer open for practice.")
    else:
        try:
            work = practise_again(request.enrolment, problem, after=work)
        except NoVariant as error:
            messages.error(request, str(error))
    return redirect(_url(request, work))


@require_safe
@for_members
def asset(request: CourseRequest, pk: int, name: str) -> HttpResponse:
    work = _find_work(request, pk)
    found = {**work.marked_against.frozen.assets, **work.variant.frozen.assets}.get(name)
    if found is None or (found.secret and not work.is_closed):
        raise Http404
    return HttpResponse(found.content, content_type=f"{found.media_type}; charset=utf-8")
