"""Marks that differ from those in a learning system's download."""

import math

from question_bank.quiz.quiz import Plan
from question_bank.results.changes import Change
from question_bank.results.scripts import MarkedAnswer, Script

#: A system's total while an essay awaits marking there. It equals no mark.
NOT_YET_GRADED = math.nan
#: With a row's number after it, this names the system's total for another of a student's attempts.
OTHER_ATTEMPT = "total in row "

#: Systems print marks to two decimals, and Moodle first scales a total to its own maximum.
_ROUNDING = 0.011
_BEYOND_SYSTEMS = ("follow-through", "imprecise", "review", "partial")


def from_system(scripts: list[Script], plan: Plan) -> list[Change]:
    """Each mark that differs from the one in a learning system's download."""
    groups = {f"q{question.number}": list(question.marks) for question in plan.questions}
    changes = []
    for script in scripts:
        for name, theirs in script.submission.system_marks.items():
            is_total = name == "total" or name.startswith(OTHER_ATTEMPT)
            columns = list(plan.columns) if is_total else groups.get(name, [name])
            answers = {column: script.answers[column] for column in columns}
            ours = round(sum([answer.verdict.marks for answer in answers.values()]), 4)
            if abs(ours - theirs) <= max(_ROUNDING, plan.total / 1000 if is_total else 0):
                continue
            shown = None if math.isnan(theirs) else theirs
            if name.startswith(OTHER_ATTEMPT):
                why = (
                    f"qbank counts the attempt in row {script.submission.row}. The system's "
                    "gradebook may hold this one, as when it keeps the highest."
                )
            elif shown is None:
                why = f"The system shows 'Not yet graded'. {_unusual(answers)}".strip()
            else:
                why = _unusual(answers) or "An answer was read differently."
            changes.append(Change(script.student.id, name, shown, ours, why))
    return changes


def _unusual(answers: dict[str, MarkedAnswer]) -> str:
    """The answers that a system is likely to have marked otherwise."""
    return "; ".join(
        f"{column}: {answer.ruling or answer.verdict.status}"
        for column, answer in answers.items()
        if answer.ruling or len(answers) == 1 or answer.verdict.status in _BEYOND_SYSTEMS
    )
