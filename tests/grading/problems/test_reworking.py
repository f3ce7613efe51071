"""A mended problem is worked from the values, and the options, that a student was given."""

import pytest

from grading.marking import mark_part
from grading.problems.drawing import rework_variant
from grading.problems.errors import ProblemError
from grading.problems.worker import remake_variant
from tests.grading.helpers import problem, variant

DRAWS = "s = randint(2, 9999)\nxs = sample(Normal(0, 1), 3)"


def choice(*texts, right):
    options = ", ".join(f"{{text: {text}, correct: {text == right}}}" for text in texts)
    return f"{{type: choice, options: [{options}]}}"


def test_drawn_values_are_kept_and_the_rest_recomputed():
    former = variant("answer: v", parameters=DRAWS + "\nv = s")
    reordered = "\n".join(reversed(DRAWS.splitlines())) + "\nv = s^2\nrequire(s < 0)"
    mended = remake_variant(problem("answer: v", parameters=reordered), former)
    assert mended.drawn == former.drawn
    assert int(mended.parts[0].key_text) == int(former.parts[0].key_text) ** 2


def test_new_draw_cannot_be_worked_from_old_values():
    with pytest.raises(ProblemError, match="parameters, line 3: k is drawn at random now"):
        rework_variant(problem(parameters=DRAWS + "\nk = randint(1, 2)"), variant(parameters=DRAWS))


@pytest.mark.parametrize(
    ("texts", "right"),
    [
        pytest.param(("new", "three", "two", "one"), "two", id="moved"),
        pytest.param(("one", "TWO", "three"), "TWO", id="reworded"),
    ],
)
def test_stored_pick_still_means_the_same_option(texts, right):
    former = variant(choice("one", "two", "three", right="one"))
    mended = rework_variant(problem(choice(*texts, right=right)), former)
    scored = [o.text.source for o in former.parts[0].options if mark_part(mended, "a", o.id).credit]
    assert scored == ["two"]


def test_option_that_is_gone_is_refused():
    former = variant(choice("one", "two", "three", right="one"))
    with pytest.raises(ProblemError, match='offered "two"'):
        rework_variant(problem(choice("one", "three", right="one")), former)
