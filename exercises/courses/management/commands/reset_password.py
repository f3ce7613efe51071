from typing import Any

from axes.utils import reset
from django.core.management.base import BaseCommand, CommandError, CommandParser

from exercises.courses.founding import Account, make_password
from exercises.courses.models import User
from exercises.database import prepare_database


class Command(BaseCommand):
    help = "Give an account a new random password, and print it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="a username, student number or email address")

    def handle(self, *, name: str, **options: Any) -> None:
        prepare_database()
        try:
            user = User.objects.get_by_natural_key(name)
        except User.DoesNotExist:
            raise CommandError(f"No account has the username or email address {name}.") from None
        account = Account(user.username, make_password())
        user.set_password(account.password)
        user.save(update_fields=["password"])
        reset(username=user.username)
        self.stdout.write(str(account))
