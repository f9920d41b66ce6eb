"""Putting together a class's answers that were handed in, or typed up, in pieces."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from question_bank.quiz.quiz import Quiz
from question_bank.results.submission import Submission

_ON_PAPER = "it was not typed in, so it is marked from the paper"


def written_columns(quiz: Quiz) -> list[str]:
    parts = [part for item in quiz.versions[0].items() for part in item.parts]
    columns = zip(quiz.plan.columns, parts, strict=True)
    return [column for column, part in columns if part.key.type == "written"]


def with_parts_on_paper(
    submissions: Sequence[Submission], written: Collection[str], columns: Collection[str]
) -> list[Submission]:
    """A written part that nobody has typed was done on paper, and waits for a marker."""
    sheets = [submission for submission in submissions if not submission.variants]
    on_paper = [name for name in written if not any(s.answers.get(name) for s in sheets)]
    # An empty row is an absent student's, unless the quiz has nothing to type.
    is_all_on_paper = len(on_paper) == len(columns)
    return [
        replace(s, doubts=dict.fromkeys(on_paper, _ON_PAPER) | s.doubts)
        if not s.variants and (is_all_on_paper or any(s.answers.values()))
        else s
        for s in submissions
    ]


def joined(rows: list[Submission]) -> list[Submission]:
    """One student's attempts. Rows from different files that do not clash are one attempt."""
    attempts: list[tuple[Submission, set[str]]] = []
    for row in rows:
        for index, (attempt, files) in enumerate(attempts):
            if row.file not in files and _fit_together(attempt, row):
                attempts[index] = (_together(attempt, row), files | {row.file})
                break
        else:
            attempts.append((row, {row.file}))
    return [attempt for attempt, _ in attempts]


def _fit_together(first: Submission, second: Submission) -> bool:
    """A learning system's attempt is always whole."""
    if first.variants or second.variants or first.code != second.code:
        return False
    pairs = [(text, second.answers.get(name)) for name, text in first.answers.items()]
    return all(one == other for one, other in pairs if one and other)


def _together(first: Submission, second: Submission) -> Submission:
    if not any(first.answers.values()):
        first, second = second, first
    typed = {name: text for name, text in second.answers.items() if text}
    return replace(first, answers=first.answers | typed, doubts=second.doubts | first.doubts)
