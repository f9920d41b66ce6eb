"""Timed sittings. Answers are stored as they are given, and none is marked until the end."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import ClassVar

from grader.reading.spelling import is_blank
from grader.verdict import Verdict
from question_bank.drill.answer_kinds import is_written
from question_bank.drill.engine import Drill, check_length
from question_bank.drill.item_source import DrawnPaper
from question_bank.drill.records import AskedQuestion, Sitting, Terms
from question_bank.model.item import Part

#: An answer sent as the time runs out must still arrive.
GRACE = timedelta(seconds=5)


@dataclass(frozen=True, slots=True)
class Edit:
    """A new answer to one part of a sitting."""

    question: int
    part: str
    text: str
    #: When it was made, if that was not just now.
    at: datetime | None = None

    def made_at(self, now: datetime) -> datetime:
        return min(self.at.astimezone(now.tzinfo), now) if self.at else now

    def is_overtaken(self, answered: datetime | None, now: datetime) -> bool:
        """It can arrive long after it was made, when another page has given a newer answer."""
        return answered is not None and self.made_at(now) < answered <= now


@dataclass(frozen=True)
class Sittings:
    """A learner's sittings of one kind. A subclass names the kind, and says when to `mark`."""

    kind: ClassVar[str]
    drill: Drill

    def begin(self, exam: str, paper: DrawnPaper, time_allowed: timedelta) -> Sitting:
        """A sitting of this paper, unless one of the same exam is still running."""
        history, now = self.drill.history, self.drill.clock()
        terms = Terms(
            kind=self.kind,
            exam=exam,
            title=paper.title,
            instructions=paper.instructions,
            formula_sheet=paper.formula_sheet,
            marks=paper.marks,
            starts=now,
            ends=now + time_allowed,
        )
        with history.writing():
            if running := self.running(exam):
                return running
            number = history.add_sitting(terms)
            for item in paper.items:
                history.add_question(item, "sitting", sitting=number)
        return Sitting(number, terms, is_handed_in=False, marks=0)

    def running(self, exam: str) -> Sitting | None:
        return next((s for s in self.all() if s.terms.exam == exam and not s.is_handed_in), None)

    def all(self) -> list[Sitting]:
        """The latest first."""
        self.hand_in_overdue()
        return self._as_stored()

    def find(self, number: int) -> Sitting | None:
        return next((sitting for sitting in self.all() if sitting.id == number), None)

    def seconds_left(self, sitting: Sitting) -> int:
        return max(0, math.ceil((sitting.terms.ends - self.drill.clock()).total_seconds()))

    def save(self, sitting: Sitting, edits: Iterable[Edit]) -> bool:
        """Keep answers; a blank takes one back. False if it is too late."""
        history = self.drill.history
        with history.writing():
            if (self.find(sitting.id) or sitting).is_handed_in:
                return False
            for edit in edits:
                question = history.question(edit.question)
                if question and question.sitting == sitting.id and question.part(edit.part):
                    self._apply(edit)
        return True

    def _apply(self, edit: Edit) -> None:
        history, now = self.drill.history, self.drill.clock()
        check_length(edit.text)
        if edit.is_overtaken(history.answered_at(edit.question, edit.part), now):
            return
        if is_blank(edit.text):
            history.drop_answer(edit.question, edit.part)
        else:
            history.put_answer(edit.question, edit.part, edit.text, edit.made_at(now))

    def hand_in(self, sitting: Sitting) -> None:
        self.drill.history.hand_in(sitting.id)

    def hand_in_overdue(self) -> None:
        for sitting in self._as_stored():
            if not sitting.is_handed_in and self.drill.clock() > sitting.terms.ends + GRACE:
                self.hand_in(sitting)

    def mark(self, sitting: Sitting) -> None:
        """End the sitting and log its verdicts, so that its mistakes come back in practice.

        Written answers are left for a person to mark.
        """
        history = self.drill.history
        with history.writing():
            history.hand_in(sitting.id)
            for question in history.questions_in(sitting.id):
                self._mark(question)

    def _mark(self, question: AskedQuestion) -> None:
        for part in question.item.parts:
            is_unmarked = part.id in question.answers and part.id not in question.verdicts
            if is_unmarked and not is_written(part.key):
                question = self.drill.log(question, part, final_verdict(question, part))

    def _as_stored(self) -> list[Sitting]:
        return [s for s in self.drill.history.sittings() if s.terms.kind == self.kind]


def final_verdict(question: AskedQuestion, part: Part) -> Verdict:
    """The verdict in the log. A part that was left out is not in the log, and is blank."""
    return question.verdicts.get(part.id) or question.mark(part, question.answers.get(part.id, ""))
