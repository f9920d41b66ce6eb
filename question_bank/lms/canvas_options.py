"""The options of a Canvas question, written and read so that a download tells them apart.

A download holds only the plain text that Classic Quizzes made of an option on import. That keeps a
numbered entity such as `&#60;`, and loses a named one such as `&lt;`.
"""

import re
from html import unescape

from grader.key import ChoiceKey
from question_bank.lms.attempts import CellReading
from question_bank.lms.flattened import chosen
from question_bank.lms.wording import Wording, as_tex, option_html

_TAG = re.compile(r"<[^>\n]*>")
_NAMED = re.compile(r"&\w+;", re.ASCII)
_NUMBERED = re.compile(r"&#\d+;")
_COMMA = re.compile(r"(?<!\\),")
_ALIKE = "its text could be more than one option, because Canvas left out what tells them apart"


def as_inline_tex(latex: str, display: bool) -> str:
    """Only \\( is sure to make Canvas load MathJax."""
    return as_tex(rf"\displaystyle {latex}" if display else latex, False)


def exported_options(key: ChoiceKey, wording: Wording) -> list[str]:
    """Each option's HTML. Options that could download alike, or as nothing, show their letters."""
    options = {option.label: wording.unfitted_option(key, option) for option in key.options}
    texts = [text for html in options.values() for text in _downloaded(html)]
    if len(set(texts)) < len(texts) or not all(texts):
        options = {label: _lettered(label, html) for label, html in options.items()}
    return list(map(_with_numbered_entities, options.values()))


def entries_of(cell: str) -> list[str]:
    """The ticks, menus or blanks of one cell."""
    return [text.replace(r"\,", ",").strip() for text in _COMMA.split(cell)]


def read_options(key: ChoiceKey, cell: str) -> CellReading:
    # An option that is only a picture has no text, and an empty cell must not pass for it.
    known = {
        label: (_downloaded(html) | _downloaded(_lettered(label, html))) - {""}
        for label, html in _options(key).items()
    }
    entries = entries_of(cell) if key.type == "select" else [cell]
    fits = [[label for label in known if _unspaced(entry) in known[label]] for entry in entries]
    if not all(fits):  # New Quizzes and spreadsheets change a text in other ways.
        return chosen(key, cell, ",")
    if any(len(labels) > 1 for labels in fits):
        return CellReading(cell, _ALIKE)
    return CellReading(", ".join(sorted([label for (label,) in fits])))


def _options(key: ChoiceKey) -> dict[str, str]:
    return {o.label: option_html(key, o, maths=as_inline_tex) for o in key.options}


def _lettered(label: str, html: str) -> str:
    return f"{label}. {html}"


def _with_numbered_entities(html: str) -> str:
    return _NAMED.sub(lambda name: "".join([f"&#{ord(c)};" for c in unescape(name[0])]), html)


def _downloaded(html: str) -> set[str]:
    """Its text with and without its signs. A download does not say which entities were imported."""
    return {_plain(html), _plain(_with_numbered_entities(html))}


def _plain(html: str) -> str:
    stored = _NAMED.sub("", _NUMBERED.sub(lambda found: unescape(found[0]), _TAG.sub("", html)))
    return _unspaced(unescape(stored))


def _unspaced(text: str) -> str:
    return "".join(text.split())
