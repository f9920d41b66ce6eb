"""What a class's scripts add up to."""

from collections.abc import Callable
from dataclasses import dataclass, field

from grader.diagnosis import Diagnosis
from grader.key import ChoiceKey, Option
from grader.listed import mistake_titles
from question_bank.model.ids import shortest_ids
from question_bank.model.item import Item
from question_bank.quiz.quiz import Plan
from question_bank.quiz.roster import Student
from question_bank.results.changes import Change
from question_bank.results.discoveries import ClassDiscovery, Unexplained
from question_bank.results.findings import Finding
from question_bank.results.scripts import Script

_THE_KEY = Diagnosis(())


@dataclass(slots=True)
class MistakeTally:
    """One mistake, or one of several that cannot be told apart, and who made it where."""

    #: As it is shown, with a subject only where that is needed.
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
    #: The full id of every mistake that the graded items list.
    listed: set[str] = field(default_factory=set)
    #: By column, then by the full ids of the mistakes that give the option. The key has none.
    pulls: dict[str, dict[Diagnosis, OptionTally]] = field(default_factory=dict)
    #: A sentence on each amendment that changed no mark, in case it is mistyped.
    unused_amendments: list[str] = field(default_factory=list)
    #: Since the last run. It is None unless the caller has kept an earlier run to compare with.
    changes: list[Change] | None = None
    system_differences: list[Change] = field(default_factory=list)
    unexplained: Unexplained = field(default_factory=Unexplained)
    #: They are searched for only by a caller that shows them.
    discoveries: list[ClassDiscovery] = field(default_factory=list)

    def add(self, script: Script, items: tuple[Item, ...]) -> None:
        self.scripts.append(script)
        if script.is_empty:
            return
        self.unexplained.add(script, items)
        keys = [(item, part.key) for item in items for part in item.parts]
        known = script.known_mistakes()
        for (column, answer), (item, key) in zip(script.answers.items(), keys, strict=True):
            self.listed.update(map(item.full_id, mistake_titles(key)))
            if isinstance(key, ChoiceKey) and answer.verdict.out_of:
                pulls = self.pulls.setdefault(column, {_THE_KEY: OptionTally("The key")})
                for option in key.options:
                    if option.correct or option.mistakes:
                        found, title = _kind_of(option, item, known)
                        pull = pulls.setdefault(found, OptionTally(title))
                        pull.offered += 1
                        pull.chosen += option.label in answer.verdict.read_as

    def naming(self) -> Callable[[Diagnosis], str]:
        """What to call a diagnosis. It shows a subject only where two share a mistake's id."""
        names = shortest_ids(self.listed)
        return lambda found: Diagnosis.among([names[name] for name in found.candidates]).id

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
        tallies: dict[Diagnosis, MistakeTally] = {}
        name = self.naming()
        for script in self.scripts:
            for column, found in script.diagnoses():
                tally = MistakeTally(
                    name(found), script.answers[column].title_of(found), found.is_certain
                )
                students = tallies.setdefault(found, tally).students
                students.setdefault(script.student, []).append(column)
        return sorted(tallies.values(), key=lambda t: (-len(t.students), not t.is_certain, t.id))


def _kind_of(option: Option, item: Item, known: set[str]) -> tuple[Diagnosis, str]:
    """What an option is counted as, with its title, for a student with these mistakes."""
    if option.correct:
        return _THE_KEY, ""
    titles = dict(zip(map(item.full_id, option.mistakes), option.titles, strict=True))
    found = Diagnosis.among(titles).given(known)
    return found, found.title(titles)
