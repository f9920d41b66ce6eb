"""What a class's scripts add up to."""

from dataclasses import dataclass, field

from grader.diagnosis import Diagnosis
from grader.key import ChoiceKey, Option
from question_bank.model.item import Item
from question_bank.quiz.quiz import Plan
from question_bank.quiz.roster import Student
from question_bank.results.changes import Change
from question_bank.results.findings import Finding
from question_bank.results.scripts import Script


@dataclass(slots=True)
class MistakeTally:
    """One mistake, or one of several that cannot be told apart, and who made it where."""

    id: str
    title: str
    is_certain: bool
    students: dict[Student, list[str]] = field(default_factory=dict)


@dataclass(slots=True)
class OptionTally:
    """How often one kind of option was on offer in one part, and how often it was taken."""

    title: str
    offered: int = 0
    chosen: int = 0


@dataclass(slots=True)
class Results:
    plan: Plan
    findings: list[Finding]
    scripts: list[Script] = field(default_factory=list)
    #: By column, then by mistake. The key is under the empty name.
    pulls: dict[str, dict[str, OptionTally]] = field(default_factory=dict)
    #: A sentence on each amendment that changed no mark, in case it is mistyped.
    unused_amendments: list[str] = field(default_factory=list)
    #: Since the last run. It is None unless the caller has kept an earlier run to compare with.
    changes: list[Change] | None = None
    system_differences: list[Change] = field(default_factory=list)

    def add(self, script: Script, items: tuple[Item, ...]) -> None:
        self.scripts.append(script)
        keys = [] if script.is_empty else [part.key for item in items for part in item.parts]
        known = script.known_mistakes()
        for (column, answer), key in zip(script.answers.items(), keys, strict=False):
            if isinstance(key, ChoiceKey) and answer.verdict.out_of:
                pulls = self.pulls.setdefault(column, {"": OptionTally("The key")})
                for option in key.options:
                    if option.correct or option.mistakes:
                        name, title = _kind_of(option, known)
                        pull = pulls.setdefault(name, OptionTally(title))
                        pull.offered += 1
                        pull.chosen += option.label in answer.verdict.read_as

    @property
    def sat(self) -> list[Script]:
        """The scripts that have answers, on which every statistic rests."""
        return [script for script in self.scripts if not script.is_empty]

    @property
    def mean(self) -> float:
        sat = self.sat
        return sum([script.marks for script in sat]) / len(sat) if sat else 0.0

    @property
    def out_of(self) -> float:
        return self.scripts[0].out_of if self.scripts else self.plan.total

    def to_review(self) -> list[tuple[Script, str]]:
        return [(script, name) for script in self.scripts for name in script.columns_with("review")]

    def mistakes(self) -> list[MistakeTally]:
        """Ranked by how many students made them."""
        tallies: dict[str, MistakeTally] = {}
        for script in self.scripts:
            for column, found in script.diagnoses():
                tally = MistakeTally(
                    found.id, script.answers[column].title_of(found), found.is_certain
                )
                students = tallies.setdefault(found.id, tally).students
                students.setdefault(script.student, []).append(column)
        return sorted(tallies.values(), key=lambda t: (-len(t.students), not t.is_certain, t.id))


def _kind_of(option: Option, known: set[str]) -> tuple[str, str]:
    """The name and title under which an option is counted, for a student with these mistakes."""
    if option.correct:
        return "", ""
    found = Diagnosis.among(option.mistakes).given(known)
    return found.id, found.title(dict(zip(option.mistakes, option.titles, strict=True)))
