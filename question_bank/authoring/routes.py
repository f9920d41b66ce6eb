"""The other ways to work a part's answer: its own, and those of the formulas that it calls."""

from contextlib import suppress
from dataclasses import dataclass, replace

from grader.expression import Call, Expression, ExpressionError, unknown_of, walk
from question_bank.authoring.document import Place
from question_bank.authoring.formulas import FormulaShelf
from question_bank.authoring.inheritance import expand, uses
from question_bank.authoring.lengths import Lengths
from question_bank.authoring.scope import Scope, faults_at
from question_bank.authoring.statistics import BY_SUMS

MAX_ROUTES = 20


@dataclass(frozen=True, slots=True)
class Route:
    #: In the template's names, with every formula written out.
    value: Expression
    place: Place


def routes_of(
    answer: Expression, own: list[str], place: Place, scope: Scope, shelf: FormulaShelf
) -> tuple[Route, ...]:
    found = [Route(scope.expression(text, place / i), place / i) for i, text in enumerate(own)]
    # Solving gives the same value however the formula in the equation is written.
    if not any(isinstance(node, Call) and unknown_of(node) for node in walk(answer)):
        found += _inherited(answer, shelf, scope.lengths)
        with suppress(ExpressionError):  # It may be too long, and the author did not ask for it.
            found.append(Route(expand(answer, shelf, statistics=BY_SUMS), place))
    different = {route.value: route for route in found}
    different.pop(expand(answer, shelf), None)
    if len(different) > MAX_ROUTES:
        raise place.error(f"with those inherited, it has over the limit of {MAX_ROUTES} routes.")
    return tuple(different.values())


def _inherited(answer: Expression, shelf: FormulaShelf, lengths: Lengths) -> list[Route]:
    """The answer with one formula at a time worked by another of its routes."""
    routes = []
    called = {use.formula.name: use.formula for use in uses(answer, shelf)}
    for name in called:
        file = shelf.files[name]
        for index, text in enumerate(file.spec.routes):
            place = file.place / "routes" / index
            rerouted = replace(shelf[name], value=shelf.scope(name).expression(text, place))
            with faults_at(place, text):
                routes.append(Route(expand(answer, called | {name: rerouted}), place))
                lengths.need_numbers(routes[-1].value)
    return routes
