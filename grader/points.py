"""The points at which a typed formula is compared with its key."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from random import Random

from grader.expression import COMPARISONS, Call, Expression, call, walk
from grader.key import FormulaKey
from grader.program import Program
from grader.stored import parse_stored

Point = dict[str, Fraction]

_FACTORS = [Fraction(text) for text in "0.013 0.07 0.19 0.43 0.71 1.3 2.3 5.9 17 310".split()]
_NEAR_POINTS = 8
_FAR_POINTS = 24


def points_of(key: FormulaKey) -> tuple[list[Point], list[Point]]:
    """Points that the question surely allows, and points beyond those that it may allow."""
    if key.points:
        return [key.values, *_rows(key.points)], _rows(key.outer_points)
    # Only the example is known. Its neighbours on its side of each switch count as allowed too.
    random = Random("points")
    near = [_moved_a_little(key, random) for _ in range(_NEAR_POINTS)]
    variables = {name: key.values[name] for name in key.spellings}
    far = [key.values | moved_far(variables, random) for _ in range(_FAR_POINTS)]
    program = Program(switches(parse_stored(key.method)))

    def sides(point: Point) -> list[int]:
        return [(top > 0) - (top < 0) for top, _ in program.ratios(point)]

    alike = [point for point in near if sides(point) == sides(key.values)]
    return [key.values, *alike], near + far


def with_signs_mixed(points: list[Point], variables: Iterable[str]) -> list[Point]:
    random, names = Random("signs"), list(variables)
    return [p | {name: -p[name] for name in names if random.random() < 0.5} for p in points]


def moved_far(values: Mapping[str, Fraction], random: Random) -> Point:
    """Values of other sizes. Each keeps its sign, a count stays whole and a share stays under 1."""
    moved = {}
    for name, value in values.items():
        size, factor = abs(value) or Fraction(1), _FACTORS[int(random.random() * len(_FACTORS))]
        if size.denominator == 1:
            size = Fraction(max(1, round(size * factor)))
        elif size < 1:
            odds = factor * size / (1 - size)
            size = Fraction(f"{float(odds / (1 + odds)):.4g}")
        else:
            size *= factor
        moved[name] = -size if value < 0 else size
    return moved


def switches(expression: Expression) -> list[Expression]:
    """For each max, min, abs, sign or comparison, a quantity whose sign says which side holds."""
    found: list[Expression] = []
    for node in walk(expression):
        if isinstance(node, Call) and node.function in ("abs", "sign"):
            found.append(node.arguments[0])
        elif isinstance(node, Call) and node.function in ("max", "min", *COMPARISONS):
            sides = node.arguments
            found += [call("-", a, b) for i, a in enumerate(sides) for b in sides[i + 1 :]]
    return found


def _rows(columns: Mapping[str, tuple[Fraction, ...]]) -> list[Point]:
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _moved_a_little(key: FormulaKey, random: Random) -> Point:
    point = dict(key.values)
    for name in key.spellings:
        value = point[name]
        if value.denominator == 1:
            point[name] += int(random.random() * 4) * (-1 if value < 0 else 1)
        else:
            point[name] *= Fraction(997 - int(random.random() * 30), 997)
    return point
