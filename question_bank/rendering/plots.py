"""Figures as pictures."""

import gc
import io
import math
from functools import lru_cache

from matplotlib import figure as plotting
from matplotlib import font_manager

from question_bank.errors import InputError
from question_bank.model.item import Figure

#: Left, right, below and above each panel, in inches.
_MARGINS = (0.78, 0.14, 0.48, 0.3)


def size_in_inches(figure: Figure) -> tuple[float, float]:
    count = len(figure.panels)
    return (4.4, 3.0) if count == 1 else (5.8, 2.4 * math.ceil(count / 2))


def _set_margins(canvas: plotting.Figure, across: int, down: int) -> None:
    """Fixed room for labels. Measuring them, as matplotlib's layouts do, draws it all twice."""
    left, right, bottom, top = _MARGINS
    width, height = canvas.get_size_inches()
    canvas.subplots_adjust(
        left=left / width,
        right=1 - right / width,
        bottom=bottom / height,
        top=1 - top / height,
        wspace=(left + right) / (width / across - left - right),
        hspace=(bottom + top) / (height / down - bottom - top),
    )


def _check_letters(figure: Figure) -> None:
    """matplotlib would draw an empty box for a letter that its font lacks."""
    font = font_manager.get_font(font_manager.findfont(font_manager.FontProperties()))
    for panel in figure.panels:
        for label in (panel.title, panel.x_label, panel.y_label):
            if lacking := [letter for letter in label if not font.get_char_index(ord(letter))]:
                raise InputError(
                    f"A plot cannot show the '{lacking[0]}' of '{label}'. Write that column's "
                    "label in Latin, Greek or Cyrillic letters."
                )


@lru_cache(maxsize=64)
def png(figure: Figure, dots_per_inch: int) -> bytes:
    _check_letters(figure)
    picture = _drawn(figure, dots_per_inch)
    gc.collect(0)  # A matplotlib figure is a cycle that holds megabytes.
    return picture


def _drawn(figure: Figure, dots_per_inch: int) -> bytes:
    canvas = plotting.Figure(figsize=size_in_inches(figure))
    across = min(2, len(figure.panels))
    down = math.ceil(len(figure.panels) / across)
    _set_margins(canvas, across, down)
    for index, panel in enumerate(figure.panels, 1):
        first = canvas.axes[0] if figure.same_axes and canvas.axes else None
        axes = canvas.add_subplot(down, across, index, sharex=first, sharey=first)
        axes.scatter(panel.x, panel.y, s=12, color="#24527a", linewidths=0)
        if panel.line:
            ends = [min(panel.x), max(panel.x)]
            axes.plot(ends, [panel.line[0] + panel.line[1] * x for x in ends], color="#222", lw=1)
        axes.locator_params(nbins=6)
        axes.set_title(panel.title, fontsize=10, y=1, parse_math=False)
        axes.set_xlabel(panel.x_label, fontsize=9, parse_math=False)
        axes.set_ylabel(panel.y_label, fontsize=9, parse_math=False)
        axes.tick_params(labelsize=8)
        axes.spines[["top", "right"]].set_visible(False)
    picture = io.BytesIO()
    canvas.savefig(picture, format="png", dpi=dots_per_inch, metadata={"Software": None})
    return picture.getvalue()
