"""Marks that differ from those in a learning system's download."""

from question_bank.quiz.quiz import Plan
from question_bank.results.changes import Change
from question_bank.results.scripts import Script

#: Systems print marks to two decimals, and Moodle first scales a total to its own maximum.
_ROUNDING = 0.011
_BEYOND_SYSTEMS = ("follow-through", "imprecise", "review", "partial")


def from_system(scripts: list[Script], plan: Plan) -> list[Change]:
    """Each mark that differs from the one in a learning system's download."""
    groups = {f"q{question.number}": list(question.marks) for question in plan.questions}
    groups["total"] = list(plan.columns)
    changes = []
    for script in scripts:
        for name, theirs in script.submission.system_marks.items():
            answers = {column: script.answers[column] for column in groups.get(name, [name])}
            ours = round(sum([answer.verdict.marks for answer in answers.values()]), 4)
            if abs(ours - theirs) > max(_ROUNDING, plan.total / 1000 if name == "total" else 0):
                unusual = [
                    f"{column}: {answer.ruling or answer.verdict.status}"
                    for column, answer in answers.items()
                    if answer.ruling
                    or len(answers) == 1
                    or answer.verdict.status in _BEYOND_SYSTEMS
                ]
                why = "; ".join(unusual) or "An answer was read differently."
                changes.append(Change(script.student.id, name, theirs, ours, why))
    return changes
