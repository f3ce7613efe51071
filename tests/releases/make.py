"""Keep what this version stores, for every later one to open: `python -m tests.releases.make NAME`.

Run it once for each release that changes a stored format, and never edit what it has written.
"""

import gzip
import json
import secrets
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from grading.marking import mark_part
from grading.problems.files import read_problem
from grading.problems.worker import make_variant
from tests.live_site import ROOT, SAMPLES, manage

BANK = ROOT / "exercises/problems/bank"
EXAMPLES = ("bag-weights", "battery-t-test", "faulty-part", "power-density", "sum-of-waits")
EXPORTS = ("plain", "long")
FILL = "import tests.releases.make as m; m.fill_database()"


def fill_database():
    """The course of the accessibility test, with more that staff decide, and no way to sign in."""
    from datetime import timedelta
    from decimal import Decimal
    from fractions import Fraction

    from django.contrib.auth.hashers import make_password

    from exercises.courses.models import Enrolment, User
    from exercises.database import prepare_database
    from exercises.gradebook.overriding import concede, override_part
    from exercises.problems.loading import load_syllabus
    from exercises.quizzes.adjusting import grant_extension, set_extra_time
    from exercises.quizzes.models import Quiz
    from st2334site.models import SecretKey
    from tests.exercises.gradebook.support import apply, candidate_of, preview
    from tests.furnishing import furnish

    prepare_database()
    load_syllabus()
    found = furnish(secrets.token_hex())
    student, author = (
        Enrolment.objects.get(pk=found["learner"]),
        User.objects.get(username="lecturer"),
    )
    homework, test = (Quiz.objects.get(pk=found[name]) for name in ("homework", "test"))
    homework.category = test.category = homework.course.categories.create(name="课业", weight="2.5")
    Quiz.objects.bulk_update([homework, test], ["category"])
    set_extra_time(student, Decimal("1.25"))
    grant_extension(test, student.groups.get(), author, closes_at=test.closes_at + timedelta(1))
    concede(homework, student, author, "Ill.", excused=False, waived=True)
    apply(preview(candidate_of(homework), "accept", "first", "1/6"), author)
    question = test.attempts.get().questions.get()
    override_part(question, "second", Fraction(1, 3), author, "Right method.")
    User.objects.update(password=make_password(None))
    SecretKey.objects.update(value="This database is a test fixture.")


def keep_database(target):
    with TemporaryDirectory() as name:
        folder = Path(name)

        def run(*arguments):
            done = manage(folder, *arguments, env={"DATABASE_URL": ""})
            assert done.returncode == 0, done.stderr
            return done.stdout

        run("shell", "--command", FILL)
        run("backup", target / "site.backup")
        for layout in EXPORTS:
            (target / f"{layout}.csv").write_text(run("export_grades", "TOUR", "--format", layout))
        with closing(sqlite3.connect(folder / "data/st2334.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [str(folder / "copy")])
        (target / "st2334.sqlite3.gz").write_bytes(gzip.compress((folder / "copy").read_bytes()))


def choose_files():
    """The examples, and a bundled problem for each answer type."""
    files = {part.type: path for path in sorted(BANK.glob("*.yaml")) for part in read(path).parts}
    return sorted(
        {*files.values(), *(BANK / f"{slug}.yaml" for slug in EXAMPLES), SAMPLES / "laws.yaml"}
    )


def read(path):
    return read_problem(path.read_bytes())


def record_marks(variant, others):
    """Its own keys, then those of other variants: wrong answers, some of which follow through."""
    for each in variant, *others:
        answers = {part.name: part.key_text for part in each.parts}
        marks = {name: mark_part(variant, name, text, answers) for name, text in answers.items()}
        yield {
            "answers": answers,
            "marks": {n: [m.verdict, str(m.credit)] for n, m in marks.items()},
        }


def keep_variants(target):
    with gzip.open(target / "variants.jsonl.gz", "wt") as lines:
        for path in choose_files():
            variant, *others = (make_variant(read(path), seed) for seed in range(3))
            record = {
                "slug": path.stem,
                "file": path.read_text(),
                "variant": variant.to_json(),
                "fingerprint": variant.fingerprint,
                "scripts": list(record_marks(variant, others)),
            }
            print(json.dumps(record), file=lines)


if __name__ == "__main__":
    release = Path(__file__).with_name(sys.argv[1])
    release.mkdir()
    keep_database(release)
    keep_variants(release)
