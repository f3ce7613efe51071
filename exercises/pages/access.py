"""Who may open a course's pages. To anyone else they do not exist."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone

from exercises.courses.models import Enrolment, Role


class CourseRequest(HttpRequest):
    enrolment: Enrolment


View = Callable[..., HttpResponse]


def open_to(*roles: Role) -> Callable[[View], View]:
    """Turn the URL's course code into `request.enrolment`, and show times in the course's zone."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: CourseRequest, code: str, **arguments: Any) -> HttpResponse:
            held = Enrolment.objects.held_by(request.user).select_related("course")
            request.enrolment = get_object_or_404(held, course__code=code, role__in=roles)
            with timezone.override(request.enrolment.course.time_zone):
                return view(request, **arguments)

        return guarded

    return decorate


for_members = open_to(*Role)
for_staff = open_to(Role.INSTRUCTOR, Role.TUTOR)
