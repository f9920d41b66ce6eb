"""A paper as a Word document."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from docx.document import Document
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT
from docx.enum.text import WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml
from docx.shared import Emu, Inches, Mm, Pt
from docx.text.paragraph import Paragraph

from question_bank.rendering.answer_space import AnswerSpace
from question_bank.rendering.direction import LEFT_TO_RIGHT_MARK, has_right_to_left
from question_bank.rendering.paper import Paper, PaperPart, PaperQuestion, one_line
from question_bank.rendering.word.maths import omml
from question_bank.rendering.word.package import new_document
from question_bank.rendering.word.prose import INDENT, Prose
from question_bank.rendering.word.runs import add_field, add_text

_SIZES = {"a4": (Mm(210), Mm(297)), "letter": (Inches(8.5), Inches(11))}
_MARGIN, _WRITING_LINE = Mm(22), Mm(8)
#: About the width of a letter.
_LETTER = Mm(2)
#: python-docx refuses a longer title among a file's properties.
_LONGEST_PROPERTY = 255


def document_of(paper: Paper) -> Document:
    document = new_document()
    document.core_properties.title = f"{paper.heading}, version {paper.code}"[:_LONGEST_PROPERTY]
    prose = Prose(document, _SIZES[paper.size][0] - 2 * _MARGIN)
    _page(prose, paper)
    _title_block(prose, paper)
    for question in paper.questions:
        _question(replace(prose, illustrations=question.illustrations), question)
    if not paper.is_solution:
        document.paragraphs[-1].paragraph_format.keep_with_next = True
        add_text(prose.paragraph("Closing"), "End of the questions")
    if paper.formula_sheet:
        _formula_sheet(prose, paper)
    return document


def _tab(paragraph: Paragraph, to: int, leader: WD_TAB_LEADER = WD_TAB_LEADER.SPACES) -> None:
    """What follows ends at `to`."""
    paragraph.paragraph_format.tab_stops.add_tab_stop(Emu(to), WD_TAB_ALIGNMENT.RIGHT, leader)
    add_text(paragraph, "\t")


def _page(prose: Prose, paper: Paper) -> None:
    section = prose.document.sections[0]
    section.page_width, section.page_height = _SIZES[paper.size]
    section.left_margin = section.right_margin = _MARGIN
    section.top_margin = section.bottom_margin = _MARGIN
    section.different_first_page_header_footer = True
    header = section.header.paragraphs[0]
    add_text(header, paper.heading)
    _tab(header, prose.width)
    add_text(header, one_line(paper.student))
    for footer in (section.first_page_footer.paragraphs[0], section.footer.paragraphs[0]):
        add_text(footer, f"Version {paper.code}")
        _tab(footer, prose.width)
        add_text(footer, "Page ")
        add_field(footer, "PAGE")
        add_text(footer, " of ")
        add_field(footer, "NUMPAGES")


def _title_block(prose: Prose, paper: Paper) -> None:
    add_text(prose.paragraph("Title"), paper.heading)
    add_text(prose.paragraph("Subtitle"), paper.summary)
    fields = {"Name": paper.name, "Student ID": paper.student, "Version": paper.code}
    table = prose.table("Candidate", 1, [prose.width * share for share in (0.5, 0.33, 0.17)])
    for cell, (label, value) in zip(table.rows[0].cells, fields.items(), strict=True):
        add_text(cell.paragraphs[0], label)
        looks = ("code", "strong") if label == "Version" else ()
        add_text(cell.add_paragraph(), one_line(value), *looks)
        cell.paragraphs[0]._p.style, cell.paragraphs[1]._p.style = "FieldLabel", "FieldValue"
    if paper.instructions:
        add_text(prose.paragraph("Heading2"), "Instructions")
        prose.write(paper.instructions)


@contextmanager
def _on_one_page(document: Document) -> Iterator[None]:
    """Keeps together what is written in the block. Word breaks it only if it outgrows a page."""
    body = document.element.body
    start = len(body) - 1  # The section's settings stay last.
    yield
    paragraphs = [Paragraph(p, document) for block in body[start:] for p in block.iter(qn("w:p"))]
    for paragraph in paragraphs:
        paragraph.paragraph_format.keep_together = True
        paragraph.paragraph_format.keep_with_next = paragraph is not paragraphs[-1]


def _question(prose: Prose, question: PaperQuestion) -> None:
    for index, part in enumerate(question.parts):
        within = prose.indented() if part.label else prose
        with _on_one_page(prose.document):
            if index == 0:
                _stem(prose, question)
            _part(within, part)
        replace(within.indented(Pt(10)), style="Solution").write(part.solution)


def _stem(prose: Prose, question: PaperQuestion) -> None:
    heading = prose.paragraph("Heading1")
    add_text(heading, f"Question {question.number}")
    _tab(heading, prose.width)
    marks = heading.add_run(f"[{question.marks}]")
    marks.bold, marks.font.size = False, Pt(11)
    prose.write(question.text)
    for file in question.files:
        line = prose.paragraph()
        add_text(line, "Data file: ")
        add_text(line, file.name, "code")


def _part(prose: Prose, part: PaperPart) -> None:
    if part.label:
        prose.write_labelled(part.label, part.prompt)
        last = Paragraph(prose.document.element.body[-2], prose.document)
        is_prose = last._p.style == prose.style and last._p.find(qn("m:oMathPara")) is None
        line = last if is_prose else prose.paragraph()
        _tab(line, prose.width)
        direction = LEFT_TO_RIGHT_MARK if has_right_to_left(part.prompt) else ""
        add_text(line, f"{direction}[{part.marks}]".replace(" ", "\u00a0"))
    else:
        prose.write(part.prompt)
    _options(replace(prose.indented(Pt(9)), style="Option"), part)
    if not part.solution:
        _answer_space(prose, part.space)


def _answer_space(prose: Prose, space: AnswerSpace) -> None:
    if space.ruled_lines:
        for _ in range(space.ruled_lines):
            _tab(prose.paragraph("WritingLine"), prose.width, WD_TAB_LEADER.LINES)
        prose.paragraph("TableEnd")
        return
    line = prose.paragraph("AnswerLine")
    line.paragraph_format.space_before = Emu(space.working_lines * _WRITING_LINE + Pt(6))
    unit = f" {space.unit}" if space.unit else ""
    _tab(line, prose.width - Mm(space.answer_line_mm) - len(unit) * _LETTER)
    add_text(line, "Answer ")
    _tab(line, prose.width, WD_TAB_LEADER.LINES)
    add_text(line, unit)


def _options(prose: Prose, part: PaperPart) -> None:
    if not (part.options and part.options_fit_a_line):
        for label, text in part.options:
            prose.indented().write_labelled(f"{label}.", text)
        return
    line = prose.paragraph()
    step = (prose.width - prose.indent) // max(4, len(part.options))
    for index, (label, text) in enumerate(part.options):
        start = prose.indent + index * step
        for stop in (start, start + INDENT):
            line.paragraph_format.tab_stops.add_tab_stop(Emu(stop))
        add_text(line, "\t" * bool(index) + f"{label}.\t", "strong")
        prose.write_within(line, text)


def _formula_sheet(prose: Prose, paper: Paper) -> None:
    heading = prose.paragraph("Heading1")
    heading.paragraph_format.page_break_before = True
    add_text(heading, "Formula sheet")
    widths = [0.4 * prose.width, 0.6 * prose.width]
    table = prose.table("Formulas", len(paper.formula_sheet), widths)
    for row, (title, latex) in zip(table.rows, paper.formula_sheet, strict=True):
        row.height = Mm(14)
        prose.write_within(row.cells[0].paragraphs[0], title)
        row.cells[1].paragraphs[0]._p.append(parse_xml(omml(latex, display=True)))
        for cell in row.cells:
            cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
    prose.paragraph("TableEnd")  # Word wants a paragraph after a table.
