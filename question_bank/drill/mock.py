"""Timed mock exams. Answers are stored as they are given, and none is marked until the end."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from grader.key import WrittenKey
from grader.reading.spelling import is_blank
from grader.verdict import Verdict
from question_bank.authoring.bank import Bank
from question_bank.drill.engine import Drill, check_length
from question_bank.drill.records import Mock, MockPaper, Question
from question_bank.errors import InputError
from question_bank.generation.generate import generate
from question_bank.model.item import Part
from question_bank.quiz.blueprint import Blueprint
from question_bank.quiz.formula_sheet import formula_sheet
from question_bank.quiz.repeats import without_repeats
from question_bank.watcher import Watcher

MINUTES_A_MARK = 2
MAX_MINUTES = 600
#: An answer sent as the time runs out must still arrive.
GRACE = timedelta(seconds=5)


@dataclass(frozen=True, slots=True)
class MockExams:
    drill: Drill

    def start(self, blueprint: Blueprint, minutes: int | None = None) -> Mock:
        """A new paper, or the one from this blueprint that is still running."""
        if minutes is not None and not 1 <= minutes <= MAX_MINUTES:
            raise InputError(f"A mock exam lasts from 1 to {MAX_MINUTES} minutes, not {minutes}.")
        drill, spec, source = self.drill, blueprint.spec, str(blueprint.place.path.resolve())
        for mock in self.all():
            if mock.paper.source == source and not mock.is_finished:
                return mock
        bank = Bank(drill.bank.folders, spec.notation) if spec.notation else drill.bank
        bank, seed = bank.around(blueprint.place.path), drill.fresh_seed()
        chosen = blueprint.questions(bank, seed)
        templates = [template for template, _ in chosen]
        drawn = [generate(t, f"{seed}/{n}", request) for n, (t, request) in enumerate(chosen, 1)]
        items, _ = without_repeats(drawn, chosen)
        marks, now = round(sum([item.marks for item in items]), 4), drill.clock()
        paper = MockPaper(
            source=source,
            title=spec.title,
            instructions=spec.instructions,
            formula_sheet=formula_sheet(templates, bank, Watcher()) if spec.formula_sheet else (),
            marks=marks,
            starts=now,
            ends=now + timedelta(minutes=minutes or _usual_minutes(marks)),
        )
        with drill.store.writing():
            number = drill.store.add_mock(paper)
            for item in items:
                drill.store.add_question(item, "mock", mock=number)
        return Mock(number, paper, is_finished=False, marks=0)

    def all(self) -> list[Mock]:
        """The latest first."""
        self.finish_overdue()
        return self.drill.store.mocks()

    def finish_overdue(self) -> None:
        for mock in self.drill.store.mocks():
            if not mock.is_finished and self.drill.clock() > mock.paper.ends + GRACE:
                self.finish(mock)

    def find(self, number: int) -> Mock | None:
        return next((mock for mock in self.all() if mock.id == number), None)

    def seconds_left(self, mock: Mock) -> int:
        return max(0, math.ceil((mock.paper.ends - self.drill.clock()).total_seconds()))

    def save(self, mock: Mock, answers: Mapping[tuple[int, str], str]) -> bool:
        """Keep answers, by question and part; a blank takes one back. False if it is too late."""
        store = self.drill.store
        with store.writing():
            if (self.find(mock.id) or mock).is_finished:
                return False
            for question in store.mock_questions(mock.id):
                for part in question.item.parts:
                    text = answers.get((question.id, part.id))
                    if text is None or text == question.answers.get(part.id):
                        continue
                    check_length(text)
                    if is_blank(text):
                        store.drop_answer(question.id, part.id)
                    else:
                        store.put_answer(question.id, part.id, text, self.drill.clock())
        return True

    def finish(self, mock: Mock) -> None:
        """Mark the paper. Written answers then wait for the student to mark them."""
        store = self.drill.store
        with store.writing():
            store.finish_mock(mock.id)
            for question in store.mock_questions(mock.id):
                self._mark(question)

    def _mark(self, question: Question) -> None:
        for part in question.item.parts:
            is_unmarked = part.id in question.answers and part.id not in question.verdicts
            if is_unmarked and not isinstance(part.key, WrittenKey):
                question = self.drill.log(question, part, final_verdict(question, part))


def final_verdict(question: Question, part: Part) -> Verdict:
    """The verdict in the log. A part that was left out is not in the log, and is blank."""
    return question.verdicts.get(part.id) or question.mark(part, question.answers.get(part.id, ""))


def _usual_minutes(marks: float) -> int:
    return min(MAX_MINUTES, 5 * math.ceil(marks * MINUTES_A_MARK / 5))
