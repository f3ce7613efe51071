"""Signing in and out, and changing one's password or email address."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import views
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.decorators import method_decorator
from django.views.decorators.debug import sensitive_post_parameters

from exercises.courses.models import Enrolment, User
from exercises.courses.people import change_own_email, has_roster_email
from exercises.courses.signin import find_accounts
from exercises.pages.people_forms import reporting_to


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


class SignIn(views.LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"
    redirect_authenticated_user = True


@method_decorator(login_not_required, name="dispatch")
class SignOut(views.LogoutView):
    pass


class Account(SuccessMessageMixin, views.PasswordChangeView):
    template_name = "accounts/account.html"
    success_url = reverse_lazy("home")
    success_message = "Your password has been changed."


class EmailForm(forms.Form):
    email = forms.EmailField(label="Email address", required=False, max_length=254)
    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


@sensitive_post_parameters()
def change_email(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    form = EmailForm(request.POST or None, initial={"email": user.email})
    if form.is_valid():
        with reporting_to(form):
            if not user.check_password(form.cleaned_data["password"]):
                raise ValidationError("That is not your password.")
            change_own_email(user, form.cleaned_data["email"])
            messages.success(request, "Your email address has been saved.")
            return redirect("account")
    context = {"form": form, "is_from_roster": has_roster_email(user)}
    return render(request, "accounts/email.html", context)


@login_not_required
def turn_away_from_admin(request: HttpRequest) -> HttpResponse:
    """The admin sends here everyone whom it does not let in."""
    if request.user.is_authenticated and not request.user.is_staff:
        raise PermissionDenied
    return redirect(reverse("sign-in", query={"next": request.GET.get("next", "/admin/")}))
