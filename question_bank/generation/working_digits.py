"""How many significant digits a part's working needs, measured on pilot draws of its template.

Four are too few where steps nearly cancel, or a rate is raised to a high power, as in a loan. To
redraw until four are enough would leave only the round values, so the part asks for more.
"""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from grader.effort import TooMuchWorkError, allowance
from grader.rounded_routes import USUAL_DIGITS
from grader.stored import evaluate_stored
from question_bank.authoring.parts import NumberPart, numbers_in
from question_bank.authoring.template import Template
from question_bank.generation.keyed import Keyed, tolerance_for
from question_bank.generation.rejection import RejectedError
from question_bank.generation.rounding_room import is_reached_as_told
from question_bank.generation.rule_order import values_or_broken_rule
from question_bank.generation.stream import Stream
from question_bank.generation.values import Values
from question_bank.generation.work_limits import WORKING_DIGITS

#: The most is what a pocket calculator shows.
_CHOICES = (USUAL_DIGITS, 6, 8, 10)
_PILOT_DRAWS = 16
_PILOT_TRIES = 500

_Pilot = tuple[Keyed, dict[str, Fraction]]


@lru_cache(maxsize=1024)
def digits_needed(template: Template, part_id: str) -> int:
    """The fewest that reach the key in half of the draws. Draws that need more are thrown away."""
    part = next(part for part in numbers_in(template.parts) if part.id == part_id)
    with suppress(TooMuchWorkError), allowance(WORKING_DIGITS.steps):
        pilots = list(islice(_pilots(template, part), _PILOT_DRAWS))
        for digits in _CHOICES:
            reached = [
                is_reached_as_told(part.calculation, keyed._replace(working_digits=digits), values)
                for keyed, values in pilots
            ]
            if 2 * sum(reached) >= len(pilots):
                return digits
    return USUAL_DIGITS


def _pilots(template: Template, part: NumberPart) -> Iterator[_Pilot]:
    stream = Stream("working digits")
    for _ in range(_PILOT_TRIES):
        with suppress(RejectedError):
            drawn = values_or_broken_rule(template, set(template.prefer), {}, stream)
            if isinstance(drawn, Values) and (key := _answer(template, part, drawn)) is not None:
                tolerance = tolerance_for(part, key, part.precision)
                yield Keyed(key, part.precision, tolerance, {}), drawn.exact


def _answer(template: Template, part: NumberPart, values: Values) -> Fraction | None:
    """The earlier answers that it may rest on are added to `values`."""
    for each in numbers_in(template.parts):
        answer = evaluate_stored(each.calculation.method, values.exact)
        if answer is None or each is part:
            return answer
        if each.name:
            values.set_exact(each.name, answer)
    return None
