import os
import socket
import threading
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from exercises.courses.founding import FIRST_COURSE, create_first_course
from exercises.database import prepare_database
from exercises.problems.loading import load_bank
from grading.problems.errors import ProblemError
from st2334site.serving.supervisor import Child, FailedToStart, supervise
from st2334site.serving.sweep import sweep_for_ever

EVERY_ADDRESS = ("0.0.0.0", "::")


class Command(BaseCommand):
    help = "Bring the database and the problem bank up to date, then run the site until stopped."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        listener = _listen(host, port)
        address = f"http://{_name_in_url(host)}:{listener.getsockname()[1]}/"
        try:
            self._prepare()
            env = _environment(host)
            children = [Child("web", env, [listener.fileno()]), Child("tasks", env)]
            threading.Thread(target=sweep_for_ever, daemon=True).start()
            supervise(children, lambda: self._say(f"Ready at {address} (Ctrl+C stops it)"))
        except (ProblemError, FailedToStart) as error:
            raise CommandError(error) from None

    def _prepare(self) -> None:
        self._say(f"Starting ST2334 with the data in {settings.DATA_DIR}")
        prepare_database()
        load_bank()
        if accounts := create_first_course():
            self._say(f"\nCreated the course {FIRST_COURSE}. These passwords are shown only once:")
            self._say("".join(f"  {account}\n" for account in accounts))

    def _say(self, line: str) -> None:
        self.stdout.write(f"{line}\n", ending="")
        self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host}, port {port}: {error}. "
            "Choose another with --host and --port, or with make run PORT=8001."
        ) from None


def _name_in_url(host: str) -> str:
    if host in EVERY_ADDRESS:
        return "localhost"
    return f"[{host}]" if ":" in host else host


def _environment(host: str) -> dict[str, str]:
    """The children work in another folder, and must answer to the address that was asked for."""
    env = {**os.environ, "ST2334_DATA_DIR": str(settings.DATA_DIR)}
    env.setdefault("ST2334_HOSTS", "*" if host in EVERY_ADDRESS else _name_in_url(host))
    return env
