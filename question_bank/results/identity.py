"""Which student a submission is from, when its id may be missing, garbled or someone else's."""

from collections.abc import Iterator
from dataclasses import replace

from question_bank.quiz.quiz import Quiz, Version
from question_bank.quiz.roster import is_garbled, same_id
from question_bank.results.findings import Finding
from question_bank.results.submission import Submission


def told_apart(
    submissions: list[Submission], issued: dict[str, Version], findings: list[Finding]
) -> Iterator[Submission]:
    """Where ids and addresses disagree, no row may pass for another student's attempt."""
    addresses: dict[str, set[str]] = {}
    ids: dict[str, set[str]] = {}
    for student in [s.student for s in submissions if s.student.id and "@" in s.student.email]:
        addresses.setdefault(same_id(student.id), set()).add(same_id(student.email))
        ids.setdefault(same_id(student.email), set()).add(same_id(student.id))
    for submission in submissions:
        student, row = submission.student, f"(row {submission.row_name})"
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


def issued_versions(quiz: Quiz) -> dict[str, Version]:
    """Each roster student's version, by id and by any address or name that is theirs alone."""
    named = [(version.student, version) for version in quiz.versions if version.student]
    others: dict[str, list[Version]] = {}
    for student, version in named:
        for alias in {same_id(text) for text in (student.email, student.name) if text}:
            others.setdefault(alias, []).append(version)
    unique = {alias: versions[0] for alias, versions in others.items() if len(versions) == 1}
    return unique | {same_id(student.id): version for student, version in named}


def identified(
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
    name = f"{given.id} row {submission.row_name}".strip() if is_unusable else given.id
    return replace(submission, student=replace(given, id=name)), None


def may_be_garbled_from(written: str, student_id: str) -> bool:
    """To a spreadsheet, 2024.1 is 2024.10 and 12000 is 12E3. A lost id could be anyone's."""
    if not written or is_garbled(written):
        return True
    try:
        return float(written.replace(",", ".")) == float(student_id)
    except ValueError:
        return False
