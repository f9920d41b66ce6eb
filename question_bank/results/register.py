"""Accounting for every row and every student: who is graded, on which version, and who is not."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from question_bank.quiz.codes import is_one_slip_from
from question_bank.quiz.quiz import Quiz, Version
from question_bank.quiz.roster import Student, is_garbled, same_id
from question_bank.results.joining import joined
from question_bank.results.responses import Submission
from question_bank.results.scripts import Script

Kind = Literal["absent", "not graded", "no answers", "unknown", "repeated", "version"]
AttemptRule = Literal["last", "first", "best"]


@dataclass(frozen=True, slots=True)
class Finding:
    kind: Kind
    student: Student
    #: Completes a sentence that starts with the student.
    text: str

    def __str__(self) -> str:
        return f"{self.student} {self.text}"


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
    issued = _issued(quiz)
    findings: list[Finding] = []
    by_student: dict[str, list[Submission]] = {}
    for written in _told_apart(submissions, issued, findings):
        if not (written.student.id or written.withheld or any(written.answers.values())):
            continue  # A spare paper that nobody sat.
        submission, own = _identified(written, quiz, issued)
        if issued and not own:
            findings.append(Finding("unknown", submission.student, _unknown(submission, quiz)))
        elif own and is_garbled(written.student.id) and same_id(written.student.id) not in issued:
            text = f"({_place(written)}) is known by the version: the id is {written.student.id}."
            findings.append(Finding("version", submission.student, text))
        elif not own and not written.student.id:
            text = "has no id, and so is left out of the gradebook files."
            findings.append(Finding("unknown", submission.student, text))
        if submission.withheld:
            text = f"({_place(submission)}) {submission.withheld}"
            findings.append(Finding("not graded", submission.student, text))
        elif settled := _with_version(submission, own, quiz, findings):
            by_student.setdefault(same_id(settled.student.id), []).append(settled)
    attempts = list(map(joined, by_student.values()))
    for rows in attempts:
        if not any(row.doubts or any(row.answers.values()) for row in rows):
            text = f"({_place(rows[0])}) has no answers. Check whether they were absent."
            findings.append(Finding("no answers", rows[0].student, text))
    present = {*by_student, *[same_id(finding.student.id) for finding in findings]}
    for version in quiz.versions:
        if version.student and same_id(version.student.id) not in present:
            findings.append(Finding("absent", version.student, "is absent from the responses."))
    return Register(attempts, findings, _on_hold(attempts, quiz, confirmed, findings))


def _place(submission: Submission) -> str:
    return f"row {_number(submission)}"


def _number(submission: Submission) -> str:
    return f"{submission.row} of {submission.file}" if submission.file else str(submission.row)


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


def _told_apart(
    submissions: list[Submission], issued: dict[str, Version], findings: list[Finding]
) -> Iterator[Submission]:
    """Where ids and addresses disagree, no row may pass for another student's attempt."""
    addresses: dict[str, set[str]] = {}
    ids: dict[str, set[str]] = {}
    for student in [s.student for s in submissions if s.student.id and "@" in s.student.email]:
        addresses.setdefault(same_id(student.id), set()).add(same_id(student.email))
        ids.setdefault(same_id(student.email), set()).add(same_id(student.id))
    for submission in submissions:
        student, row = submission.student, f"({_place(submission)})"
        by_id, by_address = issued.get(same_id(student.id)), issued.get(same_id(student.email))
        if by_id and by_address and by_id is not by_address:
            reason = (
                f"is not graded: it has the id of {by_id.student} and the address of "
                f"{by_address.student}. Correct one of them and grade again."
            )
            yield replace(submission, student=replace(student, id=student.email), withheld=reason)
        elif (
            "@" in student.email
            and len(addresses.get(same_id(student.id), ())) > 1
            and not by_address
        ):
            # A roster's student may have two addresses. With no roster, the address says more.
            known_as = student if by_id else replace(student, id=student.email)
            text = f"{row} gave the id {student.id} from {student.email}, and another address did."
            findings.append(Finding("repeated", (by_id and by_id.student) or known_as, text))
            yield replace(submission, student=known_as)
        else:
            if not by_address and len(ids.get(same_id(student.email), ())) > 1:
                text = f"{row} comes from {student.email}, which gave another id too."
                findings.append(Finding("repeated", student, text))
            yield submission


def _issued(quiz: Quiz) -> dict[str, Version]:
    """Each roster student's version, by id and by any address or name that is theirs alone."""
    named = [(version.student, version) for version in quiz.versions if version.student]
    others: dict[str, list[Version]] = {}
    for student, version in named:
        for alias in {same_id(text) for text in (student.email, student.name) if text}:
            others.setdefault(alias, []).append(version)
    unique = {alias: versions[0] for alias, versions in others.items() if len(versions) == 1}
    return unique | {same_id(student.id): version for student, version in named}


def _identified(
    submission: Submission, quiz: Quiz, issued: dict[str, Version]
) -> tuple[Submission, Version | None]:
    """The submission under the roster's id and name, and the version issued to that student."""
    given = submission.student
    own = next((issued[a] for a in map(same_id, [given.id, given.email]) if a in issued), None)
    coded = quiz.by_code.get(submission.code)
    is_unusable = not given.id or is_garbled(given.id)
    if not own and coded and coded.student and may_be_garbled_from(given.id, coded.student.id):
        own = coded
    if own and own.student:
        return replace(submission, student=own.student), own
    # Rows with no usable id are different people, not one person's attempts.
    name = f"{given.id} {_place(submission)}".strip() if is_unusable else given.id
    return replace(submission, student=replace(given, id=name)), None


def may_be_garbled_from(written: str, student_id: str) -> bool:
    """To a spreadsheet, 2024.1 is 2024.10 and 12000 is 12E3. A lost id could be anyone's."""
    if not written or is_garbled(written):
        return True
    try:
        return float(written.replace(",", ".")) == float(student_id)
    except ValueError:
        return False


def _unknown(submission: Submission, quiz: Quiz) -> str:
    version = quiz.by_code.get(submission.code)
    owner = (
        f" {version.code} was issued to {version.student}." if version and version.student else ""
    )
    return f"({_place(submission)}) is not on the roster.{owner} Check the id."


def _with_version(
    submission: Submission, own: Version | None, quiz: Quiz, findings: list[Finding]
) -> Submission | None:
    code, student, row = submission.code, submission.student, f"({_place(submission)})"
    if submission.variants:
        return submission
    if code in quiz.by_code:
        if own and own.code != code:
            text = f"{row} was issued {own.code} but gave {code}, so the row is marked on {code}."
            if owner := quiz.by_code[code].student:
                text += f" That is the paper of {owner}. Check the id."
            findings.append(Finding("version", student, text))
        return submission
    if own and (not code or is_one_slip_from(code, own.code)):
        if code:
            text = f"{row} gave {code}, which is no version, and is graded on {own.code} as issued."
            findings.append(Finding("version", student, text))
        return replace(submission, code=own.code)
    near = [own.code] if own else [known for known in quiz.by_code if is_one_slip_from(code, known)]
    reason = f"{code} is no version of this quiz" if code else "the version is missing"
    hint = f" It may be {' or '.join(near[:3])}." if near else ""
    text = f"{row} is not graded: {reason}.{hint} Correct the cell and grade again."
    findings.append(Finding("not graded", student, text))
    return None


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
    rows = ", ".join([f"{_number(s.submission)} ({s.marks:g} marks)" for s in scripts])
    row = _number(scripts[counted].submission)
    by_rule = max(range(len(scripts)), key=lambda index: claim(index)[2:])
    why = f"--attempt {rule}"
    if by_rule != counted:
        why = "it has answers" if scripts[by_rule].is_empty else "it is on their own version"
    text = f"is repeated in rows {rows}. Row {row} counts ({why})."
    findings.append(Finding("repeated", scripts[counted].student, text))
    return counted
