"""Markdown with LaTeX, turned into HTML with MathML. Raw HTML and images never pass through."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from math_core import LatexError, LatexToMathML
from mdit_py_plugins.dollarmath import dollarmath_plugin

ASSET_PREFIX = "asset:"


class BadLatex(ValueError):
    """A formula that cannot be typeset. `line` counts from the top of the text."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True, slots=True)
class Text:
    """Words for a student: `source` for terminals and files, `markup` for pages."""

    source: str = ""
    markup: str = ""

    @classmethod
    def plain(cls, words: str) -> "Text":
        return cls(words, escape(words))

    def html(self, asset_base: str = "") -> str:
        """Safe HTML, in which each figure or data file is at `asset_base` plus its name."""
        return self.markup.replace(f'="{ASSET_PREFIX}', f'="{escape(asset_base)}')

    def __bool__(self) -> bool:
        return bool(self.source)


NO_TEXT = Text()

_MACROS = {name: rf"\operatorname{{{name}}}" for name in ("Var", "Cov", "Corr")}
_MACROS["colon"] = r"{:}\;"  # As it comes, it has no space after it.
_converter = LatexToMathML(macros=_MACROS, fancy_error=False)


def render_latex(latex: str, *, display: bool = False) -> str:
    try:
        mathml = _converter.convert_with_local_state(latex, displaystyle=display)
    except LatexError as error:
        raise BadLatex(f"The formula ${latex.strip()}$ cannot be typeset: {error}") from None
    return re.sub("<mo>(?=[′″‴⁗]</mo></msu)", '<mo class="prime">', mathml)


def _render_math(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
    token = tokens[index]
    mathml = render_latex(token.content, display=token.type != "math_inline")
    if token.type == "math_inline":
        return _with_punctuation(mathml, tokens[index + 1 : index + 2])
    tag = "div" if token.block else "span"
    return f'<{tag} class="formula">{mathml}</{tag}>'


def _with_punctuation(mathml: str, following: Sequence[Token]) -> str:
    """Browsers would break a line between a formula and the full stop after it."""
    words = following[0].content if following and following[0].type == "text" else ""
    rest = words.lstrip(".,;:?)")
    if rest == words:
        return mathml
    following[0].content = rest
    return f'<span style="white-space: nowrap">{mathml}{words.removesuffix(rest)}</span>'


def _open_heading(renderer: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    """Not every screen reader can name a column by a formula alone, or by nothing."""
    has_words = any(
        each.type == "text" and each.content for each in tokens[index + 1].children or ()
    )
    label = "" if has_words else '<span class="unseen">Heading: </span>'
    return f"{renderer.renderToken(tokens, index, *rest)}{label}"


_markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["image", "code"])
_markdown.use(dollarmath_plugin, double_inline=True, allow_labels=False)
for _rule in ("math_inline", "math_inline_double", "math_block"):
    _markdown.add_render_rule(_rule, _render_math)
_markdown.add_render_rule("th_open", _open_heading)
_markdown.add_render_rule("table_open", lambda *_: '<div class="scroll"><table>\n')
_markdown.add_render_rule("table_close", lambda *_: "</table></div>\n")


def render_markdown(source: str, *, inline: bool = False) -> str:
    """Safe HTML. With `inline` it is one phrase, with no paragraph around it."""
    tokens = _markdown.parseInline(source) if inline else _markdown.parse(source)
    html = []
    for index, token in enumerate(tokens):
        try:
            html.append(_render_block(tokens, index))
        except BadLatex as error:
            raise BadLatex(str(error), token.map[0] + 1 if token.map else None) from None
    return "".join(html)


def _render_block(tokens: Sequence[Token], index: int) -> str:
    renderer: Any = _markdown.renderer
    token = tokens[index]
    if token.type == "inline":
        return str(renderer.renderInline(token.children or [], _markdown.options, {}))
    rule = renderer.rules.get(token.type, renderer.renderToken)
    return str(rule(tokens, index, _markdown.options, {}))
