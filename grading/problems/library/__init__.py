"""The language's functions, a module for each subject. Importing this fills the table."""

from grading.problems.library import (  # noqa: F401
    calculus,
    chance,
    estimators,
    figures,
    formatting,
    laws,
    lists,
    maths,
    naming,
)
