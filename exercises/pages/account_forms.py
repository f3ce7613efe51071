"""Forms for signing in, and for one's own account."""

from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import ValidationError

from exercises.courses.models import Enrolment, User
from exercises.courses.signin import find_accounts
from exercises.pages.stale import EditForm


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match. Check both and try again.",
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "Student number, username or email"

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if self.user_cache and User.objects.named(data["username"]).count() > 1:
            self._choose_account(self.user_cache, find_accounts(data["username"], data["password"]))
        return data

    def _choose_account(self, first: User, opened: list[User]) -> None:
        """Someone may have given their accounts in two courses the same password."""
        places = (
            Enrolment.objects.current().filter(user__in=opened).select_related("course", "user")
        )
        choices = {str(place.pk): place for place in places.order_by("-course__created_at")}
        users = {place.user for place in places} or {first}
        if len(users) == 1:
            self.user_cache = users.pop()
        elif place := choices.get(self.data.get("place", "")):
            self.user_cache = place.user
        else:
            self.fields["password"].widget.render_value = True
            self.fields["place"] = forms.ChoiceField(
                label="Course", choices=[(pk, place.course.code) for pk, place in choices.items()]
            )
            raise ValidationError("You have an account in more than one course. Choose which.")
        self.user_cache.backend = first.backend


class EmailForm(EditForm, forms.Form):
    email = forms.EmailField(label="Email address", required=False, max_length=254)
    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )
