"""The students in a roster's table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from exercises.courses.rosters.columns import match_columns, simplify
from exercises.courses.rosters.errors import RosterError
from exercises.courses.rosters.tables import Row, read_table

_PLACEHOLDERS = {"-", "--", "–", "—", ".", "_", "n/a", "#n/a", "null"}
_IDENTIFIERS = ("number", "login", "sis_id", "canvas_id", "email")
_FOOTER = re.compile(
    r"(#\s|(grand |sub)?totals?\b|(count|number of|no\. of|generated|printed|exported|downloaded"
    r"|page|end of|source|notes?)\b|\d+ (students|rows|records)\b)",
    re.IGNORECASE,
)
_STAFF = re.compile(r"teach|instructor|lecturer|tutor|\bta\b|observer|designer|manager", re.I)


@dataclass(frozen=True, slots=True)
class Entry:
    """One row. What it leaves blank is left as it is on the site."""

    line: int
    number: str
    name: str = ""
    email: str = ""
    groups: frozenset[str] = frozenset()
    lms: dict[str, str] = field(default_factory=dict)  # By the names of Enrolment's fields.

    @property
    def group_names(self) -> str:
        return ", ".join(sorted(self.groups))


@dataclass(frozen=True, slots=True)
class Roster:
    entries: list[Entry]
    notes: list[str]  # How the file was read: the columns used and the rows skipped.
    faults: dict[int, str] = field(default_factory=dict)  # By line.


def read_roster(data: bytes) -> Roster:
    header, *rows = read_table(data)
    layout = _Layout(header, rows)
    entries, notes, faults = [], [layout.describe()], {}
    for row in rows:
        if what := layout.why_skipped(row):
            notes.append(f"Line {row.line} is skipped: {what}.")
        elif any(row.cells[len(header.cells) :]):
            faults[row.line] = (
                "it has more cells than there are headings. Put quotation marks around any cell "
                "that holds a comma."
            )
        elif layout.is_bare(row):
            faults[row.line] = (
                f"it holds only “{''.join(row.cells)[:60]}”. Complete the row, or remove it."
            )
        else:
            entries.append(layout.read(row))
    if not entries and not faults:
        raise RosterError("The file has headings but no students.")
    return Roster(list(_split_groups(entries, layout)), notes, faults)


class _Layout:
    def __init__(self, header: Row, rows: list[Row]) -> None:
        self._header = header
        self._columns: dict[str, int] = {}
        for name, candidates in match_columns(header.cells).items():
            filled = [index for index in candidates if any(_cell(row, index) for row in rows)]
            if filled:
                self._refuse_twins(filled, rows)
                self._columns[name] = filled[0]
        if rows and "number" not in self._columns:
            self._columns["number"] = self._find_stand_in()

    def _refuse_twins(self, columns: list[int], rows: list[Row]) -> None:
        first, *others = columns
        heading = self._header.cells[first]
        for other in others:
            if simplify(self._header.cells[other]) == simplify(heading) and any(
                _cell(row, first) != _cell(row, other) for row in rows
            ):
                raise RosterError(
                    f"Line {self._header.line}: two columns are headed {heading}, and they "
                    "differ. Remove or rename one."
                )

    def _find_stand_in(self) -> int:
        """The login; or the email address, unless an unknown column might hold the numbers."""
        if "login" in self._columns:
            return self._columns["login"]
        known = {index for each in match_columns(self._header.cells).values() for index in each}
        unknown = [cell for at, cell in enumerate(self._header.cells) if cell and at not in known]
        if "email" in self._columns and not unknown:
            return self._columns["email"]
        raise RosterError(
            f"Line {self._header.line}: no column of student numbers was found among "
            f"{', '.join(filter(None, self._header.cells[:12]))}. Head that column student_id."
        )

    def heading(self, name: str) -> str:
        return self._header.cells[self._columns[name]] if name in self._columns else ""

    def describe(self) -> str:
        parts = " and ".join(filter(None, map(self.heading, ("first", "last"))))
        used = {
            "student number": self.heading("number"),
            "name": self.heading("name") or parts,
            "email": self.heading("email"),
            "group": self.heading("group"),
        }
        found = (f"{what} from “{at}”" if at else f"no {what}" for what, at in used.items())
        return f"Columns read: {'; '.join(found)}."

    def _get(self, row: Row, name: str) -> str:
        text = _cell(row, self._columns[name]) if name in self._columns else ""
        if name in ("number", "login", "sis_id", "canvas_id"):
            # Brightspace writes #00123; people write '00123 or ="00123" to keep the zeros.
            text = re.sub(r"""^[#']|^="(.*)"$|^(\d+)\.0$""", r"\1\2", text)
        return text

    def why_skipped(self, row: Row) -> str:
        first = next(filter(None, row.cells))
        number, role = self._get(row, "number"), self._get(row, "role")
        if number == self.heading("number"):
            return "it repeats the headings"
        is_anonymous = not any(self._get(row, name) for name in _IDENTIFIERS)
        if is_anonymous and self._name(row) in ("", "Points Possible"):
            return "it names no student"
        is_test_student = self._name(row) == "Test Student" and not self._get(row, "sis_id")
        if is_test_student and "canvas_id" in self._columns:
            return "it is Canvas’s test student"
        if _STAFF.search(role) and "student" not in role.lower():
            return f"its role is {role}"
        return f"“{first[:60]}” is not a student" if self._is_footer(row, first) else ""

    def _is_footer(self, row: Row, first: str) -> bool:
        """A total or a remark under the list, but not a student called Page."""
        number, name = self._get(row, "number"), self._name(row)
        if not _FOOTER.match(first) or "@" in "".join(row.cells):
            return False
        if name and re.fullmatch(r"\S*\d\S\S\S+", number):
            return False
        is_a_name = first in name and not re.search(r"total|number of|[\d:.#]", first, re.I)
        return not (is_a_name and (number or self._get(row, "login")))

    def is_bare(self, row: Row) -> bool:
        """One cell, in a list that has names: more likely a subheading or a cut-off row."""
        has_names = bool(self._columns.keys() & {"name", "first", "last"})
        return has_names and sum(map(bool, row.cells)) == 1 and not self._name(row)

    def _name(self, row: Row) -> str:
        name = self._get(row, "name")
        if "canvas_id" in self._columns:
            last, _, first = name.partition(", ")
            name = f"{first} {last}".strip()
        return name or f"{self._get(row, 'first')} {self._get(row, 'last')}".strip()

    def read(self, row: Row) -> Entry:
        lms = {
            "lms_id": self._get(row, "canvas_id"),
            "lms_sis_id": self._get(row, "sis_id"),
            "lms_login": self._get(row, "login"),
            "lms_section": self._get(row, "section"),
        }
        return Entry(
            row.line,
            self._get(row, "number"),
            self._name(row),
            self._get(row, "email").removeprefix("mailto:"),
            frozenset(filter(None, [self._get(row, "group")])),
            {name: value for name, value in lms.items() if value},
        )


def _cell(row: Row, index: int) -> str:
    text = row.cells[index] if index < len(row.cells) else ""
    return "" if text.lower() in _PLACEHOLDERS else text


def _split_groups(entries: list[Entry], layout: _Layout) -> Iterator[Entry]:
    """A cell names several groups in Moodle's Groups, or if one of them stands alone elsewhere.

    Otherwise "Monday, 10 am" and "Probability and Statistics" would each make two.
    """
    alone = {name for entry in entries for name in entry.groups}
    is_list = simplify(layout.heading("group")) == "groups"
    for entry in entries:
        cell = next(iter(entry.groups), "")
        names = frozenset(re.split(r" ?[,;] ?" if is_list else r",? and | ?[,;] ?", cell)) - {""}
        yield replace(entry, groups=names) if is_list or names & alone else entry
