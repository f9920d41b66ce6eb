"""Markdown as HTML."""

import base64
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape
from itertools import pairwise
from typing import Any, NamedTuple

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from question_bank.model.item import FIGURE, Figure, Illustration, Picture
from question_bank.rendering.direction import (
    END_OF_ISOLATE,
    LEFT_TO_RIGHT_ISOLATE,
    RIGHT_TO_LEFT_ISOLATE,
    has_right_to_left,
    is_right_to_left,
    with_numbers_marked,
)
from question_bank.rendering.illustrations import as_picture, at_address
from question_bank.rendering.markdown import parser, with_minus_signs
from question_bank.rendering.plain_markdown import plain_html

#: LaTeX and whether it is displayed, to markup.
MathsWriter = Callable[[str, bool], str]
#: An illustration to the address at which the page finds it.
PictureWriter = Callable[[Illustration], str]
#: A figure and its alt text to markup. Without one, a figure is shown as any other picture is.
PlotWriter = Callable[[Figure, str], str]

#: As CSS defines them.
_PIXELS_PER_INCH = 96
_RIGHT_TO_LEFT_PARAGRAPH = '<p dir="rtl">'


class _Writers(NamedTuple):
    illustrations: Sequence[Illustration]
    maths: MathsWriter
    picture: PictureWriter
    plot: PlotWriter | None


def as_data_address(illustration: Illustration) -> str:
    picture = as_picture(illustration)
    return f"data:image/{picture.format};base64,{base64.b64encode(picture.content).decode()}"


def to_html(
    markdown: str,
    illustrations: Sequence[Illustration] = (),
    *,
    maths: MathsWriter,
    picture: PictureWriter = as_data_address,
    plot: PlotWriter | None = None,
) -> str:
    """Well-formed XHTML."""
    plain = plain_html(markdown, maths)
    return plain or parsed_html(markdown, illustrations, maths=maths, picture=picture, plot=plot)


def parsed_html(
    markdown: str,
    illustrations: Sequence[Illustration] = (),
    *,
    maths: MathsWriter,
    picture: PictureWriter = as_data_address,
    plot: PlotWriter | None = None,
) -> str:
    """The same through the full parser, whatever the text holds."""
    writers = _Writers(illustrations, maths, picture, plot)
    html: str = _PARSER.renderer.render(_parsed(markdown), _PARSER.options, {"writers": writers})
    return html.rstrip()


@lru_cache(maxsize=1024)
def _parsed(markdown: str) -> list[Token]:
    """A paper and its solutions share their questions, and variants share many other texts."""
    return _PARSER.parse(markdown)


def unwrapped(html: str) -> str:
    """Without the paragraph around it, if it is one paragraph."""
    if not html.endswith("</p>") or html.count("</p>") > 1:
        return html
    if html.startswith(_RIGHT_TO_LEFT_PARAGRAPH):
        return f'<span dir="rtl">{html[len(_RIGHT_TO_LEFT_PARAGRAPH) : -4]}</span>'
    return html[3:-4] if html.startswith("<p>") else html


def _rule(write: Callable[[Token, _Writers], str]) -> Callable[..., str]:
    def rule(_: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
        return write(tokens[index], env["writers"])

    return rule


def _image(token: Token, writers: _Writers) -> str:
    """Only an item's own illustrations are shown, so that a page asks nothing of the network."""
    address, alt = str(token.attrs["src"]), escape(token.content)
    if not address.startswith(FIGURE):
        return alt
    shown = at_address(address, writers.illustrations)
    if writers.plot and isinstance(shown, Figure):
        return writers.plot(shown, token.content)
    source = escape(writers.picture(shown)) if shown else ""
    width = (
        f' width="{round(shown.width * _PIXELS_PER_INCH)}"' if isinstance(shown, Picture) else ""
    )
    return f'<img src="{source}" alt="{alt}"{width}/>'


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
    "text": lambda token, _: escape(with_minus_signs(token.content), quote=False),
    "math_inline": lambda token, writers: writers.maths(token.content, False),
    "math_inline_double": lambda token, writers: writers.maths(token.content, True),
    "math_block": lambda token, writers: f"<p>{writers.maths(token.content.strip(), True)}</p>\n",
    "image": _image,
}.items():
    _PARSER.add_render_rule(_name, _rule(_write))
