"""What a quiz's page asks for while a student types. These are the site's busiest requests."""

import re
from collections.abc import Iterable

from django.db.models import Max
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from exercises.attempts.actions import Refused
from exercises.pages.quiz_paper import name_part, read_draft
from exercises.pages.replies import preview_reply
from exercises.quizzes import rush, sitting
from exercises.quizzes.models import Attempt, Draft, Question

_NUMBER = re.compile(r"\w+-([0-9]{1,4})-")


def _find_attempt(request: HttpRequest, code: str, pk: int) -> Attempt:
    if attempt := rush.find_own_attempt(request.user.pk, code, pk):
        return attempt
    raise Http404


def _find_questions(attempt: Attempt, fields: Iterable[str]) -> list[Question]:
    return rush.read_questions(attempt, {int(m[1]) for m in map(_NUMBER.match, fields) if m})


@require_POST
def save(request: HttpRequest, code: str, pk: int) -> HttpResponse:
    """Take each part that comes with a `stamp-KEY`, and tell the page the time.

    With `sync`, it also tells the newest stamp of every part, so a page can see that it is stale.
    """
    attempt, data = _find_attempt(request, code, pk), request.POST
    questions = _find_questions(attempt, [name for name in data if name.startswith("stamp-")])
    drafts = [
        draft
        for question in questions
        for part in question.work.variant.frozen.parts
        if (stamp := data.get(f"stamp-{question.number}-{part.name}"))
        and (draft := read_draft(question, part, data, stamp))
    ]
    reply: dict[str, object] = {"saved": len(drafts)}
    try:
        if drafts:
            sitting.save_drafts(attempt, drafts)
    except Refused:
        reply["saved"] = 0
    if "sync" in data:
        parts = Draft.objects.filter(question__attempt=pk).values_list("question__number", "part")
        reply["stamps"] = {f"{n}-{p}": stamp for n, p, stamp in parts.annotate(Max("stamp"))}
    now = timezone.now()
    return JsonResponse(
        reply
        | {
            "now": sitting.to_stamp(now),
            "deadline": sitting.to_stamp(attempt.deadline),
            "running": attempt.is_running(now),
        }
    )


@require_POST
def preview(request: HttpRequest, code: str, pk: int) -> HttpResponse:
    questions = _find_questions(_find_attempt(request, code, pk), [request.POST.get("name", "")])
    return preview_reply(
        request, [name_part(q, part) for q in questions for part in q.work.variant.frozen.parts]
    )
