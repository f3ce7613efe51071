from playwright.sync_api import expect

from tests.browsing import PHONE, scrolls_sideways

SET_UP = """
from datetime import timedelta
from uuid import uuid4
from django.utils import timezone
from exercises.quizzes import building, publishing, sitting
course, now = Course.objects.get(code="ST2334"), timezone.now()
quiz = course.quizzes.create(
    kind="homework", title="Disputed homework", opens_at=now, due_at=now + timedelta(1),
    closes_at=now + timedelta(1), state="preparing", job=Job.objects.create(state="done"),
)
problem = course.problems.get(slug="thirds")
item = quiz.items.create(position=1, points=3)
item.candidates.create(problem=problem, version=problem.published)
publishing.GIVE_UP_AFTER = 1
publishing.stock_quiz(lambda done: None, quiz.pk)
quiz.refresh_from_db()
attempt = sitting.start_attempt(quiz, course.enrolments.get(user__username="{name}"))
sitting.check_answer(attempt.questions.get(), "first", "1/6", uuid4())
# Other tests on this site practise the problem, which an unreleased quiz would hold back.
Quiz.objects.filter(pk=quiz.pk).update(solutions_released_at=now)
print(attempt.pk)
"""


def test_a_report_leads_to_a_regrade_that_the_student_sees(visit, site, samples):
    name = site.new_student()
    attempt = site.run(SET_UP.format(name=name)).strip()
    student = visit(name, **PHONE)
    student.goto(f"/courses/ST2334/attempts/{attempt}/")
    with student.expect_popup() as popup:
        student.get_by_role("link", name="Report a problem").click()
    student = popup.value
    student.get_by_label("What seems to be wrong?").fill("A five or a six could mean one face.")
    student.get_by_role("button", name="Send").click()
    expect(student.get_by_text("Waiting for a reply")).to_be_visible()

    staff = visit("instructor", **PHONE)
    staff.goto("/courses/ST2334/results/reports/")
    staff.get_by_role("link", name="could mean one face").click()
    expect(staff.get_by_text("That is one face only.")).to_be_visible()
    staff.get_by_role("link", name="Regrade the problem").click()
    staff.get_by_text("Part (a), first").click()
    staff.get_by_label("Also accept").first.fill("1/6")
    staff.get_by_role("button", name="Preview accepting it").first.click()
    expect(staff.get_by_role("row", name=name)).to_contain_text("+33.33", timeout=60_000)
    assert not scrolls_sideways(staff)
    staff.get_by_label("Reason").fill("It was ambiguous.")
    staff.get_by_role("button", name="Apply the regrade").click()
    expect(staff.locator(".notice.success")).to_contain_text("Applied")

    student.get_by_role("link", name="Marks").click()
    expect(student.get_by_role("link", name="Disputed homework")).to_contain_text("33.33%")
