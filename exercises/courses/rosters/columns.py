"""Which column holds what, going by its heading."""

import re
import unicodedata
from collections.abc import Sequence

# Patterns over a heading's letters and digits. Within a field, the earlier is the surer.
_HEADINGS = {
    "number": (
        r"(student|matric|matriculation|registration|reg|roll|enroll?ment|admission|candidate"
        r"|university|campus)(id|no|nr|num|number|code|idnumber|idno)|matric|sid|学号",
        r"sisuserid|sisid|idnumber|idno|orgdefinedid",
        r"id",
    ),
    "login": (r"sisloginid|username", r"login|loginid|userid|netid|nusnetid"),
    "name": (r"(student|full|official|display)?name|studentfullname|nameofstudent|姓名", "student"),
    "first": (r"(student)?(first|given|fore)names?",),
    "last": (r"(student)?(last|family|sur)name",),
    "email": (r"(student|university|official|school|campus|primary)?e?mail(address|id)?",),
    "group": (
        r"(tutorial|tut)(group|class|section)?",
        r"(lab|class|student)?group(s|name)?",
        r"sections?",
    ),
    "role": (r"roles?",),
    "section": (r"section",),
    "sis_id": (r"sisuserid|orgdefinedid",),
    "id": (r"id",),
}


def simplify(heading: str) -> str:
    """Its letters and digits, without any remark in brackets: "Matric No. (new)" is matricno."""
    text = unicodedata.normalize("NFKC", heading).casefold()
    text = re.sub(r"(?<=\w)\s*#", "no", re.sub(r"(?<=.)\([^()]*\)", "", text))
    return re.sub(r"[\W_]", "", text)


def match_columns(headings: Sequence[str]) -> dict[str, list[int]]:
    """For each field that has any, the columns that could hold it, the surest first."""
    simple = [simplify(each) if len(each) < 80 else "" for each in headings]
    found = {
        field: [
            index
            for pattern in patterns
            for index, heading in enumerate(simple)
            if re.fullmatch(pattern, heading)
        ]
        for field, patterns in _HEADINGS.items()
    }
    if "sisloginid" in simple or {"id", "section", "student"} <= set(simple):
        # Canvas's own ID is a number too, but it is not the student number.
        found["canvas_id"] = found["id"]
        found["number"] = [index for index in found["number"] if index not in found["id"]]
    del found["id"]
    return {field: columns for field, columns in found.items() if columns}


def rate_header(cells: Sequence[str]) -> int:
    """How many of a row's cells are known headings; 0 unless one of them identifies a student."""
    found = match_columns(cells)
    if not found.keys() & {"number", "login", "email"}:
        return 0
    return len({index for columns in found.values() for index in columns})
