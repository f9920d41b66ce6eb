"""Accounting for every row and every student: who is graded, on which version, and who is not."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from question_bank.quiz.codes import is_one_typo_from
from question_bank.quiz.quiz import Quiz, Version
from question_bank.quiz.roster import Student, is_garbled, same_id
from question_bank.results.findings import Finding
from question_bank.results.identity import identified, issued_versions, told_apart
from question_bank.results.joining import joined
from question_bank.results.submission import Submission


@dataclass(frozen=True, slots=True)
class Register:
    #: For each student their rows in order, each with its version code settled.
    attempts: list[list[Submission]]
    findings: list[Finding]
    #: Each student whose marks on a version must wait for the instructor, with that version.
    on_hold: set[tuple[Student, str]]


def take_register(
    quiz: Quiz, submissions: list[Submission], confirmed: Mapping[str, str]
) -> Register:
    """`confirmed` holds versions that the instructor knows students to have sat, by their ids."""
    issued = issued_versions(quiz)
    findings: list[Finding] = []
    by_student: dict[str, list[Submission]] = {}
    for written in told_apart(submissions, issued, findings):
        if not (written.student.id or written.withheld or any(written.answers.values())):
            continue  # A spare paper that nobody sat.
        submission, own = identified(written, quiz, issued)
        if issued and not own:
            findings.append(Finding("unknown", submission.student, _unknown(submission, quiz)))
        elif own and is_garbled(written.student.id) and same_id(written.student.id) not in issued:
            text = (
                f"(row {written.row_name}) is known by the version: the id is {written.student.id}."
            )
            findings.append(Finding("version", submission.student, text))
        elif not own and not written.student.id:
            text = "has no id, and so is left out of the gradebook files."
            findings.append(Finding("unknown", submission.student, text))
        if submission.withheld:
            text = f"(row {submission.row_name}) {submission.withheld}"
            findings.append(Finding("not graded", submission.student, text))
        elif settled := _with_version(submission, own, quiz, findings):
            by_student.setdefault(same_id(settled.student.id), []).append(settled)
    attempts = list(map(joined, by_student.values()))
    for rows in attempts:
        if not any(row.doubts or any(row.answers.values()) for row in rows):
            text = f"(row {rows[0].row_name}) has no answers. Check whether they were absent."
            findings.append(Finding("no answers", rows[0].student, text))
    present = {*by_student, *[same_id(finding.student.id) for finding in findings]}
    for version in quiz.versions:
        if version.student and same_id(version.student.id) not in present:
            findings.append(Finding("absent", version.student, "is absent from the responses."))
    return Register(attempts, findings, _on_hold(attempts, quiz, confirmed, findings))


def _on_hold(
    attempts: list[list[Submission]],
    quiz: Quiz,
    confirmed: Mapping[str, str],
    findings: list[Finding],
) -> set[tuple[Student, str]]:
    """Whoever gives a classmate's version code could have copied that classmate's answers."""
    sat_by: dict[str, dict[Student, None]] = {}
    for row in [row for rows in attempts for row in rows]:
        if not row.variants and any(row.answers.values()):
            sat_by.setdefault(row.code, {})[row.student] = None
    roster = {version.student for version in quiz.versions}
    held = set()
    for code, students in sat_by.items():
        owner = quiz.by_code[code].student
        for student in students if len(students) > 1 else ():
            # Students who are not on a roster are meant to share the unnamed versions.
            has_no_claim = student != owner and (owner is not None or student in roster)
            if has_no_claim and confirmed.get(same_id(student.id)) != code:
                other = next(other for other in students if other != student)
                text = (
                    f"gave {code}, as {other} did, so the marks wait in review.csv and are left "
                    "out of the gradebook files. If they did sit that paper, put "
                    f"'versions: {{{student.id}: {code}}}' in amendments.yaml."
                )
                findings.append(Finding("version", student, text))
                held.add((student, code))
    return held


def _unknown(submission: Submission, quiz: Quiz) -> str:
    version = quiz.by_code.get(submission.code)
    owner = (
        f" {version.code} was issued to {version.student}." if version and version.student else ""
    )
    return f"(row {submission.row_name}) is not on the roster.{owner} Check the id."


def _with_version(
    submission: Submission, own: Version | None, quiz: Quiz, findings: list[Finding]
) -> Submission | None:
    code, student, row = submission.code, submission.student, f"(row {submission.row_name})"
    if submission.variants:
        return submission
    if code in quiz.by_code:
        if own and own.code != code:
            text = f"{row} was issued {own.code} but gave {code}, so the row is marked on {code}."
            if owner := quiz.by_code[code].student:
                text += f" That is the paper of {owner}. Check the id."
            findings.append(Finding("version", student, text))
        return submission
    if own and (not code or is_one_typo_from(code, own.code)):
        if code:
            text = f"{row} gave {code}, which is no version, and is graded on {own.code} as issued."
            findings.append(Finding("version", student, text))
        return replace(submission, code=own.code)
    near = [own.code] if own else [known for known in quiz.by_code if is_one_typo_from(code, known)]
    reason = f"{code} is no version of this quiz" if code else "the version is missing"
    hint = f" It may be {' or '.join(near[:3])}." if near else ""
    text = f"{row} is not graded: {reason}.{hint} Correct the cell and grade again."
    findings.append(Finding("not graded", student, text))
    return None
