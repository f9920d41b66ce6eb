"""Text within a paragraph."""

import re
from typing import Any

from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.text.paragraph import Paragraph

from question_bank.rendering.direction import RIGHT_TO_LEFT_LETTER
from question_bank.rendering.paper import without_controls

#: From one such letter to the last, with the spaces and punctuation between.
_STRETCH = re.compile(f"({RIGHT_TO_LEFT_LETTER}(?:\\W*{RIGHT_TO_LEFT_LETTER})*)")
#: What the schema puts after w:bidi, of the settings that a paragraph here can have.
_AFTER_DIRECTION = ("w:spacing", "w:ind", "w:jc", "w:rPr")


def add_text(paragraph: Paragraph, text: str, *looks: str) -> None:
    """The looks are any of strong, em and code."""
    for index, stretch in enumerate(_STRETCH.split(without_controls(text))):
        if not stretch:
            continue
        run = paragraph.add_run(stretch)
        if "code" in looks:
            run.element.style = "Code"
        if "strong" in looks:
            run.font.bold = run.font.cs_bold = True
        if "em" in looks:
            run.font.italic = run.font.cs_italic = True
        if index % 2:  # Unmarked, Word would put Arabic or Hebrew words in left-to-right order.
            run.font.rtl = True


def add_field(paragraph: Paragraph, name: str) -> None:
    """A number that Word keeps up to date, such as PAGE."""
    field = OxmlElement("w:fldSimple", {qn("w:instr"): name})
    field.append(paragraph.add_run("1").element)
    paragraph._p.append(field)


def set_right_to_left(paragraph: Paragraph) -> None:
    settings: Any = paragraph._p.get_or_add_pPr()
    settings.insert_element_before(OxmlElement("w:bidi"), *_AFTER_DIRECTION)
