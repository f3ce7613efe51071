"""Setting and sitting quizzes in a browser, on a course of their own in Singapore."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browsing import PHONE, scrolls_sideways, sign_in
from tests.live_site import SAMPLES, wait_until

SET_UP = """
from datetime import timedelta
from pathlib import Path
from django.utils import timezone
from exercises.problems.versions import add_version, publish_version
from exercises.quizzes.building import add_problems
from exercises.quizzes.publishing import publish_quiz
from grading.problems.files import read_problem

course = Course.objects.create(code="SG", time_zone="Asia/Singapore")
for name in {names}:
    user = User.objects.create_user(name, {password!r})
    user.enrolments.create(course=course, role="instructor" if name == "SG0" else "student")
problems = dict(test=[], homework=[])  # Homework may not take a test's only variant.
for kind in problems:
    for slug in "thirds", "every-field":
        problems[kind].append(problem := course.problems.create(slug=slug + kind))
        source = read_problem(Path({samples!r}, slug + ".yaml").read_bytes())
        words = dict(statement=source.statement + " This is in Singapore: " + kind + ".")
        source = source.model_copy(update=words | dict(title=source.title + " for " + kind))
        publish_version(problem, add_version(problem, source, "file"))
now, day = timezone.now(), timedelta(days=1)
for title, fields in dict(
    Test=dict(kind="test", minutes=60),
    Bell=dict(kind="test", minutes=60),
    Homework=dict(kind="homework", due_at=now + day),
).items():
    quiz = course.quizzes.create(title=title, opens_at=now, closes_at=now + day, **fields)
    add_problems(quiz, problems[quiz.kind], 3)
    publish_quiz(quiz)
"""

RING_THE_BELL = """
from datetime import timedelta
from django.utils import timezone
from exercises.quizzes.adjusting import change_settings
quiz = Quiz.objects.get(title="Bell")
quiz.opens_at -= timedelta(hours=1)
quiz.closes_at = timezone.now() - timedelta(seconds=10)
change_settings(quiz, ["opens_at", "closes_at"], User.objects.get(username="SG0"))
"""


@pytest.fixture(scope="module")
def class_list(site):
    names, password = [f"SG{number}" for number in range(10)], os.urandom(8).hex()
    site.passwords.update(dict.fromkeys(names, password))
    site.run(SET_UP.format(names=names, password=password, samples=str(SAMPLES)))
    return names[1:]


@pytest.fixture
def start(visit, class_list):
    def start(title, **options):
        name = class_list.pop()
        page = visit(name, **options)
        page.username = name
        link = page.get_by_role("link", name=re.compile(f"^{title} "))
        wait_until(lambda: page.goto("/courses/SG/quizzes/") and link.count(), "it is published")
        link.click()
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#saving")).to_have_text("✓ All saved")
        return page

    return start


def fill(page, key, text):
    page.locator(f"#answer-{key}").fill(text)
    expect(page.locator("#saving")).to_have_text("✓ All saved")


def is_save(url):
    return url.endswith("/save/")


def test_what_was_typed_is_marked_when_time_runs_out_on_a_closed_tab(start, site):
    page = start("Bell", **PHONE)
    assert not scrolls_sideways(page)
    for text in "3/8", "3/":
        fill(page, "1-first", text)
    for text in "1/2", "":
        fill(page, "2-pair-0", text)
    address, context = page.url, page.context
    page.locator("#answer-1-second").fill("3/4")
    page.close(run_before_unload=True)  # Before the pause that precedes a save.
    site.run(RING_THE_BELL)

    page = context.new_page()
    released = page.get_by_text("2 of 6")
    cover = "/courses/SG/quizzes/"
    wait_until(lambda: page.goto(cover) and page.get_by_text("33.33%").count(), "the sweep marks")
    page.goto(address)
    expect(released).to_be_visible()
    first, second = page.locator("#question-1 .part").all()
    expect(first).to_contain_text("this held 3/, which could not be read")
    expect(first.locator(".given mfrac")).to_have_text("38")
    expect(second).to_contain_text("Correct, following your earlier answer")
    expect(page.locator("#question-2 .part").last).to_contain_text("Left blank")


def test_answers_are_sent_again_after_a_dropped_connection_a_reload_or_a_sign_in(start, site):
    page = start("Test")
    page.on("dialog", lambda dialog: dialog.accept())
    page.context.set_offline(True)
    page.locator("#answer-1-first").fill("1/3")
    expect(page.locator("#saving")).to_have_text("Not saved")
    page.context.set_offline(False)
    expect(page.locator("#saving")).to_have_text("✓ All saved")

    page.route(is_save, lambda route: route.abort())
    page.get_by_label("Binomial").check()
    expect(page.locator("#saving")).to_have_text("Not saved")
    page.reload()
    expect(page.get_by_label("Binomial")).to_be_checked()
    page.unroute(is_save)
    expect(page.locator("#saving")).to_have_text("✓ All saved")

    page.context.clear_cookies()
    page.locator("#answer-1-second").fill("2/3")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Sign in again").click()
    sign_in(opened.value, page.username, site.passwords[page.username])
    expect(page.locator("#saving")).to_have_text("✓ All saved")

    page.get_by_text("Hand in…").click()
    expect(page.locator("#unanswered a")).to_have_count(4)
    expect(page.get_by_role("button", name="Hand in now")).to_be_in_viewport()
    was = page.locator("#answer-1-first").input_value()
    fill(page, "1-first", "2 g")
    expect(page.locator("#unanswered")).to_contain_text("Cannot be read: 1(a).")
    fill(page, "1-first", was)
    page.get_by_role("button", name="Hand in now").click()
    expect(page.get_by_text("You handed in")).to_be_visible()
    expect(page.locator("mfrac")).to_have_text(["13", "23"])
    expect(page.get_by_text("Binomial")).to_be_visible()


def test_a_late_request_from_another_tab_loses_and_that_tab_is_told(start):
    slow = start("Test")
    fast = slow.context.new_page()
    fast.goto(slow.url)
    slow.route(is_save, lambda route: route.abort())
    slow.locator("#answer-1-first").fill("1/4")
    expect(slow.locator("#saving")).to_have_text("Not saved")
    fill(fast, "1-first", "1/3")
    slow.unroute(is_save)
    slow.get_by_role("link", name="Show the newest answers").click()
    expect(slow.locator("#answer-1-first")).to_have_value("1/3")


def test_the_countdown_counts_a_sleep_and_then_follows_the_server(start):
    page = start("Test")
    page.clock.install()
    page.reload()
    page.route(is_save, lambda route: route.abort())
    page.clock.fast_forward("30:00")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^29:\d\d left"))
    page.clock.fast_forward("31:00")
    expect(page.get_by_role("timer")).to_have_text("Time is up")
    page.unroute(is_save)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^59:\d\d left"))
    fill(page, "1-first", "1/3")


def test_homework_answers_at_once_and_keeps_what_was_not_checked(start):
    page = start("Homework", **PHONE)
    part, choice = page.locator("#part-1-first"), page.locator("#part-2-law")
    for text, said in ("1/6", "one face only"), ("1/3", "Correct"):
        part.locator(".box").fill(text)
        page.keyboard.press("Enter")
        expect(part.locator(".feedback")).to_contain_text(said)
    expect(page.locator("#total")).to_contain_text("1 of 6 points")
    choice.get_by_label("Poisson").check()
    choice.get_by_role("button", name="Check").click()
    expect(choice).to_contain_text("No tries left")
    expect(choice.get_by_label("Binomial")).to_be_disabled()
    page.locator(".step", has_text="Additivity").get_by_role("button", name="Add").click()
    expect(page.locator("#saving")).to_have_text("✓ All saved")
    page.reload()
    expect(page.locator(".proof")).to_contain_text("Additivity")


def test_an_instructor_in_london_sets_previews_and_publishes(visit, class_list):
    page = visit("SG0", timezone_id="Europe/London")
    page.goto("/courses/SG/quizzes/")
    page.get_by_role("link", name="New homework").click()
    page.get_by_label("Title").fill("Spring")
    page.get_by_label("Opens").fill("2099-03-27T17:00")
    page.get_by_label("Due").fill("2099-03-30T17:00")  # London's clocks go forward on the 29th.
    page.get_by_role("button", name="Save and choose problems").click()
    page.get_by_role("checkbox", name="Thirds for homework").check()
    page.get_by_role("button", name="Add the ticked problems").click()
    for day in "Fri 27", "Mon 30":
        shown = page.get_by_text(f"{day} Mar 2099, 17:00 (Singapore, UTC+8)").first
        expect(shown).to_have_attribute("datetime", f"2099-03-{day[4:]}T09:00:00+00:00")
    page.get_by_role("button", name="Preview as a student").click()
    expect(page.get_by_text("A fair die is rolled")).to_be_visible()
    page.get_by_role("link", name="Leave the preview").click()
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_text("Thirds for homework: 1 variant")).to_be_visible()
