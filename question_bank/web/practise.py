"""Practising: a question has an address of its own, and each step ends in a redirect to it."""

from dataclasses import dataclass, replace

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from question_bank.drill.answer_kinds import answer_kind, is_written
from question_bank.drill.engine import MAX_ANSWER, AskAgainError
from question_bank.drill.habits import unlisted_habit
from question_bank.drill.mock_exams import MockExams
from question_bank.drill.progress import progress_of
from question_bank.drill.read_back import how_it_reads
from question_bank.drill.records import AskedQuestion
from question_bank.drill.syllabus import TYPED, Filters
from question_bank.drill.wording import mistake_avoided
from question_bank.model.codec import from_json, to_json
from question_bank.web.filtering import (
    as_query,
    in_words,
    practice_address,
    remember,
    remembered,
    requested_filters,
)
from question_bank.web.visit import NUMBER, posted_answer, question_and_part, visit

pages = Blueprint("practise", __name__)


@dataclass(frozen=True, slots=True)
class Draft:
    """What was sent and not marked, and why not. It is kept for the page after the redirect."""

    question: int = 0
    text: str = ""
    objection: str = ""


@pages.get("/practise")
def next_question() -> ResponseReturnValue:
    drill = visit().drill
    filters = requested_filters() if request.args else remembered(drill)
    if not drill.syllabus(filters).matches:
        return redirect(f"/bank?{as_query(filters)}", 303)
    MockExams(drill).hand_in_overdue()
    mistake = request.args.get("mistake", "")
    question = drill.ask(filters, bookmark=as_query(filters), mistake=mistake)
    remember(drill, filters)
    return _to(question, filters)


@pages.get(f"/practise/{NUMBER}")
def show(number: int) -> ResponseReturnValue:
    drill, filters = visit().drill, requested_filters()
    question, _ = question_and_part(number, "a")
    if question.sitting:
        return _to(question, filters)
    other_form = replace(filters, form=None if filters.form else TYPED)
    return render_template(
        "practise.html",
        question=question,
        draft=_take_draft(number),
        habits={p.id: unlisted_habit(drill.history, question, p) for p in question.item.parts},
        note=mistake_avoided(question, drill.history.standing()),
        progress=progress_of(drill, filters),
        filters=filters,
        chosen=in_words(drill, filters),
        query=as_query(filters),
        next_address=practice_address(filters),
        everything_address=practice_address(Filters(form=filters.form)),
        other_form_address=practice_address(other_form),
    )


@pages.post(f"/practise/{NUMBER}/<part_id>")
def answer(number: int, part_id: str) -> ResponseReturnValue:
    drill, text = visit().drill, posted_answer("answer")
    question, part = question_and_part(number, part_id)
    try:
        if step := request.form.get("hint", type=int):
            drill.hint(question, part, step)
            _keep_draft(number, text)
        elif "skip" in request.form:
            drill.answer(question, part, "")
        elif text:
            drill.answer(question, part, text)
        else:
            raise AskAgainError("Give an answer first, or ask for the working.")
    except AskAgainError as error:
        _keep_draft(number, text, str(error))
    return _to(question, requested_filters())


@pages.post(f"/practise/{NUMBER}/<part_id>/points")
def self_mark(number: int, part_id: str) -> ResponseReturnValue:
    question, part = question_and_part(number, part_id)
    if not is_written(part.key):
        abort(404, "Only a written answer is marked by its points.")
    ticked = request.form.getlist("point", type=int)
    points = range(len(answer_kind(part.key).scheme))
    visit().drill.self_mark(question, part, [index in ticked for index in points])
    return _to(question, requested_filters())


@pages.post(f"/practise/{NUMBER}/<part_id>/reading")
def read_back(number: int, part_id: str) -> ResponseReturnValue:
    question, part = question_and_part(number, part_id)
    asking = question.item.asking(part)
    return {"reading": how_it_reads(part.key, posted_answer("answer"), asking)}


def _keep_draft(question: int, text: str, objection: str = "") -> None:
    draft = Draft(question, text[:MAX_ANSWER], objection)
    visit().drill.history.put_setting("draft", to_json(draft))


def _take_draft(question: int) -> Draft:
    history = visit().drill.history
    draft = from_json(Draft, history.setting("draft") or "{}")
    if draft.question != question:
        return Draft()
    history.put_setting("draft", "")
    return draft


def _to(question: AskedQuestion, filters: Filters) -> ResponseReturnValue:
    if question.sitting:
        return redirect(f"/mock/{question.sitting}#question-{question.id}", 303)
    return redirect(f"/practise/{question.id}?{as_query(filters)}".rstrip("?"), 303)
