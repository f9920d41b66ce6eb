"""The drill that the terminal and the browser share. All that it depends on is passed in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from grader.reading.spelling import is_blank
from grader.verdict import Verdict
from question_bank.drill.answer_kinds import answer_kind
from question_bank.drill.item_search import ItemSearch
from question_bank.drill.item_source import ItemSource
from question_bank.drill.next_question import QuestionChooser
from question_bank.drill.records import (
    MOCK,
    AskedQuestion,
    Attempt,
    Score,
    mistakes_in,
    needs_retyping,
    setting_of,
    skills_of,
)
from question_bank.drill.store import History, Store
from question_bank.drill.syllabus import TYPED, Filters, Syllabus
from question_bank.errors import InputError
from question_bank.model.item import Part
from question_bank.model.listing import Listing

MAX_ANSWER = 5000
MAX_DAYS_TO_EXAM = 3650
EVERYTHING = Filters()


class AskAgainError(InputError):
    """The answer could not be read. Nothing was stored, and it costs nothing."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Drill:
    """Each step is stored before it returns, and a step that is repeated changes nothing."""

    #: Who is practising, by an id that the store knows them by.
    learner: str
    source: ItemSource
    store: Store
    #: The time now, in the student's time zone.
    clock: Callable[[], datetime]
    seed: str

    @property
    def history(self) -> History:
        return self.store.history_of(self.learner)

    def syllabus(self, filters: Filters = EVERYTHING) -> Syllabus:
        return Syllabus(self.source.listings(), filters)

    @property
    def exam_date(self) -> date | None:
        """None once it has passed."""
        text = self.history.setting("exam-date")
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
        self.history.put_setting("exam-date", exam.isoformat() if exam else "")

    def fresh_seed(self) -> str:
        return f"{self.seed}/{self.history.questions_asked()}"

    def ask(
        self, filters: Filters = EVERYTHING, *, bookmark: str | None = None, mistake: str = ""
    ) -> AskedQuestion:
        """The next question, or with a bookmark the last one under it if that is unfinished.

        Given the full id of an open mistake, it is one in which that can be made, if any is.
        """
        syllabus = self.syllabus(filters)
        last = None if bookmark is None else self.history.bookmarked(bookmark)
        # A question that was left while other subjects were being practised is not asked here.
        offered = [listing.full_id for listing in syllabus.listings]
        is_waiting = last and last.open_part and last.item.full_template in offered
        if (
            last
            and is_waiting
            and mistake in ("", last.hunts)
            and not self.source.withholds(last.item)
        ):
            return last
        seed = self.fresh_seed()
        choice = QuestionChooser(
            search=ItemSearch(
                source=self.source,
                seed=seed,
                last_asked=self.history.last_asked,
                prefers_typing=filters.form == TYPED,
            ),
            syllabus=syllabus,
            standing=self.history.standing(),
            today=self.clock().date(),
            exam=self.exam_date,
            seed=seed,
        ).choose(mistake)
        return self.history.add_question(
            choice.item, choice.reason, hunts=choice.hunts, bookmark=bookmark
        )

    def hint(self, question: AskedQuestion, part: Part, step: int) -> AskedQuestion:
        """Open the part's hints up to this step, counted from 1."""
        with self.history.writing():
            question = self._as_stored(question)
            is_next = step == question.hints.get(part.id, 0) + 1 and step <= len(part.hints)
            if is_next and _is_waiting(question, part):
                self.history.put_hints(question.id, part.id, step)
            return self._as_stored(question)

    def answer(self, question: AskedQuestion, part: Part, text: str) -> AskedQuestion:
        """An empty answer gives up. A written one is kept, and waits for `self_mark`."""
        with self.history.writing():
            question = self._as_stored(question)
            if not _is_waiting(question, part):
                return question
            check_length(text)
            if text and is_blank(text):
                raise AskAgainError(
                    "That is not an answer yet. Try again: it has cost you nothing."
                )
            verdict = question.mark(part, text)
            if needs_retyping(part, verdict):
                raise AskAgainError(f"{verdict.feedback} Try again: it has cost you nothing.")
            self.history.put_answer(question.id, part.id, text, self.clock())
            if verdict.status != "review":
                self.log(question, part, verdict)
            return self._as_stored(question)

    def self_mark(self, question: AskedQuestion, part: Part, met: Sequence[bool]) -> AskedQuestion:
        """Mark a written answer by the points of the scheme that the student says it makes."""
        with self.history.writing():
            question = self._as_stored(question)
            mark_points = answer_kind(part.key).mark_points
            if mark_points and question.awaits_self_marking(part) and self._may_self_mark(question):
                self.log(question, part, mark_points(met))
            return self._as_stored(question)

    def log(self, question: AskedQuestion, part: Part, verdict: Verdict) -> AskedQuestion:
        """Add the verdict on a stored answer to the log, and so to the schedule."""
        item, listing = question.item, Listing.of(question.item)
        question = replace(question, verdicts=question.verdicts | {part.id: verdict})
        attempt = Attempt(
            at=self.clock(),
            template=listing.full_id,
            tier=item.tier,
            skills=skills_of(listing),
            setting=setting_of(item),
            reason=question.reason,
            is_choice=bool(answer_kind(part.key).options),
            hints=question.hints.get(part.id, 0),
            verdict=verdict,
            possible=mistakes_in(item, part),
            mistakes=tuple(map(item.full_id, verdict.mistakes)),
            score=_score(question),
        )
        self.history.add_attempt(question.id, attempt)
        return question

    def _may_self_mark(self, question: AskedQuestion) -> bool:
        """Whether it is for the student to mark: in practice, or in a mock exam that is over."""
        return question.sitting is None or any(
            sitting.id == question.sitting and sitting.is_handed_in and sitting.terms.kind == MOCK
            for sitting in self.history.sittings()
        )

    def _as_stored(self, question: AskedQuestion) -> AskedQuestion:
        return self.history.question(question.id) or question


def check_length(text: str) -> None:
    if len(text) > MAX_ANSWER:
        raise AskAgainError(f"An answer may have at most {MAX_ANSWER:,} characters. Shorten it.")


def _is_waiting(question: AskedQuestion, part: Part) -> bool:
    return (
        question.sitting is None and question.open_part == part and part.id not in question.answers
    )


def _score(question: AskedQuestion) -> Score | None:
    """It is None until the question is finished. A sitting's unreadable answers do not count."""
    expected = question.answers if question.sitting else question.item.parts
    unread = sum([v.out_of for v in question.verdicts.values() if v.status == "review"])
    out_of = round(question.item.marks - unread, 4)
    if len(question.verdicts) < len(expected) or not out_of:
        return None
    return Score(question.marks / out_of, max(question.hints.values(), default=0))
