"""How a password is checked, and whom a wrong one is counted against."""

from collections.abc import Mapping

from django.contrib.auth.hashers import Argon2PasswordHasher
from django.http import HttpRequest

from exercises.courses.models import User


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id at OWASP's minimum. Django's own costs would stall a hall signing in at once."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1


def name_account(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """One name for every way of typing an account, so that each does not get its own guesses."""
    typed = (credentials or request.POST).get("username", "")
    try:
        return User.objects.get_by_natural_key(typed).username
    except User.DoesNotExist:
        return typed.strip().lower()[:150]
