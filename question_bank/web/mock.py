"""Mock exams: choosing one, sitting it and reading the result."""

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from question_bank.drill.mock_exams import MAX_MINUTES, MINUTES_A_MARK, MockExams
from question_bank.drill.records import Sitting
from question_bank.errors import InputError
from question_bank.web.sitting_form import OpenPaper, paper_name, posted_edits
from question_bank.web.visit import NUMBER, visit

pages = Blueprint("mock", __name__)


@pages.get("/mock")
def choose() -> ResponseReturnValue:
    return render_template(
        "mocks.html",
        exams=visit().exams,
        mocks=MockExams(visit().drill).all(),
        minutes_a_mark=MINUTES_A_MARK,
        max_minutes=MAX_MINUTES,
    )


@pages.post("/mock")
def start() -> ResponseReturnValue:
    """A form picks from the exams that the server was given, and cannot name a file."""
    offered = {str(index): exam for index, exam in enumerate(visit().exams)}
    exam = offered.get(request.form.get("blueprint", ""))
    if exam is None:
        raise InputError("Choose one of the papers on the list.")
    minutes = request.form.get("minutes", type=int)
    if minutes is None and request.form.get("minutes"):
        raise InputError("Give the time in whole minutes, or leave it out.")
    return redirect(f"/mock/{MockExams(visit().drill).start(exam, minutes).id}", 303)


@pages.get(f"/mock/{NUMBER}")
def show(number: int) -> ResponseReturnValue:
    exams, mock = _found(number)
    if mock.is_handed_in:
        questions = exams.drill.history.questions_in(number)
        shown = [each for each in questions if not exams.drill.source.withholds(each.item)]
        withheld = len(questions) - len(shown)
        return render_template("result.html", mock=mock, questions=shown, withheld=withheld)
    return _open_paper(exams, mock).page()


@pages.post(f"/mock/{NUMBER}")
def hand_in(number: int) -> ResponseReturnValue:
    exams, mock = _found(number)
    exams.save(mock, posted_edits(paper_name(mock)))
    if request.form.get("finish") == "check" and _open_paper(exams, mock).unfinished():
        return redirect(f"/mock/{number}/unfinished", 303)
    if "finish" in request.form:
        exams.hand_in(mock)
    return redirect(f"/mock/{number}", 303)


@pages.get(f"/mock/{NUMBER}/unfinished")
def unfinished(number: int) -> ResponseReturnValue:
    exams, mock = _found(number)
    if mock.is_handed_in:
        return redirect(f"/mock/{number}", 303)
    return _open_paper(exams, mock).page_of_unfinished()


@pages.post(f"/mock/{NUMBER}/answer")
def save(number: int) -> ResponseReturnValue:
    """The reply has every answer, so that an older tab catches up."""
    exams, mock = _found(number)
    if not exams.save(mock, posted_edits(paper_name(mock))):
        return {"saved": False}
    return _open_paper(exams, mock).receipt()


def _found(number: int) -> tuple[MockExams, Sitting]:
    exams = MockExams(visit().drill)
    return exams, exams.find(number) or abort(404, "There is no such mock exam in this store.")


def _open_paper(exams: MockExams, mock: Sitting) -> OpenPaper:
    return OpenPaper(
        address=f"/mock/{mock.id}",
        sitting=mock,
        questions=exams.drill.history.questions_in(mock.id),
        doubt=exams.doubt,
        now=exams.drill.clock(),
        seconds_left=exams.seconds_left(mock),
    )
