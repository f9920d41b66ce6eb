"""Blind strategies for numbers. Each gives the shortlist of options among which it guesses."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from question_bank.authoring.parts import NumberPart
from question_bank.generation.distractors.number_clues import (
    PRINTED_RELATIONS,
    SIMPLE_RELATIONS,
    NumberSets,
)
from question_bank.generation.distractors.option_sets import (
    BLIND,
    INFORMED,
    Mask,
    Numbers,
    Strategy,
)

#: Some strategies work one part to find another. They pull against each other: options that follow
#: from the earlier part's wrong ones lie far from its key. Each is held to an even chance.
WORKED = 0.25

Shortlist = Callable[[NumberSets], Mask]


def number_strategies(
    part: NumberPart, printed: Sequence[str], count: int, earlier: Sequence[str]
) -> list[Strategy]:
    """`printed` names the numbers in the question, and `earlier` the parts that offer numbers."""
    strategies = [*_by_position(count), *_by_relation(), *_by_sign_and_bounds()]
    for name in printed:
        strategies += _by_landmark(name, name, BLIND)
    for name, part_id in part.carries.items():
        strategies += _by_landmark(name, f"the answer to ({part_id})", INFORMED)
    for part_id in earlier:
        strategies += _by_earlier_part(part, part_id)
    return strategies


def _least(scores: Numbers) -> Mask:
    return scores == scores.min(axis=0)


def _lowest(values: Numbers, among: Mask) -> Mask:
    return among & _least(np.where(among, values, math.inf))


def _by_position(count: int) -> Iterator[Strategy]:
    def ranked(rank: int) -> Shortlist:
        return lambda sets: sets.values == sets.ascending[rank]

    middle = [f"the option of rank {rank} from the lowest" for rank in range(2, count)]
    for rank, name in enumerate(["the lowest option", *middle, "the highest option"][:count]):
        yield Strategy(name, ranked(rank))
    yield Strategy("the lower of the closest pair", lambda sets: sets.in_closest_pair[0])
    yield Strategy("the higher of the closest pair", lambda sets: sets.in_closest_pair[1])
    yield Strategy(
        "the option nearest the mean",
        lambda sets: _least(abs(count * sets.values - sets.values.sum(axis=0))),
    )


def _by_relation() -> Iterator[Strategy]:
    def by_pairs(kind: str, pairs: Shortlist) -> Iterator[Strategy]:
        def paired(sets: NumberSets) -> Mask:
            return pairs(sets).any(axis=0) | pairs(sets).any(axis=1)

        yield Strategy(f"one of a pair {kind}", paired)
        yield Strategy(f"an option outside a pair {kind}", lambda sets: ~paired(sets))
        yield Strategy(f"the lower of a pair {kind}", lambda sets: pairs(sets).any(axis=1))
        yield Strategy(f"the higher of a pair {kind}", lambda sets: pairs(sets).any(axis=0))

    def related_by(relation: str) -> Shortlist:
        return lambda sets: sets.pairs(relation)

    for relation in (*SIMPLE_RELATIONS, *PRINTED_RELATIONS):
        yield from by_pairs(f"x and {relation}", related_by(relation))
    yield from by_pairs("of related values", lambda sets: sets.simple_pairs)
    yield Strategy(
        "the option related to the most others",
        lambda sets: _least(-sets.simple_pairs.sum(axis=0) - sets.simple_pairs.sum(axis=1)),
    )
    # Any one relation to one printed number may be the method itself, so they count together.
    step = "one step from a printed number"
    yield Strategy("a printed number", lambda sets: sets.is_printed)
    yield Strategy("an option that is not a printed number", lambda sets: ~sets.is_printed)
    yield Strategy(f"an option {step}", lambda sets: sets.is_a_step_from_printed)
    yield Strategy(f"an option more than {step}", lambda sets: ~sets.is_a_step_from_printed)


def _with_bounds(values: str, signed: Shortlist, slack: float = BLIND) -> Iterator[Strategy]:
    yield Strategy(f"a guess among the {values}", signed, slack)
    yield Strategy(
        f"a guess among the possible {values}", lambda sets: signed(sets) & sets.possible, slack
    )


def _by_sign_and_bounds() -> Iterator[Strategy]:
    def commoner_sign(sets: NumberSets) -> Mask:
        negative = sets.values < 0
        balance = 2 * negative.sum(axis=0) - len(negative)
        return np.where(negative, balance >= 0, balance <= 0)

    yield from _with_bounds("positive values", lambda sets: sets.values > 0)
    yield from _with_bounds("negative values", lambda sets: sets.values < 0)
    yield from _with_bounds("values of the commoner sign", commoner_sign)
    yield Strategy("a guess among the possible values", lambda sets: sets.possible)
    yield Strategy("the lowest possible value", lambda sets: _lowest(sets.values, sets.possible))
    yield Strategy("the highest possible value", lambda sets: _lowest(-sets.values, sets.possible))
    yield Strategy(
        "a guess between 0 and 1", lambda sets: (sets.values >= 0) & (sets.values <= sets.one)
    )


def _by_landmark(name: str, words: str, slack: float) -> Iterator[Strategy]:
    def beyond(sets: NumberSets) -> Numbers:
        return sets.values - sets.landmark(name)

    def same_sign(sets: NumberSets) -> Mask:
        return sets.values * sets.landmark(name) > 0

    def largest_below(sets: NumberSets) -> Mask:
        return _lowest(-sets.values, beyond(sets) < 0)

    def smallest_above(sets: NumberSets) -> Mask:
        return _lowest(sets.values, beyond(sets) > 0)

    def sized(direction: int) -> Shortlist:
        """A student may know the answer's sign, and that it is larger or smaller than a given."""
        return lambda sets: (
            sets.possible
            & (sets.values * sets.values[0] > 0)
            & (direction * (abs(sets.values) - abs(sets.landmark(name))) > 0)
        )

    for direction, size in [(1, "larger"), (-1, "smaller")]:
        among = f"a guess among the possible values of the right sign, {size} in size than {words}"
        yield Strategy(among, sized(direction), INFORMED)
    yield Strategy(f"the largest below {words}", largest_below, slack)
    yield Strategy(f"the smallest above {words}", smallest_above, INFORMED)
    yield Strategy(f"a guess between 0 and {words}", lambda s: s.values * beyond(s) < 0, slack)
    yield from _with_bounds(f"values with the sign of {words}", same_sign, slack)


def _by_earlier_part(part: NumberPart, other: str) -> Iterator[Strategy]:
    """The earlier part's options are settled, so this part's must protect both keys."""

    def own(sets: NumberSets) -> Numbers:
        return sets.values

    def theirs(sets: NumberSets) -> Numbers:
        return sets.earlier(other)

    yield from _by_comparison("", own, theirs, other)
    yield from _by_comparison(f"in ({other}), ", theirs, own, part.id)
    if other in part.carries.values():
        name = f"in ({other}), an option that leads to one of ({part.id})"
        yield Strategy(name, lambda sets: sets.leads_to_an_option(other), WORKED)


def _by_comparison(
    where: str,
    picked: Callable[[NumberSets], Numbers],
    seen: Callable[[NumberSets], Numbers],
    other: str,
) -> Iterator[Strategy]:
    def distance(sets: NumberSets) -> Numbers:
        return abs(picked(sets) - seen(sets)[:, None]).min(axis=0)

    def nearest_middle(sets: NumberSets) -> Mask:
        ascending = np.sort(seen(sets), axis=0)
        twice_median = ascending[len(ascending) // 2] + ascending[(len(ascending) - 1) // 2]
        return _least(abs(2 * picked(sets) - twice_median))

    yield Strategy(f"{where}an option that ({other}) offers too", lambda s: distance(s) == 0)
    yield Strategy(f"{where}an option that ({other}) does not offer", lambda s: distance(s) > 0)
    yield Strategy(f"{where}the option nearest to one of ({other})", lambda s: _least(distance(s)))
    yield Strategy(f"{where}the option nearest the middle of ({other})", nearest_middle)
