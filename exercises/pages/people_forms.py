"""Forms for courses and the people in them."""

from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.contrib.auth.forms import BaseUserCreationForm
from django.core.exceptions import ValidationError
from django.db.models import QuerySet

from exercises.courses.joining import find_course
from exercises.courses.models import Course, Enrolment, Group, Role, User
from exercises.courses.people import validate_number
from exercises.pages.stale import EditForm
from exercises.quizzes.timing import has_open_test

_STAFF_ROLES = [(role.value, role.label) for role in (Role.TUTOR, Role.INSTRUCTOR)]


def _time_zones() -> list[tuple[str, str]]:
    return [
        (name, name.replace("_", " ")) for name in sorted(available_timezones() - {"localtime"})
    ]


class CourseForm(forms.ModelForm):
    time_zone = forms.ChoiceField(
        choices=_time_zones, help_text="Every time in the course is typed and shown in this zone."
    )

    class Meta:
        model = Course
        fields = ["title", "time_zone"]


class CourseSettingsForm(EditForm, CourseForm):
    times = forms.ChoiceField(
        label="If you change the zone, the times of quizzes",
        choices=[
            ("clock", "keep their clock reading"),
            ("moment", "stay the same moment"),
        ],
        initial="clock",
        required=False,
        widget=forms.RadioSelect,
        help_text="With the first, a test at 10:00 is still at 10:00 in the new zone. "
        "A quiz that has been sat and has closed stays at the moment when it happened.",
    )

    def __init__(self, data: Any, course: Course) -> None:
        super().__init__(data, instance=course)
        if not course.quizzes.set_by_staff().exists():
            del self.fields["times"]

    @property
    def keeps_clock(self) -> bool:
        return self.cleaned_data.get("times") != "moment"


class NewCourseForm(CourseForm):
    class Meta:
        model = Course
        fields = ["code", "title", "time_zone"]
        help_texts = {"code": "Such as ST2334-2027. It is in every address, so it cannot change."}


class CopyCourseForm(NewCourseForm):
    weeks = forms.IntegerField(
        label="Move every date on by this many weeks",
        initial=52,
        min_value=0,
        max_value=520,
        help_text="Each keeps its weekday and its hour.",
    )


class DetailsForm(forms.Form):
    username = forms.CharField(label="Student number", max_length=150, validators=[validate_number])
    name = forms.CharField(max_length=200, required=False)
    email = forms.EmailField(label="Email (optional)", max_length=254, required=False)


class PersonForm(EditForm, DetailsForm):
    """Only the fields that this course may set for this person, who is None if they are new."""

    role = forms.ChoiceField(choices=_STAFF_ROLES)
    groups: "forms.ModelMultipleChoiceField[Group]" = forms.ModelMultipleChoiceField(
        Group.objects.none(), required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(
        self,
        data: Any,
        groups: QuerySet[Group],
        *,
        is_staff: bool,
        person: Enrolment | None = None,
        is_editable: bool = True,
    ) -> None:
        super().__init__(data)
        self.fields["groups"].queryset = groups  # type: ignore[attr-defined]
        if person:
            self.initial = {name: getattr(person.user, name) for name in DetailsForm.base_fields}
            self.initial |= {"role": person.role, "groups": person.groups.all()}
        if is_staff:
            self.fields["username"].label = "Username"
            self.fields["groups"].help_text = "A tutor sees the students of these groups only."
        unwanted = [] if is_editable else list(DetailsForm.base_fields)
        unwanted += [] if is_staff else ["role"]
        unwanted += [] if groups else ["groups"]
        for name in unwanted:
            del self.fields[name]

    @property
    def details(self) -> dict[str, str]:
        return {
            name: self.cleaned_data[name] for name in DetailsForm.base_fields if name in self.fields
        }


class GroupForm(EditForm, forms.Form):
    name = forms.CharField(max_length=100)
    tutors: "forms.ModelMultipleChoiceField[Enrolment]" = forms.ModelMultipleChoiceField(
        Enrolment.objects.none(), required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, data: Any, group: Group) -> None:
        super().__init__(data, initial={"name": group.name})
        tutors = group.course.enrolments.current().filter(role=Role.TUTOR).select_related("user")
        field: Any = self.fields["tutors"]
        field.queryset, field.label_from_instance = tutors, lambda tutor: str(tutor.user)
        if group.pk:
            self.initial["tutors"] = tutors.filter(groups=group)
        if not tutors:
            del self.fields["tutors"]


class JoinForm(BaseUserCreationForm):
    code = forms.CharField(label="Join code", max_length=40)
    username = forms.CharField(label="Student number", max_length=150, validators=[validate_number])
    name = forms.CharField(label="Full name", max_length=200)
    email = forms.EmailField(label="Email (optional)", max_length=254, required=False)

    field_order = ["code"]

    class Meta:
        model = User
        fields = ["username", "name", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        word_password_fields(self.fields["password1"], self.fields["password2"])

    def clean_code(self) -> Course:
        if (course := find_course(self.cleaned_data["code"])) is None:
            raise ValidationError("No course has this code now. Check it, or ask your instructor.")
        if has_open_test(course):  # A second account could read the paper, or practise during it.
            raise ValidationError(
                "Nobody can join while this course has a timed test open. Try again afterwards or,"
                " if you have to sit it, ask your instructor to add you."
            )
        return course

    def clean_username(self) -> str:
        """Plain letters only, so that a number cannot be made to look like a classmate's."""
        if not self.cleaned_data["username"].isascii():
            raise ValidationError("Type your student number in plain letters and digits.")
        return self.cleaned_data["username"]


def word_password_fields(first: forms.Field, second: forms.Field) -> None:
    first.help_text = "At least 8 characters, not all digits, and not a common password."
    second.label, second.help_text = "The same again", ""


class ResetForm(forms.Form):
    name = forms.CharField(label="Student number, username or email", max_length=254)
