"""The class's results, for staff. A tutor gets their own groups only."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header

from exercises.courses.models import Enrolment
from exercises.gradebook.export import FORMATS, export_results
from exercises.gradebook.results import Results, read_results
from exercises.pages.access import CourseRequest, for_staff
from exercises.problems.models import Chapter


def _read(request: CourseRequest) -> Results:
    return read_results(request.enrolment.course, Enrolment.objects.overseen_by(request.enrolment))


@for_staff
def show(request: CourseRequest) -> HttpResponse:
    chapters = list(Chapter.objects.all())
    rows = [
        (row, [row.practice.in_chapter(chapter) for chapter in chapters])
        for row in _read(request).rows
    ]
    return render(request, "staff/results.html", {"chapters": chapters, "rows": rows})


@for_staff
def download(request: CourseRequest, layout: str) -> HttpResponse:
    if layout not in FORMATS:
        raise Http404
    name = f"{request.enrolment.course.code}-{layout}-{timezone.localdate()}.csv"
    return HttpResponse(
        export_results(_read(request), layout).encode("utf-8-sig"),  # Excel needs the mark.
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
