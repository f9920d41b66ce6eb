"""Every formula that is one edit away from the right one."""

import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from grader.discovery.edits import Edit, Facts, editable_arguments, edits_of_step, edits_of_whole
from grader.expression import Call, Expression, Name, names
from grader.program import TOO_LARGE, Program

#: A longer formula is edited only in this many of its outermost steps.
MOST_STEPS = 32
MOST_VARIANTS = 500
MOST_OTHER_NUMBERS = 10
_DIGITS_COMPARED = 9

#: The position of an argument at each level, from the top of a formula down to one step.
Path = tuple[int, ...]
Values = Mapping[str, Fraction]


class Variant(NamedTuple):
    formula: Expression
    rarity: int
    #: Where it still has steps of the right formula, in which a second edit can be made. Steps to
    #: the left of the edit are not listed, so that each pair of edits is met once.
    untouched: tuple[Path, ...] = ()


class Variants:
    """The variants of a formula, and of each of its steps."""

    def __init__(
        self, formula: Expression, papers: Sequence[Values], numbers: Sequence[str]
    ) -> None:
        """A few `papers` show what kind of number each step is, and which variants are equal."""
        self.formula, self._papers = formula, papers
        self.steps = _outermost_steps(formula)
        used = [name for name in names(formula) if name in papers[0]]
        others = [name for name in numbers if name not in used][:MOST_OTHER_NUMBERS]
        pool = [Name(name) for name in [*used[:MOST_OTHER_NUMBERS], *others]]
        known = [*self.steps, *pool]
        values = zip(known, self.sampled(known), strict=True)
        self._facts = Facts(pool, {node: found for node, found in values if is_defined(found)})
        self._every: dict[Expression, list[Variant]] = {}
        self._distinct: dict[Expression, list[Variant]] = {}

    def of_whole(self) -> list[Variant]:
        at_the_end = map(self._variant, edits_of_whole(self.formula, self._facts))
        return self._without_repeats(self.formula, [*self._all_of(self.formula), *at_the_end])

    def of_step(self, step: Expression) -> list[Variant]:
        if step not in self._distinct:
            self._distinct[step] = self._without_repeats(step, self._all_of(step))
        return self._distinct[step]

    def sampled(self, formulas: Sequence[Expression]) -> list[tuple[float, ...]]:
        program = Program(formulas)
        return list(zip(*[as_floats(program, paper) for paper in self._papers], strict=True))

    def _all_of(self, step: Expression) -> list[Variant]:
        if step not in self.steps:
            return []
        if step not in self._every:
            own = map(self._variant, edits_of_step(step, self._facts))
            every = sorted([*own, *self._from_within(step)], key=lambda each: each.rarity)
            self._every[step] = every[: 2 * MOST_VARIANTS]
        return self._every[step]

    def _from_within(self, step: Expression) -> Iterator[Variant]:
        arguments = editable_arguments(step)
        for index, argument in enumerate(arguments):
            later = [(other,) for other in range(index + 1, len(arguments))]
            for inner in self._all_of(argument):
                untouched = (*[(index, *path) for path in inner.untouched], *later)
                yield Variant(replaced_at(step, (index,), inner.formula), inner.rarity, untouched)

    def _variant(self, edit: Edit) -> Variant:
        return Variant(edit.result, edit.rarity, tuple(self._steps_in(edit.result, ())))

    def _steps_in(self, node: Expression, path: Path) -> Iterator[Path]:
        if node in self.steps:
            yield path
        else:
            for index, argument in enumerate(editable_arguments(node)):
                yield from self._steps_in(argument, (*path, index))

    def _without_repeats(self, step: Expression, variants: list[Variant]) -> list[Variant]:
        """Of equal ones the most usual is kept. None is kept that equals the step itself."""
        ordered = sorted(variants, key=lambda each: each.rarity)
        own, *values = map(_fingerprint, self.sampled([step, *[each.formula for each in ordered]]))
        distinct: dict[str, Variant] = {}
        for variant, value in zip(ordered, values, strict=True):
            if value not in (own, ""):
                distinct.setdefault(value, variant)
        return list(distinct.values())[:MOST_VARIANTS]


def as_floats(program: Program, values: Values) -> list[float]:
    """What is undefined, or is a list, is not a number."""
    return [
        top / bottom if abs(top) < TOO_LARGE * bottom else math.nan
        for top, bottom in program.ratios(values)
    ]


def is_defined(values: Sequence[float]) -> bool:
    return not any(map(math.isnan, values))


def step_at(formula: Expression, path: Path) -> Expression:
    for index in path:
        assert isinstance(formula, Call)
        formula = formula.arguments[index]
    return formula


def replaced_at(formula: Expression, path: Path, new: Expression) -> Expression:
    if not path:
        return new
    assert isinstance(formula, Call)
    arguments = list(formula.arguments)
    arguments[path[0]] = replaced_at(arguments[path[0]], path[1:], new)
    return Call(formula.function, tuple(arguments))


def _fingerprint(values: Sequence[float]) -> str:
    if all(map(math.isnan, values)):
        return ""
    return " ".join([f"{value:.{_DIGITS_COMPARED}g}" for value in values])


def _outermost_steps(formula: Expression) -> dict[Expression, None]:
    steps, level = dict[Expression, None](), [formula]
    while level and len(steps) < MOST_STEPS:
        steps |= dict.fromkeys(level[: MOST_STEPS - len(steps)])
        level = [argument for node in level for argument in editable_arguments(node)]
    return steps
