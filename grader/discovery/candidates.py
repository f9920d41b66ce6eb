"""The formulas that are one or two edits from the right one, and which of them give an answer.

There are some tens of thousands of pairs of edits, too many to build. So a *family* is one first
edit with all the variants of one step that it left untouched. It is worked out as one list.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from grader.discovery.variants import Path, Values, Variants, as_floats, replaced_at, step_at
from grader.expression import Call, Expression
from grader.program import Program

#: The operations that pairs may take for each answer. Those of the most usual edits come first.
MOST_WORK = 90_000
#: Through any other function, such as a distribution's, a second edit would take too long.
_QUICK: dict[str, Callable[..., float]] = {
    "^": math.pow,
    "sqrt": math.sqrt,
    "ln": math.log,
    "log10": math.log10,
    "exp": math.exp,
    "abs": abs,
    "min": min,
    "max": max,
    "round": lambda value, places=0: round(value, int(places)),
    "negative": lambda value: -value,
}

#: A family's number and a place within it. The single edits are the family `SINGLES`.
Candidate = tuple[int, int]
SINGLES = -1


class _Level(NamedTuple):
    """One call on the way from a step up to the top of its formula."""

    function: str
    #: Which argument leads down to the step, and where the program gives each argument.
    position: int
    outputs: slice


class _Family(NamedTuple):
    first: Expression
    path: Path
    levels: list[_Level]
    #: Where the program gives the step's variants.
    outputs: slice


class Candidates:
    def __init__(self, method: Variants, routes: Sequence[Variants], *, with_pairs: bool) -> None:
        """Pairs of edits are made only in the `method`, and single ones in its other routes too."""
        firsts = method.of_whole()
        others = [variant for route in routes for variant in route.of_whole()]
        self._formulas = [variant.formula for variant in [*firsts, *others]]
        self.single_count, self.pair_count, self._work = len(self._formulas), 0, 0
        self._method, self._families = method, list[_Family]()
        self._outputs_of_steps: dict[Expression, slice] = {}
        for first in firsts if with_pairs else ():
            for path in first.untouched if self._work < MOST_WORK else ():
                self._add_family(first.formula, path)
        self._program = Program(self._formulas)

    def near(self, values: Values, low: float, high: float) -> Iterator[Candidate]:
        """Those that give a number from `low` to `high` on one paper."""
        results = as_floats(self._program, values)
        singles = results[: self.single_count]
        yield from ((SINGLES, place) for place, x in enumerate(singles) if low <= x <= high)
        for number, family in enumerate(self._families):
            found = results[family.outputs]
            for level in family.levels:
                found = _through(level, found, results)
            for place in [place for place, x in enumerate(found) if low <= x <= high]:
                yield number, place

    def formula(self, candidate: Candidate) -> Expression:
        number, place = candidate
        if number == SINGLES:
            return self._formulas[place]
        family = self._families[number]
        return replaced_at(family.first, family.path, self._formulas[family.outputs.start + place])

    def chance_beforehand(self, candidate: Candidate) -> float:
        """Single edits and pairs are each given half, so a single edit needs less evidence."""
        return 0.5 / (self.single_count if candidate[0] == SINGLES else self.pair_count)

    def _add_family(self, first: Expression, path: Path) -> None:
        above = [step_at(first, path[:depth]) for depth in reversed(range(len(path)))]
        calls = [node for node in above if isinstance(node, Call)]
        if not path or any(node.function not in (*"+-*/", *_QUICK) for node in calls):
            return
        step = step_at(first, path)
        if step not in self._outputs_of_steps:
            variants = [variant.formula for variant in self._method.of_step(step)]
            self._outputs_of_steps[step] = self._added(variants)
        outputs = self._outputs_of_steps[step]
        levels = [
            _Level(node.function, position, self._added(node.arguments))
            for node, position in zip(calls, reversed(path), strict=True)
        ]
        self._families.append(_Family(first, path, levels, outputs))
        self.pair_count += outputs.stop - outputs.start
        self._work += (outputs.stop - outputs.start) * len(levels)

    def _added(self, formulas: Sequence[Expression]) -> slice:
        self._formulas += formulas
        return slice(len(self._formulas) - len(formulas), len(self._formulas))


def _through(level: _Level, found: list[float], results: list[float]) -> list[float]:
    """Nearly all of a search's time is spent here, so the four operations are written out."""
    arguments = results[level.outputs]
    other = arguments[-1 - level.position] if level.position < 2 else math.nan
    match level.function, level.position:
        case "+", _:
            return [x + other for x in found]
        case "*", _:
            return [x * other for x in found]
        case "-", 0:
            return [x - other for x in found]
        case "-", 1:
            return [other - x for x in found]
        case "/", 0:
            return [x / other for x in found] if other else []
        case "/", 1:
            return [other / x if x else math.nan for x in found]
    before, after = arguments[: level.position], arguments[level.position + 1 :]
    return [_if_defined(_QUICK[level.function], *before, x, *after) for x in found]


def _if_defined(function: Callable[..., float], *arguments: float) -> float:
    try:
        return function(*arguments)
    except (ValueError, OverflowError):
        return math.nan
