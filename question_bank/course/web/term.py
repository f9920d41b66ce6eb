"""The term's pages and downloads."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from question_bank.course.exporting import GRADEBOOK, export_course
from question_bank.course.term import term_of
from question_bank.course.web.context import course, csv_download, zip_download
from question_bank.watcher import Watcher

pages = Blueprint("term", __name__)


@pages.get("/term")
def show() -> ResponseReturnValue:
    return render_template("term.html", term=term_of(course()))


@pages.get(f"/term/{GRADEBOOK}")
def gradebook() -> ResponseReturnValue:
    return csv_download(GRADEBOOK, term_of(course()).gradebook())


@pages.get("/term/export.zip")
def export() -> ResponseReturnValue:
    return zip_download("course", lambda folder: export_course(course(), folder, Watcher()))
