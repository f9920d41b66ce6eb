"""The progress page, the exam date and the log as a download."""

import csv
import io
from collections import Counter
from datetime import timedelta
from typing import NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue

from question_bank.drill.export import log_rows
from question_bank.drill.mock_exams import MockExams
from question_bank.drill.progress import Progress, progress_of
from question_bank.drill.wording import exam_plan, mistake_title
from question_bank.files import as_cell
from question_bank.rendering.markdown import escaped
from question_bank.web.filtering import as_query, requested_filters
from question_bank.web.visit import visit

DAYS_AHEAD = 14

pages = Blueprint("progress", __name__)


class NextStep(NamedTuple):
    #: Markdown.
    title: str
    reason: str
    query: str


@pages.get("/progress")
def show() -> ResponseReturnValue:
    drill, filters = visit().drill, requested_filters()
    mocks = MockExams(drill).all()
    progress = progress_of(drill, filters, whole_history=not as_query(filters))
    on_offer = progress_of(drill, filters)
    due = Counter([max(skill.due, progress.today) for skill in progress.skills if skill.due])
    coming = [progress.today + timedelta(ahead) for ahead in range(DAYS_AHEAD)]
    return render_template(
        "progress.html",
        progress=progress,
        plan=exam_plan(progress),
        next_step=_next_step(on_offer),
        mocks=mocks,
        skills_on_offer=[skill.skill for skill in on_offer.skills],
        mistakes_on_offer=[mistake.id for mistake in on_offer.open_mistakes],
        answered=[(day.day, day.answers, day.right) for day in progress.days],
        reviews=[(day, due[day], due[day]) for day in coming],
    )


def _next_step(progress: Progress) -> NextStep:
    """An open mistake, or else the weakest skill that is due, a new one, or the weakest of all."""
    for mistake in progress.open_mistakes:
        if not mistake.is_avoided_today:
            query = urlencode({"mistake": mistake.full_id})
            return NextStep(mistake_title(mistake), "A mistake to clear", query)
    candidates = [
        *[(skill, "Due for review") for skill in progress.skills if skill.skill in progress.due],
        *[(skill, "A new skill") for skill in progress.skills if not skill.due],
        (progress.skills[0], "Your weakest skill"),
    ]
    skill, reason = candidates[0]
    return NextStep(escaped(skill.title), reason, urlencode({"skill": skill.skill}))


@pages.post("/progress/exam-date")
def set_exam_date() -> ResponseReturnValue:
    visit().drill.set_exam_date(request.form.get("date", ""))
    return redirect("/progress", 303)


@pages.get("/progress/answers.csv")
def download() -> ResponseReturnValue:
    text = io.StringIO()
    rows = log_rows(visit().drill.history, visit().drill.source.withholds)
    csv.writer(text).writerows([map(as_cell, row) for row in rows])
    content = io.BytesIO(text.getvalue().encode("utf-8-sig"))
    return send_file(content, "text/csv", as_attachment=True, download_name="answers.csv")
