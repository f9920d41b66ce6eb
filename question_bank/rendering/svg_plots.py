"""Figures as SVG within a page, which needs no plotting library and takes the page's colours."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from textwrap import wrap

from jinja2 import Environment, StrictUndefined, Template

from question_bank.model.item import Figure, Panel
from question_bank.rendering.axis import Axis, axis_for

#: Lengths are in the drawing's own units, each of which is about a pixel on a phone.
_WIDTH, _AXIS_HEIGHT = 320, 170
_LINE_HEIGHT, _LETTER_WIDTH, _GAP = 16, 8, 8
_MOST_STEPS = 6

_Point = tuple[float, float]


@dataclass(frozen=True, slots=True, kw_only=True)
class _Frame:
    """The rectangle that holds the points, and the values that it spans."""

    left: float
    right: float
    top: float
    bottom: float
    x_axis: Axis
    y_axis: Axis

    def across(self, x: float) -> float:
        return round(self.left + self.x_axis.share(x) * (self.right - self.left), 1)

    def down(self, y: float) -> float:
        return round(self.bottom - self.y_axis.share(y) * (self.bottom - self.top), 1)


@dataclass(frozen=True, slots=True, kw_only=True)
class _Drawing:
    frame: _Frame
    #: Each label is a list of lines.
    title: list[str]
    x_label: list[str]
    y_label: list[str]
    x_ticks: dict[str, float]
    y_ticks: dict[str, float]
    points: list[_Point]
    line_ends: list[_Point]


def svg_plot(figure: Figure, alt: str) -> str:
    drawings = [
        _drawing(panel, figure.panels if figure.same_axes else (panel,)) for panel in figure.panels
    ]
    return _markup().render(drawings=drawings, alt=alt, width=_WIDTH, line_height=_LINE_HEIGHT)


def _drawing(panel: Panel, sharing: tuple[Panel, ...]) -> _Drawing:
    shown = [point for other in sharing for point in _points(other) + _line_ends(other)]
    x_axis, y_axis = axis_for([x for x, _ in shown]), axis_for([y for _, y in shown])
    y_ticks, y_label = y_axis.ticks(_MOST_STEPS), _lines(panel.y_label, _AXIS_HEIGHT + 4 * _GAP)
    left = len(y_label) * _LINE_HEIGHT + _widest(y_ticks) + 2 * _GAP
    # The last label of the x axis may be centred on the axis's very end.
    right = _WIDTH - _widest(x_axis.ticks(_MOST_STEPS)) / 2
    title = _lines(panel.title, right - left)
    top = len(title) * _LINE_HEIGHT + _GAP
    return _Drawing(
        frame=_Frame(
            left=left, right=right, top=top, bottom=top + _AXIS_HEIGHT, x_axis=x_axis, y_axis=y_axis
        ),
        title=title,
        x_label=_lines(panel.x_label, right - left),
        y_label=y_label,
        x_ticks=_ticks_side_by_side(x_axis, right - left),
        y_ticks=y_ticks,
        points=_points(panel),
        line_ends=_line_ends(panel),
    )


def _points(panel: Panel) -> list[_Point]:
    return list(zip(panel.x, panel.y, strict=True))


def _line_ends(panel: Panel) -> list[_Point]:
    if not panel.line:
        return []
    intercept, slope = panel.line
    return [(x, intercept + slope * x) for x in (min(panel.x), max(panel.x))]


def _ticks_side_by_side(axis: Axis, room: float) -> dict[str, float]:
    fitting = int(room / (_widest(axis.ticks(_MOST_STEPS)) + _GAP))
    return axis.ticks(max(2, min(fitting, _MOST_STEPS)))


def _widest(ticks: dict[str, float]) -> int:
    return max(map(len, ticks)) * _LETTER_WIDTH


def _lines(label: str, room: float) -> list[str]:
    return wrap(label, max(1, int(room / _LETTER_WIDTH)))


@cache
def _markup() -> Template:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    path = Path(__file__).parent / "pages" / "plot.html"
    return environment.from_string(path.read_text(encoding="utf-8"))
