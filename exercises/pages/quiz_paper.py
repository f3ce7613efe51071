"""The form on an attempt's page: every part of every question, as it was last saved."""

import json
from dataclasses import dataclass, replace
from fractions import Fraction

from django.http import QueryDict
from django.utils import timezone

from exercises.attempts.actions import Refused
from exercises.pages.fields import AnswerField, Unusable, field_for
from exercises.pages.forms import PartForm, read_token
from exercises.quizzes.drafts import group_drafts, settle
from exercises.quizzes.models import Attempt, Draft, Question
from exercises.quizzes.scoring import PartScore, QuestionScore, load_for_scoring, score_attempt
from exercises.quizzes.sitting import check_answer, save_drafts, to_stamp
from grading.marking import MAX_ANSWER_LENGTH, describe
from grading.marks import Verdict
from grading.text import Text
from grading.variant import Part

OVERTAKEN = "A newer answer was saved from another tab or device. Save again to replace it."


def name_part(question: Question, part: Part) -> Part:
    """Questions share one form, so on the page a part's name has the question's number in front."""
    return replace(part, name=f"{question.number}-{part.name}")


def read_draft(question: Question, part: Part, data: QueryDict, stamp: str) -> Draft | None:
    """What a request holds for one part. One that lacks the part's fields clears nothing."""
    field = field_for(part).from_post(name_part(question, part), data)
    if not (stamp.isdecimal() and len(stamp) < 16 and all(b.name in data for b in field.boxes)):
        return None
    try:
        text = field.to_text()
    except Unusable:
        text = None
    values = [value[: MAX_ANSWER_LENGTH + 1] for value in field.values]  # Still too long to read.
    return Draft(question=question, part=part.name, stamp=int(stamp), values=values, text=text)


@dataclass(frozen=True, slots=True)
class PaperPart:
    """One part. Only templates that may show marks read `score`, or the mark in `form`."""

    question: Question
    score: PartScore
    drafts: list[Draft]
    form: PartForm
    tries: int

    @property
    def part(self) -> Part:
        return self.question.work.variant.frozen.part(self.score.record.part.name)

    @property
    def key(self) -> str:
        return self.form.part.name

    @property
    def stamp(self) -> int:
        return self.drafts[-1].stamp if self.drafts else 0

    @property
    def saved(self) -> AnswerField:
        kind, last = field_for(self.part), self.score.record.last
        if self.drafts:
            return kind(self.form.part, tuple(self.drafts[-1].values))
        return kind.from_text(self.form.part, last.text if last else "")

    @property
    def saved_json(self) -> str:
        return json.dumps(self.saved.values)

    @property
    def tries_left(self) -> int:
        return max(self.tries - self.score.record.tries, 0)

    @property
    def is_done(self) -> bool:
        """In homework, whether checking again could gain nothing."""
        return not self.tries_left or self.score.record.credit == 1

    @property
    def is_blank(self) -> bool:
        given = self.score.counted
        return given is None or field_for(self.part).from_text(self.part, given.text).is_blank

    @property
    def outcome(self) -> str:
        credit, given = self.score.credit, self.score.counted
        if credit or self.score.override:
            return Verdict.CORRECT if credit == 1 else "partial" if credit else Verdict.INCORRECT
        return given.verdict if given else Verdict.INVALID

    @property
    def reading(self) -> Text:
        given = self.score.counted
        return describe(self.part, given.text) if given else Text()

    @property
    def unreadable(self) -> list[str]:
        """What the fields held at the end, if an earlier answer was marked in its place."""
        if not self.drafts or not settle(self.part, self.drafts).fell_back:
            return []
        return [value for value in self.drafts[-1].values if value.strip()]


@dataclass(frozen=True, slots=True)
class PaperQuestion:
    question: Question
    score: QuestionScore
    asset_base: str
    parts: list[PaperPart]


class Paper:
    def __init__(self, attempt: Attempt) -> None:
        self._attempts = Attempt.objects.filter(pk=attempt.pk)
        self._refused: dict[str, tuple[AnswerField, str]] = {}
        self.stamp = to_stamp(timezone.now())
        self._read()

    @property
    def parts(self) -> list[PaperPart]:
        return [part for question in self.questions for part in question.parts]

    @property
    def has_errors(self) -> bool:
        return bool(self._refused)

    @property
    def penalty(self) -> Fraction:
        usual = (each for each in self.questions if not each.question.candidate.ruling)
        return sum((part.score.penalty for each in usual for part in each.parts), Fraction(0))

    def submit(self, data: QueryDict) -> None:
        """Save what was edited, and check the part whose button was pressed.

        The edits carry the time at which their page was made, so they cannot displace anything
        that was typed elsewhere since.
        """
        edits = {each.key: draft for each in self.parts if (draft := _read_edit(each, data))}
        if edits:
            save_drafts(self.attempt, list(edits.values()))
            self._read()
        for each in self.parts:
            posted = field_for(each.part).from_post(each.form.part, data)
            try:
                if each.key in edits and edits[each.key].values != each.drafts[-1].values:
                    raise Refused(OVERTAKEN)
                if each.key == data.get("check"):
                    token = read_token(data.get(f"token-{each.key}", ""))
                    check_answer(each.question, each.part.name, posted.to_text(), token)
                elif each.key in edits:
                    posted.to_text()
            except (Refused, Unusable) as error:
                self._refused[each.key] = (posted, str(error))
        self._read()

    def _read(self) -> None:
        self.attempt = load_for_scoring(self._attempts).get()
        self.score = score_attempt(self.attempt)
        drafts = group_drafts(Draft.objects.filter(question__attempt=self.attempt))
        self.questions = [
            PaperQuestion(
                each.question,
                each,
                f"files/{each.question.number}/",
                [
                    self._read_part(each.question, p, drafts[each.question.pk, p.record.part.name])
                    for p in each.parts
                ],
            )
            for each in self.score.questions
        ]
        self.stamp = max([self.stamp, *(each.stamp + 1 for each in self.parts)])

    def _read_part(self, question: Question, score: PartScore, drafts: list[Draft]) -> PaperPart:
        part = name_part(question, question.work.variant.frozen.part(score.record.part.name))
        form = PartForm(part, score.record, field_for(part)(part))
        read = PaperPart(question, score, drafts, form, self.attempt.quiz.tries_at(part))
        answer, error = self._refused.get(part.name, (read.saved, ""))
        return replace(read, form=replace(form, answer=answer, error=error))


def _read_edit(each: PaperPart, data: QueryDict) -> Draft | None:
    was = data.get(f"was-{each.key}")
    draft = read_draft(each.question, each.part, data, data.get("stamp", ""))
    if was is None or draft is None or was == json.dumps(draft.values):
        return None
    return None if was == "[]" and not any(draft.values) else draft
