"""What every page works with: the visitor's drill, and the request's question and answers."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import abort, current_app, g, request

from question_bank.drill.engine import Drill
from question_bank.drill.item_source import Exam
from question_bank.drill.records import AskedQuestion
from question_bank.drill.syllabus import WITHHELD
from question_bank.errors import InputError
from question_bank.model.item import Part

#: A number in an address, of a size that SQLite can look up.
NUMBER = "<int(max=1000000000000):number>"


@dataclass(frozen=True, slots=True)
class Visit:
    drill: Drill
    exams: Sequence[Exam]


def visit() -> Visit:
    if "visit" not in g:
        g.visit = current_app.extensions["visit"]()
    found: Visit = g.visit
    return found


def question_and_part(number: int, part_id: str) -> tuple[AskedQuestion, Part]:
    question = visit().drill.history.question(number)
    part = question.part(part_id) if question else None
    if not question or not part:
        abort(404, "There is no such question in this store.")
    if visit().drill.source.withholds(question.item):
        raise InputError(WITHHELD)
    return question, part


def posted_answer(name: str) -> str:
    """A box's text, or the ticked options' letters."""
    text = ", ".join(request.form.getlist(name))
    return text.replace("\r\n", "\n").replace("\0", "").strip()
