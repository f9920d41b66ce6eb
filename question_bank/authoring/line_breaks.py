"""Breaking a chain of equalities into lines that fit a phone, and so any page."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

#: Widths are in digits. This many fit across a screen of 360 pixels.
LINE = 32
#: A first side that is wider than this gets a line to itself.
_SHORT_HEAD = 8
_INDENT = 2
_SPACED = frozenset(["+", "-", "=", "<", ">", r"\times", r"\approx", r"\le", r"\ge", r"\sum"])
_NARROW = frozenset([*"()|,./", r"\,", r"\ "])
_UNSEEN = re.compile(r"[ ^_]|\\(?:left|right|text|mathrm|operatorname|bar|hat|overline)")
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.")
_DIGITS_ALIKE = str.maketrans("123456789", "000000000")


class Side(NamedTuple):
    #: What joins it to the side before, such as `=`.
    relation: str
    #: Its LaTeX, in pieces between which a line may break.
    pieces: Sequence[str]


def laid_out(sides: Sequence[Side]) -> str:
    head, *rest = sides
    whole = " ".join([*head.pieces, *[piece for s in rest for piece in (s.relation, *s.pieces)]])
    if width(whole) <= LINE:
        return whole
    left = " ".join(head.pieces)
    is_short = bool(rest) and width(left) <= _SHORT_HEAD
    room = LINE - (width(left) if is_short else 0)
    rows = [] if is_short else _rows("", head.pieces, room)
    for index, side in enumerate(rest, 1):
        last = " ".join([side.relation, *side.pieces])
        if index == len(rest) and rows and width(f"{rows[-1]} {last}") <= room and rest[1:]:
            rows[-1] += f" {last}"
        else:
            rows += _rows(side.relation, side.pieces, room)
    if len(rows) == 1:
        return whole
    lines = r" \\ &".join(rows)
    return rf"\begin{{aligned}} {f'{left} ' if is_short else ''}&{lines} \end{{aligned}}"


def _rows(relation: str, pieces: Sequence[str], room: float) -> list[str]:
    rows = [f"{relation} {pieces[0]}".strip()]
    for piece in pieces[1:]:
        if width(rows[-1]) + width(piece) <= room:
            rows[-1] += f" {piece}"
        else:  # The empty group makes a leading + or - an operator and not a sign.
            rows.append(rf"\quad {{}} {piece}")
    return rows


def width(latex: str) -> float:
    """A rough measure, which is enough to choose where lines break."""
    return _width(latex.translate(_DIGITS_ALIKE))


@lru_cache(maxsize=8192)
def _width(latex: str) -> float:
    return _group_width(iter(_TOKEN.findall(latex)))


def _group_width(tokens: Iterator[str]) -> float:
    return sum(iter(lambda: _next_width(tokens), None))


def _next_width(tokens: Iterator[str]) -> float | None:
    """Of one token or group. It is None at the end of a group."""
    token = next(tokens, "}")
    if token == "{":
        return _group_width(tokens)
    if token == r"\frac":
        return max(_next_width(tokens) or 0, _next_width(tokens) or 0) + 0.5
    if token in ("^", "_"):
        return 0.7 * (_next_width(tokens) or 0)
    return None if token == "}" else _token_width(token)


def _token_width(token: str) -> float:
    if _UNSEEN.fullmatch(token):
        return 0
    if token in _SPACED:
        return 2.5
    return _INDENT if token == r"\quad" else 0.7 if token in _NARROW else 1 + 0.3 * token.isupper()
