"""What a student can see in sets of numbers without working the question."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

import numpy as np

from grader.effort import spend
from question_bank.authoring.parts import NumberPart
from question_bank.authoring.template import Template
from question_bank.generation.distractors.candidates import CandidatePool, Source
from question_bank.generation.distractors.option_sets import Mask, Numbers, Sets
from question_bank.generation.draw import Draw
from question_bank.generation.stream import Stream

#: A number in a question's text. Stata prints .25 for 0.25.
_NUMBER = re.compile(r"(?<![\w.^{])(?:\d{0,30}\.)?\d{1,30}")
_DRAWS_READ = 8
#: The ways in which one number can be seen to come from another.
SIMPLE_RELATIONS = ("1 − x", "−x", "1/x", "x²", "2x", "10x", "100x")
PRINTED_RELATIONS = ("x ± a printed number", "a printed number less x", "x times a printed number")


def printed_names(template: Template, part: NumberPart, draws: Sequence[Draw]) -> list[str]:
    """The values that the part is worked from, and any others that the question prints."""
    inputs = [name for name in part.calculation.inputs if name not in part.carries]
    texts = [template.question, *[each.question for each in template.parts if each.question]]
    seen: Counter[str] = Counter()
    for draw in (looked_at := draws[:_DRAWS_READ]):
        paper = " ".join([text.render(draw.values.shown) for text in texts])
        sizes = set(map(Fraction, _NUMBER.findall(paper)))
        seen.update([name for name, value in draw.values.exact.items() if abs(value) in sizes])
    usually_seen = [name for name, count in seen.items() if 2 * count > len(looked_at)]
    return list(dict.fromkeys(inputs + usually_seen))


class NumberSets(Sets):
    """Numbers are in units of the options' last decimal, so that ties between them are exact."""

    def __init__(
        self,
        part: NumberPart,
        printed: Sequence[str],
        pools: Sequence[CandidatePool],
        streams: Sequence[Stream],
        size: int,
    ) -> None:
        super().__init__(pools, streams, size)
        self.part, self._printed_names = part, printed
        self.values: Numbers = np.array([c.units for c in self.candidates], float)[self.places]
        self._ones = [10 ** pool.draw.keyed[part.id].decimals for pool in pools]
        self.one = self.spread(self._ones)
        self._pairs: dict[str, Mask] = {}
        self._landmarks: dict[str, Numbers] = {}

    @cached_property
    def error(self) -> Numbers:
        """How far an option may be from the number that it was rounded from. Counts are exact."""
        are_whole = [pool.draw.keyed[self.part.id].precision.is_whole for pool in self.pools]
        return np.where(self.spread(are_whole), 0.001, 0.499)

    @cached_property
    def ascending(self) -> Numbers:
        return np.sort(self.values, axis=0)

    @cached_property
    def in_closest_pair(self) -> tuple[Mask, Mask]:
        """The lower and the higher of the two options that are closest together."""
        above = self.values[None] - self.values[:, None]
        closest = above == (self.ascending[1:] - self.ascending[:-1]).min(axis=0)
        return closest.any(axis=1), closest.any(axis=0)

    @cached_property
    def possible(self) -> Mask:
        ratios = [self.part.calculation.bounds.ratios(p.draw.values.exact) for p in self.pools]
        low, high = self.spread(
            [
                [top * one / bottom if bottom else math.nan for top, bottom in both]
                for both, one in zip(ratios, self._ones, strict=True)
            ]
        )
        return ~((self.values < low) | (self.values > high))

    def landmark(self, name: str) -> Numbers:
        if name not in self._landmarks:
            spend(3 * len(self.pools))
            values = [pool.draw.values.exact.get(name) for pool in self.pools]
            self._landmarks[name] = self.spread(
                [
                    math.nan if value is None else value.numerator * one / value.denominator
                    for value, one in zip(values, self._ones, strict=True)
                ]
            )
        return self._landmarks[name]

    @cached_property
    def printed(self) -> Numbers:
        """A row for each printed number."""
        return np.array(list(map(self.landmark, self._printed_names))).reshape(-1, len(self.one))

    @cached_property
    def is_printed(self) -> Mask:
        return (abs(self.values - self.printed[:, None]) < self.error).any(axis=0)

    @cached_property
    def is_a_step_from_printed(self) -> Mask:
        spend(self.values.size * len(self.printed) // 4)
        found, printed = self.is_printed[None], self.printed[:, None]
        for relation in SIMPLE_RELATIONS:
            found = found | self._gives(relation, printed, 0, self.values, self.error)
            if relation not in ("1 − x", "−x", "1/x"):  # Those three are their own inverses.
                found = found | self._gives(relation, self.values, self.error, printed, 0)
        return found.any(axis=0)

    def pairs(self, relation: str) -> Mask:
        """By lower option, higher option and set, whether the relation holds between the two."""
        if relation not in self._pairs:
            x, y = self.values[:, None], self.values[None]
            if relation in PRINTED_RELATIONS:
                gives = self._gives_by_printed(relation, x, y)
            else:
                gives = self._gives(relation, x, self.error, y, self.error)
            self._pairs[relation] = (gives | gives.swapaxes(0, 1)) & (x < y)
        return self._pairs[relation]

    @cached_property
    def simple_pairs(self) -> Mask:
        return np.any(list(map(self.pairs, SIMPLE_RELATIONS)), axis=0)

    def _gives(
        self,
        relation: str,
        x: Numbers,
        x_error: Numbers | int,
        y: Numbers,
        y_error: Numbers | int,
    ) -> Mask:
        """Whether the relation turns x into y, as far as their rounding lets anyone tell."""
        slope: Numbers | int
        match relation:
            case "1 − x":
                image, slope = self.one * (100 if self.part.percent else 1) - x, 1
            case "−x":
                image, slope = -x, 1
            case "1/x":
                image = self.one * self.one / x
                slope = image / x
            case "x²":  # The sign is kept, as between a correlation and its root.
                size = abs(x) / self.one
                image, slope = x * size, 2 * size
            case _:
                slope = int(relation.removesuffix("x"))
                image = slope * x
        return abs(image - y) < slope * x_error + y_error

    def _gives_by_printed(self, relation: str, x: Numbers, y: Numbers) -> Mask:
        spend(x.size * len(x) * len(self.printed) // 30)
        is_trivial = (self.printed == 0) | (abs(self.printed) == self.one)
        printed = np.where(is_trivial, math.nan, self.printed)[:, None, None]
        if relation == "x times a printed number":
            factor = printed / self.one
            gives = abs(x * factor - y) < self.error * (1 + abs(factor))
        else:
            gives = abs((y - x if "±" in relation else y + x) - printed) < self.error
        return gives.any(axis=0)

    def earlier(self, part_id: str) -> Numbers:
        """The options of an earlier part."""
        if (name := f"({part_id})") not in self._landmarks:
            spend(2 * sum([len(pool.earlier[part_id]) for pool in self.pools]))
            self._landmarks[name] = self.spread(
                [
                    [value.numerator * one / value.denominator for value in pool.earlier[part_id]]
                    for pool, one in zip(self.pools, self._ones, strict=True)
                ]
            )
        return self._landmarks[name]

    def leads_to_an_option(self, part_id: str) -> Mask:
        """The options of an earlier part from which this part's method gives one of its own."""
        results = self.spread(
            [
                [float(pool.right[0].units)]
                + [
                    float(pool.carried.get(Source(part_id, v), math.nan))
                    for v in pool.earlier[part_id][1:]
                ]
                for pool in self.pools
            ]
        )
        return (abs(results - self.values[:, None]) <= 3 * self.error).any(axis=0)
