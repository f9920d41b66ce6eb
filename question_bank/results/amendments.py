"""The instructor's corrections to a quiz that has been sat, and what they do to a script."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from grader.key import Key
from grader.listed import mistake_titles
from question_bank.authoring.parameters import number_in
from question_bank.authoring.template import Template
from question_bank.errors import InputError
from question_bank.generation.rekey import rekeyed
from question_bank.model.ids import find_id, short_id
from question_bank.model.item import Item
from question_bank.quiz.quiz import Plan
from question_bank.results.accepting import accepts
from question_bank.results.adopting import Adoption, adopted
from question_bank.results.scripts import MarkedAnswer, Script


@dataclass(frozen=True, slots=True, kw_only=True)
class Acceptance:
    """A further right answer to one part."""

    column: str
    #: As a student would give it, as an expression in the item's values, or a mistake's id.
    answer: str
    #: The code of the one version that it applies to. It is empty if it applies to all.
    version: str = ""
    #: Where it was written, for messages.
    source: str = "An accepted answer"


@dataclass(frozen=True, slots=True, kw_only=True)
class Credit:
    """A share of a part's marks for making a named mistake."""

    #: Its full id, or its short one if no other subject in those columns has that.
    mistake: str
    share: float
    #: It is empty if the credit applies to every part.
    columns: tuple[str, ...] = ()
    #: Where it was written, for messages.
    source: str = "A credit"


@dataclass(frozen=True, slots=True, kw_only=True)
class Amendments:
    #: The columns that are taken out of everyone's total.
    dropped: frozenset[str] = frozenset()
    #: The columns whose marks go to everyone who sat the quiz.
    full_marks: frozenset[str] = frozenset()
    accepted: tuple[Acceptance, ...] = ()
    credits: tuple[Credit, ...] = ()
    adopted: tuple[Adoption, ...] = ()
    #: By a question's number, its corrected template.
    rekeyed: Mapping[int, Template] = field(default_factory=dict)
    #: By a student's id, a version that was not issued to them but that they did sit.
    versions: Mapping[str, str] = field(default_factory=dict)


_Entry = Acceptance | Credit | Adoption


class Amender:
    """Applies amendments to one class, and keeps track of those that never applied."""

    def __init__(self, amendments: Amendments, plan: Plan) -> None:
        self._amendments, self._plan = amendments, plan
        self._used: set[_Entry] = set()
        self._usable_names: dict[_Entry, list[str]] = {}
        #: The full ids that each credit could mean, in all the parts that have been seen so far.
        self._listed: dict[Credit, set[str]] = {}

    def rekeyed(self, items: tuple[Item, ...]) -> tuple[Item, ...]:
        templates = self._amendments.rekeyed
        return tuple(
            rekeyed(item, templates[q.number], q.request) if q.number in templates else item
            for q, item in zip(self._plan.questions, items, strict=True)
        )

    def with_adopted(
        self, script: Script, items: tuple[Item, ...]
    ) -> tuple[Script, tuple[Item, ...]]:
        """An item gains an adopted mistake only where its student made it."""
        changed = list(items)
        for entry in self._amendments.adopted:
            index, question = next(
                (i, q) for i, q in enumerate(self._plan.questions) if entry.column in q.marks
            )
            item, place = changed[index], [*question.marks].index(entry.column)
            self._usable_names[entry] = [
                name for name, text in item.given.items() if number_in(text)
            ]
            if found := adopted(entry, script.answers[entry.column], item, item.parts[place]):
                self._used.add(entry)
                script = script.with_answers({entry.column: found[0]})
                changed[index] = replace(
                    item, parts=(*item.parts[:place], found[1], *item.parts[place + 1 :])
                )
        return script, tuple(changed)

    def amended(self, script: Script, items: tuple[Item, ...], as_sat: tuple[Item, ...]) -> Script:
        """`items` are those that the script was marked on, and `as_sat` those before re-keying."""
        answers = {}
        for question, item, old in zip(self._plan.questions, items, as_sat, strict=True):
            code = script.submission.variants.get(question.number, script.code)
            for column, part, was in zip(question.marks, item.parts, old.parts, strict=True):
                answer = script.answers[column]
                if question.number in self._amendments.rekeyed and part.key != was.key:
                    answer = replace(answer, ruling="The question was re-keyed.")
                answers[column] = self._amended(answer, column, code, item, part.key)
        return script.with_answers(answers)

    def with_full_marks(self, script: Script) -> Script:
        """Full marks go to everyone who sat the quiz, whatever they answered or were given."""
        if script.is_empty and not script.submission.variants:
            return script
        columns = self._amendments.full_marks - self._amendments.dropped
        ruling = "Everyone was given full marks for this question."
        return script.with_answers(
            {
                column: answer.ruled(answer.verdict.out_of, ruling)
                for column, answer in script.answers.items()
                if column in columns and answer.verdict.marks < answer.verdict.out_of
            }
        )

    def unused(self) -> list[str]:
        """A note on each entry that touched no answer, in case it is mistyped."""
        made = self._amendments
        entries: list[_Entry] = [*made.accepted, *made.credits, *made.adopted]
        notes = []
        for entry in entries:
            if entry not in self._used:
                names = ", ".join(self._usable_names.get(entry, []))
                hint = f" An expression here may use {names}." if names else ""
                notes.append(
                    f"{entry.source}: this matches no answer, so it changes no mark.{hint}"
                )
        return notes

    def _amended(
        self, answer: MarkedAnswer, column: str, code: str, item: Item, key: Key
    ) -> MarkedAnswer:
        verdict, credits = answer.verdict, self._credits(column, item, key)
        if column in self._amendments.dropped:
            nothing = replace(verdict, marks=0.0, out_of=0.0, mistakes=(), feedback="")
            return replace(answer, verdict=nothing, titles=(), ruling="The question was dropped.")
        if verdict.marks == verdict.out_of or verdict.status == "blank":
            return answer
        for entry in self._amendments.accepted:
            if entry.column == column and entry.version in ("", code):
                self._usable_names[entry] = [n for n, text in item.given.items() if number_in(text)]
                if accepts(_as_in_key(entry.answer, item, key), answer, item, key):
                    self._used.add(entry)
                    return answer.ruled(verdict.out_of, "This answer was accepted as well.")
        return self._credited(answer, credits)

    def _credits(self, column: str, item: Item, key: Key) -> dict[str, Credit]:
        """The credits for this part's mistakes, by full id."""
        found = {}
        for credit in self._amendments.credits:
            if column in credit.columns or not credit.columns:
                listed = self._listed.setdefault(credit, set())
                listed.update(
                    full
                    for full in map(item.full_id, mistake_titles(key))
                    if credit.mistake in (full, short_id(full))
                )
                try:
                    if meant := find_id(credit.mistake, listed, "mistake"):
                        found[meant] = credit
                except InputError as error:
                    raise InputError(f"{credit.source}: {error}") from None
        return found

    def _credited(self, answer: MarkedAnswer, offered: dict[str, Credit]) -> MarkedAnswer:
        verdict = answer.verdict
        if not answer.mistakes or not offered.keys() >= set(answer.mistakes):
            return answer
        credits = {mistake: offered[mistake] for mistake in answer.mistakes}
        self._used.update(credits.values())
        # Where several mistakes are named, the credit is the least that any of them earns.
        marks = round(min(credit.share for credit in credits.values()) * verdict.out_of, 4)
        marks = max(marks, verdict.marks) if verdict.status == "partial" else marks
        ruling = f"Credit was given for: {'; '.join([t.rstrip('.') for t in answer.titles])}."
        return replace(answer, verdict=replace(verdict, marks=marks), ruling=ruling)


def _as_in_key(accepted: str, item: Item, key: Key) -> str:
    """A mistake's full id becomes the one that the key has for it. Other answers stay as given."""
    return next((m for m in mistake_titles(key) if item.full_id(m) == accepted), accepted)
