"""Choosing each part's options, in order, with the options of earlier parts in view.

An item samples a few sets of options and takes one at random. A set is the less likely, the more
it rewards strategies that carry a penalty. Pilot draws, the same every time, set the penalties.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from question_bank.authoring.parts import PartTemplate
from question_bank.authoring.template import Template
from question_bank.errors import InputError
from question_bank.generation.distractors.candidates import Offers, Pool, pool_of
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
from question_bank.generation.distractors.word_strategies import word_strategies
from question_bank.generation.draw import Draw, Drawer
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream

PILOT_DRAWS = 240
#: A larger sample gives more freedom and takes longer, so it is used only where needed.
_SAMPLE_SIZES = (12, 48)
_GOOD_ENOUGH = 0.02
#: The share of items that should offer any one common mistake.
_COMMON_SHARE = 0.22


class Chooser(NamedTuple):
    """What the pilot draws have taught about one part."""

    sample: Callable[[Sequence[Pool], Sequence[Stream], int], Sets]
    sample_size: int
    #: The shape of the pools that it was taught on, and the strategies played on them.
    shape: tuple[object, ...]
    strategies: list[Strategy]
    penalised: list[Strategy]
    penalties: Numbers

    def weigh(self, pools: Sequence[Pool], streams: Sequence[Stream]) -> tuple[Sets, Numbers]:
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
    for index, part in enumerate(parts):
        chooser = _chooser(template, part, parts[:index], request)
        streams = [Stream(seed, template.id, "options", part.id) for seed in seeds]
        pools = _pools(part, draws, offers, request, streams)
        for group in _by_shape(pools):
            sets, chances = chooser.weigh([pools[i] for i in group], [streams[i] for i in group])
            weights = chances.tolist()
            for item, start, length in zip(group, sets.starts, sets.lengths, strict=True):
                column = start + streams[item].weighted(weights[start : start + length])
                offers[item][part.id] = sets.options(column)
    return offers


def expected_leads(
    template: Template, parts: Sequence[PartTemplate], draws: Sequence[Draw]
) -> Iterator[tuple[PartTemplate, int, dict[Strategy, float]]]:
    """For each part, its usual number of options, and each strategy's lead over chance."""
    request, streams = Request(), [Stream("check", "options")] * len(draws)
    offers = choose_options(template, parts, draws, range(len(draws)), request)
    for index, part in enumerate(parts):
        before = [p.id for p in parts[:index]]
        seen = [{name: each[name] for name in before if name in each} for each in offers]
        chooser = _chooser(template, part, parts[:index], request)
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
) -> list[Pool]:
    each = zip(draws, offers, streams, strict=True)
    return [pool_of(part, draw, earlier, request, stream) for draw, earlier, stream in each]


def _shape(pool: Pool) -> tuple[object, ...]:
    """Pools share arrays only if they, and the earlier parts, have equally many options."""
    return pool.wanted, tuple(pool.earlier), *map(len, pool.earlier.values())


def _can_compare(shape: tuple[object, ...], taught: tuple[object, ...]) -> bool:
    """Penalties are for one number of options, beside the same earlier parts."""
    return shape[:2] == taught[:2]


def _by_shape(pools: Sequence[Pool]) -> list[list[int]]:
    """The indices of the pools that have a wrong option to offer, in groups."""
    groups: dict[tuple[object, ...], list[int]] = {}
    for index, pool in enumerate(pools):
        if pool.wanted:
            groups.setdefault(_shape(pool), []).append(index)
    return list(groups.values())


def _chooser(
    template: Template, part: PartTemplate, before: Sequence[PartTemplate], request: Request
) -> Chooser:
    earlier = tuple([p.id for p in before if p.type == part.type == "number"])
    return _taught(template, part.id, earlier, request.options, request.decimals)


@lru_cache(maxsize=1024)
def _taught(
    template: Template,
    part_id: str,
    earlier: tuple[str, ...],
    options: int | None,
    decimals: int | None,
) -> Chooser:
    by_id = {part.id: part for part in template.parts}
    part, request = by_id[part_id], Request(options=options, decimals=decimals)
    draws = _pilot_draws(template, decimals)
    printed = printed_names(template, part, draws) if part.type == "number" else []
    sample = partial(NumberSets, part, printed) if part.type == "number" else Sets
    streams = [Stream("pilot", part_id)] * len(draws)
    before = [by_id[name] for name in earlier]
    offers = choose_options(template, before, draws, range(len(draws)), request)
    pools = _pools(part, draws, offers, request, streams)
    if not (groups := _by_shape(pools)):
        return Chooser(sample, _SAMPLE_SIZES[0], (), [], [], np.zeros(0))
    usual = max(groups, key=lambda group: (pools[group[0]].wanted, len(group)))
    pools, count = [pools[index] for index in usual], pools[usual[0]].wanted + 1
    if part.type == "number":
        strategies = number_strategies(part, count, printed, list(pools[0].earlier))
    else:
        strategies = word_strategies(part)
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
    return Chooser(sample, size, _shape(pools[0]), strategies, penalised, penalties[penalties > 0])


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

    mistakes = part.calculation.mistakes if part.calculation else ()
    slack = 1 - _COMMON_SHARE - 1 / count
    return [Strategy(m.id, partial(is_left_out, m.id), slack) for m in mistakes if m.common]


@lru_cache(maxsize=2)
def _pilot_draws(template: Template, decimals: int | None) -> list[Draw]:
    request, stream = Request(form="number", decimals=decimals), Stream("pilot")
    try:
        return [Drawer(template, request, stream).draw() for _ in range(PILOT_DRAWS)]
    except InputError:  # The template works with its pins alone, so there is nothing to learn.
        return []
