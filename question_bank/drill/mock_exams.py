"""Mock exams: sittings that a learner starts at will, and that are marked when handed in."""

import math
from datetime import timedelta

from question_bank.drill.item_source import Exam
from question_bank.drill.read_back import why_unreadable
from question_bank.drill.records import MOCK, AskedQuestion, Sitting, needs_retyping
from question_bank.drill.sittings import Sittings
from question_bank.errors import InputError
from question_bank.model.item import Part

MINUTES_A_MARK = 2
MAX_MINUTES = 600


class MockExams(Sittings):
    kind = MOCK

    def start(self, exam: Exam, minutes: int | None = None) -> Sitting:
        """A new paper, or the one of this exam that is still running."""
        if minutes is not None and not 1 <= minutes <= MAX_MINUTES:
            raise InputError(f"A mock exam lasts from 1 to {MAX_MINUTES} minutes, not {minutes}.")
        if running := self.running(exam.id):
            return running
        turn = sum([earlier.terms.exam == exam.id for earlier in self.all()])
        paper = exam.paper(self.drill.fresh_seed(), turn)
        return self.begin(exam.id, paper, timedelta(minutes=minutes or _usual_minutes(paper.marks)))

    def doubt(self, question: AskedQuestion, part: Part, text: str) -> str:
        """Nobody settles a mock exam's doubts later, so it raises all that practice would."""
        if found := why_unreadable(question, part, text):
            return found
        verdict = question.mark(part, text)
        return verdict.feedback.replace("`", "") if needs_retyping(part, verdict) else ""

    def hand_in(self, sitting: Sitting) -> None:
        self.mark(sitting)


def _usual_minutes(marks: float) -> int:
    return min(MAX_MINUTES, 5 * math.ceil(marks * MINUTES_A_MARK / 5))
