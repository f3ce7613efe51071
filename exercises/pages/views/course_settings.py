"""Making a course, changing its settings, and copying it for another term."""

from datetime import timedelta

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from exercises.courses.founding import open_course
from exercises.courses.models import Course, User
from exercises.pages.access import CourseRequest, for_instructors
from exercises.pages.people_forms import CopyCourseForm, CourseSettingsForm, NewCourseForm
from exercises.practice.next_term import copy_course


def create(request: HttpRequest) -> HttpResponse:
    if not (isinstance(request.user, User) and request.user.is_staff):
        raise Http404
    latest = Course.objects.taught_by(request.user).order_by("created_at").last()
    zone = latest.time_zone if latest else "UTC"
    form = NewCourseForm(request.POST or None, initial={"time_zone": zone})
    if form.is_valid():
        open_course(form.instance, request.user)
        messages.success(request, f"{form.instance} is ready. Add its students here.")
        return redirect("people", form.instance.code)
    return render(request, "people/new_course.html", {"form": form})


@for_instructors
def edit(request: CourseRequest) -> HttpResponse:
    course = request.enrolment.course
    form = CourseSettingsForm(request.POST or None, instance=course)
    if form.is_valid():
        course.save(update_fields=list(form.fields))
        messages.success(request, "The settings are saved.")
        return redirect("course-settings", course.code)
    return render(request, "people/settings.html", {"form": form})


@for_instructors
def copy(request: CourseRequest) -> HttpResponse:
    source = request.enrolment.course
    initial = {"title": source.title, "time_zone": source.time_zone}
    form = CopyCourseForm(request.POST or None, initial=initial)
    if form.is_valid():
        shift = timedelta(weeks=form.cleaned_data["weeks"])
        copy_course(source, form.instance, request.enrolment.user, shift)
        messages.success(
            request,
            f"{form.instance} is a copy of {source}. Its quizzes are drafts: check their dates, "
            "then publish them.",
        )
        return redirect("people", form.instance.code)
    return render(request, "people/copy.html", {"form": form})
