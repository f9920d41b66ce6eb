"""The pilot draws from which a template's penalties are learnt. They are the same every time."""

from collections.abc import Sequence
from functools import lru_cache

from grader.effort import TooMuchWorkError, allowance
from question_bank.authoring.parts import PartTemplate
from question_bank.authoring.template import Template
from question_bank.errors import InputError
from question_bank.generation.draw import Draw, Drawer
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream
from question_bank.generation.work_limits import PILOT_DRAWING, too_much_work

MOST_PILOTS, FEWEST_PILOTS = 240, 30
#: A template whose parts have more options than this between them gets fewer pilot draws.
_OPTIONS_FOR_MOST = 32


def pilots_wanted(parts: Sequence[PartTemplate], request: Request) -> int:
    """Each part is compared with every earlier one, so the work grows as a square."""
    options = max(_OPTIONS_FOR_MOST, sum(map(request.option_count, parts)))
    return max(FEWEST_PILOTS, MOST_PILOTS * _OPTIONS_FOR_MOST**2 // options**2)


@lru_cache(maxsize=2)
def pilot_draws(template: Template, decimals: int | None, wanted: int) -> tuple[list[Draw], int]:
    """As many of those wanted as the limit on work allows, and the steps that they left unspent."""
    request, stream = Request(form="number", decimals=decimals), Stream("pilot")
    draws: list[Draw] = []
    with allowance(PILOT_DRAWING.steps) as left:
        try:
            while len(draws) < wanted:
                draws.append(Drawer(template, request, stream).search())
        except InputError:  # The template works with its pins alone, so there is nothing to learn.
            draws = []
        except TooMuchWorkError:
            if len(draws) < FEWEST_PILOTS:
                raise too_much_work(template, PILOT_DRAWING) from None
    return draws, max(0, left.steps)
