"""The `st2334` command, which is `python manage.py` in a checkout."""

import os

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "st2334site.settings"
    execute_from_command_line()
