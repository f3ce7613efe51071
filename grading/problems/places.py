"""Giving every fault in a problem its field and line."""

from collections.abc import Iterator
from contextlib import contextmanager

from sympy.polys.polyerrors import BasePolynomialError

from grading.notation.errors import Undefined, Unreadable
from grading.problems.errors import LanguageError, ProblemError, Redraw
from grading.text import BadLatex

# What sympy, numpy and matplotlib raise when they are asked for something that they cannot do.
_LIBRARY_ERRORS = (
    BasePolynomialError,
    ArithmeticError,
    ValueError,
    TypeError,
    LookupError,
    NotImplementedError,
    AttributeError,
)


@contextmanager
def located(field: str, text: str = "", line: int = 1) -> Iterator[None]:
    """`text` is what is being read, and `line` is the line of the field on which it starts."""
    try:
        yield
    except Unreadable as error:
        raise ProblemError(
            error.message, field, line + text.count("\n", 0, error.position)
        ) from None
    except LanguageError as error:
        raise ProblemError(str(error), field, line) from None
    except BadLatex as error:
        raise ProblemError(str(error), field, error.line or line) from None
    except Undefined as error:
        raise ProblemError(f"This has no possible value: {error}.", field, line) from None
    except Redraw as redraw:
        raise redraw if redraw.field else Redraw(str(redraw), field, line) from None
    except RecursionError:
        raise ProblemError("This is nested too deeply to work out.", field, line) from None
    except MemoryError:
        raise ProblemError("This needs more memory than a problem may use.", field, line) from None
    except _LIBRARY_ERRORS as error:
        cause = str(error).strip().splitlines()[-1:] or [type(error).__name__]
        raise ProblemError(f"This could not be worked out: {cause[0][:200]}", field, line) from None
