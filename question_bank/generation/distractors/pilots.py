"""The pilot draws from which a template's penalties are learnt. They are the same every time."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from grader.effort import TooMuchWorkError, allowance
from grader.program import Program
from question_bank.authoring.parameters import Derived
from question_bank.authoring.parts import PartTemplate
from question_bank.authoring.scope import Rule
from question_bank.authoring.template import Template
from question_bank.errors import InputError
from question_bank.generation.draw import Draw, Drawer
from question_bank.generation.request import Request
from question_bank.generation.rule_order import legs_of
from question_bank.generation.stream import Stream
from question_bank.generation.values import Values
from question_bank.generation.work_limits import PILOT_DRAWING, too_much_work

MOST_PILOTS, FEWEST_PILOTS = 240, 30
#: A template whose parts have more options than this between them gets fewer pilot draws.
_OPTIONS_FOR_MOST = 32


def pilots_wanted(parts: Sequence[PartTemplate], request: Request) -> int:
    """Each part is compared with every earlier one, so the work grows as a square."""
    options = max(_OPTIONS_FOR_MOST, sum(map(request.option_count, parts)))
    return max(FEWEST_PILOTS, MOST_PILOTS * _OPTIONS_FOR_MOST**2 // options**2)


def _late_sides(template: Template) -> list[Rule]:
    """The rules of `balance` that are tested when nothing is left to draw at random."""
    late: list[Rule] = []
    for leg in legs_of(template):
        if not all(isinstance(parameter, Derived) for parameter in leg.parameters):
            late.clear()
        late += [rule for rule in leg.rules if any(rule in group for group in template.balance)]
    return late


class _SharedTries:
    """A try that falls on the wrong side of a `balance` for one draw is right for another.

    Each side reads through the same tries once, so its draws are distributed as an item's are.
    """

    def __init__(self, template: Template) -> None:
        #: Each side's condition. One that can fail sooner wastes too little to be shared.
        self.late = {rule: Program([rule.condition]) for rule in _late_sides(template)}
        #: By the other rules that they were drawn to meet.
        self.drawn: dict[frozenset[Rule], list[Values]] = defaultdict(list)
        #: How many of those have been read, for each whole set of rules.
        self.read: Counter[frozenset[Rule]] = Counter()


@dataclass(kw_only=True)
class _PilotDrawer(Drawer):
    tries: _SharedTries

    def values_within_rules(self, wishes: set[Rule]) -> Values:
        tries, side = self.tries, frozenset(wishes)
        drawn = tries.drawn[side.difference(tries.late)]
        if tries.read[side] == len(drawn):
            drawn.append(super().values_within_rules(wishes.difference(tries.late)))
        values = drawn[tries.read[side]]
        tries.read[side] += 1
        for rule, program in tries.late.items():
            if rule in wishes and not program.run(values.exact)[0]:
                raise self.keying.broken(rule)
        return values


@lru_cache(maxsize=2)
def pilot_draws(template: Template, decimals: int | None, wanted: int) -> tuple[list[Draw], int]:
    """As many of those wanted as the limit on work allows, and the steps that they left unspent."""
    request, stream = Request(form="number", decimals=decimals), Stream("pilot")
    tries = _SharedTries(template)
    draws: list[Draw] = []
    with allowance(PILOT_DRAWING.steps) as left:
        try:
            while len(draws) < wanted:
                draws.append(_PilotDrawer(template, request, stream, tries=tries).search())
        except InputError:  # The template works with its pins alone, so there is nothing to learn.
            draws = []
        except TooMuchWorkError:
            if len(draws) < FEWEST_PILOTS:
                raise too_much_work(template, PILOT_DRAWING) from None
    return draws, max(0, left.steps)
