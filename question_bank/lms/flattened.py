"""Telling which options were chosen from a download, which has only their flattened text."""

import re
from collections.abc import Iterator
from html import unescape

from grader.key import ChoiceKey
from question_bank.lms.attempts import CellReading
from question_bank.lms.wording import option_html

_IMAGE = re.compile(r'<img [^>]*?alt="([^"]*)"[^>]*>')
_TAG = re.compile(r"<[^>]*>")
#: What flattening adds, drops or changes: spaces, _emphasis_, and the \ that Canvas puts before ,
_UNSTABLE = re.compile(r"[\s_\\]+")


def gist(text: str) -> str:
    """What is sure to be left of a text. Bold comes back in capitals."""
    return _UNSTABLE.sub("", unescape(text)).upper().replace("−", "-")


def chosen(key: ChoiceKey, cell: str, separator: str) -> CellReading:
    """The letters. An option may hold the separator, so the cell is matched and never split."""
    if not cell:
        return CellReading("")
    texts = {
        option.label: _TAG.sub("", _IMAGE.sub(r"[\1]", option_html(key, option)))
        for option in key.options
    }
    gists = {label: gist(text) for label, text in texts.items()}
    if key.type == "select":
        unlettered = {label: text.removeprefix(f"{label}.") for label, text in gists.items()}
        found = [*_ways(gist(cell), gists, separator)] or _ways(gist(cell), unlettered, separator)
        ways = {", ".join(sorted(way)) for way in found}
    else:
        ways = {label for label, text in gists.items() if text == gist(cell)}
        # Options such as $r$ and $R$ differ only by case, which maths keeps.
        exact = {label for label in ways if unescape(texts[label]).split() == cell.split()}
        ways = exact or ways
    if len(ways) == 1:
        return CellReading(ways.pop())
    if not ways and key.decimals is not None and not any(map(str.isalpha, cell)):
        return CellReading(cell)  # A spreadsheet has made 0.540 into 0.54. The marker reads values.
    problem = "could be more than one option" if ways else "matches none of the options"
    return CellReading(cell, f"its text {problem}")


def _ways(rest: str, gists: dict[str, str], separator: str) -> Iterator[list[str]]:
    for label, text in gists.items():
        if rest == text:
            yield [label]
        elif rest.startswith(text + separator):
            others = {other: its for other, its in gists.items() if other != label}
            yield from ([label, *way] for way in _ways(rest[len(text) + 1 :], others, separator))
