"""An interval's two ends for drawn values, at one precision."""

from collections.abc import Sequence
from fractions import Fraction

from grader.precision import Precision
from grader.separation import alike_at_any_rounding, alike_when_rounded, too_close
from question_bank.authoring.parts import IntervalPart
from question_bank.generation.keyed import Keyed, is_lost_in_rounding, tolerance_for

#: For each end, its value and the value there of each mistake that applies.
WorkedEnds = Sequence[tuple[Fraction, dict[str, Fraction]]]


def keyed_ends(
    part: IntervalPart, worked: WorkedEnds, precisions: list[Precision], *, is_pinned: bool
) -> list[Keyed]:
    """At the first precision that leaves out the fewest mistakes, with neither end lost in it."""
    tried = [_at_precision(part, worked, precision, is_pinned) for precision in precisions]
    return min(tried, key=lambda ends: (any(map(is_lost_in_rounding, ends)), len(ends[0].left_out)))


def _at_precision(
    part: IntervalPart, worked: WorkedEnds, precision: Precision, is_pinned: bool
) -> list[Keyed]:
    """A mistake is told from the key if it is clear of it at one end at least."""
    # From a centre and a margin, the smaller end is known no better than the larger.
    tolerance = max([tolerance_for(part.ends[0], value, precision) for value, _ in worked])
    ends = [Keyed(value, precision, tolerance, mistakes) for value, mistakes in worked]
    unclear = [_unclear(end, is_pinned) for end in ends]
    left_out = tuple([name for name in unclear[0] if name in unclear[1]])
    return [
        end._replace(
            mistakes={name: value for name, value in end.mistakes.items() if name not in near},
            unclear={name: end.mistakes[name] for name in near if name not in left_out},
            left_out=left_out,
        )
        for end, near in zip(ends, unclear, strict=True)
    ]


def _unclear(end: Keyed, is_pinned: bool) -> list[str]:
    listed = [wrong.as_integer_ratio() for wrong in end.mistakes.values()]
    near = too_close(end.value, end.tolerance, listed)
    if not is_pinned:
        near += alike_when_rounded(end.value, end.precision, end.tolerance, listed)
        near += alike_at_any_rounding(end.value, end.decimals, end.tolerance, listed)
    return [name for index, name in enumerate(end.mistakes) if index in near]
