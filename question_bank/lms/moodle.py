"""The moodle format: Moodle XML, with a category of variants for each question."""

from base64 import b64encode
from pathlib import Path

from question_bank.files import LARGE_BUFFER
from question_bank.lms import cloze
from question_bank.lms.markup import export_path, render, stream
from question_bank.lms.moodle_questions import (
    OWN_FILES,
    instructions,
    moodle_question,
    percentage,
    question_category,
    quiz_category,
)
from question_bank.lms.variants import Variant, by_question, marks_of, variants
from question_bank.quiz.quiz import Quiz
from question_bank.watcher import Watcher


def write(quiz: Quiz, folder: Path, watcher: Watcher) -> None:
    if uneven := [q for q in quiz.plan.questions if marks_of(q) != 1]:
        listed = ", ".join([f"Q{q.number} to {marks_of(q):g}" for q in uneven])
        watcher.note(
            f"Moodle gives each random question 1 mark. In its quiz, set {listed}. "
            "--format moodle-backup makes the whole quiz, with its marks."
        )
    questions = by_question(variants("Moodle", quiz, watcher), lambda v: _question(v, watcher))
    pieces = stream(
        "moodle.xml",
        top=f"top/{_level(quiz_category(quiz))}",
        preamble=instructions(quiz),
        categories=((_level(question_category(q)), written) for q, written in questions),
    )
    with export_path(folder, "moodle.xml").open("wb", LARGE_BUFFER) as file:
        file.writelines(map(str.encode, pieces))


def _level(name: str) -> str:
    """One level of a category's path, in which Moodle reads // as a slash."""
    return name.replace("/", "//")


def _question(variant: Variant, watcher: Watcher) -> str:
    question = moodle_question(variant, watcher)
    box, *others = question.boxes
    if others:
        sources = [_with_pictures_inside(cloze.source(b), question.files) for b in question.boxes]
        text, answers = cloze.text(question, sources), []
    else:
        text, answers = question.stem + box.prompt, box.answers
    return render(
        "moodle-question.xml",
        type="cloze" if others else box.type,
        name=question.name,
        code=question.code,
        text=text,
        solution=question.solution,
        scheme=box.scheme,
        marks=variant.item.marks,
        is_select=box.is_select,
        answers=[(percentage(a.credit), a.text, a.tolerance, a.feedback) for a in answers],
        files=question.files,
    )


def _with_pictures_inside(source: str, files: dict[str, bytes]) -> str:
    """The importer gives no files to the options and the feedback of a cloze question's part."""
    for name, content in files.items():
        if OWN_FILES + name in source:
            address = f"data:image/{name.rpartition('.')[2]};base64,{b64encode(content).decode()}"
            source = source.replace(OWN_FILES + name, address)
    return source
