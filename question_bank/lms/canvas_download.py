"""Canvas's Student Analysis report. Its headings repeat, so its answers are found by position."""

import re

from grader.key import ChoiceKey
from question_bank.lms.attempts import (
    CellReading,
    Names,
    Reply,
    SystemAttempt,
    number_in,
    submissions,
)
from question_bank.lms.canvas_options import entries_of, read_options
from question_bank.lms.canvas_parts import has_menus, menu
from question_bank.lms.chronology import oldest_first
from question_bank.lms.flattened import gist
from question_bank.lms.variants import Stem, Variant
from question_bank.quiz.quiz import Quiz
from question_bank.quiz.sheet import Table, heading
from question_bank.results.submission import Submission
from question_bank.watcher import Watcher

_QUESTION = re.compile(r"\d+:( |$)")
_LABEL = re.compile(r"\((\w+)\)")


def is_header(cells: list[str]) -> bool:
    headings = set(map(heading, cells))
    if {"ncorrect", "score"} <= headings or {"itemid", "earnedpoints"} <= headings:
        return True
    return any(_QUESTION.match(cell) and Stem.of(cell).version for cell in cells)


def read(table: Table, quiz: Quiz, watcher: Watcher) -> list[Submission]:
    cells, names = table.header.cells, Names(quiz)
    # Classic Quizzes number each stem; New Quizzes put it before its points.
    places = {
        index: Stem.of(cell)
        for index, cell in enumerate(cells)
        if _QUESTION.match(cell) or heading(table.header.at(index + 1)) == "earnedpoints"
    }
    name, total = table.column("name"), table.column("score", "overallscore")
    if name is None:
        raise table.error(
            table.header,
            "it has no column 'name'. Download the Student Analysis of a quiz that is not "
            "anonymous, with Canvas set to English.",
        )
    id_columns = {
        "sis_id": table.column("sisid"),
        "canvas_id": table.column("id"),
        "section": table.column("section", "sectionnames"),
    }
    submitted, turn = table.column("submitted"), table.column("attempt")
    unfinished = [row for row in table.rows if submitted is not None and not row.at(submitted)]
    newest_last = [row for row in table.rows[::-1] if row not in unfinished]
    rows = oldest_first(newest_last, submitted) or sorted(
        newest_last, key=lambda row: number_in(row.at(turn)) or 0
    )
    attempts = []
    for row in rows + unfinished:
        ids = {kind: row.at(column) for kind, column in id_columns.items() if row.at(column)}
        replies = [
            Reply(stem, row.at(index), number_in(row.at(index + 1)))
            for index, stem in places.items()
            if row.at(index) or row.at(index + 1)  # A variant that was not drawn has neither.
        ]
        serial = names.serial(ids.get("canvas_id", ""), row.at(name))
        student = names.student(row.at(name), "", ids.get("sis_id", ""), serial)
        attempts.append(
            SystemAttempt(
                row=row.number,
                student=student,
                ids=ids,
                replies=replies,
                total=number_in(row.at(total)),
                withheld="submitted nothing, and is not graded." if row in unfinished else "",
            )
        )
    return submissions("Canvas", table, attempts, quiz, read_cell, watcher)


def read_cell(variant: Variant, cell: str) -> list[CellReading]:
    keys = [part.key for part in variant.item.parts]
    if not cell:
        return [CellReading("")] * len(keys)
    if len(keys) == 1:
        return [
            read_options(keys[0], cell) if isinstance(keys[0], ChoiceKey) else CellReading(cell)
        ]
    texts = entries_of(cell)
    if has_menus(variant.item):
        by_part = {found[1]: text for text in texts if (found := _LABEL.match(text))}
        if len(by_part) == len(texts) and by_part.keys() <= {key.part for key in keys}:
            return [_picked(k, by_part.get(k.part, "")) for k in keys if isinstance(k, ChoiceKey)]
    elif len(texts) == len(keys):
        return list(map(CellReading, texts))
    return [CellReading(cell, "its parts cannot be told apart")] * len(keys)


def _picked(key: ChoiceKey, text: str) -> CellReading:
    entries = menu(key)
    found = [text] if text in entries else [e for e in entries if gist(e) == gist(text)]
    if len(found) == 1:
        return CellReading(", ".join([option.label for option in entries[found[0]]]))
    return CellReading(text, "its text matches none of the options" if text else "")
