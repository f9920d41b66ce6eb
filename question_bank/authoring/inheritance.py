"""Formulas and their mistakes. An expression inherits the mistakes of every formula it calls."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import reduce
from itertools import combinations, islice

from grader.expression import (
    Call,
    Expression,
    ExpressionError,
    Number,
    UnsolvableError,
    call,
    names,
    substitute,
    unknown_of,
    walk,
)
from question_bank.authoring.lengths import Lengths
from question_bank.authoring.statistics import STATISTICS, Statistic

MAX_NODES = 500
MAX_PAIRS = 200
ALWAYS = Number("1")


@dataclass(frozen=True, slots=True)
class MistakenMethod:
    """What a student computes in place of a formula, and when that is a separate mistake."""

    value: Expression
    when: Expression = ALWAYS


@dataclass(frozen=True, slots=True)
class Formula:
    name: str
    arguments: tuple[str, ...]
    value: Expression
    mistakes: Mapping[str, MistakenMethod] = field(default_factory=dict)


Formulas = Mapping[str, Formula]


@dataclass(frozen=True, slots=True)
class Use:
    """One call of a formula, with its arguments written out in the caller's names."""

    formula: Formula
    arguments: Mapping[str, Expression]

    def localise(self, expression: Expression, formulas: Formulas) -> Expression:
        """An expression in the formula's names, written out in the caller's."""
        return bounded(substitute(expand(expression, formulas), self.arguments))


def bounded(expression: Expression) -> Expression:
    if next(islice(walk(expression), MAX_NODES, None), None):
        raise ExpressionError(f"written out, it is longer than the limit of {MAX_NODES} symbols")
    return expression


def all_of(conditions: list[Expression]) -> Expression:
    needed = [condition for condition in dict.fromkeys(conditions) if condition != ALWAYS]
    return reduce(lambda a, b: call("and", a, b), needed) if needed else ALWAYS


def expand(
    expression: Expression,
    formulas: Formulas,
    made: tuple[str, ...] = (),
    statistics: Mapping[str, Statistic] = STATISTICS,
) -> Expression:
    """Write out every formula, making the mistakes named in `made` wherever they can be made."""
    if not isinstance(expression, Call):
        return expression
    arguments = tuple([expand(each, formulas, made, statistics) for each in expression.arguments])
    if expression.function == "solve" and (unknown := unknown_of(expression)):
        from question_bank.authoring.algebra import solve

        return solve(arguments[1], unknown)
    if (unknown := unknown_of(expression)) and unknown not in names(arguments[1]):
        raise UnsolvableError(f"{unknown} must occur in the equation")
    if statistic := statistics.get(expression.function):
        applied = statistic.applied(Call(expression.function, arguments))
        return expand(bounded(applied), {}, (), statistics)
    formula = formulas.get(expression.function)
    if formula is None:
        return bounded(Call(expression.function, arguments))
    mistake = next((formula.mistakes[name] for name in made if name in formula.mistakes), None)
    body = expand(mistake.value if mistake else formula.value, formulas, made, statistics)
    return bounded(substitute(body, dict(zip(formula.arguments, arguments, strict=True))))


def uses(expression: Expression, formulas: Formulas) -> Iterator[Use]:
    """Every call of a formula, direct or within another formula, outermost first."""
    if not isinstance(expression, Call):
        return
    inner = [use for argument in expression.arguments for use in uses(argument, formulas)]
    if unknown := unknown_of(expression):
        yield from _rebound(inner, {unknown: expand(expression, formulas)})
        return
    if formula := formulas.get(expression.function):
        written = [expand(argument, formulas) for argument in expression.arguments]
        arguments = dict(zip(formula.arguments, written, strict=True))
        yield Use(formula, arguments)
        yield from _rebound(list(uses(formula.value, formulas)), arguments)
    yield from inner


def _rebound(inner: list[Use], meanings: Mapping[str, Expression]) -> Iterator[Use]:
    for use in inner:
        arguments = {name: substitute(value, meanings) for name, value in use.arguments.items()}
        yield Use(use.formula, arguments)


def inherited(
    expression: Expression, formulas: Formulas, lengths: Lengths
) -> dict[str, MistakenMethod]:
    """Each mistake that the expression inherits, by id. A mistake is made at every call."""
    conditions: dict[str, list[Expression]] = {}
    for use in uses(expression, formulas):
        for name, mistake in use.formula.mistakes.items():
            when = lengths.for_any_entry(use.localise(mistake.when, formulas))
            conditions.setdefault(name, []).append(when)
    return {
        name: MistakenMethod(value, all_of(needed))
        for name, needed in conditions.items()
        if (value := _made(expression, formulas, (name,)))
    }


def inherited_pairs(
    expression: Expression, formulas: Formulas, singles: Mapping[str, MistakenMethod]
) -> dict[tuple[str, str], Expression]:
    """What comes of making one of `singles` in each of two formulas."""
    called = {use.formula.name: use.formula for use in uses(expression, formulas)}.values()
    owner = {name: formula.name for formula in called for name in formula.mistakes}
    candidates = combinations([name for name in singles if name in owner], 2)
    apart = (pair for pair in candidates if owner[pair[0]] != owner[pair[1]])
    plain = {mistake.value for mistake in singles.values()}
    made = {pair: _made(expression, formulas, pair) for pair in islice(apart, MAX_PAIRS)}
    return {pair: value for pair, value in made.items() if value and value not in plain}


def _made(expression: Expression, formulas: Formulas, made: tuple[str, ...]) -> Expression | None:
    try:
        return expand(expression, formulas, made)
    except UnsolvableError:  # With the unknown gone, nobody reaches a number.
        return None
