"""Moodle's cloze questions, which hold several parts in one text and so share their numbers."""

import re
from html import escape

from question_bank.lms.markup import fragments
from question_bank.lms.moodle_answers import MoodleAnswer
from question_bank.lms.moodle_questions import Box, MoodleQuestion

# Buttons and tick boxes, because a menu cannot show maths.
_KINDS = {"numerical": "NUMERICAL", "multichoice": "MULTICHOICE_V", "shortanswer": "SHORTANSWER"}
_LIKE_A_PART = re.compile(r"\{(?=\d*:|#\d)")
# Moodle splits a part at } ~ and #, and only then decodes its entities, once.
_SPLITTERS = str.maketrans({"&": "&amp;", "}": "&#125;", "~": "&#126;", "#": "&#35;"})


def text(question: MoodleQuestion, boxes_written: list[str]) -> str:
    """The stem and the prompts, with one of `boxes_written` where each box goes."""
    pieces = [_outside(question.stem)]
    for box, written in zip(question.boxes, boxes_written, strict=True):
        pieces += [_outside(box.prompt), fragments.answer(written)]
    return "\n".join(pieces)


def source(box: Box) -> str:
    """A box and its answers, as they are written in the text."""
    kind = "MULTIRESPONSE" if box.is_select else _KINDS[box.type]
    return f"{{{box.weight:.0f}:{kind}:{'~'.join([_alternative(a, kind) for a in box.answers])}}}"


def _alternative(answer: MoodleAnswer, kind: str) -> str:
    # Moodle shares the credit equally among the ticks that are marked with =.
    is_right = answer.credit > 0 if kind == "MULTIRESPONSE" else answer.credit == 1
    credit = "=" if is_right else f"%{round(100 * answer.credit, 5):.8g}%"
    text = _inside(answer.text)
    if kind == "SHORTANSWER":
        text = escape(text, quote=False).replace("&amp;", "&")  # Plain text, among HTML.
    if kind == "NUMERICAL" and text != "*":
        text += f":{answer.tolerance}"
    return f"{credit}{text}#{_inside(answer.feedback)}"


def _inside(html: str) -> str:
    # After decoding, Moodle also drops the backslash of \} and \#, which TeX needs.
    text = html.replace(r"\}", r"\&#125;").replace(r"\#", r"\&#35;").translate(_SPLITTERS)
    return text[:-1] + "&#92;" if text.endswith("\\") else text


def _outside(html: str) -> str:
    return _LIKE_A_PART.sub("&#123;", html)
