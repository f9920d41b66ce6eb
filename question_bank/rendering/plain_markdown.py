"""HTML for Markdown that is only paragraphs of words and maths, as most explanations are.

The full parser takes ten times as long. These patterns are stricter than CommonMark, and a text
that they do not match in full is left to it.
"""

import re
from collections.abc import Callable
from html import escape

from question_bank.rendering.direction import has_right_to_left
from question_bank.rendering.markdown import with_minus_signs

_MARKUP = re.compile(r"[\\`*_\[<&$\x00-\x09\x0b-\x1f]")
_MATHS = re.compile(r"(?<![\w$])\$(?!\s)([^$\x00-\x1f]+)(?<![\s\\])\$(?![\w$])")
_DISPLAYED = re.compile(r"\$\$([^$\x00-\x1f]+)\$\$")
#: Bold words that open a paragraph, such as "Answer:".
_LABEL = re.compile(r"\*\*([A-Za-z][A-Za-z0-9 .:]*)(?<! )\*\*(?= |\Z)")
#: It cannot start a list, a heading, a quotation or a table, and it ends in no hard line break.
_LINE_OF_PARAGRAPH = re.compile(r"(?!\d+[.)](?: |\Z)|\$\$)(?:[\w$]|\*\*\w).*(?<!\s)")


def plain_html(markdown: str, maths: Callable[[str, bool], str]) -> str | None:
    """None if the text needs the full parser."""
    if has_right_to_left(markdown):
        return None
    paragraphs = []
    for block in markdown.split("\n\n"):
        displayed = _DISPLAYED.fullmatch(block)
        html = maths(displayed[1].strip(), True) if displayed else _paragraph(block, maths)
        if html is None:
            return None
        paragraphs.append(f"<p>{html}</p>")
    return "\n".join(paragraphs)


def _paragraph(block: str, maths: Callable[[str, bool], str]) -> str | None:
    if not all(map(_LINE_OF_PARAGRAPH.fullmatch, block.split("\n"))):
        return None
    label = _LABEL.match(block)
    pieces = _MATHS.split(block[label.end() :] if label else block)
    words, formulas = pieces[::2], pieces[1::2]
    if any(map(_MARKUP.search, words)):
        return None
    pieces[::2] = [escape(with_minus_signs(text), quote=False) for text in words]
    pieces[1::2] = [maths(latex, False) for latex in formulas]
    return (f"<strong>{label[1]}</strong>" if label else "") + "".join(pieces)
