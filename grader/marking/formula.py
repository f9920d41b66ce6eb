"""Marking a typed formula, by comparing exact values at several points."""

from fractions import Fraction

from grader.expression import Expression, Name, source, substitute
from grader.key import FormulaKey
from grader.marking.explanation import explanation
from grader.program import Program, evaluate_stored
from grader.reading.formula import read_formula
from grader.reading.spelling import UnreadableError
from grader.verdict import Verdict, verdict

#: Multiples of the example's values: three points close to it, three far from it.
_NEAR, _FAR = (1009, 1013, 1021), (173, 419, 1861)
_CLOSE_ENOUGH = Fraction(1, 10**10)

_Values = list[Fraction | None]


def mark_formula(key: FormulaKey, text: str) -> Verdict:
    points = _points(key)
    targets = {"": key.method} | {mistake.id: mistake.method for mistake in key.mistakes}
    expected = {name: [evaluate_stored(m, p) for p in points] for name, m in targets.items()}
    sides = [_best(readings, points, expected) for readings in read_formula(text, key.spellings)]
    reading, fits, values = sides[-1]
    if not all(_same(other, values) for _, _, other in sides[:-1]):
        raise UnreadableError("it holds two different formulas")
    usual = {name: Name(ways[0]) for name, ways in key.spellings.items()}
    read_as = source(substitute(reading, usual))
    if "" in fits:
        return verdict(key, "correct", "Correct.", credit=1, read_as=read_as)
    right = f"The formula is `{key.answer}`."
    if made := [mistake for mistake in key.mistakes if mistake.id in fits]:
        credit = min([mistake.credit for mistake in made])
        feedback = f"{explanation(made)} {right}"
        return verdict(key, "mistake", feedback, credit=credit, read_as=read_as, mistakes=fits)
    feedback = f"This is not equal to the formula asked for; check its brackets. {right}"
    return verdict(key, "incorrect", feedback, read_as=read_as)


def _points(key: FormulaKey) -> list[dict[str, Fraction]]:
    """No two variables move in step, and none stays whole, so unequal formulas part company."""
    factors = [
        [base + 7 * (i + 1) ** power for i in range(len(key.spellings))]
        for power, base in enumerate(_NEAR)
    ]
    factors += [
        [_FAR[(i + turn) % 3] + 11 * i for i in range(len(key.spellings))] for turn in range(3)
    ]
    return [
        key.values
        | {
            name: (key.values[name] or 1) * Fraction(factor, 997)
            for name, factor in zip(key.spellings, row, strict=True)
        }
        for row in factors
    ]


def _best(
    readings: list[Expression], points: list[dict[str, Fraction]], expected: dict[str, _Values]
) -> tuple[Expression, tuple[str, ...], _Values]:
    """The reading that is the key or a mistake, with the names of those that it equals."""
    try:
        program = Program(readings)
    except ValueError as error:
        raise UnreadableError(str(error)) from None
    results = [program.run(point) for point in points]
    judged = []
    for index, reading in enumerate(readings):
        values = [result[index] for result in results]
        fits = tuple([name for name, target in expected.items() if _same(values, target)])
        judged.append((reading, fits, values))
    fitting = [candidate for candidate in judged if candidate[1]]
    if len({"" in fits for _, fits, _ in fitting}) > 1:
        raise UnreadableError("it can be read two ways, and needs brackets around its divisor")
    return (fitting or judged)[0]


def _same(first: _Values, second: _Values) -> bool:
    both = [(a, b) for a, b in zip(first, second, strict=True) if a is not None and b is not None]
    return len(both) >= 2 and all(abs(a - b) <= _CLOSE_ENOUGH * abs(b) for a, b in both)
