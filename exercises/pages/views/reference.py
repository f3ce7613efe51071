"""What a student looks up while working: notes, formulas, tables and how to type."""

import re
from functools import lru_cache
from pathlib import Path

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify

from exercises.pages.access import CourseRequest, for_instructors, for_members, for_sitters
from exercises.pages.statistical_tables import SHEETS
from exercises.problems.models import Section
from grading.text import render_markdown

GUIDES = Path(__file__).parents[1] / "guides"
FOR_AUTHORS = {
    "authoring": "Tutorial",
    "editor": "The editor",
    "problem-fields": "Fields",
    "problem-language": "The language",
    "checks": "Checks",
    "marking": "Marking rules",
    "typing-answers": "Typing answers",
}


@lru_cache(maxsize=128)
def _render(markdown: str) -> SafeString:
    html = render_markdown(markdown)
    return mark_safe(
        re.sub("(<h[23])>([^<]+)", lambda h: f'{h[1]} id="{slugify(h[2])}">{h[2]}', html)
    )


def _show_guide(request: CourseRequest, name: str, title: str) -> HttpResponse:
    body = _render((GUIDES / f"{name}.md").read_text("utf-8"))
    return render(request, "reference/guide.html", {"name": name, "title": title, "body": body})


@for_sitters
def formulas(request: CourseRequest) -> HttpResponse:
    return _show_guide(request, "formulas", "Formula sheet")


@for_sitters
def typing_answers(request: CourseRequest) -> HttpResponse:
    return _show_guide(request, "typing-answers", "Typing answers")


@for_instructors
def for_authors(request: CourseRequest, name: str) -> HttpResponse:
    """Each keeps its file's name, so that the links between them work here too."""
    if name not in FOR_AUTHORS:
        raise Http404
    body = _render((GUIDES / f"{name}.md").read_text("utf-8"))
    context = {"name": name, "title": FOR_AUTHORS[name], "body": body, "guides": FOR_AUTHORS}
    return render(request, "reference/for_authors.html", context)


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
