"""The drill that the terminal and the browser share. Its store and its clock are passed in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from grader.key import ChoiceKey, WrittenKey
from grader.marking import mark_against_scheme
from grader.verdict import Verdict
from question_bank.authoring.bank import Bank
from question_bank.drill.choosing import Chooser
from question_bank.drill.records import (
    Attempt,
    Question,
    Score,
    possible_mistakes,
    setting_of,
    skills_of,
)
from question_bank.drill.store import Store
from question_bank.drill.syllabus import Filters, Syllabus
from question_bank.errors import InputError
from question_bank.model.item import Part

MAX_ANSWER = 5000
MAX_DAYS_TO_EXAM = 3650
EVERYTHING = Filters()


class AskAgainError(InputError):
    """The answer could not be read. Nothing was stored, and it costs nothing."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Drill:
    """Each step is stored before it returns, and a step that is repeated changes nothing."""

    bank: Bank
    store: Store
    #: The time now, in the student's time zone.
    clock: Callable[[], datetime]
    seed: str

    @property
    def exam_date(self) -> date | None:
        """None once it has passed."""
        text = self.store.setting("exam-date")
        exam = date.fromisoformat(text) if text else None
        return exam if exam and exam >= self.clock().date() else None

    def set_exam_date(self, text: str) -> None:
        """A date such as 2027-05-14, or "none"."""
        today, exam = self.clock().date(), None
        if text.strip().lower() not in ("", "none"):
            try:
                exam = date.fromisoformat(text.strip())
            except ValueError:
                raise InputError(f"Write the exam date like {today}, not '{text[:40]}'.") from None
            if not 0 <= (exam - today).days <= MAX_DAYS_TO_EXAM:
                raise InputError(f"Give an exam date within ten years from today, not {exam}.")
        self.store.put_setting("exam-date", exam.isoformat() if exam else "")

    def fresh_seed(self) -> str:
        return f"{self.seed}/{self.store.questions_asked()}"

    def ask(self, filters: Filters = EVERYTHING, *, bookmark: str | None = None) -> Question:
        """The next question, or with a bookmark the last one under it if that is unfinished."""
        if bookmark is not None and (last := self.store.bookmarked(bookmark)) and last.open_part:
            return last
        choice = Chooser(
            syllabus=Syllabus(self.bank, filters),
            learner=self.store.learner(),
            today=self.clock().date(),
            exam=self.exam_date,
            seed=self.fresh_seed(),
        ).choose()
        return self.store.add_question(
            choice.item, choice.reason, hunts=choice.hunts, bookmark=bookmark
        )

    def hint(self, question: Question, part: Part, step: int) -> Question:
        """Open the part's hints up to this step, counted from 1."""
        with self.store.writing():
            question = self._as_stored(question)
            is_next = step == question.hints.get(part.id, 0) + 1 and step <= len(part.hints)
            if is_next and _is_waiting(question, part):
                self.store.put_hints(question.id, part.id, step)
            return self._as_stored(question)

    def answer(self, question: Question, part: Part, text: str) -> Question:
        """A blank answer gives up. A written one is kept, and waits for `self_mark`."""
        with self.store.writing():
            question = self._as_stored(question)
            if not _is_waiting(question, part):
                return question
            check_length(text)
            verdict = question.mark(part, text)
            if verdict.status == "review" and not isinstance(part.key, WrittenKey):
                raise AskAgainError(f"{verdict.feedback} Try again: it has cost you nothing.")
            self.store.put_answer(question.id, part.id, text, self.clock())
            if verdict.status != "review":
                self.log(question, part, verdict)
            return self._as_stored(question)

    def self_mark(self, question: Question, part: Part, met: Sequence[bool]) -> Question:
        """Mark a written answer by the points of the scheme that the student says it makes."""
        with self.store.writing():
            question = self._as_stored(question)
            is_held = any(m.id == question.mock and not m.is_finished for m in self.store.mocks())
            if question.awaits_self_marking(part) and not is_held:
                assert isinstance(part.key, WrittenKey)
                self.log(question, part, mark_against_scheme(part.key, met))
            return self._as_stored(question)

    def log(self, question: Question, part: Part, verdict: Verdict) -> Question:
        """Add the verdict on a stored answer to the log, and so to the schedule."""
        item = question.item
        question = replace(question, verdicts=question.verdicts | {part.id: verdict})
        attempt = Attempt(
            at=self.clock(),
            template=item.template,
            tier=item.tier,
            skills=skills_of(item.template, item.skills),
            setting=setting_of(item),
            reason=question.reason,
            is_choice=isinstance(part.key, ChoiceKey),
            hints=question.hints.get(part.id, 0),
            verdict=verdict,
            possible=possible_mistakes(part.key),
            score=_score(question),
        )
        self.store.add_attempt(question.id, attempt)
        return question

    def _as_stored(self, question: Question) -> Question:
        return self.store.question(question.id) or question


def check_length(text: str) -> None:
    if len(text) > MAX_ANSWER:
        raise AskAgainError(f"An answer may have at most {MAX_ANSWER:,} characters. Shorten it.")


def _is_waiting(question: Question, part: Part) -> bool:
    return question.mock is None and question.open_part == part and part.id not in question.answers


def _score(question: Question) -> Score | None:
    """None until it is finished. A mock exam's unreadable answers count neither way."""
    expected = question.answers if question.mock else question.item.parts
    unread = sum([v.out_of for v in question.verdicts.values() if v.status == "review"])
    out_of = round(question.item.marks - unread, 4)
    if len(question.verdicts) < len(expected) or not out_of:
        return None
    return Score(question.marks / out_of, max(question.hints.values(), default=0))
