"""All that a drill and its pages need to know about each kind of answer.

A new kind needs one case in `answer_kind`. Only `habits` also looks at a key's class.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from typing import Literal, assert_never

from grader.key import (
    ChoiceKey,
    FormulaKey,
    IntervalKey,
    Key,
    NumberKey,
    Option,
    Point,
    WrittenKey,
)
from grader.listed import mistake_titles
from grader.marking import mark_against_scheme
from grader.marking.typed_number import read_back_in_unit
from grader.reading.choice import read_choice
from grader.reading.formula import as_typed, read_formula
from grader.reading.interval import read_interval
from grader.reading.number import Reading, read_number
from grader.verdict import Verdict

#: What the student answers with: one typed line, one or several options, or sentences.
Control = Literal["line", "choice", "select", "written"]


@dataclass(frozen=True, slots=True, kw_only=True)
class AnswerKind:
    control: Control
    #: The title of each mistake that an answer could show, by its short id.
    mistakes: dict[str, str] = field(default_factory=dict)
    #: Given the typed text and the question, each way to read the text. It must not use the key's
    #: value, because the student sees these before answering. It may raise `UnreadableError`.
    readings: Callable[[str, str], list[str]] = lambda text, question: []
    options: tuple[Option, ...] = ()
    #: For an answer that the student marks: its points, and the verdict from those that were made.
    scheme: tuple[Point, ...] = ()
    mark_points: Callable[[Sequence[bool]], Verdict] | None = None


def answer_kind(key: Key) -> AnswerKind:
    titles = mistake_titles(key)
    match key:
        case NumberKey():
            readings = partial(_numbers, key)
            return AnswerKind(control="line", mistakes=titles, readings=readings)
        case IntervalKey():
            readings = partial(_intervals, key)
            return AnswerKind(control="line", mistakes=titles, readings=readings)
        case FormulaKey():
            readings = partial(_formulas, key)
            return AnswerKind(control="line", mistakes=titles, readings=readings)
        case ChoiceKey():
            readings = partial(_letters, key)
            return AnswerKind(
                control=key.type, mistakes=titles, readings=readings, options=key.options
            )
        case WrittenKey():
            mark_points = partial(mark_against_scheme, key)
            return AnswerKind(control="written", scheme=key.scheme, mark_points=mark_points)
        case _:
            assert_never(key)


def is_written(key: Key) -> bool:
    return answer_kind(key).control == "written"


def _numbers(key: NumberKey, text: str, question: str) -> list[str]:
    return [_number(reading, key) for reading in read_number(text, question, key.asked_unit)]


def _number(reading: Reading, key: NumberKey) -> str:
    sign = "%" if key.percent and not reading.unit_fault else ""
    return read_back_in_unit(reading, key).replace("-", "−") + sign


def _intervals(key: IntervalKey, text: str, question: str) -> list[str]:
    end = key.ends[0]
    ways = product(*read_interval(text, question, end.asked_unit))
    return [f"{_number(low, end)} to {_number(high, end)}" for low, high in ways]


def _formulas(key: FormulaKey, text: str, question: str) -> list[str]:
    return [as_typed(way, key.spellings) for way in read_formula(text, key.spellings)[-1]]


def _letters(key: ChoiceKey, text: str, question: str) -> list[str]:
    return [", ".join([option.label for option in read_choice(text, key)])]
