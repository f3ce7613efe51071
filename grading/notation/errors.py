"""The ways in which reading or evaluating an expression can fail."""


class Unreadable(Exception):
    """Text that cannot be read. The message says what to type; `position` indexes the fault."""

    def __init__(self, message: str, position: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.position = position


class Undefined(ArithmeticError):
    """An expression with no real value. The message completes "This has no value: ..."."""


class NoCase(Undefined):
    """A piecewise function, at a point that none of its pieces covers."""


class TooHeavy(Undefined):
    """An expression that is too large, or too much work, to evaluate."""
