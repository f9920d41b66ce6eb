"""What a later part may be marked from: the student's own answers to earlier parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from grader.key import IntervalKey, Key, Mistake, NumberKey, part_of
from grader.marking.target import Target
from grader.rounding import within
from grader.separation import SEPARATION
from grader.stored import evaluate_stored, stored_program
from grader.verdict import Verdict


@dataclass(frozen=True, slots=True)
class Carried:
    #: The key's values, with the student's own answers in place of the right ones.
    values: dict[str, Fraction]
    #: The same with those answers unrounded, for a student who kept them in the calculator.
    in_full: dict[str, Fraction]
    own: tuple[Fraction, ...]
    #: Such as "your answer to (a)".
    source: str
    #: Whether those answers differ from their keys only by rounding.
    were_right: bool
    #: Whether the marker knows how each was reached: rightly, imprecisely or by a named mistake.
    are_explained: bool
    #: Whether any fits a mistake only when that is rounded short, as a guess often does.
    fit_loosely: bool
    #: Whether each is a value that such a quantity can have, and neither zero nor at a limit.
    are_possible: bool
    #: Whether any was picked from options, which takes no working.
    were_chosen: bool


def carried_answers(keys: Sequence[Key], earlier: Sequence[Verdict], key: Key) -> Carried | None:
    """None where the part uses no earlier answer, or the student's are exactly the keys."""
    if not key.carries:
        return None
    marked = {source: _marked(source, keys, earlier) for source in key.carries.values()}
    own: dict[str, Fraction] = {}
    in_full: dict[str, Fraction] = {}
    for name, part in key.carries.items():
        given = marked[part][1]
        if given.value is not None and {given.value, given.in_full} - {None, key.values[name]}:
            own[name], in_full[name] = given.value, given.in_full or given.value
    if not own:
        return None
    used = [marked[key.carries[name]] for name in own]
    parts = dict.fromkeys([part_of(key.carries[name]) for name in own])
    return Carried(
        values=key.values | own,
        in_full=key.values | in_full,
        own=tuple(own.values()),
        source=f"your answer to {' and '.join([f'({part})' for part in parts])}",
        were_right=all(given.status in ("correct", "imprecise") for _, given in used),
        are_explained=all(given.in_full is not None for _, given in used),
        fit_loosely=any(_fits_loosely(its_key, given) for its_key, given in used),
        are_possible=all(_is_possible(its_key, given) for its_key, given in used),
        were_chosen=any(not isinstance(its_key, NumberKey) for its_key, _ in used),
    )


def _marked(source: str, keys: Sequence[Key], earlier: Sequence[Verdict]) -> tuple[Key, Verdict]:
    """The key and the verdict of an earlier part, or of one end of an interval that was read."""
    index = [key.part for key in keys].index(part_of(source))
    key, given = keys[index], earlier[index]
    ends = zip(key.ends, given.ends, strict=False) if isinstance(key, IntervalKey) else ()
    return next((pair for pair in ends if pair[0].part == source), (key, given))


def _fits_loosely(key: Key, given: Verdict) -> bool:
    if given.status != "mistake" or given.value is None or given.in_full is None:
        return False
    if not isinstance(key, NumberKey):
        return False
    return not within(given.value, given.in_full, key.sized_for(given.in_full).tolerance)


def _is_possible(key: Key, given: Verdict) -> bool:
    # The key's bounds rest on the right earlier values, so they do not bind a followed answer.
    if given.status in ("correct", "follow-through") or given.value is None:
        return True
    low, high = key.possible if isinstance(key, NumberKey) else (None, None)
    value = given.value
    return value != 0 and (low is None or value > low) and (high is None or value < high)


def own_targets(key: NumberKey, carried: Carried) -> list[Target]:
    """What the method gives from the student's answers as typed, and then in full."""
    starts = [carried.values] + [carried.in_full] * (carried.in_full != carried.values)
    # A mistake that the earlier answers do not move may be the very one that was carried forward.
    made = [found for start in starts for found in mistakes_from(key, start).items()]
    rivals = [value for mistake, value in made if value != mistake.value]
    if carried.were_right:  # Rounding an earlier answer must not open the way for a mistake.
        rivals += [mistake.value for mistake in key.mistakes]
    if not carried.are_explained:  # Nor may typing one number twice earn anything.
        rivals += carried.own
    results = [(start, evaluate_stored(key.method, start)) for start in starts]
    return [
        Target(key.sized_for(value), value, start, rivals, [])
        for start, value in results
        if value is not None
    ]


def mistakes_from(key: NumberKey, values: dict[str, Fraction]) -> dict[Mistake, Fraction]:
    """What each mistake gives when it is made on these values."""
    results = stored_program(*[mistake.method for mistake in key.mistakes]).run(values)
    return {m: value for m, value in zip(key.mistakes, results, strict=True) if value is not None}


def can_be_followed(target: Target, carried: Carried) -> bool:
    """Whether the method makes sense from the student's answers, and leaves something to do."""
    is_defined = evaluate_stored(target.key.domain, target.start)
    is_trivial = not target.value or target.value in carried.own
    return bool(is_defined) and not is_trivial and (carried.are_possible or carried.are_explained)


def is_evidence(target: Target, carried: Carried) -> bool:
    """Whether reaching the target shows that the student used this question's own numbers.

    A student can choose an unexplained earlier answer so that the next step is known in advance,
    for example so near to a limit that every method gives about the same.
    """
    if carried.are_explained and not carried.fit_loosely:
        return True
    reach = SEPARATION * target.key.tolerance
    is_crowded = any(within(rival, target.value, reach) for rival in target.rivals)
    return target.key.follows_any and not is_crowded
