"""The progress page, the exam date and the log as a download."""

import csv
import io
from collections import Counter
from datetime import timedelta

from flask import Blueprint, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue

from question_bank.drill.export import log_rows
from question_bank.drill.mock_exams import MockExams
from question_bank.drill.progress import progress_of
from question_bank.drill.wording import exam_plan
from question_bank.files import as_cell
from question_bank.web.site import filter_query, filters, site

DAYS_AHEAD = 14

pages = Blueprint("progress", __name__)


@pages.get("/progress")
def show() -> ResponseReturnValue:
    drill = site().drill
    MockExams(drill).hand_in_overdue()
    progress = progress_of(drill, filters(), whole_history=not filter_query())
    due = Counter([max(skill.due, progress.today) for skill in progress.skills if skill.due])
    coming = [progress.today + timedelta(ahead) for ahead in range(DAYS_AHEAD)]
    return render_template(
        "progress.html",
        progress=progress,
        plan=exam_plan(progress),
        can_practise=[s.skill for s in progress_of(drill, filters()).skills],
        answered=[(day.day, day.answers, day.right) for day in progress.days],
        reviews=[(day, due[day], due[day]) for day in coming],
    )


@pages.post("/progress/exam-date")
def set_exam_date() -> ResponseReturnValue:
    site().drill.set_exam_date(request.form.get("date", ""))
    return redirect("/progress", 303)


@pages.get("/progress/answers.csv")
def download() -> ResponseReturnValue:
    text = io.StringIO()
    csv.writer(text).writerows([map(as_cell, row) for row in log_rows(site().drill.history)])
    content = io.BytesIO(text.getvalue().encode("utf-8-sig"))
    return send_file(content, "text/csv", as_attachment=True, download_name="answers.csv")
