"""Mock exams: choosing one, sitting it and reading the result."""

import re

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from question_bank.drill.mock_exams import MAX_MINUTES, MINUTES_A_MARK, MockExams
from question_bank.drill.records import Sitting
from question_bank.errors import InputError
from question_bank.web.site import NUMBER, posted_answer, site

pages = Blueprint("mock", __name__)

_FIELD = re.compile(r"answer-([0-9]{1,12})-([a-z])")


@pages.get("/mock")
def choose() -> ResponseReturnValue:
    return render_template(
        "mocks.html",
        exams=site().exams,
        mocks=MockExams(site().drill).all(),
        minutes_a_mark=MINUTES_A_MARK,
        max_minutes=MAX_MINUTES,
    )


@pages.post("/mock")
def start() -> ResponseReturnValue:
    """A form picks from the exams that the server was given, and cannot name a file."""
    offered = {str(index): exam for index, exam in enumerate(site().exams)}
    exam = offered.get(request.form.get("blueprint", ""))
    if exam is None:
        raise InputError("Choose one of the papers on the list.")
    minutes = request.form.get("minutes", type=int)
    if minutes is None and request.form.get("minutes"):
        raise InputError("Give the time in whole minutes, or leave it out.")
    return redirect(f"/mock/{MockExams(site().drill).start(exam, minutes).id}", 303)


@pages.get(f"/mock/{NUMBER}")
def show(number: int) -> ResponseReturnValue:
    exams, mock = _found(number)
    return render_template(
        "result.html" if mock.is_handed_in else "sitting.html",
        mock=mock,
        questions=exams.drill.history.questions_in(number),
        seconds_left=exams.seconds_left(mock),
    )


@pages.post(f"/mock/{NUMBER}")
def hand_in(number: int) -> ResponseReturnValue:
    """The whole form. Its empty boxes may be older than the store, so they take nothing back."""
    exams, mock = _found(number)
    exams.save(mock, {place: text for place, text in _posted().items() if text})
    if "finish" in request.form:
        exams.hand_in(mock)
    return redirect(f"/mock/{number}", 303)


@pages.post(f"/mock/{NUMBER}/answer")
def save(number: int) -> ResponseReturnValue:
    exams, mock = _found(number)
    return {"saved": exams.save(mock, _posted())}


def _found(number: int) -> tuple[MockExams, Sitting]:
    exams = MockExams(site().drill)
    return exams, exams.find(number) or abort(404, "There is no such mock exam in this store.")


def _posted() -> dict[tuple[int, str], str]:
    names = filter(None, map(_FIELD.fullmatch, request.form))
    return {(int(name[1]), name[2]): posted_answer(name[0]) for name in names}
