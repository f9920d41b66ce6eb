"""A bank whose every picture is one flat colour, by which a test knows it in any output."""

import pytest
from PIL import Image

from tests.pictures.colours import COLOURS

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="96" height="48">{}</svg>'
AREA = """
    title: Area
    parameters:
      side: {from: 3, to: 90}
      case: [{name: plain, file: pictures/stem.svg}]
    question: |
      The side is << side >>.

      ![The << case.name >> square](<< case.file >>)
    parts:
      - question: "Find its area. ![Its grid](part.jpg)"
        answer: side^2
        decimals: 0
        hint: "![A hint](hint.png)"
        solution: "![The rows](solution.png) << working >>"
        mistakes:
          doubles: {value: 2 * side, why: "You doubled it. ![Two sides](why.png)"}
          perimeter: {value: 4 * side, why: That is the perimeter.}
          cubes: {value: side^3, why: That is a volume.}
          adds: {value: side^2 + side, why: That is a row too many.}
      - question: Which is the square?
        statements:
          square: {text: "![First shape](right.png)", holds: yes, why: It is.}
          oblong: {text: "![Second shape](wrong.png)", holds: no, why: It is not.}
"""
WHICH = """
    title: Which
    question: Which is the square?
    statements:
      square: {text: "![First shape](right.png)", holds: yes, why: It is.}
      oblong: {text: "![Second shape](wrong.png)", holds: no, why: "![Two sides](why.png)"}
"""


@pytest.fixture
def shapes(write):
    folder = write("shapes/questions/area.yaml", AREA).parent
    write("shapes/questions/which.yaml", WHICH)
    write("shapes/quizzes/both.yaml", "questions: [area, which]")
    fill = f"rgb{COLOURS['stem']}"
    write("shapes/pictures/stem.svg", SVG.format(f'<rect width="96" height="48" fill="{fill}"/>'))
    Image.new("RGB", (96, 48), COLOURS["part"]).save(folder.parent / "part.jpg")
    for name in ("hint", "solution", "why", "right", "wrong"):
        Image.new("RGB", (96, 48), COLOURS[name]).save(folder / f"{name}.png")
    return folder.parent
