"""Scatter and residual plots, with alt text that reports what an eye would see."""

import math
import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import pairwise

from question_bank.authoring.text import Context
from question_bank.model.item import Figure, Panel
from question_bank.regression.fit import Fit
from question_bank.regression.statistics import fixed
from question_bank.regression.views import Plot

#: Alt text walks across a plot in this many strips, each with at least three points.
_STRIPS = 5


@dataclass(frozen=True)
class DrawnPlot:
    view: Plot
    #: In the order of the panels.
    fits: list[Fit]
    context: Context

    def value(self, field: str) -> Decimal:
        return Decimal([fit.data.name for fit in self.fits].index(field) + 1)

    @cached_property
    def figure(self) -> Figure:
        titles = [f"Plot {n + 1}" if self.fits[1:] else "" for n in range(len(self.fits))]
        panels = tuple(map(self._panel, self.fits, titles))
        alike = len({(panel.x_label, panel.y_label) for panel in panels}) == 1
        return Figure(name=self.view.name, panels=panels, same_axes=alike)

    def markdown(self) -> str:
        if self.view.alt:
            alt = re.sub(r"[\[\]\\`]", "", " ".join(self.view.alt.render(self.context).split()))
        else:
            alt = " ".join([_described(p, self.view.of_residuals) for p in self.figure.panels])
        return f"![{alt}](figure:{self.view.name})"

    def _panel(self, fit: Fit, title: str) -> Panel:
        view, data = self.view, fit.data
        response, against = data.column(data.response), view.against
        if not against and not view.of_residuals and fit.k == 1:
            against = data.regressors[0]
        places = response.decimals + 3
        x = fit.column(against) if against else [round(value, places) for value in fit.fitted]
        y = fit.column(data.response)
        if view.of_residuals:
            y = [round(value, places) for value in fit.residuals]
        line = None
        if view.of_residuals:
            line = (0.0, 0.0)
        elif not against:
            line = (0.0, 1.0)
        elif fit.terms[1:] == (against,):
            intercept, slope = [fit.coefficient(term)[0] for term in fit.terms]
            line = (intercept, slope)
        return Panel(
            title=title,
            x_label=data.column(against).label if against else f"fitted {response.label}",
            y_label="residual" if view.of_residuals else response.label,
            x=tuple(x),
            y=tuple(y),
            line=line if view.line else None,
        )


def _described(panel: Panel, of_residuals: bool) -> str:
    """Measurements only: to name a pattern or a strength would be to answer the question."""
    x, y = _Axis(panel.x), _Axis(panel.y)
    opening = f"{panel.title}: a" if panel.title else "A"
    sentences = [
        f"{opening} scatter plot of {len(panel.x)} points, with {panel.x_label} from "
        f"{x.span(panel.x)} across and {panel.y_label} from {y.span(panel.y)} up."
    ]
    points = sorted(zip(panel.x, panel.y, strict=True))
    if panel.line and not of_residuals:
        intercept, slope = panel.line
        first, last = [y.text(intercept + slope * at) for at in (min(panel.x), max(panel.x))]
        gaps = sorted([abs(up - intercept - slope * across) for across, up in points])
        sentences.append(
            f"The fitted line runs from {first} at the left to {last} at the right, and two "
            f"thirds of the points lie within {y.text(gaps[(2 * len(gaps) - 1) // 3])} of it."
        )
    elif (count := min(_STRIPS, len(points) // 3)) > 1:
        cuts = [len(points) * index // count for index in range(count + 1)]
        sentences.append(f"From left to right, the points fall into {count} groups of like size.")
        for start, end in pairwise(cuts):
            across, up = zip(*points[start:end], strict=True)
            mean = y.text(math.fsum(up) / len(up))
            sentences.append(f"From {x.span(across)}: heights of {y.span(up)}, with mean {mean}.")
    else:
        pairs = [f"({x.text(across)}, {y.text(up)})" for across, up in points]
        sentences.append(f"The points are {', '.join(pairs)}.")
    return " ".join(sentences)


class _Axis:
    """Prints values about as finely as they can be read from the plot."""

    def __init__(self, values: tuple[float, ...]) -> None:
        extent = max(values) - min(values) or 1
        self.decimals = max(0, 1 - Decimal(repr(extent / 4)).adjusted())

    def text(self, value: float) -> str:
        return f"{fixed(value, self.decimals):f}".replace("-", "−")

    def span(self, values: tuple[float, ...]) -> str:
        return f"{self.text(min(values))} to {self.text(max(values))}"
