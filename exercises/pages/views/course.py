"""Finding a problem, and seeing how far one has got."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from exercises.courses.models import Enrolment
from exercises.pages.access import CourseRequest, for_members
from exercises.practice.progress import read_progress
from exercises.problems.models import Chapter, Section


def home(request: HttpRequest) -> HttpResponse:
    enrolments = list(
        Enrolment.objects.held_by(request.user).select_related("course").order_by("course__code")
    )
    if len(enrolments) == 1:
        return redirect("course", enrolments[0].course.code)
    return render(request, "student/home.html", {"enrolments": enrolments})


@for_members
def contents(request: CourseRequest) -> HttpResponse:
    done = read_progress(request.enrolment)
    chapters = [
        (chapter, [(each, done.in_section(each)) for each in chapter.sections.all()])
        for chapter in Chapter.objects.prefetch_related("sections")
    ]
    context = {"chapters": chapters, "unsorted": done.in_section(None)}
    return render(request, "student/contents.html", context)


@for_members
def section(request: CourseRequest, number: str) -> HttpResponse:
    section = get_object_or_404(Section.objects.select_related("chapter"), number=number)
    done = read_progress(request.enrolment).in_section(section)
    return render(request, "student/section.html", {"section": section, "progress": done})


@for_members
def progress(request: CourseRequest) -> HttpResponse:
    done = read_progress(request.enrolment)
    chapters = [(chapter, done.in_chapter(chapter)) for chapter in Chapter.objects.all()]
    context = {"progress": done, "chapters": chapters, "unsorted": done.in_section(None)}
    return render(request, "student/progress.html", context)
