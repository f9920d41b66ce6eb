"""Saving a device's whole record to a file, and restoring it from one."""

import io
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, redirect, request, send_file
from flask.typing import ResponseReturnValue

from question_bank.drill.sqlite.database import Database
from question_bank.drill.sqlite.store import OWNER, SqliteStore
from question_bank.drill.store import StoreError
from question_bank.drill.wording import counted
from question_bank.errors import InputError
from question_bank.web.visit import visit

MAX_BYTES = 100_000_000
_UNCHANGED = "Your answers here are unchanged."


def pages(database: Database) -> Blueprint:
    blueprint = Blueprint("record", __name__, template_folder="pages")

    @blueprint.get("/progress/drill.sqlite")
    def save() -> ResponseReturnValue:
        name = f"drill-{visit().drill.clock().date()}.sqlite"
        return send_file(io.BytesIO(database.content()), as_attachment=True, download_name=name)

    @blueprint.post("/progress/restore")
    def restore() -> ResponseReturnValue:
        if (request.content_length or 0) > MAX_BYTES:
            raise InputError(f"A record may have at most {MAX_BYTES:,} bytes. {_UNCHANGED}")
        content = _checked(request.files["record"].read())
        answers = visit().drill.history.answers_stored()
        # The box gives the number that the student agreed to lose, and another tab may add to it.
        if answers > request.form.get("replacing", 0, type=int):
            raise InputError(
                f"That would replace the {counted(answers, 'answer')} on this device. "
                f"Open Progress again, and tick the box if you mean to. {_UNCHANGED}"
            )
        database.replace_with(content)
        return redirect("/progress", 303)

    return blueprint


def _checked(content: bytes) -> bytes:
    """The store in today's format, if it is a sound one."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "drill.sqlite")
        path.write_bytes(content)
        try:
            with closing(SqliteStore(path)) as store:
                store.history_of(OWNER).replay()
                if store.history_of(OWNER).answers_stored():
                    return store.database.content()
        except StoreError:
            raise InputError(
                f"That file is not a record of answers, is damaged, or comes from a newer qbank. "
                f"{_UNCHANGED}"
            ) from None
    raise InputError(f"That file holds no answers. {_UNCHANGED}")
