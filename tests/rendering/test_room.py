"""The room for working that a blueprint sets."""

import re
from pathlib import Path

import pytest

from tests.rendering.sample_papers import pages_of

SHAPE = """
    title: Shape
    question: A square has sides of 3.
    parts:
      - {question: Find its area., answer: 9, decimals: 0}
      - question: Why?
        answer: Three rows of three.
        scheme: [{point: Counts rows., marks: 1}]
"""


def make(qbank, write, blueprint, *formats, **options):
    write("shape.yaml", SHAPE)
    named = [word for name in formats for word in ("--format", name)]
    path = write("quiz.yaml", blueprint)
    return qbank("quiz", path, "--out", "q", "--versions", 1, "--seed", 1, *named, **options)


def lines_on(path):
    """The lines for working in each part, and the ruled lines in all."""
    html = path.read_text(encoding="utf-8")
    return list(map(int, re.findall(r"--lines: (\d+)", html))), html.count('class="ruled"')


@pytest.mark.parametrize(
    ("room", "working", "ruled"),
    [("usual", 4, 6), ("A little", 2, 3), ("none", 0, 3), ("0", 0, 3), ("10 lines", 10, 10)],
)
def test_each_room(qbank, write, room, working, ruled):
    make(qbank, write, f"room: {room}\nquestions: [shape.yaml]")
    assert lines_on(*Path("q/papers").iterdir()) == ([working], ruled)


def test_a_choice_has_room_unless_it_is_among_statements(qbank, write):
    write(
        "bounds.yaml",
        """
        title: Bounds
        question: A length is 20, give or take 2.
        parts:
          - question: Find its bounds.
            answer: [18, 22]
            decimals: 0
            options: 2
            mistakes: {wide: {value: [10, 30], why: That is too wide.}}
          - question: Can it be 21?
            statements:
              can: {text: It can., holds: yes}
              cannot: {text: It cannot., holds: no, why: 21 is within 2 of 20.}
        """,
    )
    make(qbank, write, "room: little\nquestions: [{template: bounds.yaml, as: choice}]")
    assert lines_on(*Path("q/papers").iterdir()) == ([1, 0], 0)


def test_an_entry_overrides_the_top_and_a_latecomer_gets_the_same(qbank, write):
    entries = "[{template: adjusted-r2, count: 2, room: 0}, adjusted-r2]"
    make(qbank, write, f"room: 7\nquestions: {entries}")
    qbank("quiz", "--out", "q", "--add", "--versions", 1)
    assert [lines_on(path) for path in Path("q/papers").iterdir()] == [([0, 0, 7], 0)] * 2


@pytest.mark.parametrize("room", ["lots", "26", "-1", "2.5", "[1]"])
def test_another_room_is_refused(qbank, write, room):
    result = make(qbank, write, f"questions: [shape.yaml]\nroom: {room}", status=2)
    assert "line 2: 'room' should be none, little, usual, or a number of lines" in result.stderr


@pytest.mark.parametrize(("room", "pages"), [("none", 1), ("20", 4)])
def test_the_room_decides_the_number_of_pages(qbank, write, program, writer_to_pdf, room, pages):
    blueprint = f"room: {room}\nquestions: [{{template: adjusted-r2, count: 4}}]\ninstructions: Go."
    make(qbank, write, blueprint, "pdf", "docx")
    (pdf,), (word,) = Path("q/papers").glob("*.pdf"), Path("q/papers").glob("*.docx")
    from_word = writer_to_pdf(word.rename(Path("word.docx").absolute()))
    assert [len(pages_of(program, path)) for path in (pdf, from_word)] == [pages, pages]
