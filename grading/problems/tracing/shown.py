"""Which of a problem's named values its student is told, and so does not work out."""

import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction

from grading.problems.symbolic import Expr

_SLOT = re.compile(r"\{@(.*?)@\}", re.DOTALL)
_GROUPING = re.compile(r"(?<=\d)(\{,\}|\\,)(?=\d{3})")
_DECIMAL = re.compile(r"\d{1,30}(?:\.\d{1,30})?")
_FRACTION = re.compile(r"frac\{(\d{1,30})\}\{(\d{1,30})\}|(\d{1,30})/(\d{1,30})")


class Shown:
    """`templates` are texts as the author wrote them, and `texts` the same as they are shown."""

    def __init__(self, templates: Iterable[str], texts: Iterable[str]) -> None:
        code = " ".join(slot for template in templates for slot in _SLOT.findall(template))
        self.names = set(re.findall(r"\w+", code))
        page = _GROUPING.sub("", "\n".join(texts))
        self.numbers = {Fraction(digits) for digits in _DECIMAL.findall(page)}
        self.numbers |= {percentage / 100 for percentage in self.numbers}
        for groups in _FRACTION.findall(page):
            with suppress(ZeroDivisionError):
                self.numbers.add(Fraction(*(int(digits) for digits in groups if digits)))

    def has(self, name: str, value: Expr) -> bool:
        """A short number, such as 2, may be on the page by chance. So its name must be too."""
        if not value.is_Rational or (size := Fraction(abs(value.p), value.q)) not in self.numbers:
            return False
        return name in self.names or Fraction(f"{float(size):.3g}") != size
