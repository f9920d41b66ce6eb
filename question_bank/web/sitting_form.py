"""A timed paper as a form: the edits that it sends, and what it is told of each answer."""

import re
from dataclasses import dataclass
from datetime import datetime

from flask import request

from question_bank.drill.read_back import how_it_reads
from question_bank.drill.records import AskedQuestion, Sitting
from question_bank.drill.sittings import Edit, Sittings
from question_bank.errors import InputError
from question_bank.web.visit import posted_answer

_FIELD = re.compile(r"answer-([0-9]{1,12})-([a-z])")


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedAnswer:
    #: The part as the paper names it, such as "Question 3 (b)".
    place: str
    question: int
    text: str
    reading: str
    doubt: str


def saved_answers(sittings: Sittings, questions: list[AskedQuestion]) -> dict[str, SavedAnswer]:
    """Every part, answered or not, by the name of its field."""
    answers = {}
    for number, question in enumerate(questions, 1):
        item = question.item
        for part in item.parts:
            text = question.answers.get(part.id, "")
            answers[f"answer-{question.id}-{part.id}"] = SavedAnswer(
                place=f"Question {number}" + (f" ({part.id})" if item.parts[1:] else ""),
                question=question.id,
                text=text,
                reading=how_it_reads(part.key, text, item.asking(part)),
                doubt=sittings.doubt(question, part, text),
            )
    return answers


def paper_name(sitting: Sitting) -> str:
    """It tells the sitting from one with the same number in another store."""
    return f"{sitting.id} {sitting.terms.starts.isoformat()}"


def posted_edits(sitting: Sitting) -> list[Edit]:
    """A script sends each edit with its time. A whole form sends what each field was shown too.

    A field that still holds that is no edit, because the store may be newer than the page.
    """
    if request.form.get("paper", paper_name(sitting)) != paper_name(sitting):
        raise InputError("Those answers belong to another paper.")
    names = dict.fromkeys([name.removeprefix("shown-") for name in request.form])
    edits = []
    for name in names:
        field, text, time = _FIELD.fullmatch(name), posted_answer(name), _time_of(name)
        if field and (time or text != posted_answer(f"shown-{name}")):
            edits.append(Edit(int(field[1]), field[2], text, time))
    return edits


def _time_of(name: str) -> datetime | None:
    text = request.form.get(f"at-{name}")
    try:
        return datetime.fromisoformat(text).astimezone() if text else None
    except (ValueError, OverflowError):
        raise InputError("The time of an answer cannot be read. Open the page again.") from None
