"""Next term's course. It is here because this is the first app that can reach all it copies."""

from datetime import timedelta

from django.db import transaction

from exercises.courses.founding import open_course
from exercises.courses.models import Course, User
from exercises.practice.opening import copy_closed_sections
from exercises.problems.copying import copy_problems
from exercises.quizzes.copying import copy_quizzes


@transaction.atomic
def copy_course(source: Course, copy: Course, instructor: User, shift: timedelta) -> None:
    open_course(copy, instructor, like=source)
    copy_problems(source, copy)
    copy_closed_sections(source, copy)
    copy_quizzes(source, copy, shift)
