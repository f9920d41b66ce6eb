"""What the right method gives to a student who rounds along the way.

A route is one way to work out an answer. Each is also tried with its products in other orders, and
with every step rounded or with one step alone. The last step is left for the student to round.
A step on a list is rounded in each of its entries, as the terms of a sum are.
"""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeGuard

from grader.expression import ENTRY, LIST, Call, Expression, Number, call
from grader.functions import Ratio
from grader.program import Program
from grader.rounding import nearest_whole, rounded, those_within, unit_of, within
from grader.stored import parse_stored, stored_program

#: Each way to round a step: a function of the expression language, and its digits.
Roundings = tuple[tuple[str, int], ...]

#: The significant digits that papers tell students to keep, unless a part asks for more.
USUAL_DIGITS = 4
#: What many students take that to mean.
FOUR_DECIMALS: Roundings = (("round", 4),)
FOUR_DIGITS: Roundings = (("significant", USUAL_DIGITS),)
ROUGH: Roundings = (("round", 2), ("round", 3), ("significant", 2), ("significant", 3))

#: From short numbers, these give short numbers.
_SHORT_STEPS = {"+", "-", "negative", "sum", "count", "median", "range", LIST, ENTRY}
_MAX_ORDERS = 6
_MAX_STEPS = 24


class RoundedRoutes(NamedTuple):
    """The routes to one value, with the numbers that they start from."""

    routes: tuple[str, ...]
    values: Mapping[str, Fraction]
    #: The significant digits that the student is told to keep.
    digits: int = USUAL_DIGITS

    @property
    def as_told(self) -> Roundings:
        return (("significant", self.digits),)

    def that_reach(self, target: Fraction, tolerance: Fraction) -> "RoundedRoutes":
        """Without the routes that lead elsewhere even when nothing is rounded."""
        results = stored_program(*self.routes).run(self.values)
        kept = [
            route
            for route, result in zip(self.routes, results, strict=True)
            if result is not None and within(result, target, tolerance)
        ]
        return self._replace(routes=tuple(kept))

    def results(self, roundings: Roundings) -> list[Ratio]:
        distinct = dict.fromkeys(_program(self.routes, roundings).ratios(self.values))
        return [ratio for ratio in distinct if ratio[1]]

    def span_as_told(self, exact: Fraction, decimals: int) -> tuple[Fraction, Fraction]:
        """The least and the greatest result, before or after it is rounded to `decimals`."""
        results = [*self.results(self.as_told), exact.as_integer_ratio()]
        results.sort(key=_approximately)
        low, high = Fraction(*results[0]), Fraction(*results[-1])
        return min(low, rounded(low, decimals)), max(high, rounded(high, decimals))

    def has_step_to_round(self, exact: Fraction) -> bool:
        return any(Fraction(*result) != exact for result in self.results(self.as_told))

    def keep_within(self, exact: Fraction, decimals: int, tolerance: Fraction) -> bool:
        """Whether all of `span_as_told` is within the tolerance, found without any fraction."""
        results = [*self.results(self.as_told), exact.as_integer_ratio()]
        unit, scale = unit_of(decimals).as_integer_ratio()
        written = {nearest_whole(top * scale, bottom * unit) for top, bottom in results}
        results += [(units * unit, scale) for units in written]
        return len(those_within(results, exact, tolerance)) == len(results)

    def unrounded(self) -> list[Fraction]:
        """For a route that ends by rounding, such as one to a count, the value before it does."""
        return [value for value in _unrounded(self.routes).run(self.values) if value is not None]


@lru_cache(maxsize=1024)
def _unrounded(routes: tuple[str, ...]) -> Program:
    return Program(
        step.arguments[0]
        for step in map(parse_stored, routes)
        if isinstance(step, Call) and step.function in ("round", "significant")
    )


def _approximately(ratio: Ratio) -> int:
    """Orders ratios without reducing them, and without the overflow of floating point."""
    return (ratio[0] << 512) // ratio[1]


@lru_cache(maxsize=1024)
def _program(routes: tuple[str, ...], roundings: Roundings) -> Program:
    variants: list[Expression] = []
    for order in [order for route in routes for order in _orders(parse_stored(route))]:
        for function, digits in roundings:
            rounder = _rounder(function, digits)
            variants.append(_round_all(order, rounder))
            variants.extend(islice(_each_rewritten(order, rounder), _MAX_STEPS))
    return Program(variants)


_Rewrite = Callable[[Call], list[Expression]]


def _rounder(function: str, digits: int) -> _Rewrite:
    """A sum or difference of given numbers is short already, so nobody rounds it."""
    return lambda step: [] if _only_adds(step) else [call(function, step, Number(str(digits)))]


def _only_adds(node: Expression) -> bool:
    if not isinstance(node, Call):
        return True
    return node.function in _SHORT_STEPS and all(map(_only_adds, node.arguments))


def _orders(method: Expression) -> list[Expression]:
    """a*b/c is also worked as a*(b/c) and as (a/c)*b, with other numbers to round. So is a*b*c."""

    def reordered(step: Call) -> list[Expression]:
        match step:
            case Call("/" | "*" as last, (Call("*", (a, b)), c)):
                return [call("*", a, call(last, b, c)), call("*", call(last, a, c), b)]
        return []

    at_top = reordered(method) if isinstance(method, Call) else []
    return [method, *at_top, *islice(_each_rewritten(method, reordered), _MAX_ORDERS)]


def _has_steps(node: Expression) -> TypeGuard[Call]:
    """A root comes from a calculator's solver in one step, with nothing to round on the way."""
    return isinstance(node, Call) and node.function != "root"


def _each_rewritten(node: Expression, rewrite: _Rewrite) -> Iterator[Expression]:
    """The expression with one step below the top rewritten, for each such step."""
    if not _has_steps(node):
        return
    for index, step in enumerate(node.arguments):
        if isinstance(step, Call):
            for changed in [*rewrite(step), *islice(_each_rewritten(step, rewrite), _MAX_STEPS)]:
                arguments = (*node.arguments[:index], changed, *node.arguments[index + 1 :])
                yield Call(node.function, arguments)


def _round_all(node: Expression, rounder: _Rewrite) -> Expression:
    if not _has_steps(node):
        return node
    steps = [_round_all(step, rounder) for step in node.arguments]
    return call(
        node.function, *[next(iter(rounder(s)), s) if isinstance(s, Call) else s for s in steps]
    )
