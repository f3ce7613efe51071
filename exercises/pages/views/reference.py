"""What a student looks up while working: notes, formulas, tables and how to type."""

from functools import lru_cache
from pathlib import Path

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.safestring import SafeString, mark_safe

from exercises.pages.access import CourseRequest, for_members, for_sitters
from exercises.pages.statistical_tables import SHEETS
from exercises.problems.models import Section
from grading.text import render_markdown

GUIDES = Path(__file__).parents[1] / "guides"


@lru_cache(maxsize=128)
def _render(markdown: str) -> SafeString:
    return mark_safe(render_markdown(markdown))


def _show_guide(request: CourseRequest, name: str, title: str) -> HttpResponse:
    body = _render((GUIDES / f"{name}.md").read_text("utf-8"))
    return render(request, "reference/guide.html", {"name": name, "title": title, "body": body})


@for_sitters
def formulas(request: CourseRequest) -> HttpResponse:
    return _show_guide(request, "formulas", "Formula sheet")


@for_sitters
def typing_answers(request: CourseRequest) -> HttpResponse:
    return _show_guide(request, "typing-answers", "Typing answers")


@for_sitters
def tables(request: CourseRequest, name: str) -> HttpResponse:
    if name not in SHEETS:
        raise Http404
    return render(request, "reference/tables.html", {"name": name, "sheet": SHEETS[name]()})


@for_members
def notes(request: CourseRequest, number: str) -> HttpResponse:
    section = get_object_or_404(Section, number=number)
    if not section.notes:
        raise Http404
    context = {"section": section, "body": _render(section.notes)}
    return render(request, "student/notes.html", context)
