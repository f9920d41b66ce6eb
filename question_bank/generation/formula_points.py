"""Choosing the points at which answers to a formula part are compared with its key."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from random import Random

from grader.effort import spend
from grader.expression import Name
from grader.points import Point, moved_far, switches
from grader.program import Program
from question_bank.authoring.calculation import Calculation
from question_bank.authoring.parameters import Entry, Pool, Range
from question_bank.authoring.parts import calculated_in
from question_bank.authoring.template import Template
from question_bank.authoring.text import as_decimal
from question_bank.generation.rejection import RejectedError
from question_bank.generation.stream import Stream
from question_bank.generation.values import draw_values
from question_bank.generation.work_limits import FORMULA_POINTS, limited

Columns = dict[str, tuple[Fraction, ...]]

_TRIES = 600
#: A data set is slow to draw.
_TRIES_WITH_DATA = 40
#: This many points are kept as they come, beside those that are kept for being at an edge.
_ORDINARY = 8


def formula_points(template: Template, part_id: str) -> tuple[Columns, Columns]:
    """Points within the question's domain, and points that lie beyond its ranges."""
    return _points_by_part(template)[part_id]


@lru_cache(maxsize=256)
def _points_by_part(template: Template) -> dict[str, tuple[Columns, Columns]]:
    with limited(template, FORMULA_POINTS):
        return {
            part.id: _points(template, part.calculation)
            for part in template.parts
            if part.type == "formula"
        }


def _points(template: Template, calculation: Calculation) -> tuple[Columns, Columns]:
    stream, random = Stream("formula points"), Random("formula points")
    tries = _TRIES_WITH_DATA if template.data_sets else _TRIES
    ends = [_ends(template, stream) if attempt % 2 else {} for attempt in range(tries)]
    inner = list(_allowed(template, calculation, ends, stream))
    drawn = [p.name for p in template.parameters if isinstance(p, Range | Pool)]
    far = [
        moved_far({name: point[name] for name in drawn if name in point}, random)
        for point in ([] if template.data_sets else inner[: tries // 3])
    ]
    outer = list(_allowed(template, calculation, far, stream))
    inner, outer = _telling(inner, calculation), _telling(outer, calculation)
    if calculation.domain:
        # The bank's formulas say where they hold, so the ranges only choose the example.
        inner, outer = inner + outer, []
    return _columns(inner, calculation), _columns(outer, calculation)


def _ends(template: Template, stream: Stream) -> Point:
    """Some of the ranges, each at one of its ends or at zero, which a draw seldom meets."""
    spend(15 * len(template.parameters))
    pins = {}
    for parameter in template.parameters:
        if isinstance(parameter, Range) and isinstance(parameter.bounds, tuple) and stream.below(2):
            low, high = parameter.bounds
            ends = [low, high, 0] if low < 0 < high else [low, high]
            pins[parameter.name] = Fraction(stream.pick(ends), 10**parameter.decimals)
    return pins


def _allowed(
    template: Template, calculation: Calculation, tries: list[Point], stream: Stream
) -> Iterator[Point]:
    """A draw for each set of fixed values, if it meets `require` and the answer has a value."""
    rules = Program([rule.condition for rule in (*template.require, *calculation.domain)])
    for fixed in tries:
        try:
            point = draw_values(template, _as_pins(fixed), stream).exact
        except RejectedError:
            continue
        if _add_answers(template, calculation, point) and all(rules.run(point)):
            yield point


def _as_pins(values: Mapping[str, Fraction]) -> dict[str, Entry]:
    return {name: Entry(str(v), as_decimal(v), {name: v}) for name, v in values.items()}


def _add_answers(template: Template, last: Calculation, point: Point) -> bool:
    """Add the named answers of earlier parts. It is false if an answer has no value."""
    for part in calculated_in(template.parts):
        value = part.method.run(point)[1]
        if value is None:
            return False
        if part.calculation is last:
            break
        if part.name:
            point[part.name] = value
    return True


def _telling(points: list[Point], calculation: Calculation) -> list[Point]:
    """A few ordinary points, and for each variable and each switch its extremes on either side."""
    points = list({tuple([p[n] for n in calculation.all_inputs]): p for p in points}.values())
    watched = Program([*map(Name, calculation.inputs), *switches(calculation.value)])
    kept = set(range(min(_ORDINARY, len(points))))
    for column in zip(*map(watched.run, points), strict=True):
        spend(60 * len(column))
        ranked = sorted([(value, i) for i, value in enumerate(column) if value is not None])
        for sign in (-1, 0, 1):
            side = [i for value, i in ranked if (value > 0) - (value < 0) == sign]
            kept.update(side[:1] + side[-1:] if sign else side[:1])
    return [points[index] for index in sorted(kept)]


def _columns(points: list[Point], calculation: Calculation) -> Columns:
    names = calculation.all_inputs if points else []
    return {name: tuple([point[name] for point in points]) for name in names}
