"""What every page works with: the drill, and the request's filters, question and answers."""

from dataclasses import asdict, dataclass, field, fields

from flask import abort, current_app, request

from question_bank.drill.engine import Drill
from question_bank.drill.item_source import Exam
from question_bank.drill.records import AskedQuestion
from question_bank.drill.syllabus import Filters
from question_bank.model.item import Part

#: A number in an address, of a size that SQLite can look up.
NUMBER = "<int(max=1000000000000):number>"


@dataclass(frozen=True, slots=True)
class Draft:
    """What was typed and not marked, and why not, for the page that follows a redirect."""

    text: str = ""
    objection: str = ""


@dataclass(frozen=True, slots=True)
class Site:
    drill: Drill
    exams: tuple[Exam, ...]
    #: By question.
    drafts: dict[int, Draft] = field(default_factory=dict)


def site() -> Site:
    found: Site = current_app.extensions["site"]
    return found


def filters() -> Filters:
    return Filters(**{f.name: request.args.get(f.name) or None for f in fields(Filters)})


def filter_query() -> dict[str, str]:
    return {name: value for name, value in asdict(filters()).items() if value}


def question_and_part(number: int, part_id: str) -> tuple[AskedQuestion, Part]:
    question = site().drill.history.question(number)
    part = question.part(part_id) if question else None
    if not question or not part:
        abort(404, "There is no such question in this store.")
    return question, part


def posted_answer(name: str) -> str:
    """A box's text, or the ticked options' letters."""
    return ", ".join(request.form.getlist(name)).replace("\r\n", "\n").strip()
