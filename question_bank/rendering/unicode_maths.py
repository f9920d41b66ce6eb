"""Maths as one line of readable Unicode."""

import re
import unicodedata
from xml.etree.ElementTree import Element

from question_bank.rendering.mathml import (
    ACCENTS,
    FUNCTION_APPLICATION,
    NO_BRACKET,
    mathml_tree,
)

_RAISED = dict(zip("0123456789+−()ni′*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱ′*", strict=True))
_LOWERED = dict(zip("0123456789+−ijt", "₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₜ", strict=True))
_SPACED = frozenset("=≈≠<>≤≥+−×÷±⋅·→⇒⟹⇔⟺∼")
#: Bold and italic letters, which few terminals have. Made plain, ℓ would read as 1, so it stays.
_STYLED = re.compile("[\U0001d400-\U0001d7ffℎ]")
_ONE_TERM = re.compile(r"[\d.,]+[²³%]?|[^\W\d][\w\u0300-\u036f⁺⁻′]*|√?\([^()]*\)\w*")


def unicode_maths(latex: str) -> str:
    first, *others = _written(mathml_tree(latex)).split("\n")
    head, equals, _ = " ".join(first.split()).partition("=")
    indent = " " * (_width(head) if equals else 2)
    lines = [" ".join(first.split())]
    for row in others:
        line = " ".join(row.split())
        # A row that starts with an empty cell carries on the one above.
        carried_on = f"{indent}  " if row.startswith(" ") else ""
        lines.append((indent if line[:1] in "=≈" else carried_on) + line)
    return "\n".join(lines)


def _width(text: str) -> int:
    return sum([not unicodedata.combining(character) for character in text])


def _written(node: Element) -> str:
    parts = [] if node.tag in ("math", "mrow", "msqrt", "mtd") else [_written(c) for c in node]
    match node.tag:
        case "mo" if node.text == FUNCTION_APPLICATION:
            return " " if node.get("lspace", "0") != "0" else ""
        case "mi" | "mn" | "mtext" | "mo":
            text = "".join(node.itertext()).strip(NO_BRACKET)
            return _STYLED.sub(lambda letter: unicodedata.normalize("NFKC", letter[0]), text)
        case "mspace":
            return " " if node.get("width") else ""
        case "mfrac" if node.get("linethickness") == "0":
            return f"{_grouped(parts[0])} choose {_grouped(parts[1])}"
        case "mfrac":
            return f"{_grouped(parts[0], is_top=True)}/{_grouped(parts[1])}"
        case "msqrt":
            return "√" + _grouped(_row(node))
        case "mroot":
            return f"{_script(parts[1], _RAISED, '')}√{_grouped(parts[0])}"
        case "mover" if parts[1] in ACCENTS:
            return "".join([letter + ACCENTS[parts[1]] for letter in parts[0]])
        case "msup" | "mover":
            return parts[0] + _script(parts[1], _RAISED, "^")
        case "msub" | "munder":
            return parts[0] + _script(parts[1], _LOWERED, "_")
        case "msubsup" | "munderover":
            return parts[0] + _script(parts[2], _RAISED, "^") + _script(parts[1], _LOWERED, "_")
        case "mtable":
            return "\n".join(parts)
        case "mtr":
            return " ".join(parts)
        case "mphantom":
            return ""
    return _row(node)


def _row(node: Element) -> str:
    text = ""
    for index, child in enumerate(node):
        piece = _written(child)
        if child.tag == "mo" and piece in _SPACED:
            is_first = not index or text.rstrip()[-1:] in ("(", "[", ",", *_SPACED)
            is_sign = piece in "+−" and is_first
            piece = piece if is_sign else f" {piece} "
        elif child.tag == "mo" and piece == "," and child.get("rspace") != "0":
            piece = ", "
        elif child.tag == "mfrac" and child.get("linethickness") != "0":
            after = node[index + 1] if index + 1 < len(node) else None
            follows_term = text.rstrip()[-1:] not in ("", "(", "[", ",", *_SPACED)
            precedes_term = after is not None and (after.tag != "mo" or after.text in ("(", "/"))
            piece = f"({piece})" if follows_term or precedes_term else piece
        elif child.tag in ("msub", "msubsup") and "_" in piece and index + 1 < len(node):
            piece += "" if node[index + 1].tag == "mo" else " "
        text += piece
    return text


def _grouped(text: str, *, is_top: bool = False) -> str:
    text = " ".join(text.split())
    outside = text
    while (shorter := re.sub(r"\([^()]*\)", "", outside)) != outside:
        outside = shorter
    is_product = is_top and not re.search("[+−/]", outside)
    return text if is_product or _ONE_TERM.fullmatch(text) else f"({text})"


def _script(text: str, forms: dict[str, str], mark: str) -> str:
    tight = text.replace(" ", "")
    if all(character in forms for character in tight):
        return "".join([forms[character] for character in tight])
    return mark + _grouped(text)
