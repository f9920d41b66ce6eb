"""Mock exams: sittings that a learner starts at will, and that are marked when handed in."""

import math
from datetime import timedelta

from question_bank.drill.item_source import Exam
from question_bank.drill.records import MOCK, Sitting
from question_bank.drill.sittings import Sittings
from question_bank.errors import InputError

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
        paper = exam.paper(self.drill.fresh_seed())
        return self.begin(exam.id, paper, timedelta(minutes=minutes or _usual_minutes(paper.marks)))

    def hand_in(self, sitting: Sitting) -> None:
        self.mark(sitting)


def _usual_minutes(marks: float) -> int:
    return min(MAX_MINUTES, 5 * math.ceil(marks * MINUTES_A_MARK / 5))
