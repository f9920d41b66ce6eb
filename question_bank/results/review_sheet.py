"""review.csv: the answers that need a person, and the marks and comments that they were given.

It lies in the quiz folder, not among the results, because it is the only record of those marks.
A row with a mark or a comment is never removed. Markers' own sheets are merged into it, and are
never written to, so that several people can work at once.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from question_bank.files import write_csv
from question_bank.generation.stream import Stream
from question_bank.quiz.codes import new_code
from question_bank.quiz.quiz import Plan
from question_bank.quiz.roster import same_id
from question_bank.results.register import may_be_garbled_from
from question_bank.results.review_rows import HEADER, MERGED_FROM, Entry, read_entries
from question_bank.results.scripts import Script
from question_bank.staging import Snapshot, staged

REVIEW = "review.csv"
_SHEET_SUFFIXES = (".csv", ".xlsx", ".ods")

_NOT_APPLIED = "Not applied:"
_CHANGED = (
    f"{_NOT_APPLIED} the answer has changed, or the row was copied from another. "
    "Check the mark, then empty the check cell."
)


class ReviewSheet:
    def __init__(self, folder: Path, plan: Plan) -> None:
        self.path = folder / REVIEW
        self._snapshot = Snapshot.of(self.path)
        self._entries = read_entries(self.path, plan) if self.path.exists() else []
        # A marker who starts from a copy of review.csv has other markers' rows in it too.
        self._markers = [
            entry
            for sheet in _markers_sheets(self.path)
            for entry in read_entries(sheet, plan)
            if not entry.merged_from
        ]
        self._by_student: dict[tuple[str, str], list[Entry]] = defaultdict(list)
        self._by_check: dict[tuple[str, str], list[Entry]] = defaultdict(list)
        for entry in [*self._entries, *self._markers]:
            self._by_student[same_id(entry.cells["student"]), entry.column].append(entry)
            self._by_check[entry.check, entry.column].append(entry)
        self._matched: set[Entry] = set()
        self._merged: dict[Entry, Entry] = {}
        self._pending: list[dict[str, str]] = []

    def settle(self, script: Script) -> None:
        """Apply the marks and comments given to this script's answers."""
        for column, answer in script.answers.items() if self._by_student else ():
            entries = self._entries_for(script, column)
            entry = self._decision(entries)
            if _dispute(self._in_force(entries)):
                script.answers[column] = answer.held("its markers disagree")
            elif entry and entry.check in ("", _check(script, column)):
                settled = replace(answer, comment=entry.cells["comment"])
                if entry.marks is not None and answer.verdict.out_of:
                    settled = settled.ruled(entry.marks, "Marked by the instructor.")
                script.answers[column] = settled

    def record(self, script: Script) -> Iterator[str]:
        """List a counted script's open answers, and yield a note on each mark not applied."""
        waiting = script.columns_with("review")
        for column in script.answers if self._by_student else waiting:
            entries = self._entries_for(script, column)
            if entry := self._decision(entries):
                self._matched.update(entries)
                self._merged[entries[0]] = entry
                for note in self._refresh(entry, entries, _row(script, column)):
                    yield f"{self.path}: {script.student}, {column}. {note}"
            elif column in waiting:
                self._pending.append(_row(script, column))

    def _refresh(self, entry: Entry, entries: list[Entry], fresh: dict[str, str]) -> Iterator[str]:
        """Bring the row up to date with the script, and say what keeps a mark from counting."""
        if dispute := _dispute(self._in_force(entries)):
            entry.cells |= fresh | {"reason": f"{_NOT_APPLIED} {dispute}. Enter the mark here."}
            yield entry.cells["reason"]
        elif entry.check in ("", fresh["check"]):
            reason = entry.cells["reason"]
            entry.cells |= fresh | {"reason": "" if reason.startswith(_NOT_APPLIED) else reason}
            if overruled := _dispute([e for e in entries if not e.merged_from]):
                yield f"{overruled}. The mark in {REVIEW} counts."
        else:
            entry.cells |= {"answer": fresh["answer"], "reason": _CHANGED}
            yield _CHANGED

    def _entries_for(self, script: Script, column: str) -> list[Entry]:
        """The rows about this answer, with that of review.csv first."""
        own = self._by_student.get((same_id(script.student.id), column), [])
        # The check finds a row whose long id a spreadsheet has rounded to 1.2E+11.
        garbled = [
            entry
            for entry in self._by_check.get((_check(script, column), column), [])
            if may_be_garbled_from(entry.cells["student"], script.student.id)
            and entry.sheet not in [other.sheet for other in own]
        ]
        return sorted([*own, *garbled], key=lambda entry: entry.sheet != self.path)

    def _in_force(self, entries: list[Entry]) -> list[Entry]:
        """A mark typed in review.csv decides. A row merged into it yields to the markers' own."""
        by_hand = [entry for entry in entries if not entry.merged_from]
        final = [e for e in by_hand if e.sheet == self.path and e.marks is not None]
        return final or by_hand or entries

    def _decision(self, entries: list[Entry]) -> Entry | None:
        """The row that review.csv will hold."""
        rows = self._in_force(entries)
        if all(row.sheet == self.path for row in rows):
            return next(iter(rows), None)
        marked = next((row for row in rows if row.marks is not None), rows[0])
        # A comment that was typed in review.csv may hold the markers' own from the last merge.
        comments = [row.cells["comment"] for row in rows]
        comments = [c for i, c in enumerate(comments) if c and c not in " ".join(comments[:i])]
        cells = {
            name: text for row in [*entries, marked] for name, text in row.cells.items() if text
        }
        merged = Entry(self.path, marked.cells | cells, marked.column, marked.marks)
        merged.cells |= {"marks": marked.cells["marks"], "comment": " ".join(comments)}
        if _dispute(rows):
            merged.marks, merged.cells["marks"] = None, ""
        if rows[0].sheet != self.path:
            merged.merged_from = ", ".join([row.sheet.name for row in rows])
        return merged

    def unmatched(self) -> Iterator[str]:
        for entry in [*self._entries, *self._markers]:
            if entry not in self._matched:
                who = entry.cells["student"]
                yield f"{entry.sheet}: '{who}' is not in these responses. The row is kept."

    def save(self) -> None:
        entries = [self._merged.get(entry, entry) for entry in self._entries]
        entries += [new for first, new in self._merged.items() if first.sheet != self.path]
        rows = [*self._pending, *map(_cells, entries)]
        header = [*dict.fromkeys([*HEADER, *[name for row in rows for name in row if row[name]]])]
        with staged(self.path.parent, read=[self._snapshot]) as scratch:
            if rows or self.path.exists():
                write_csv(scratch / REVIEW, [header, *[list(map(row.get, header)) for row in rows]])


def _markers_sheets(review: Path) -> list[Path]:
    """Such as review-anna.xlsx, or the "review (1).csv" that a shared drive makes of a clash."""
    return [
        path
        for path in sorted(review.parent.iterdir())
        if path.name.lower().startswith(review.stem)
        and path.suffix.lower() in _SHEET_SUFFIXES
        and not (review.exists() and path.samefile(review))
    ]


def _dispute(entries: list[Entry]) -> str:
    """Who gives which mark, if they differ."""
    marked = [entry for entry in entries if entry.marks is not None]
    if len({entry.marks for entry in marked}) < 2:
        return ""
    return " and ".join([f"{entry.sheet.name} gives {entry.marks:g}" for entry in marked])


def _cells(entry: Entry) -> dict[str, str]:
    if not entry.merged_from:
        return entry.cells
    return entry.cells | {MERGED_FROM: f"{entry.merged_from} {entry.stamp()}"}


def _check(script: Script, column: str) -> str:
    """Ties a mark to the answer that it was given for."""
    text = script.answers[column].text
    return new_code(Stream(same_id(script.student.id), script.code, column, *text.split()))


def _row(script: Script, column: str) -> dict[str, str]:
    answer = script.answers[column]
    return {
        "student": script.student.id,
        "name": script.student.name,
        "question": column,
        "answer": answer.text[:30_000],  # A spreadsheet's cell holds little more.
        "reason": answer.verdict.feedback,
        "expected": answer.expected,
        "out_of": f"{answer.verdict.out_of:g}",
        "check": _check(script, column),
    }
