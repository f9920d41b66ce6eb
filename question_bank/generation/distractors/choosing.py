"""Choosing each part's options, in order, with the options of earlier parts in view.

An item samples a few sets of options and takes one at random. A set is the less likely, the more
it rewards strategies that carry a penalty. Pilot draws, the same every time, set the penalties.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple, assert_never

import numpy as np

from grader.effort import TooMuchWorkError, allowance
from question_bank.authoring.parts import (
    FormulaPart,
    IntervalPart,
    NumberPart,
    PartTemplate,
    StatementPart,
    WrittenPart,
)
from question_bank.authoring.template import Template
from question_bank.generation.distractors.candidates import CandidatePool, Offers, pool_of
from question_bank.generation.distractors.interval_strategies import interval_strategies
from question_bank.generation.distractors.number_clues import NumberSets, printed_names
from question_bank.generation.distractors.number_strategies import number_strategies
from question_bank.generation.distractors.option_sets import (
    BLIND,
    INFORMED,
    Mask,
    Numbers,
    Sets,
    Strategy,
    leads,
)
from question_bank.generation.distractors.penalties import costs_of, find_penalties, shares
from question_bank.generation.distractors.pilots import FEWEST_PILOTS, pilot_draws, pilots_wanted
from question_bank.generation.distractors.word_strategies import word_strategies
from question_bank.generation.draw import Draw
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream
from question_bank.generation.work_limits import BALANCING, BALANCING_ON_FEWEST, limited

#: A larger sample gives more freedom and takes longer, so it is used only where needed.
_SAMPLE_SIZES = (12, 48)
_GOOD_ENOUGH = 0.02
#: The share of items that should offer any one common mistake.
_COMMON_SHARE = 0.22

Sampler = Callable[[Sequence[CandidatePool], Sequence[Stream], int], Sets]


class OptionChooser(NamedTuple):
    """What the pilot draws have taught about one part."""

    sample: Sampler
    sample_size: int
    #: The shape of the pools that it was taught on, and the strategies played on them.
    shape: tuple[object, ...]
    strategies: list[Strategy]
    penalised: list[Strategy]
    penalties: Numbers

    def weigh(
        self, pools: Sequence[CandidatePool], streams: Sequence[Stream]
    ) -> tuple[Sets, Numbers]:
        """Sets from pools of one shape, and the chance of each within its pool."""
        sets = self.sample(pools, streams, self.sample_size)
        costs = np.zeros(sum(sets.lengths))
        if self.penalised and _can_compare(_shape(pools[0]), self.shape):
            costs = costs_of(self.penalties, leads(self.penalised, sets))
        return sets, shares(costs, sets)[0]


def choose_options(
    template: Template,
    parts: Sequence[PartTemplate],
    draws: Sequence[Draw],
    seeds: Sequence[int | str],
    request: Request,
) -> list[Offers]:
    offers: list[Offers] = [{} for _ in draws]
    for part, chooser in zip(parts, _choosers(template, parts, request), strict=True):
        streams = _streams(template, part, seeds)
        _offer(part, chooser, _pools(part, draws, offers, request, streams), streams, offers)
    return offers


def _streams(template: Template, part: PartTemplate, seeds: Sequence[int | str]) -> list[Stream]:
    return [Stream(seed, template.id, "options", part.id) for seed in seeds]


def _offer(
    part: PartTemplate,
    chooser: OptionChooser,
    pools: Sequence[CandidatePool],
    streams: Sequence[Stream],
    offers: Sequence[Offers],
) -> None:
    """Add this part's options to what each item offers."""
    for group in _by_shape(pools):
        sets, chances = chooser.weigh([pools[i] for i in group], [streams[i] for i in group])
        weights = chances.tolist()
        for item, start, length in zip(group, sets.starts, sets.lengths, strict=True):
            column = start + streams[item].weighted(weights[start : start + length])
            offers[item][part.id] = sets.options(column)


def expected_leads(
    template: Template, parts: Sequence[PartTemplate], draws: Sequence[Draw]
) -> Iterator[tuple[PartTemplate, int, dict[Strategy, float]]]:
    """For each part, its usual number of options, and each strategy's lead over chance."""
    request, streams = Request(), [Stream("check", "options")] * len(draws)
    offers = choose_options(template, parts, draws, range(len(draws)), request)
    choosers = _choosers(template, parts, request)
    for index, (part, chooser) in enumerate(zip(parts, choosers, strict=True)):
        before = [p.id for p in parts[:index]]
        seen = [{name: each[name] for name in before if name in each} for each in offers]
        pools = _pools(part, draws, seen, request, streams)
        if pools := [pool for pool in pools if _shape(pool) == chooser.shape]:
            sets, chances = chooser.weigh(pools, streams[: len(pools)])
            means = (leads(chooser.strategies, sets) * chances).sum(axis=1) / len(pools)
            yield part, pools[0].wanted + 1, dict(zip(chooser.strategies, means, strict=True))


def _pools(
    part: PartTemplate,
    draws: Sequence[Draw],
    offers: Sequence[Offers],
    request: Request,
    streams: Sequence[Stream],
) -> list[CandidatePool]:
    each = zip(draws, offers, streams, strict=True)
    return [pool_of(part, draw, earlier, request, stream) for draw, earlier, stream in each]


def _shape(pool: CandidatePool) -> tuple[object, ...]:
    """Pools share arrays only if they, and the earlier parts, have equally many options."""
    return pool.wanted, tuple(pool.earlier), *map(len, pool.earlier.values())


def _can_compare(shape: tuple[object, ...], taught: tuple[object, ...]) -> bool:
    """Penalties are for one number of options, beside the same earlier parts."""
    return shape[:2] == taught[:2]


def _by_shape(pools: Sequence[CandidatePool]) -> list[list[int]]:
    """The indices of the pools that have a wrong option to offer, in groups."""
    groups: dict[tuple[object, ...], list[int]] = {}
    for index, pool in enumerate(pools):
        if pool.wanted:
            groups.setdefault(_shape(pool), []).append(index)
    return list(groups.values())


def _choosers(
    template: Template, parts: Sequence[PartTemplate], request: Request
) -> list[OptionChooser]:
    ids = tuple([part.id for part in parts])
    return _taught_within_limits(template, ids, request.options, request.decimals)


@lru_cache(maxsize=1024)
def _taught_within_limits(
    template: Template, ids: tuple[str, ...], options: int | None, decimals: int | None
) -> list[OptionChooser]:
    parts = [part for part in template.parts if part.id in ids]
    request = Request(options=options, decimals=decimals)
    draws, unspent = pilot_draws(template, decimals, pilots_wanted(parts, request))
    with suppress(TooMuchWorkError), allowance(min(BALANCING.steps, unspent)):
        return _taught_in_order(template, parts, draws, request)
    with limited(template, BALANCING_ON_FEWEST):
        return _taught_in_order(template, parts, draws[:FEWEST_PILOTS], request)


def _taught_in_order(
    template: Template, parts: Sequence[PartTemplate], draws: Sequence[Draw], request: Request
) -> list[OptionChooser]:
    """A part that offers numbers is taught beside the numbers that earlier parts offer."""
    offers: list[Offers] = [{} for _ in draws]
    choosers = []
    for index, part in enumerate(parts):
        streams = [Stream("pilot", part.id)] * len(draws)
        pools = _pools(part, draws, offers, request, streams)
        choosers.append(_taught(template, part, draws, pools, streams))
        if part.type == "number" and any(later.type == "number" for later in parts[index + 1 :]):
            _offer(part, choosers[-1], pools, _streams(template, part, range(len(draws))), offers)
    return choosers


def _taught(
    template: Template,
    part: PartTemplate,
    draws: Sequence[Draw],
    pools: Sequence[CandidatePool],
    streams: Sequence[Stream],
) -> OptionChooser:
    sample, strategies_for = _judging(template, part, draws)
    if not (groups := _by_shape(pools)):
        return OptionChooser(sample, _SAMPLE_SIZES[0], (), [], [], np.zeros(0))
    usual = max(groups, key=lambda group: (pools[group[0]].wanted, len(group)))
    pools, count = [pools[index] for index in usual], pools[usual[0]].wanted + 1
    strategies = strategies_for(count, list(pools[0].earlier))
    bounded = strategies + _common_mistakes(part, count)
    slack = np.array([strategy.slack for strategy in bounded])
    for size in _SAMPLE_SIZES:
        sets = sample(pools, streams[: len(pools)], size)
        found = leads(bounded, sets)
        rows = _distinct_rows(found, slack)
        penalties, excess = find_penalties(found[rows], slack[rows], sets)
        if excess <= _GOOD_ENOUGH:
            break
    else:
        penalties, _ = find_penalties(found[rows], _eased(slack, excess)[rows], sets)
    penalised = [bounded[row] for row, penalty in zip(rows, penalties, strict=True) if penalty]
    return OptionChooser(
        sample, size, _shape(pools[0]), strategies, penalised, penalties[penalties > 0]
    )


def _judging(
    template: Template, part: PartTemplate, draws: Sequence[Draw]
) -> tuple[Sampler, Callable[[int, list[str]], list[Strategy]]]:
    """How the part's sets are held, and its strategies for so many options and earlier parts."""
    match part:
        case NumberPart():
            printed = printed_names(template, part, draws)
            return partial(NumberSets, part, printed), partial(number_strategies, part, printed)
        case IntervalPart():
            return Sets, lambda count, _: interval_strategies(count)
        case FormulaPart() | StatementPart() | WrittenPart():
            return Sets, lambda *_: word_strategies(part)
        case _:
            assert_never(part)


def _eased(slack: Numbers, excess: float) -> Numbers:
    """Where a bound is out of reach, easing the others frees sets that hold the worst one down."""
    ease = min(excess / 2, INFORMED - BLIND)
    return np.where(slack > INFORMED, slack + ease, np.maximum(slack, BLIND + ease))


def _distinct_rows(found: Numbers, slack: Numbers) -> list[int]:
    """Of strategies that always pick alike, the one with the least slack stands for all."""
    loosest_first = np.argsort(slack, kind="stable")[::-1].tolist()
    return sorted({found[row].tobytes(): row for row in loosest_first}.values())


def _common_mistakes(part: PartTemplate, count: int) -> list[Strategy]:
    """Each is played as a strategy that picks the key whenever the mistake is left out."""

    def is_left_out(name: str, sets: Sets) -> Mask:
        shows = np.array([name in candidate.ids for candidate in sets.candidates])
        has = sets.spread([any(name in c.ids for c in pool.wrong) for pool in sets.pools])
        shortlist = shows[sets.places]
        shortlist[0] = ~shortlist.any(axis=0) & (has > 0)
        return shortlist

    slack = 1 - _COMMON_SHARE - 1 / count
    return [Strategy(name, partial(is_left_out, name), slack) for name in part.common_mistakes]
