"""Practising: a question has an address of its own, and each step ends in a redirect to it."""

from urllib.parse import urlencode

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from question_bank.drill.answer_kinds import answer_kind, is_written
from question_bank.drill.engine import MAX_ANSWER, AskAgainError
from question_bank.drill.mock_exams import MockExams
from question_bank.drill.progress import progress_of
from question_bank.drill.read_back import how_it_reads
from question_bank.drill.records import AskedQuestion
from question_bank.drill.wording import mistake_avoided
from question_bank.web.site import (
    NUMBER,
    Draft,
    filter_query,
    filters,
    posted_answer,
    question_and_part,
    site,
)

pages = Blueprint("practise", __name__)


@pages.get("/")
@pages.get("/practise")
def next_question() -> ResponseReturnValue:
    drill = site().drill
    MockExams(drill).hand_in_overdue()
    return _to(drill.ask(filters(), bookmark=urlencode(filter_query())))


@pages.get(f"/practise/{NUMBER}")
def show(number: int) -> ResponseReturnValue:
    drill = site().drill
    question, _ = question_and_part(number, "a")
    if question.sitting:
        return _to(question)
    return render_template(
        "practise.html",
        question=question,
        draft=site().drafts.pop(number, Draft()),
        note=mistake_avoided(question, drill.history.standing()),
        progress=progress_of(drill, filters()),
        filters=filter_query(),
    )


@pages.post(f"/practise/{NUMBER}/<part_id>")
def answer(number: int, part_id: str) -> ResponseReturnValue:
    drill, text = site().drill, posted_answer("answer")
    question, part = question_and_part(number, part_id)
    try:
        if step := request.form.get("hint", type=int):
            drill.hint(question, part, step)
            site().drafts[number] = Draft(text[:MAX_ANSWER])
        elif "skip" in request.form:
            drill.answer(question, part, "")
        elif text:
            drill.answer(question, part, text)
        else:
            raise AskAgainError("Give an answer first, or ask for the working.")
    except AskAgainError as error:
        site().drafts[number] = Draft(text, str(error))
    return _to(question)


@pages.post(f"/practise/{NUMBER}/<part_id>/points")
def self_mark(number: int, part_id: str) -> ResponseReturnValue:
    question, part = question_and_part(number, part_id)
    if not is_written(part.key):
        abort(404, "Only a written answer is marked by its points.")
    ticked = request.form.getlist("point", type=int)
    points = range(len(answer_kind(part.key).scheme))
    site().drill.self_mark(question, part, [index in ticked for index in points])
    return _to(question)


@pages.post(f"/practise/{NUMBER}/<part_id>/reading")
def read_back(number: int, part_id: str) -> ResponseReturnValue:
    question, part = question_and_part(number, part_id)
    asking = question.item.asking(part)
    return {"reading": how_it_reads(part.key, posted_answer("answer"), asking)}


def _to(question: AskedQuestion) -> ResponseReturnValue:
    if question.sitting:
        return redirect(f"/mock/{question.sitting}#question-{question.id}", 303)
    return redirect(f"/practise/{question.id}?{urlencode(filter_query())}".rstrip("?"), 303)
