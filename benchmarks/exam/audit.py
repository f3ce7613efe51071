"""What the database holds afterwards, against what the students were told."""

import time

from exercises.quizzes.models import Draft

GIVE_UP_SECONDS = 120


def wait_for_marks(quiz, bell):
    """The seconds from the bell to the last mark, or None if they never all came."""
    while quiz.attempts.filter(marked_at=None).exists():
        if time.time() > bell + GIVE_UP_SECONDS:
            return None
        time.sleep(0.25)
    return quiz.attempts.latest("marked_at").marked_at.timestamp() - bell


def count_lost(students):
    columns = ("question__attempt", "question__number", "part", "stamp", "values")
    stored = {
        (attempt, f"{number}-{part}", stamp): tuple(values)
        for attempt, number, part, stamp, values in Draft.objects.values_list(*columns)
    }
    return sum(
        stored.get((student.attempt, key, stamp)) != entry.values
        for student in students
        for (key, stamp), entry in student.acknowledged.items()
    )


def count_wrong_marks(quiz, students):
    """Each student deserves the points of the last answer to each part that was acknowledged."""
    given = dict(quiz.attempts.values_list("pk", "points"))
    wrong = 0
    for student in students:
        final = {key: entry for (key, _), entry in student.acknowledged.items()}
        deserved = sum(entry.points for entry in final.values())
        wrong += student.attempt is not None and given[student.attempt] != deserved
    return wrong
