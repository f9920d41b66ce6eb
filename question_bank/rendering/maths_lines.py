"""MathML in pieces, between which a browser can break a line.

Few browsers break inside a <math> element, so each piece is an element of its own. A formula has
rows, a row has sides, which start at relations, and a side has terms, which start at operators.
pages/maths.css breaks a row between sides where that is enough, and otherwise between terms.
"""

import re
from html import unescape

#: Inline maths of at most this many characters fits any line, and is left whole.
_SHORT = 12
#: A first side of at most this many characters would look lost on a line of its own.
_SHORT_NAME = 3
_RELATIONS = frozenset("=≠≈≃≅≡∼∝<>≤≥≪≫⇒⇔⟹⟺→∈⊂⊆")
_OPERATORS = frozenset("+−±∓×⋅·÷∪∩∧∨")
_OPENING, _CLOSING, _BARS = frozenset("([{⟨⌊⌈"), frozenset(")]}⟩⌋⌉"), frozenset("|‖")

_TAG = re.compile(r"<[^>]+>")
_SYMBOL = re.compile(r"<mo\b([^>]*)>([^<]*)</mo>")
#: A comma with a space after it, or a wide space, parts the entries of a list.
_SEPARATOR = re.compile(r'(?:[,;]</mo><mspace [^>]*>|<mspace width="[1-9][^>]*>)\Z')
_RIGHT_ALIGNED = re.compile(r"<mtd [^>]*text-align: right")


def breakable(math: str, display: bool) -> str:
    """HTML for a <math> element that can take as many lines as it needs."""
    if not display and len(_text(math)) <= _SHORT:
        return math
    head, rows = _head_and_rows(_children(math))
    lines = "".join([_span("maths-row", _row(row, display)) for row in rows])
    formula = (_math(head, display) if head else "") + _span("maths-rows", lines)
    return _span(f"fitted {'displayed' if display else 'in-line'}", _span("maths", formula))


def _head_and_rows(elements: list[str]) -> tuple[list[str], list[list[str]]]:
    """An aligned chain such as `a &= b \\\\ &= c` has the head `a`. Other maths is one row."""
    if len(elements) != 1 or not elements[0].startswith("<mtable"):
        return [], [elements]
    table = [_children(row) for row in _children(elements[0])]
    is_aligned = all(len(cells) == 2 and _RIGHT_ALIGNED.match(cells[0]) for cells in table)
    if not table or not is_aligned or any(_children(left) for left, _ in table[1:]):
        return [], [elements]
    return _children(table[0][0]), [_children(right) for _, right in table]


def _row(elements: list[str], display: bool) -> str:
    sides = [[_math(term, display) for term in side] for side in _sides(elements)]
    return "".join([_span("maths-side", "".join(terms)) for terms in sides])


def _sides(elements: list[str]) -> list[list[list[str]]]:
    """Each side is a list of terms, and each term a list of elements."""
    sides: list[list[list[str]]] = [[[]]]
    for element in elements:
        term, symbol = "".join(sides[-1][-1]), _joining_symbol(element)
        ends_side = symbol in _RELATIONS or _SEPARATOR.search(term)
        if (ends_side or symbol in _OPERATORS) and _text(term) and not _has_open_bracket(term):
            is_lone_name = len(sides) == len(sides[0]) == 1 and len(_text(term)) <= _SHORT_NAME
            if ends_side and not is_lone_name:
                sides.append([[]])
            else:
                sides[-1].append([])
        sides[-1][-1].append(element)
    return sides


def _joining_symbol(element: str) -> str:
    """Empty unless the element joins two things. A sign, as in −3, has no space before it."""
    found = _SYMBOL.fullmatch(element)
    return unescape(found[2]) if found and 'lspace="0"' not in found[1] else ""


def _has_open_bracket(markup: str) -> bool:
    depth, bars = 0, 0
    for _, symbol in _SYMBOL.findall(markup):
        depth += (symbol in _OPENING) - (symbol in _CLOSING)
        bars += symbol in _BARS and not depth
    return bool(depth or bars % 2)


def _math(elements: list[str], display: bool) -> str:
    content = "".join([_as_infix(element) for element in elements])
    return f'<math displaystyle="true">{content}</math>' if display else f"<math>{content}</math>"


def _as_infix(element: str) -> str:
    """At the start of a piece, a browser would otherwise space an operator as it does a sign."""
    if _joining_symbol(element) in _OPERATORS | _RELATIONS and " form=" not in element:
        return element.replace("<mo", '<mo form="infix"', 1)
    return element


def _children(element: str) -> list[str]:
    children, depth, start = [], 0, 0
    for tag in list(_TAG.finditer(element))[1:-1]:
        if not depth:
            start = tag.start()
        if not tag[0].endswith("/>"):
            depth += -1 if tag[0].startswith("</") else 1
        if not depth:
            children.append(element[start : tag.end()])
    return children


def _text(markup: str) -> str:
    return unescape(_TAG.sub("", markup))


def _span(classes: str, content: str) -> str:
    return f'<span class="{classes}">{content}</span>'
