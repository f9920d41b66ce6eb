"""Markdown as HTML."""

import base64
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape
from itertools import pairwise
from typing import Any

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from question_bank.model.item import Figure
from question_bank.rendering.direction import (
    END_OF_ISOLATE,
    LEFT_TO_RIGHT_ISOLATE,
    RIGHT_TO_LEFT_ISOLATE,
    has_right_to_left,
    is_right_to_left,
    with_numbers_marked,
)
from question_bank.rendering.markdown import FIGURE, parser, with_minus_signs
from question_bank.rendering.mathml import mathml

#: LaTeX and whether it is displayed, to markup.
MathsWriter = Callable[[str, bool], str]
#: A figure to the address of its picture.
FigureWriter = Callable[[Figure], str]

# Markdown cannot hold a null character, so these cannot come from an author.
_SLOT = re.compile("\0(.)([^\0]*)\0")
# It starts with the digit, not with the look behind it, because that scans far faster.
_NUMBER = re.compile(r"([0-9](?<![\w#%.].)[0-9]*(?:\.[0-9]+)?)")
_STAND_IN = re.compile(r"90(\d{4})09")
_RIGHT_TO_LEFT_PARAGRAPH = '<p dir="rtl">'


def as_mathml(latex: str, display: bool) -> str:
    markup = mathml(latex, display=display)
    return f'<span class="displayed">{markup}</span>' if display else markup


def as_data_address(figure: Figure) -> str:
    from question_bank.rendering.plots import png

    return "data:image/png;base64," + base64.b64encode(png(figure)).decode()


def to_html(
    markdown: str,
    figures: Sequence[Figure] = (),
    *,
    maths: MathsWriter = as_mathml,
    picture: FigureWriter = as_data_address,
) -> str:
    """Well-formed XHTML. Variants differ mostly in numbers, so each wording is parsed once."""
    pieces = _NUMBER.split(markdown)
    wording = None if len(pieces) > 10_000 else _wording(tuple(pieces[::2]))
    html = _PARSER.render(markdown) if wording is None else wording.format(*pieces[1::2])

    if "\0" not in html:
        return html.rstrip()

    def filled(slot: re.Match[str]) -> str:
        if slot[1] != "f":
            return maths(slot[2], slot[1] == "d")
        return next((escape(picture(figure)) for figure in figures if figure.name == slot[2]), "")

    return _SLOT.sub(filled, html).rstrip()


def to_inline_html(markdown: str, *, maths: MathsWriter = as_mathml) -> str:
    """Without the paragraph around it, if it is one paragraph."""
    return unwrapped(to_html(markdown, maths=maths))


def unwrapped(html: str) -> str:
    if not html.endswith("</p>") or html.count("</p>") > 1:
        return html
    if html.startswith(_RIGHT_TO_LEFT_PARAGRAPH):
        return f'<span dir="rtl">{html[len(_RIGHT_TO_LEFT_PARAGRAPH) : -4]}</span>'
    return html[3:-4] if html.startswith("<p>") else html


@lru_cache(maxsize=8192)
def _wording(between_numbers: tuple[str, ...]) -> str | None:
    """A format string for the HTML. None where the numbers themselves could shape it."""
    if any(_STAND_IN.search(piece) for piece in between_numbers):
        return None
    source = "".join([f"90{i - 1:04}09{p}" if i else p for i, p in enumerate(between_numbers)])
    if re.search(r"(?m)^[\s>*+-]*\d+[.)](\s|$)", source):  # A numbered list, or 0.62. alone.
        return None
    html: str = _PARSER.render(source)
    return _STAND_IN.sub(lambda n: f"{{{int(n[1])}}}", html.replace("{", "{{").replace("}", "}}"))


def _rule(write: Callable[[Token], str]) -> Callable[..., str]:
    def rule(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
        return write(tokens[index])

    return rule


def _image(token: Token) -> str:
    """Only an item's own figures are shown, so that a page asks nothing of the network."""
    address, alt = str(token.attrs["src"]), escape(token.content)
    if not address.startswith(FIGURE):
        return alt
    return f'<img src="\0f{address.removeprefix(FIGURE)}\0" alt="{alt}"/>'


def _mark_directions(state: StateCore) -> None:
    """Markup, not unseen characters, so that a number copied from a page is the number alone."""
    for opening, line in pairwise(state.tokens):
        pieces = line.children or []
        words = "".join([piece.content for piece in pieces if piece.type == "text"])
        if not has_right_to_left(words):
            continue
        line.children = [token for piece in pieces for token in _kept_left_to_right(piece)]
        # Plain words decide before bold ones, which may be an English label such as "Answer".
        plain = "".join([p.content for p in pieces if p.type == "text" and not p.level])
        if not is_right_to_left(plain + words):
            continue
        if opening.type == "paragraph_open" and not opening.hidden:
            opening.attrSet("dir", "rtl")
        else:
            line.children = _in_direction("rtl", line.children)


def _kept_left_to_right(piece: Token) -> list[Token]:
    if piece.type in ("math_inline", "code_inline"):
        return _in_direction("ltr", [piece])
    if piece.type != "text":
        return [piece]
    tokens = []
    marked = with_numbers_marked(with_minus_signs(piece.content), "\0", "\0")
    for index, text in enumerate(marked.split("\0")):
        token = _markup(escape(text, quote=False))
        tokens += _in_direction("ltr", [token]) if index % 2 else [token]
    return tokens


def _in_direction(direction: str, tokens: list[Token]) -> list[Token]:
    return [_markup(f'<span dir="{direction}">'), *tokens, _markup("</span>")]


def _markup(html: str) -> Token:
    return Token("html_inline", "", 0, content=html)


def with_directions_as_characters(html: str) -> str:
    """For formats whose markup has no `dir` attribute."""
    # Left-to-right spans lie inside the others and hold none, so they are replaced first.
    for direction, start in [("ltr", LEFT_TO_RIGHT_ISOLATE), ("rtl", RIGHT_TO_LEFT_ISOLATE)]:
        span = f'(?s)<span dir="{direction}">(.*?)</span>'
        html = re.sub(span, rf"{start}\1{END_OF_ISOLATE}", html)
    paragraph = f"(?s){_RIGHT_TO_LEFT_PARAGRAPH}(.*?)</p>"
    return re.sub(paragraph, rf"<p>{RIGHT_TO_LEFT_ISOLATE}\1{END_OF_ISOLATE}</p>", html)


_PARSER = parser()
_PARSER.core.ruler.push("directions", _mark_directions)
for _name, _write in {
    "text": lambda token: escape(with_minus_signs(token.content), quote=False),
    "math_inline": lambda token: f"\0i{token.content}\0",
    "math_inline_double": lambda token: f"\0d{token.content}\0",
    "math_block": lambda token: f"<p>\0d{token.content.strip()}\0</p>\n",
    "image": _image,
}.items():
    _PARSER.add_render_rule(_name, _rule(_write))
