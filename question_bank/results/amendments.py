"""amendments.yaml: the instructor's corrections to a quiz that has been sat."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from pydantic import Field

from grader.key import Key
from question_bank.authoring.bank import BUILT_IN, SUFFIXES, Bank
from question_bank.authoring.document import Place, read
from question_bank.authoring.parameters import number_in
from question_bank.authoring.schema import Share, Spec, Texts
from question_bank.authoring.template import Template
from question_bank.errors import InputError
from question_bank.generation.rekey import rekeyed
from question_bank.model.item import Item
from question_bank.quiz.codes import tidy_code
from question_bank.quiz.quiz import Plan, Quiz
from question_bank.quiz.roster import same_id
from question_bank.quiz.template_copies import COPIES
from question_bank.results.accepting import accepts
from question_bank.results.responses import column_named
from question_bank.results.scripts import Answer, Script

AMENDMENTS = "amendments"


class AcceptSpec(Spec):
    question: str
    answer: str = Field(description="As a student would give it, or an expression in the values.")
    version: str | None = None


class CreditSpec(Spec):
    mistake: str
    share: Share
    question: str | None = None


class AmendmentsSpec(Spec):
    """Corrections that `qbank grade` applies."""

    drop: Texts = []
    full_marks: Texts = Field([], description="Questions or parts that everyone is given.")
    accept: list[AcceptSpec] = []
    credit: list[CreditSpec] = []
    rekey: dict[str, str] = Field({}, description="For a question, its corrected template.")
    versions: dict[str, str] = Field({}, description="For a student, a version that they did sit.")


@dataclass
class Amendments:
    plan: Plan
    dropped: set[str] = field(default_factory=set)
    awarded: set[str] = field(default_factory=set)
    #: Each student's id, with a version that was not issued to them but that they did sit.
    versions: dict[str, str] = field(default_factory=dict)
    #: Each with the columns that it applies to.
    accepted: list[tuple[list[str], AcceptSpec, Place]] = field(default_factory=list)
    credits: list[tuple[list[str], CreditSpec, Place]] = field(default_factory=list)
    templates: dict[int, Template] = field(default_factory=dict)
    _values: dict[Place, list[str]] = field(default_factory=dict)
    _uses: Counter[Place] = field(default_factory=Counter)

    def rekey(self, items: tuple[Item, ...]) -> tuple[Item, ...]:
        return tuple(
            [
                rekeyed(item, self.templates[q.number], q.request)
                if q.number in self.templates
                else item
                for q, item in zip(self.plan.questions, items, strict=True)
            ]
        )

    def apply(self, script: Script, items: tuple[Item, ...], as_sat: tuple[Item, ...]) -> None:
        if not (self.dropped or self.accepted or self.credits or self.templates):
            return
        for question, item, old in zip(self.plan.questions, items, as_sat, strict=True):
            code = script.submission.variants.get(question.number, script.code)
            for column, part, was in zip(question.marks, item.parts, old.parts, strict=True):
                answer = script.answers[column]
                if question.number in self.templates and part.key != was.key:
                    answer = replace(answer, ruling="The question was re-keyed.")
                script.answers[column] = self._amended(answer, column, code, item, part.key)

    def award(self, script: Script) -> None:
        """Full marks go to everyone who sat the quiz, whatever they answered or were given."""
        if script.is_empty and not script.submission.variants:
            return
        for column in self.awarded - self.dropped:
            answer = script.answers[column]
            if answer.verdict.marks < answer.verdict.out_of:
                ruling = "Everyone was given full marks for this question."
                script.answers[column] = answer.ruled(answer.verdict.out_of, ruling)

    def _amended(self, answer: Answer, column: str, code: str, item: Item, key: Key) -> Answer:
        verdict = answer.verdict
        if column in self.dropped:
            nothing = replace(verdict, marks=0.0, out_of=0.0, mistakes=(), feedback="")
            return replace(answer, verdict=nothing, titles=(), ruling="The question was dropped.")
        if verdict.marks == verdict.out_of or verdict.status == "blank":
            return answer
        for columns, spec, place in self.accepted:
            applies = column in columns and code == tidy_code(spec.version or code)
            if applies:
                self._values[place] = [n for n, text in item.given.items() if number_in(text)]
            if applies and accepts(spec.answer, answer, item, key):
                self._uses[place] += 1
                ruling = "This answer was accepted as well."
                return answer.ruled(verdict.out_of, ruling)
        shares = {
            spec.mistake: (spec.share, place)
            for columns, spec, place in self.credits
            if column in columns and spec.mistake in verdict.mistakes
        }
        # Where several slips are named, the credit is the least that any of them earns.
        if shares and shares.keys() >= set(verdict.mistakes):
            self._uses.update([place for _, place in shares.values()])
            marks = round(min([share for share, _ in shares.values()]) * verdict.out_of, 4)
            marks = max(marks, verdict.marks) if verdict.status == "partial" else marks
            ruling = f"Credit was given for: {'; '.join([t.rstrip('.') for t in answer.titles])}."
            return replace(answer, verdict=replace(verdict, marks=marks), ruling=ruling)
        return answer

    def idle(self) -> Iterator[str]:
        """A note on each entry that touched no answer, in case it is mistyped."""
        for _, _, place in [*self.accepted, *self.credits]:
            if not self._uses[place]:
                names = ", ".join(self._values.get(place, []))
                hint = f" An expression here may use {names}." if names else ""
                yield f"{place}: this matches no answer, so it changes no mark.{hint}"


def read_amendments(folder: Path, quiz: Quiz) -> Amendments:
    plan, amendments = quiz.plan, Amendments(quiz.plan)
    paths = [path for suffix in SUFFIXES if (path := folder / f"{AMENDMENTS}{suffix}").exists()]
    if not paths:
        return amendments
    if paths[1:]:
        raise InputError(f"{paths[0]} and {paths[1]} both exist. Keep one.")
    spec, place = read(paths[0], AmendmentsSpec)
    for index, name in enumerate(spec.drop):
        amendments.dropped.update(_columns(name, plan, place / "drop" / index))
    for index, name in enumerate(spec.full_marks):
        amendments.awarded.update(_columns(name, plan, place / "full_marks" / index))
    for student, code in spec.versions.items():
        if tidy_code(code) not in quiz.by_code:
            raise (place / "versions" / student).error(f"this quiz has no version '{code}'.")
        amendments.versions[same_id(student)] = tidy_code(code)
    for index, entry in enumerate(spec.accept):
        at = place / "accept" / index
        columns = _columns(entry.question, plan, at)
        _check_accept(entry, columns, quiz, at)
        amendments.accepted.append((columns, entry, at))
    for index, credit in enumerate(spec.credit):
        at = place / "credit" / index
        columns = _columns(credit.question, plan, at) if credit.question else list(plan.columns)
        amendments.credits.append((columns, credit, at))
    bank = Bank([BUILT_IN, folder / COPIES], plan.notation)
    for name, corrected in spec.rekey.items():
        columns = _columns(name, plan, place / "rekey" / name)
        question = next(question for question in plan.questions if columns[0] in question.marks)
        try:
            amendments.templates[question.number] = bank.template(corrected, folder)
        except InputError as error:
            raise (place / "rekey" / name).error(str(error)) from None
    return amendments


def _columns(name: str, plan: Plan, place: Place) -> list[str]:
    """The columns of a part such as q3a, or of a whole question such as q3."""
    wanted = column_named(name, plan)
    found = [c for q in plan.questions for c in q.marks if wanted in (c, f"q{q.number}")]
    if not found:
        raise place.error(f"this quiz has no '{name}'. Use one of {', '.join(plan.columns)}.")
    return found


def _check_accept(entry: AcceptSpec, columns: list[str], quiz: Quiz, place: Place) -> None:
    if columns[1:]:
        raise place.error(f"name the part: {' or '.join(columns)}.")
    if entry.version and tidy_code(entry.version) not in quiz.by_code:
        raise place.error(f"this quiz has no version '{entry.version}'.")
    is_letters = re.fullmatch(r"\W*[A-Ha-h](\W+[A-Ha-h])*\W*", entry.answer)
    if is_letters and not entry.version and quiz.versions[1:]:
        raise place.error(
            "a letter stands for another option in each version. Add a 'version', or give the "
            "id of the option's mistake, as the report shows it."
        )
