"""Which of a student's several attempts counts."""

from typing import Literal

from question_bank.quiz.quiz import Quiz
from question_bank.results.findings import Finding
from question_bank.results.scripts import Script

AttemptRule = Literal["last", "first", "best"]


def counted_attempt(
    scripts: list[Script], rule: AttemptRule, quiz: Quiz, findings: list[Finding]
) -> int:
    """Which of one student's rows counts. One with answers, on their own version, comes first."""
    if len(scripts) == 1:
        return 0

    def claim(index: int) -> tuple[bool, bool, float, int]:
        script = scripts[index]
        version = quiz.by_code.get(script.code)
        is_own = version is not None and version.student == script.student
        best = script.marks if rule == "best" else 0
        return not script.is_empty, is_own, best, -index if rule == "first" else index

    counted = max(range(len(scripts)), key=claim)
    rows = ", ".join([f"{s.submission.row_name} ({s.marks:g} marks)" for s in scripts])
    row = scripts[counted].submission.row_name
    by_rule = max(range(len(scripts)), key=lambda index: claim(index)[2:])
    why = f"--attempt {rule}"
    if by_rule != counted:
        why = "it has answers" if scripts[by_rule].is_empty else "it is on their own version"
    text = f"is repeated in rows {rows}. Row {row} counts ({why})."
    findings.append(Finding("repeated", scripts[counted].student, text))
    return counted
