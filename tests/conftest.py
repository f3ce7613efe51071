"""People in a course, for tests with the database. Sign one in with `client.force_login`."""

import pytest

from exercises.courses.models import Course, Enrolment, Role, User


@pytest.fixture
def course(db):
    return Course.objects.create(code="ST2334")


@pytest.fixture
def other_course(db):
    return Course.objects.create(code="MA1101")


@pytest.fixture
def enrol(course):
    """Make an account and return its enrolment."""

    def enrol(username, role=Role.STUDENT, course=course, **fields):
        user = User.objects.create_user(username, **fields)
        return Enrolment.objects.create(course=course, user=user, role=role)

    return enrol


@pytest.fixture
def instructor(enrol):
    return enrol("lecturer", Role.INSTRUCTOR).user


@pytest.fixture
def other_instructor(enrol, other_course):
    return enrol("outsider", Role.INSTRUCTOR, other_course).user


@pytest.fixture
def tutor(enrol):
    return enrol("tutor", Role.TUTOR).user


@pytest.fixture
def enrolment(enrol):
    return enrol("A0000001X", name="Mei Ling", email="mei@example.edu")


@pytest.fixture
def student(enrolment):
    return enrolment.user


@pytest.fixture
def other_student(enrol):
    return enrol("A0000002Y").user
