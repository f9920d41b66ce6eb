"""The range of a plot's axis, and round numbers to mark along it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

#: The share of the data's range that is added at each end, so that no point lies on an axis.
_MARGIN = 0.05
_ROUND_STEPS = tuple(map(Decimal, ["1", "2", "2.5", "5", "10"]))
#: A number whose first digit is further than this from the units is written with an exponent.
_MOST_PLACES = 6


@dataclass(frozen=True, slots=True)
class Axis:
    low: float
    high: float

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)

    def ticks(self, most_steps: int) -> dict[str, float]:
        """Round values by their labels."""
        least = Decimal(self.high - self.low) / most_steps
        steps = [step.scaleb(least.adjusted()) for step in _ROUND_STEPS]
        step = next(step for step in steps if step >= least).normalize()
        first, last = math.ceil(Decimal(self.low) / step), math.floor(Decimal(self.high) / step)
        values = [step * count for count in range(first, last + 1)]
        is_extreme = abs(max([step, *map(abs, values)]).adjusted()) > _MOST_PLACES
        return {_label(value, is_extreme): float(value) for value in values}


def axis_for(values: Sequence[float]) -> Axis:
    low, high = min(values), max(values)
    margin = _MARGIN * (high - low or abs(high) or 1)
    return Axis(low - margin, high + margin)


def _label(value: Decimal, has_exponent: bool) -> str:
    if not has_exponent:
        return f"{value:f}".replace("-", "−")
    return f"{value.normalize():e}".replace("+", "").replace("-", "−") if value else "0"
