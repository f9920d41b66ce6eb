"""Room to round: a student who does as the paper says must be marked right, by any route."""

import math
from fractions import Fraction

from grader.rounded_routes import FOUR_DECIMALS, USUAL_DIGITS, RoundedRoutes
from grader.rounding import those_within, unit_of, within
from grader.separation import NEAR_SHARE, alike_at_any_rounding, too_close
from grader.stored import evaluate_stored
from question_bank.authoring.calculation import Calculation
from question_bank.generation.keyed import Keyed
from question_bank.generation.rejection import RejectedError

ROUNDING_MISSES = (
    "rounding the steps of the working misses the key. Ask for fewer digits or set a tolerance"
)
ROUTE_DIFFERS = "this route does not give the answer. Correct it or remove it"
_TOO_ALIKE = "rounding makes a mistake and the right method give the same value"


def check_routes(calculation: Calculation, keyed: Keyed, values: dict[str, Fraction]) -> None:
    """A route that starts from other printed numbers may differ a little, as they are rounded."""
    results = calculation.route_values.run(values) if calculation.routes else []
    for route, result in zip(calculation.routes, results, strict=True):
        if result is None or not within(result, keyed.value, keyed.tolerance):
            raise RejectedError(route.place, ROUTE_DIFFERS)


def is_reached_as_told(calculation: Calculation, keyed: Keyed, values: dict[str, Fraction]) -> bool:
    """Whether a student who keeps the digits that are asked for comes within the tolerance."""
    routes = RoundedRoutes(calculation.methods, values, keyed.working_digits)
    return routes.keep_within(keyed.value, keyed.decimals, keyed.tolerance)


def check_apart_when_rounded(
    calculation: Calculation,
    keyed: Keyed,
    values: dict[str, Fraction],
    carried: dict[str, Fraction],
) -> None:
    """`carried` holds the answers to earlier parts as the student has written them down."""
    routes = RoundedRoutes(calculation.methods, values, keyed.working_digits)
    value, decimals, tolerance = keyed.value, keyed.decimals, keyed.tolerance
    mistakes = [wrong.as_integer_ratio() for wrong in keyed.mistakes.values()]
    if not (tolerance and mistakes):
        return
    followed = evaluate_stored(calculation.method, values | carried) if carried else None
    # Carrying a rounded answer moves the key and each mistake, so it needs room on both sides.
    reach = 2 * (abs(followed - value) + tolerance) if followed is not None else None
    if (
        alike_at_any_rounding(value, decimals, tolerance, mistakes)
        or (reach and those_within(mistakes, value, reach))
        or any(those_within(mistakes, stray, tolerance) for stray in _strays(routes, keyed))
    ):
        raise RejectedError(calculation.place, _TOO_ALIKE)


def _strays(routes: RoundedRoutes, keyed: Keyed) -> set[Fraction]:
    """Where working to four decimals leads, when that is outside the key's band."""
    # A question in significant figures may have no digit in four decimals.
    if keyed.precision.is_significant or keyed.working_digits > USUAL_DIGITS:
        return set()
    results = routes.results(FOUR_DECIMALS)
    in_band = set(those_within(results, keyed.value, keyed.tolerance))
    return {Fraction(*result) for index, result in enumerate(results) if index not in in_band}


def widened(calculation: Calculation, keyed: Keyed, values: dict[str, Fraction]) -> Keyed:
    """With a tolerance that takes in working as told, if that leaves every mistake clear."""
    routes = RoundedRoutes(calculation.methods, values, keyed.working_digits)
    sound = routes.that_reach(keyed.value, keyed.tolerance)
    low, high = sound.span_as_told(keyed.value, keyed.decimals)
    error, unit = max(keyed.value - low, high - keyed.value), unit_of(keyed.decimals)
    if not keyed.tolerance or error <= keyed.tolerance:
        return keyed
    tolerance = math.ceil(error / unit) * unit
    mistakes = [wrong.as_integer_ratio() for wrong in keyed.mistakes.values()]
    if tolerance > NEAR_SHARE * abs(keyed.value) or too_close(keyed.value, tolerance, mistakes):
        return keyed
    return keyed._replace(tolerance=tolerance)
