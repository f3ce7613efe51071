"""Text with `{@ ... @}` in it, filled in and typeset."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape

from grading.notation.parser import POSTFIX, PRODUCT
from grading.problems import plotting
from grading.problems.display import latex_of
from grading.problems.errors import ProblemError
from grading.problems.interpreter import Scope
from grading.problems.library.formatting import Data, Table
from grading.problems.places import located
from grading.problems.plotting import Figure
from grading.problems.values import Interval, Value
from grading.text import ASSET_PREFIX, Text, render_markdown
from grading.variant import Asset

_SLOT = re.compile(r"\{@(.*?)@\}", re.DOTALL)
_DOLLARS = re.compile(r"(?<!\\)\$\$?")
_PLAIN_NUMBER = re.compile(r"-?[\d.]+")
_MARK = "\ue000"  # Holds the place of a figure or a data set while the Markdown is rendered.
_NOT_PLURAL = "is|was|has|as|plus|minus|less|unless|across|gives|means|says|does|lies|occurs|holds"


@dataclass
class Typesetter:
    """Collects a variant's assets, and remarks on wording that a careful author would mend."""

    draws_figures: bool = True
    assets: dict[str, Asset] = field(default_factory=dict)
    remarks: list[ProblemError] = field(default_factory=list)

    def text(self, template: str, scope: Scope, place: str, *, inline: bool = False) -> Text:
        source, blocks, in_maths, end = "", [], False, 0
        for slot in _SLOT.finditer(template):
            before, after = template[end : slot.start()], template[slot.end() :]
            in_maths ^= len(_DOLLARS.findall(before)) % 2 == 1
            source, end = source + before, slot.end()
            line = template.count("\n", 0, slot.start()) + 1
            with located(place, slot[1], line):
                value = scope.run(slot[1])
                if isinstance(value, Figure | Data) and not in_maths:
                    blocks.append(self._block(value, secret=place == "solution"))
                    source += _MARK if inline else f"\n\n{_MARK}\n\n"
                    continue
                words = _in_maths(value, source, after) if in_maths else in_prose(value)
            if remark := _remark(words, source, after, in_maths):
                self.remarks.append(ProblemError(remark, place, line))
            source += words
        source += template[end:]
        _refuse_unbalanced(template, source, place)
        self.remarks += (ProblemError(each, place) for each in _remark_on_prose(source, scope))
        with located(place):
            markup = render_markdown(source, inline=inline)
        for words, html in blocks:
            source = source.replace(_MARK, words, 1)
            markup = re.sub(f"<p>{_MARK}</p>|{_MARK}", html.replace("\\", "\\\\"), markup, count=1)
        return Text(re.sub(r"\n{3,}", "\n\n", source).strip(), markup)

    def value(self, value: Value, place: str) -> Text:
        with located(place):
            words = in_prose(value)
            return Text(words, render_markdown(words, inline=True))

    def _block(self, value: Figure | Data, *, secret: bool) -> tuple[str, str]:
        """What stands for it in the plain text, and in the page."""
        stem = hashlib.sha256(repr(value).encode()).hexdigest()[:16]
        if isinstance(value, Figure):
            name = self._keep(
                stem + ".svg", "image/svg+xml", self.draws_figures and plotting.draw(value), secret
            )
            width, height = (round(96 * inches) for inches in plotting.INCHES)
            image = (
                f'src="{ASSET_PREFIX}{name}" alt="{escape(value.alt)}" width="{width}"'
                f' height="{height}"'
            )
            return f"![{value.alt}]({name})", f'<img class="figure" {image}>'
        rows = [
            [label.replace(",", " ").replace('"', "'") for label in value.names],
            *zip(*value.columns, strict=True),
        ]
        name = self._keep(
            stem + ".csv", "text/csv", "".join(",".join(row) + "\r\n" for row in rows), secret
        )
        lines = [
            f"{label}: {', '.join(cells)}"
            for label, cells in zip(value.names, value.columns, strict=True)
        ]
        shown = "".join(
            f"<p>{escape(label)}: <code>{', '.join(cells)}</code></p>"
            for label, cells in zip(value.names, value.columns, strict=True)
        )
        link = f'<p><a href="{ASSET_PREFIX}{name}" download="data.csv">Download as CSV</a></p>'
        return "\n".join(lines), f'<div class="data">{shown}{link}</div>'

    def _keep(self, name: str, media_type: str, content: str | bool, secret: bool) -> str:
        self.assets.setdefault(
            name, Asset(media_type, content if isinstance(content, str) else "", secret)
        )
        return name


def in_prose(value: Value) -> str:
    """Words and plain numbers as they are; other mathematics between dollar signs."""
    if isinstance(value, str):
        return value
    if isinstance(value, Table):
        rows = [value.header, ("-:",) * len(value.header), *value.rows]
        lines = (
            "| " + " | ".join(in_prose(cell).replace("|", r"\|") for cell in row) + " |"
            for row in rows
        )
        return "\n\n" + "\n".join(lines) + "\n\n"
    if isinstance(value, tuple) and not isinstance(value, Interval):
        return ", ".join(
            f"({in_prose(item)})" if type(item) is tuple else in_prose(item) for item in value
        )
    latex = latex_of(value)
    return (
        latex if _PLAIN_NUMBER.fullmatch(latex) and latex[0] != "-" else f"${latex}$" * bool(latex)
    )


def _in_maths(value: Value, before: str, after: str) -> str:
    """Bracketed wherever leaving the brackets out would change or spoil the meaning."""
    if isinstance(value, str):
        latex = value
    elif after.lstrip().startswith(("^", "!")):
        latex = latex_of(value, POSTFIX)
    elif re.search(r"(-|\\times|\\cdot)\s*$", before[-20:]):
        latex = latex_of(value, PRODUCT)
    else:
        latex = latex_of(value)
        if latex.startswith("-") and before.rstrip().endswith("+"):
            latex = latex_of(value, PRODUCT)
    joins_command = re.search(r"\\[A-Za-z]+$", before[-30:]) and latex[:1].isalpha()
    ends_in_command = re.search(r"\\[A-Za-z]+$", latex) and after[:1].isalpha()
    return " " * bool(joins_command) + latex + " " * bool(ends_in_command)


def _remark(words: str, before: str, after: str, in_maths: bool) -> str:
    if in_maths and len(words) > 1 and before.endswith(("^", "_")) and words.isdigit():
        return f"Only the first digit of {words} is raised or lowered. Put braces around it."
    if words != "1":
        return ""
    if in_maths and re.match(r"(\\,)?\s*([A-Za-z]|\\(theta|lambda|mu|sigma)\b)", after):
        if not before.endswith(("^", "_")):
            return "This can show as 1x. Use coef(...), or put the whole term between {@ and @}."
    elif re.match(rf"\$? (?!({_NOT_PLURAL})\b)[a-z]+[^su]s\b", after) and not re.search(
        r"[=<>] ?$", before
    ):
        return 'This can show as "1 items". Use plural(n, "item").'
    return ""


def _remark_on_prose(source: str, scope: Scope) -> Iterator[str]:
    pieces = _DOLLARS.split(source)
    for name in re.findall(r"\{(\w+)\}", " ".join(pieces[::2])):
        if name in scope.names:
            yield f"{{{name}}} shows as it is written. For its value, write {{@ {name} @}}."
    if any(re.fullmatch(r"[\d.,]+ [A-Za-z ,]*[a-z]{2} ", maths) for maths in pieces[1::2]):
        yield r"Words between two $ signs are set as a formula. For a dollar sign, write \$."


def _refuse_unbalanced(template: str, source: str, place: str) -> None:
    rest = _SLOT.sub(lambda slot: "\n" * slot[0].count("\n"), template)
    if stray := re.search(r"\{@|@\}", rest):
        line = rest.count("\n", 0, stray.start()) + 1
        raise ProblemError(f"This {stray[0]} has no partner. Write {{@ value @}}.", place, line)
    start = 0
    for paragraph in re.split(r"(\n\s*\n)", source):
        if len(_DOLLARS.findall(paragraph)) % 2:
            line = min(source.count("\n", 0, start), template.count("\n")) + 1
            raise ProblemError(r"A $ is never closed. For a dollar sign, write \$.", place, line)
        start += len(paragraph)
