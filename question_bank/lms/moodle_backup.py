"""The moodle-backup format: a finished quiz, in the form of Moodle 4.3's backup of one activity."""

import json
import tempfile
import zipfile
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from question_bank.files import LARGE_BUFFER
from question_bank.lms.markup import Package, export_path, stream
from question_bank.lms.moodle_questions import (
    as_name,
    instructions,
    question_category,
    quiz_category,
)
from question_bank.lms.moodle_records import Records, category_id
from question_bank.lms.variants import by_question, marks_of, quiz_code, variants
from question_bank.quiz.quiz import Question, Quiz
from question_bank.watcher import Watcher

# A review setting is the sum of the times at which a student may see the thing.
_DURING, _JUST_AFTER, _WHILE_OPEN, _CLOSED = 0x10000, 0x1000, 0x100, 0x10
#: Even a mark tells a classmate which answer was right.
_REVIEW = {
    "attempt": _DURING | _CLOSED,
    "maxmarks": _DURING | _JUST_AFTER | _WHILE_OPEN | _CLOSED,
    "correctness": _CLOSED,
    "marks": _CLOSED,
    "specificfeedback": _CLOSED,
    "generalfeedback": _CLOSED,
    "rightanswer": _CLOSED,
    "overallfeedback": _CLOSED,
}
#: It stands until the teacher sets a date. With none, Moodle's settings form would clear all that
#: is to be shown after the close. The form offers no later year.
_CLOSES = datetime(2050, 1, 1, 12, tzinfo=UTC)
#: The quiz's own context. Its questions live there, so a second restore never mixes with the first.
_CONTEXT = 3
_ACTIVITY = "activities/quiz_1"
_DESCRIPTIONS = (
    "moodle_backup.xml",
    "files.xml",
    *[f"{_ACTIVITY}/{name}.xml" for name in ("module", "quiz", "grades", "inforef")],
)
#: Moodle opens these although they hold nothing. Each has its root element.
_EMPTY = {
    "roles.xml": "roles_definition",
    "groups.xml": "groups",
    "scales.xml": "scales_definition",
    "outcomes.xml": "outcomes_definition",
    f"{_ACTIVITY}/roles.xml": "roles",
}


def write(quiz: Quiz, folder: Path, watcher: Watcher) -> None:
    watcher.note(
        f"Moodle restores the quiz hidden, and closing in {_CLOSES.year}. In its settings, set the "
        "close date and show it. Students see marks and solutions only after that date."
    )
    plan, preamble = quiz.plan, instructions(quiz)
    with (
        zipfile.ZipFile(export_path(folder, "moodle.mbz"), "w") as archive,
        tempfile.TemporaryFile() as spool,
    ):
        backup = Package(archive)
        records = Records(backup, quiz_code(quiz), watcher)
        shared = {"code": quiz_code(quiz), "context": _CONTEXT}
        opening = records.description("Instructions", preamble) if preamble else ""
        written = by_question(variants("Moodle", quiz, watcher), records.variant)
        categories = ((category_id(q), question_category(q), entries) for q, entries in written)
        bank = stream(
            "moodle-backup/questions.xml",
            name=quiz_category(quiz),
            opening=opening,
            categories=categories,
            **shared,
        )
        # A zip takes one file at a time, and pictures go into it while the questions are written.
        spool.writelines(map(str.encode, bank))
        spool.seek(0)
        backup.add("questions.xml", iter(partial(spool.read, LARGE_BUFFER), b""))
        for path in _DESCRIPTIONS:
            pieces = stream(
                f"moodle-backup/{Path(path).name}",
                title=as_name(plan.title),
                total=plan.total,
                review=_REVIEW,
                closes=int(_CLOSES.timestamp()),
                has_instructions=bool(preamble),
                slots=[(marks_of(q), _drawn_from(q)) for q in plan.questions],
                categories=list(map(category_id, plan.questions)),
                files=records.files,
                **shared,
            )
            backup.add(path, pieces)
        for path, root in _EMPTY.items():
            backup.add(path, stream("moodle-backup/empty.xml", root=root))


def _drawn_from(question: Question) -> str:
    """A random slot's filter, which admits the variants of this question alone."""
    options = {"includesubcategories": False}
    category = {"jointype": 1, "values": [category_id(question)], "filteroptions": options}
    return json.dumps({"filter": {"category": category}})
