"""Settling answers one question at a time. A marker sees the answer, and not whose it is."""

from dataclasses import dataclass
from typing import Any

from flask import Blueprint, abort, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from grader.key import Key
from question_bank.course.assignments import find_assignments
from question_bank.course.papers import Paper, find_paper
from question_bank.course.scoring import finished_papers, marked, marks_on
from question_bank.course.settling import (
    MAX_COMMENT,
    OvertakenError,
    claim_one,
    give_mark,
    waiting_by_column,
)
from question_bank.course.web.context import ROW, course, done, me, named_assignment, posted
from question_bank.course.web.quizzes import with_verdicts
from question_bank.drill.answer_kinds import answer_kind
from question_bank.drill.records import AskedQuestion
from question_bank.errors import InputError
from question_bank.model.item import Part
from question_bank.results.given_marks import check_code
from question_bank.results.review_rows import read_marks
from question_bank.results.scripts import MarkedAnswer

pages = Blueprint("marking", __name__)


@pages.get("/marking")
def queues() -> ResponseReturnValue:
    waiting = [
        (each, waiting_by_column([outcome for _, outcome in finished_papers(course(), each)]))
        for each in find_assignments(course())
    ]
    return render_template("marking.html", queues=[entry for entry in waiting if entry[1]])


@pages.get("/marking/<name>/<column>")
def next_answer(name: str, column: str) -> ResponseReturnValue:
    """The queue carries on after the last answer that was seen, so a skipped one comes last."""
    assignment, last = named_assignment(name), request.args.get("after", 0, type=int)
    finished = finished_papers(course(), assignment)
    waiting = [paper for paper, outcome in finished if column in outcome.to_review]
    waiting.sort(key=lambda paper: (paper.id <= last, paper.id))
    if paper := claim_one(course(), waiting, column, me()):
        return redirect(
            f"/marking/{name}/{column}/{paper.id}?left={len(waiting)}&after={last}", 303
        )
    rest = " Other markers have the rest." if waiting else ""
    return done(f"No answer to {column:.8} is left for you.{rest}", "/marking")


@pages.get(f"/marking/<name>/<column>/{ROW}")
def answer(name: str, column: str, number: int) -> ResponseReturnValue:
    return _page(_Answer.at(name, column, number))


def _page(it: "_Answer", objection: str = "") -> str:
    return render_template("mark.html", it=it, objection=objection, MAX_COMMENT=MAX_COMMENT)


@pages.post(f"/marking/<name>/<column>/{ROW}")
def give(name: str, column: str, number: int) -> ResponseReturnValue:
    it = _Answer.at(name, column, number)
    if posted("check") != it.check:
        raise InputError("The answer has changed since you opened it. Look at it again.")
    try:
        give_mark(
            course(),
            it.paper,
            column,
            marker=me(),
            given=_posted_marks(it.part.key),
            comment=posted("comment"),
            check=it.check,
            replacing=request.form.get("replacing", 0, type=int),
        )
    except OvertakenError as error:
        flash(str(error))
    except InputError as error:
        return _page(it, str(error)), 400
    if "from-paper" in request.form:
        return redirect(f"/teach/{name}/papers/{number}#question-{it.question.id}", 303)
    return redirect(f"/marking/{name}/{column}?after={number}", 303)


@dataclass(frozen=True, slots=True, kw_only=True)
class _Answer:
    paper: Paper
    column: str
    question: AskedQuestion
    part: Part
    marked: MarkedAnswer
    check: str
    #: The row of the latest mark that a person gave it, if any.
    given: Any

    @classmethod
    def at(cls, name: str, column: str, number: int) -> "_Answer":
        paper = find_paper(course(), number)
        is_there = (
            paper and paper.assignment.name == name and column in paper.assignment.plan.columns
        )
        if not paper or not is_there or paper.is_preview or not paper.is_finished(course().clock()):
            abort(404, "No such answer has been handed in.")
        result, given = marked(course(), paper), marks_on(course(), paper).get(column)
        answer = result.script.answers[column]
        if me().role == "marker" and answer.verdict.status != "review" and not given:
            abort(403, "Only an instructor can overrule a mark that did not need a marker.")
        parts = [(q, part) for q in with_verdicts(paper, result) for part in q.item.parts]
        question, part = dict(zip(paper.assignment.plan.columns, parts, strict=True))[column]
        return cls(
            paper=paper,
            column=column,
            question=question,
            part=part,
            marked=answer,
            check=check_code(result.script, column),
            given=given,
        )


def _posted_marks(key: Key) -> float:
    """Marks that are typed come before any ticks."""
    kind = answer_kind(key)
    ticked = request.form.getlist("point", type=int)
    if text := posted("marks") or ("" if ticked else posted("usual-marks")):
        marks = read_marks(text, key.marks)
        if marks is None:
            raise InputError(f"Marks must be a number from 0 to {key.marks:g}, not '{text:.20}'.")
        return marks
    if not kind.mark_points or not ticked:
        raise InputError("Nothing was chosen, so no mark was recorded. For no marks, choose 0.")
    return kind.mark_points([index in ticked for index in range(len(kind.scheme))]).marks
