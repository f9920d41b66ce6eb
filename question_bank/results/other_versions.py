"""Scripts whose wrong answers are the key of one other version, more often than chance explains."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from question_bank.quiz.quiz import Quiz
from question_bank.results.scripts import Script
from question_bank.results.statistics import chance_of_at_least

#: The chance allowed that a class with no such cause gets even one entry.
FALSE_ALARM = 0.01


@dataclass(frozen=True, slots=True)
class Resemblance:
    script: Script
    code: str
    columns: list[str]

    def __str__(self) -> str:
        return (
            f"{self.script.student} was graded on version {self.script.code}, but the answers to "
            f"{', '.join(self.columns)} fit version {self.code}. Check which paper they had."
        )


class _Keys:
    """One column's key in every version, in order of value."""

    def __init__(self, printed: list[tuple[str, str]]) -> None:
        ordered = sorted([(float(key), code, key) for key, code in printed])
        self.values = [value for value, _, _ in ordered]
        self.codes = [code for _, code, _ in ordered]
        units = [10.0 ** int(Decimal(key).as_tuple().exponent) for _, _, key in ordered]
        self.unit, self.coarsest = min(units), max(units)

    def matching(self, value: float, units: float) -> list[str]:
        reach = 1.001 * units * self.unit
        return self.codes[
            bisect_left(self.values, value - reach) : bisect_right(self.values, value + reach)
        ]

    def chance(self, value: float) -> float:
        """That a version drawn afresh has this key: the most of three estimates."""
        count, spread = len(self.values), self.values[-1] - self.values[0]
        exactly = (len(self.matching(value, 1)) - 1) / count
        nearby = (len(self.matching(value, 10)) - 1) / count / 7
        return min(1.0, max(exactly, nearby, 3 * self.coarsest / max(spread, self.unit)))


def resemblances(quiz: Quiz, scripts: list[Script]) -> list[Resemblance]:
    """An answer that a known mistake explains is not counted, nor a second part of one question."""
    places = {column: index for index, column in enumerate(quiz.plan.columns)}
    keys: dict[str, _Keys] = {}
    found = []
    for script in scripts:
        chances, shared = [], defaultdict(list)
        for question in () if script.submission.variants else quiz.plan.questions:
            verdicts = {column: script.answers[column].verdict for column in question.marks}
            wrong = [
                (c, v.value)
                for c, v in verdicts.items()
                if v.status == "incorrect" and v.value is not None
            ]
            if not wrong or script.answers[wrong[0][0]].type != "number":
                continue
            column, value = wrong[0][0], float(wrong[0][1])
            if column not in keys:
                keys[column] = _Keys([(v.answers[places[column]], v.code) for v in quiz.versions])
            chances.append(keys[column].chance(value))
            for code in keys[column].matching(value, 1):
                shared[code].append(column)
        shared.pop(script.code, None)
        code, columns = max(shared.items(), key=lambda entry: len(entry[1]), default=("", []))
        comparisons = len(scripts) * (len(quiz.versions) - 1)
        if columns[1:] and comparisons * chance_of_at_least(len(columns), chances) < FALSE_ALARM:
            found.append(Resemblance(script, code, columns))
    return found
