from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from exercises.courses.models import Course
from exercises.database import prepare_database
from exercises.gradebook.export import FORMATS, export_results
from exercises.gradebook.results import read_results


class Command(BaseCommand):
    help = "Print every student's results in a course as CSV."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("code", help="the course's code")
        parser.add_argument("--format", choices=FORMATS, default="plain")

    def handle(self, *, code: str, **options: Any) -> None:
        prepare_database()
        course = Course.objects.filter(code__iexact=code).first()
        if course is None:
            known = ", ".join(Course.objects.values_list("code", flat=True)) or "none yet"
            raise CommandError(f"There is no course {code}. The courses here are: {known}.")
        results = read_results(course, course.enrolments.students())
        self.stdout.write(export_results(results, options["format"]), ending="")
