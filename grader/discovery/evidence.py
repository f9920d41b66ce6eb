"""How strongly some wrong answers show that a formula was used.

One answer that fits proves nothing, since thousands of formulas are tried. So each formula gets a
likelihood ratio: some of the students used it, against none did. Under "none did", an answer in the
formula's surroundings is as likely to be any one printable number there as another. An answer
outside them counts neither way. A ratio that is 100 times the number of formulas tried then comes
by chance in fewer than one class in a hundred.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from grader.discovery.variants import Values
from grader.key import NumberKey
from grader.rounding import unit_of

#: The surroundings reach this many times as far from the key, or from zero, as the formula does.
_REACH = 2.5
#: Of those who use a formula, this share give its value rounded, and the rest round on the way.
_EXACT = 0.75
#: It is not known what share of those in the surroundings used it, so the ratio is a mean of these.
_SHARES_WHO_USED_IT = (0.03, 0.1, 0.3, 0.6, 0.9)


@dataclass(frozen=True)
class WrongAnswer:
    """A number that no listed mistake explains."""

    key: NumberKey
    #: The numbers of the student's own paper, by name.
    values: Values
    given: Fraction

    @cached_property
    def number(self) -> float:
        return float(self.given)

    @cached_property
    def unit(self) -> float:
        """Of the last digit that is asked for."""
        return float(unit_of(self.key.sized_for(self.given).decimals))

    @cached_property
    def reach(self) -> float:
        """A result within this of the answer fits it. A count is rounded from what comes out."""
        return max(float(self.key.sized_for(self.given).tolerance), self.unit / 2) * (1 + 1e-9)

    @property
    def paper(self) -> object:
        """It is the same for students who share a version."""
        return tuple(self.key.values.items())

    def fits(self, result: float) -> bool:
        return abs(result - self.number) <= self.reach

    def surprise(self, result: float) -> float | None:
        """How many times likelier the answer is if the student's formula gave this result.

        It is None where the answer is outside the result's surroundings.
        """
        centre = min((float(self.key.value), 0.0), key=lambda point: abs(result - point))
        radius = _REACH * max(abs(result - centre), self.unit)
        if not abs(self.number - centre) <= radius:
            return None
        if not self.fits(result):
            return 0.0
        is_exact = abs(result - self.number) <= self.unit * 0.5000001
        chance = _EXACT * is_exact + (1 - _EXACT) * self.unit / (2 * self.reach)
        # People who guess give round numbers, of which the surroundings hold few.
        return max(1.0, chance * 2 * radius / self.unit / self._roundness)

    @cached_property
    def _roundness(self) -> int:
        digits = str(round(abs(self.number) / self.unit))
        return int(10 ** (len(digits) - len(digits.rstrip("0"))))


def independent(answers: Sequence[WrongAnswer]) -> list[WrongAnswer]:
    """One for each version. A number that several gave may be copied or a favourite guess."""
    kept: dict[object, WrongAnswer] = {}
    papers = set()
    for answer in answers:
        if answer.paper not in papers:
            papers.add(answer.paper)
            # Counts are few, so students share them by chance.
            kept.setdefault(answer.paper if answer.key.is_count else answer.given, answer)
    return list(kept.values())


def log_ratio(answers: Sequence[WrongAnswer], results: Sequence[float]) -> float:
    """`results` holds what one formula gives on each answer's paper."""
    found = [answer.surprise(result) for answer, result in zip(answers, results, strict=True)]
    surprises = [surprise for surprise in found if surprise is not None]
    logs = [
        sum([math.log(1 - share + share * surprise) for surprise in surprises])
        for share in _SHARES_WHO_USED_IT
    ]
    most = max(logs)
    return most + math.log(sum([math.exp(each - most) for each in logs]) / len(logs))
