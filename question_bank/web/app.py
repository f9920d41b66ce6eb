"""The web application and its server."""

import mimetypes
import secrets
import socket
from collections.abc import Sequence
from typing import Any

import waitress
from flask import Flask, Response, render_template, request, send_file
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException

from question_bank.drill import wording
from question_bank.drill.answer_kinds import answer_kind
from question_bank.drill.engine import MAX_ANSWER, Drill
from question_bank.drill.item_source import Exam
from question_bank.drill.records import REASONS
from question_bank.drill.sittings import final_verdict
from question_bank.drill.store import StoreError
from question_bank.errors import InputError
from question_bank.rendering.mathml import mathml
from question_bank.rendering.page import MATHS_FONT, PAGES, page_filters
from question_bank.rendering.solution import worked_answer
from question_bank.web import bank, guard, mock, practise, progress
from question_bank.web.site import Site

#: Waitress stops reading at this size. Below it, the application gives the clearer refusal.
_MOST_BYTES_READ = 16 * guard.MAX_REQUEST_BYTES
#: Windows takes these from its registry, which may say text/plain. A browser then blocks the file.
_FILE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(drill: Drill, exams: Sequence[Exam]) -> Flask:
    # Kept in the store, so that a form outlives a restart of the server.
    with drill.history.writing():
        token = drill.history.setting("form-token") or secrets.token_urlsafe(24)
        drill.history.put_setting("form-token", token)
    for suffix, file_type in _FILE_TYPES.items():
        mimetypes.add_type(file_type, suffix)
    app = Flask(__name__, template_folder="pages")
    app.extensions["site"] = Site(drill, tuple({exam.id: exam for exam in exams}.values()))
    guard.protect(app, token)
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(
        page_filters(mathml),
        counted=wording.counted,
        mistake_title=wording.mistake_title,
        times=wording.times,
        when=wording.when,
    )
    app.jinja_env.globals.update(
        token=token,
        HEADLINES=wording.HEADLINES,
        MAX_ANSWER=MAX_ANSWER,
        REASONS=REASONS,
        answer_kind=answer_kind,
        final_verdict=final_verdict,
        mistakes_made=wording.mistakes_made,
        worked_answer=worked_answer,
    )
    for section in (practise, mock, progress, bank):
        app.register_blueprint(section.pages)
    app.add_url_rule("/maths.css", "maths_style", lambda: send_file(PAGES / "maths.css"))
    app.add_url_rule("/maths.woff2", "maths_font", _maths_font)
    app.register_error_handler(InputError, _input_error)
    app.register_error_handler(HTTPException, _http_error)
    return app


def create_server(app: Flask, listener: socket.socket) -> Any:
    """One student needs one thread, and then neither the bank nor the store needs a lock."""
    return waitress.create_server(
        app, sockets=[listener], threads=1, max_request_body_size=_MOST_BYTES_READ, ident="qbank"
    )


def _maths_font() -> Response:
    return send_file(MATHS_FONT, mimetype="font/woff2", max_age=86_400)


def _input_error(error: InputError) -> tuple[str, int]:
    if not isinstance(error, StoreError):
        return render_template("error.html", heading="That did not work", message=str(error)), 400
    mend = " When that is mended, reload this page to try again."
    heading = "That was not stored" if request.method == "POST" else "The store needs attention"
    return render_template("error.html", heading=heading, message=f"{error}{mend}"), 503


def _http_error(error: HTTPException) -> tuple[str, int]:
    message = guard.TOO_LARGE if error.code == 413 else error.description
    return render_template("error.html", heading=error.name, message=message), error.code or 500
