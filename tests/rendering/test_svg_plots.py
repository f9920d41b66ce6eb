"""Figures as SVG, read back as a student would read them: against the labelled ticks."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from question_bank.model.item import Figure, Panel
from question_bank.rendering.axis import axis_for
from question_bank.rendering.svg_plots import svg_plot

SMALL = Panel(title="One", x_label="Age", y_label="Price", x=(0, 4, 10), y=(-3, 1, 2), line=(-2, 1))
LARGE = replace(SMALL, title="Two", y=(100, 300, 500), line=None)


def drawn(*panels, same_axes=False, alt="A plot"):
    figure = Figure(name="f", panels=panels, same_axes=same_axes)
    return ElementTree.fromstring(svg_plot(figure, alt))


def texts(svg, group):
    return svg.findall(f"g[@class='{group}']/text")


def read_off(svg, axis, position):
    first, *_, last = texts(svg, f"{axis}-ticks")
    low, high = [float(tick.text.replace("−", "-")) for tick in (first, last)]
    start, end = [float(tick.get(axis)) for tick in (first, last)]
    return low + (high - low) * (float(position) - start) / (end - start)


def test_points_and_the_line_lie_at_their_values():
    (svg,) = drawn(SMALL)
    points, line = svg.findall("circle"), svg.find("line")
    xs = [*[point.get("cx") for point in points], line.get("x1"), line.get("x2")]
    ys = [*[point.get("cy") for point in points], line.get("y1"), line.get("y2")]
    assert [read_off(svg, "x", x) for x in xs] == pytest.approx([0, 4, 10, 0, 10], abs=0.02)
    assert [read_off(svg, "y", y) for y in ys] == pytest.approx([-3, 1, 2, -2, 8], abs=0.02)
    assert float(line.get("x1")) < float(line.get("x2"))
    assert float(line.get("y1")) > float(line.get("y2")) > 0


@pytest.mark.parametrize("same_axes", [True, False])
def test_panels_share_a_scale_only_if_asked(same_axes):
    first, second = [
        [(tick.text, tick.get("y")) for tick in texts(svg, "y-ticks")]
        for svg in drawn(SMALL, LARGE, same_axes=same_axes)
    ]
    assert (first == second) == same_axes


def test_words_are_text_and_never_markup():
    words = '<b>"R&D"</b>'
    plots = drawn(replace(SMALL, title=words, x_label=words, y_label=words), alt=words)
    assert (plots.get("role"), plots.get("aria-label")) == ("img", words)
    for group in ("title", "x-label", "y-label"):
        assert [line.text for line in texts(plots[0], group)] == [words]


def test_a_long_label_takes_more_lines():
    label = "Monthly spending on advertising, in thousands of dollars"
    lines = [line.text for line in texts(drawn(replace(SMALL, y_label=label))[0], "y-label")]
    assert len(lines) > 1
    assert " ".join(lines) == label


@pytest.mark.parametrize(
    ("values", "labels"),
    [
        ((0.5, 9.7), "2 4 6 8 10"),
        ((-0.21, 0.31), "−0.2 −0.1 0.0 0.1 0.2 0.3"),
        ((70, 134), "80 100 120"),
        ((0, 0), "−0.04 −0.02 0.00 0.02 0.04"),
        ((0, 5e9), "0 1e9 2e9 3e9 4e9 5e9"),
        ((1e-9, 3e-9), "1e−9 1.5e−9 2e−9 2.5e−9 3e−9"),
    ],
)
def test_ticks_are_round_numbers(values, labels):
    assert " ".join(axis_for(values).ticks(6)) == labels
