"""A timed paper as a form: the edits that it sends, and what it is told of each answer."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue

from question_bank.drill.read_back import how_it_reads
from question_bank.drill.records import AskedQuestion, Sitting
from question_bank.drill.sittings import Edit
from question_bank.errors import InputError
from question_bank.model.item import Part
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


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenPaper:
    """A mock exam or a course's quiz that is being sat."""

    #: Its form is sent here, its edits to /answer below it, and /unfinished lists what is lacking.
    address: str
    sitting: Sitting
    questions: Sequence[AskedQuestion]
    #: Why an answer could not be marked as it stands, if the student may be told.
    doubt: Callable[[AskedQuestion, Part, str], str]
    now: datetime
    #: It is None where there is no end.
    seconds_left: int | None

    def page(self) -> str:
        return self._page("sitting.html", self._answers())

    def unfinished(self) -> list[SavedAnswer]:
        return [answer for answer in self._answers().values() if answer.doubt or not answer.text]

    def page_of_unfinished(self) -> ResponseReturnValue:
        answers = self.unfinished()
        return self._page("unfinished.html", answers) if answers else redirect(self.address, 303)

    def receipt(self) -> dict[str, object]:
        """The reply to a save. The page brings its questions and its clock up to date from it."""
        answers = {
            name: {"text": saved.text, "reading": saved.reading, "doubt": saved.doubt}
            for name, saved in self._answers().items()
        }
        return {"saved": True, "answers": answers, "seconds_left": self.seconds_left}

    def _page(self, template: str, answers: object) -> str:
        return render_template(
            template,
            address=self.address,
            sitting=self.sitting,
            questions=self.questions,
            answers=answers,
            now=self.now,
            seconds_left=self.seconds_left,
        )

    def _answers(self) -> dict[str, SavedAnswer]:
        """Every part, answered or not, by the name of its field."""
        answers = {}
        for number, question in enumerate(self.questions, 1):
            item = question.item
            for part in item.parts:
                text = question.answers.get(part.id, "")
                answers[f"answer-{question.id}-{part.id}"] = SavedAnswer(
                    place=f"Question {number}" + (f" ({part.id})" if item.parts[1:] else ""),
                    question=question.id,
                    text=text,
                    reading=how_it_reads(part.key, text, item.asking(part)),
                    doubt=self.doubt(question, part, text),
                )
        return answers


def paper_name(sitting: Sitting) -> str:
    """It tells the sitting from one with the same number in another store."""
    return f"{sitting.id} {sitting.terms.starts.timestamp():.0f}"


def posted_edits(paper: str) -> list[Edit]:
    """A script sends each edit with its time. A whole form sends what each field was shown too.

    A field that still holds that is no edit, because the store may be newer than the page.
    """
    if request.form.get("paper", paper) != paper:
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
