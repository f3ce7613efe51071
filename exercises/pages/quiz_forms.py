"""The forms with which an instructor sets a quiz and changes its times."""

from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import QuerySet
from django.utils import timezone

from exercises.courses.models import Course, Enrolment, Group
from exercises.problems.models import Problem
from exercises.quizzes.models import MAX_MINUTES, Quiz

_UNTIL_ALL_HAVE_SAT = "Leave it empty to wait until nobody can still sit the quiz."


class CourseTimeField(forms.DateTimeField):
    """A time on the course's clock, wherever the person who types it is."""

    default_validators = [
        MinValueValidator(datetime(2000, 1, 1, tzinfo=UTC), "Check the year."),
        MaxValueValidator(datetime(2200, 1, 1, tzinfo=UTC), "Check the year."),
    ]

    def __init__(self, **options: Any) -> None:
        widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
        super().__init__(widget=widget, **options)

    def to_python(self, value: Any) -> datetime | None:
        try:
            return super().to_python(value)
        except ValidationError as error:
            if error.code != "ambiguous_timezone":
                raise
            raise ValidationError(
                "The clocks change at that hour, so it comes twice or not at all. Choose another."
            ) from None


class PointsField(forms.DecimalField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=Decimal("0.01"), max_digits=6, decimal_places=2, **options)


class QuizForm(forms.ModelForm):
    opens_at = CourseTimeField(label="Opens")
    due_at = CourseTimeField(label="Due")
    closes_at = CourseTimeField(label="Closes")
    marks_at = CourseTimeField(label="Release marks", required=False, help_text=_UNTIL_ALL_HAVE_SAT)
    solutions_at = CourseTimeField(
        label="Release solutions", required=False, help_text=_UNTIL_ALL_HAVE_SAT
    )

    class Meta:
        model = Quiz
        fields = [
            "title",
            "instructions",
            "opens_at",
            "due_at",
            "closes_at",
            "late_penalty",
            "minutes",
            "access_code",
            "tries",
            "choice_tries",
            "max_attempts",
            "category",
            "marks_at",
            "solutions_at",
            "shuffle",
        ]
        widgets = {"instructions": forms.Textarea({"rows": 3})}
        labels = {
            "instructions": "Instructions (optional)",
            "late_penalty": "Late penalty, in per cent",
            "minutes": "Time limit, in minutes",
            "access_code": "Access code (optional)",
            "tries": "Tries at each part",
            "choice_tries": "Tries at a multiple-choice part",
            "max_attempts": "Attempts",
            "shuffle": "Give each student the questions in a different order",
        }
        help_texts = {
            "late_penalty": "Taken only from the points that a student gains after the due time.",
            "access_code": "Students type it to start. Give it out in the hall.",
            "max_attempts": "Each has new variants, and the best counts.",
        }

    def __init__(self, data: Any, instance: Quiz) -> None:
        super().__init__(data, instance=instance)
        categories = instance.course.categories.all()
        self.fields["category"].queryset = categories  # type: ignore[attr-defined]
        unused = [] if categories else ["category"]
        if instance.is_test:
            unused += ["due_at", "late_penalty", "tries", "choice_tries"]
            self.fields["minutes"].required = True
            self.fields["closes_at"].help_text = "Attempts end then, even if they began late."
        else:
            unused += ["minutes", "access_code", "marks_at"]
            self.fields["closes_at"].required = False
            self.fields["closes_at"].help_text = "Leave it empty to take no late work."
        for name in unused:
            del self.fields[name]

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if "due_at" in data and "closes_at" in data:
            data["closes_at"] = data["closes_at"] or data["due_at"]
        for earlier, later, may_be_equal, message in (
            ("opens_at", "due_at", False, "It must be due after it opens."),
            ("opens_at", "closes_at", False, "It must close after it opens."),
            ("due_at", "closes_at", True, "It cannot close before it is due."),
            ("opens_at", "solutions_at", False, "Solutions must come after it opens."),
            ("marks_at", "solutions_at", True, "Solutions cannot come before marks."),
        ):
            first, second = data.get(earlier), data.get(later)
            if first and second and (first > second or (first == second and not may_be_equal)):
                self.add_error(later, message)
        if self.errors and data.get("closes_at") is None:
            data.pop("closes_at", None)

    @property
    def changed_fields(self) -> list[str]:
        return [name for name in self.fields if self._differs(name)]

    def _differs(self, name: str) -> bool:
        if name == "closes_at":  # Left empty, it follows the due time.
            return self.cleaned_data[name] != self.initial[name]
        return name in self.changed_data


class ItemForm(forms.Form):
    count = forms.IntegerField(min_value=1, max_value=100, required=False)
    points = PointsField()


class PickForm(forms.Form):
    problems = forms.TypedMultipleChoiceField(coerce=int, required=False)
    points = PointsField(label="Points for each", initial=10)
    count = forms.IntegerField(label="Each student gets", min_value=1, max_value=100, initial=1)

    def __init__(self, data: Any, offered: QuerySet[Problem]) -> None:
        super().__init__(data)
        self.fields["problems"].choices = offered.values_list("pk", "title")  # type: ignore[attr-defined]


class StudentField(forms.CharField):
    """A student number, with the class offered as one types."""

    course: Course

    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"list": "students", "autocomplete": "off"})
        super().__init__(label="Student number", widget=widget, **options)

    def clean(self, value: Any) -> Enrolment | None:
        if not (typed := super().clean(value)):
            return None
        students = Enrolment.objects.students().filter(course=self.course)
        if student := students.filter(user__username__iexact=typed).first():
            return student
        raise ValidationError("No student in this course has that number.")


class ExtraTimeForm(forms.Form):
    student = StudentField()
    factor = forms.DecimalField(
        min_value=1,
        max_value=5,
        decimal_places=3,
        help_text="1.25 gives a quarter more time. 1 takes the allowance away.",
    )

    def __init__(self, data: Any, course: Course) -> None:
        super().__init__(data)
        self.fields["student"].course = course  # type: ignore[attr-defined]


class ExtensionForm(forms.Form):
    student = StudentField(required=False)
    group = forms.ModelChoiceField(Group.objects.none(), label="Or a group", required=False)
    due_at = CourseTimeField(label="Due", required=False)
    closes_at = CourseTimeField(label="Closes", required=False)
    minutes = forms.IntegerField(
        label="Minutes added to the limit", min_value=0, max_value=MAX_MINUTES, required=False
    )

    def __init__(self, data: Any, quiz: Quiz) -> None:
        super().__init__(data)
        self._quiz = quiz
        self.fields["student"].course = quiz.course  # type: ignore[attr-defined]
        self.fields["group"].queryset = quiz.course.groups.all()  # type: ignore[attr-defined]
        del self.fields["due_at" if quiz.is_test else "minutes"]

    def clean(self) -> None:
        data = self.cleaned_data
        if self.errors:
            return
        if bool(data["student"]) == bool(data["group"]):
            raise ValidationError("Name either one student or one group.")
        if not (data.get("due_at") or data["closes_at"] or data.get("minutes")):
            raise ValidationError("Give a later time, or more minutes.")
        for name in ("due_at", "closes_at"):
            if data.get(name) and data[name] < getattr(self._quiz, name):
                self.add_error(name, "This is earlier than it is for everyone else.")


class MinutesForm(forms.Form):
    minutes = forms.IntegerField(min_value=1, max_value=600)


class ReopenForm(forms.Form):
    until = CourseTimeField(label="Open until")

    def clean_until(self) -> datetime:
        until: datetime = self.cleaned_data["until"]
        if until <= timezone.now():
            raise ValidationError("That time has passed.")
        return until
