"""Whether answers that were learnt by heart, or copied, would earn a part by follow-through."""

from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import permutations

from grader.effort import TooMuchWorkError, allowance, spend
from grader.rounding import within
from grader.stored import evaluate_stored
from question_bank.authoring.parts import NumberPart, numbers_in
from question_bank.authoring.template import Template
from question_bank.generation.draw import Draw, Drawer
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream
from question_bank.generation.work_limits import COPYING

_PILOT_DRAWS = 32
#: How much more often than by luck one student's answers may follow through on another's paper.
_MOST_GAINED = 0.02


def follows_any(template: Template, part: NumberPart, request: Request) -> bool:
    """Whether the step to this part rests on enough numbers that differ between papers."""
    pins = tuple(sorted(request.pins.items()))
    return not part.carries or part.id in _safe_parts(template, pins, request.decimals)


@lru_cache(maxsize=1024)
def _safe_parts(
    template: Template, pins: tuple[tuple[str, str], ...], decimals: int | None
) -> set[str]:
    request, stream = Request(form="number", pins=dict(pins), decimals=decimals), Stream("copying")
    following = [part for part in numbers_in(template.parts) if part.carries]
    with suppress(TooMuchWorkError), allowance(COPYING.steps):
        draws = [Drawer(template, request, stream).search() for _ in range(_PILOT_DRAWS)]
        return {part.id for part in following if _gain(part, draws) <= _MOST_GAINED}
    # No part has been shown to be safe, so each leaves a doubtful answer to the instructor.
    return set()


def _gain(part: NumberPart, draws: list[Draw]) -> float:
    """The share of papers on which another's answer is wrong, yet follows through."""
    pairs = list(permutations(draws, 2))
    return sum([_follows(part, copied, own) for copied, own in pairs]) / len(pairs)


def _follows(part: NumberPart, copied: Draw, own: Draw) -> bool:
    spend(30 + len(own.values.exact) // 20)
    answer, keyed = copied.keyed[part.id].value, own.keyed[part.id]
    earlier: dict[str, Fraction] = {name: copied.values.exact[name] for name in part.carries}
    followed = evaluate_stored(part.calculation.method, own.values.exact | earlier)
    if followed is None or within(answer, keyed.value, keyed.tolerance):
        return False
    return within(answer, followed, keyed.tolerance)
