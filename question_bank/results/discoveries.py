"""Mistakes that several students made and that no template lists."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.discovery.evidence import WrongAnswer
from grader.discovery.search import FALSE_ALARM, Search
from grader.discovery.wording import nearest_route
from grader.expression import source
from grader.key import NumberKey
from question_bank.authoring.drafts import DraftMistake
from question_bank.files import write_text
from question_bank.model.item import Item
from question_bank.quiz.roster import Student
from question_bank.results.scripts import MarkedAnswer, Script

DISCOVERIES = "discoveries.json"
#: Every candidate is tried on this many answers to a part, or on one for so many students.
_LEAST_SCREENED, _STUDENTS_AN_ANSWER = 30, 25


@dataclass(frozen=True, slots=True, kw_only=True)
class ClassDiscovery:
    column: str
    mistake: DraftMistake
    students: tuple[Student, ...]
    #: The first of those students' answers, to be worked through.
    example: WrongAnswer
    #: How many students gave the key.
    right: int

    @property
    def expression(self) -> str:
        return source(self.mistake.wrong)

    @property
    def doubts_the_key(self) -> bool:
        return len(self.students) > self.right


@dataclass(slots=True)
class Unexplained:
    """A class's wrong numbers that no listed mistake explains, by column."""

    answers: dict[str, list[tuple[Student, WrongAnswer]]] = field(
        default_factory=lambda: defaultdict(list)
    )
    #: How many students gave the key.
    right: Counter[str] = field(default_factory=Counter)

    def add(self, script: Script, items: Sequence[Item]) -> None:
        parts = [(item, part.key) for item in items for part in item.parts]
        for (column, answer), (item, key) in zip(script.answers.items(), parts, strict=True):
            self.right[column] += answer.verdict.status == "correct"
            if isinstance(key, NumberKey) and (wrong := wrong_answer(answer, item, key)):
                self.answers[column].append((script.student, wrong))

    def discoveries(self, class_size: int) -> list[ClassDiscovery]:
        """The most widespread first."""
        search = Search(
            false_alarm=FALSE_ALARM / max(1, len(self.answers)),
            most_screened=max(_LEAST_SCREENED, class_size // _STUDENTS_AN_ANSWER),
        )
        found = []
        for column, given in self.answers.items():
            for discovery in search.discoveries([answer for _, answer in given]):
                students, answers = zip(*[given[place] for place in discovery.fitted], strict=True)
                right = nearest_route(answers[0].key, discovery.formula)
                found.append(
                    ClassDiscovery(
                        column=column,
                        mistake=DraftMistake(right, discovery.formula),
                        students=students,
                        example=answers[0],
                        right=self.right[column],
                    )
                )
        return sorted(found, key=lambda discovery: -len(discovery.students))


def is_unexplained(answer: MarkedAnswer) -> bool:
    verdict = answer.verdict
    is_number = answer.type == "number" and verdict.value is not None
    return is_number and verdict.status == "incorrect" and bool(verdict.out_of)


def wrong_answer(answer: MarkedAnswer, item: Item, key: NumberKey) -> WrongAnswer | None:
    if answer.verdict.value is None or not is_unexplained(answer):
        return None
    # Explanations are most of a key's size, and a large class has thousands of these.
    bare = replace(key, mistakes=(), pairs=())
    return WrongAnswer(bare, item.numbers_for(key), answer.verdict.value)


def write_discoveries(found: Sequence[ClassDiscovery], folder: Path) -> None:
    records = [
        {
            "question": each.column,
            "expression": each.expression,
            "students": [student.id for student in each.students],
            "title": each.mistake.title,
            "key_may_be_wrong": each.doubts_the_key,
            "yaml": each.mistake.yaml,
        }
        for each in found
    ]
    write_text(folder / DISCOVERIES, json.dumps(records, ensure_ascii=False, indent=1) + "\n")
