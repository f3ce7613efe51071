import csv
from decimal import Decimal
from io import StringIO
from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from exercises.attempts.actions import begin_work, submit_answer
from exercises.gradebook.spreadsheet import write_csv

DOWNLOAD = "/courses/ST2334/results/plain.csv"


def export():
    output = StringIO()
    call_command("export_grades", "st2334", stdout=output)
    return output.getvalue()


def test_zero_and_not_attempted_stay_distinct(work, enrol, course, instructor):
    course.groups.create(name="T01").enrolments.add(work.enrolment)
    submit_answer(work, "second", "2/3", uuid4())
    wrong = begin_work(enrol("0012"), work.problem, work.variant)
    submit_answer(wrong, "first", "0.9", uuid4())
    enrol("0013")
    assert export().splitlines() == [
        "student_id,name,email,group,practice_attempted,practice_solved,Thirds [thirds] %",
        "0012,,,,1,0,0",
        "0013,,,,0,0,",
        "A0000001X,Mei Ling,mei@example.edu,T01,1,0,66.67",
    ]


def test_the_download_is_the_commands_output_marked_for_excel(client, instructor, enrol):
    enrol("A1", name='陈, "Mei"')
    client.force_login(instructor)
    assert client.get(DOWNLOAD).content == b"\xef\xbb\xbf" + export().encode()


def test_a_tutor_downloads_their_own_groups(client, course, tutor, enrolment, other_student):
    course.groups.create(name="T01").enrolments.add(enrolment, tutor.enrolments.get())
    client.force_login(tutor)
    rows = client.get(DOWNLOAD).text.splitlines()[1:]
    assert [row.split(",")[0] for row in rows] == ["A0000001X"]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "\tx", "\n=1", "＝1"])
def test_text_never_runs_as_a_formula(text):
    [row] = csv.reader(StringIO(write_csv([[text, Decimal("-1.5"), "a=b"]])))
    assert row == [f"'{text}", "-1.5", "a=b"]


def test_names_and_titles_are_disarmed(enrol, publish_sample):
    enrol("A1", name="=1+1")
    publish_sample("thirds", title="=2+2")
    header, row = csv.reader(StringIO(export()))
    assert (header[-1], row[1]) == ("'=2+2 [thirds] %", "'=1+1")


def test_queries_do_not_grow_with_the_class(client, instructor, work, enrol):
    def count_queries():
        with CaptureQueriesContext(connection) as queries:
            client.get(DOWNLOAD)
            client.get("/courses/ST2334/results/")
        return len(queries)

    client.force_login(instructor)
    before = count_queries()
    for number in range(5):
        begin_work(enrol(f"B{number}"), work.problem, work.variant)
    assert count_queries() == before


def test_an_unknown_course_is_named_with_the_known_ones(course):
    with pytest.raises(CommandError, match=r"no course NOPE.*ST2334"):
        call_command("export_grades", "NOPE")
