"""A script in brief: what a course keeps of it to follow a class through the term."""

from dataclasses import dataclass, field
from pathlib import Path

from question_bank.errors import InputError
from question_bank.files import write_text
from question_bank.model.codec import DamagedError, from_json, to_json
from question_bank.quiz.roster import Student
from question_bank.results.discoveries import is_unexplained
from question_bank.results.scripts import Script
from question_bank.results.summary import Results

OUTCOMES = "outcomes.json"


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    #: By column.
    marks: dict[str, float]
    out_of: float
    #: The columns that wait for a marker.
    to_review: tuple[str, ...] = ()
    #: The columns that have the key, and those with a wrong number that nothing explains.
    right: tuple[str, ...] = ()
    unexplained: tuple[str, ...] = ()
    #: The title of each mistake that was made, by its full id.
    mistakes: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, script: Script) -> "Outcome":
        return cls(
            marks={column: answer.verdict.marks for column, answer in script.answers.items()},
            out_of=script.out_of,
            to_review=tuple(script.columns_with("review")),
            right=tuple(script.columns_with("correct")),
            unexplained=tuple(
                [c for c, answer in script.answers.items() if is_unexplained(answer)]
            ),
            mistakes={
                found.id: script.answers[column].title_of(found)
                for column, found in script.diagnoses()
            },
        )

    @property
    def total(self) -> float:
        return round(sum(self.marks.values()), 4)


@dataclass(frozen=True, slots=True, kw_only=True)
class ClassOutcomes:
    title: str
    #: The full id of every mistake that the quiz could have shown.
    listed: tuple[str, ...]
    outcomes: tuple[tuple[Student, Outcome], ...]


def write_outcomes(results: Results, folder: Path) -> None:
    outcomes = ClassOutcomes(
        title=results.plan.title,
        listed=tuple(sorted(results.listed)),
        outcomes=tuple([(s.student, Outcome.of(s)) for s in results.scripts if s.has_a_mark]),
    )
    write_text(folder / OUTCOMES, to_json(outcomes))


def read_outcomes(folder: Path) -> ClassOutcomes:
    try:
        return from_json(ClassOutcomes, (folder / OUTCOMES).read_bytes())
    except (FileNotFoundError, NotADirectoryError, DamagedError):
        raise InputError(
            f"{folder / OUTCOMES} is missing or damaged. Run 'qbank grade' on the quiz, which "
            "writes it, and then try again."
        ) from None
