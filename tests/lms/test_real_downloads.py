"""Files that Moodle 4.3 wrote, for simulated students, from questions written by hand.

Those questions had no codes of ours, so each test first puts one at the start of each stem.
"""

import csv
from fractions import Fraction
from pathlib import Path

import openpyxl
import pytest

from grader.key import ChoiceKey, NumberKey, Option, WrittenKey
from question_bank.errors import InputError
from question_bank.generation.request import Request
from question_bank.lms.attempts import CellReading
from question_bank.lms.downloads import read_download
from question_bank.lms.flattened import chosen
from question_bank.model.item import Item, Part, columns
from question_bank.quiz.quiz import Plan, Question, Quiz, Version
from question_bank.results.system_marks import NOT_YET_GRADED
from question_bank.watcher import Watcher
from tests.lms.systems import moodle
from tests.lms.systems.asked import save

SAMPLES = Path(__file__).parent / "samples"


def number(part, text):
    unit = Fraction(1, 100)
    return NumberKey(
        part=part, marks=1, value=Fraction(text), decimals=2, tolerance=unit, method=text
    )


def choice(part, *texts, **more):
    options = [Option(label="ABC"[i], text=text, correct=not i) for i, text in enumerate(texts)]
    return ChoiceKey(part=part, marks=1, options=tuple(options), **more)


def quiz_of(*questions):
    items, planned = [], []
    for place, keys in enumerate(questions, 1):
        parts = tuple(Part(key=key, text="", instruction="", solution="") for key in keys)
        about = {"template": "sample", "title": "Sample"}
        unused = {"tier": "easy", "skills": (), "outcomes": (), "seed": 0, "given": {}, "text": ""}
        items.append(Item(parts=parts, **about, **unused))
        marks = dict.fromkeys(columns(place, parts), 1.0)
        planned.append(Question(number=place, request=Request(), marks=marks, **about))
    plan = Plan(title="Sample", seed="", notation="", formats=(), questions=tuple(planned))
    return Quiz(plan, tuple(Version.of(code, None, tuple(items)) for code in ("BCDFGH", "KLMNPR")))


def with_codes(name, folder):
    def coded(heading, cell):
        if not heading.startswith("Question") or cell == "-":
            return cell
        return f"Ref {'KLMNPR' if 'slope-c3D4' in cell else 'BCDFGH'}-{heading[-1]}.   {cell}"

    if name.endswith(".xlsx"):
        book = openpyxl.load_workbook(SAMPLES / name)
        for heading, *cells in book.active.columns:
            for cell in cells:
                cell.value = coded(heading.value, cell.value)
        book.save(folder / name)
        return folder / name
    with (SAMPLES / name).open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    return save(folder / name, [header, *[map(coded, header, row) for row in rows]])


FIVE_KINDS = quiz_of(
    [number("a", "1.25")],
    [number("a", "1.25"), choice("b", "up; rising", "down"), number("c", "8")],
    [choice("a", "Residuals sum to 0", r"$R^2 \le 1$", "Slope equals r", type="select")],
    [choice("a", "True", "False")],
    [WrittenKey(part="a", marks=1, answer="", scheme=())],
)


@pytest.mark.filterwarnings("ignore:Workbook contains no default style")
@pytest.mark.parametrize("name", ["moodle_responses.csv", "moodle_responses.xlsx"])
def test_five_kinds_of_question(name, tmp_path):
    found = read_download(with_codes(name, tmp_path), FIVE_KINDS, Watcher())
    by_name = {each.student.name.split()[0]: each for each in found}
    first, second, blank = [by_name[f"Student{n}"] for n in range(3)]
    *answers, essay = first.answers.values()
    assert answers == ["-1.5", "1.25", "A", "8", "A, B", "A"]
    assert essay.split() == ["Line", "one,", '"line"', "two"]
    assert (first.variants[1], first.variants[2]) == ("KLMNPR", "BCDFGH")
    assert first.system_marks["total"] is NOT_YET_GRADED
    assert list(first.doubts) == ["q5"]  # The essay may have been cut.
    assert list(second.answers.values()) == ["0.8", "0.8", "", "8", "C", "B", ""]
    assert second.system_marks == {"total": 0.35}  # 0.50 of 10, on this quiz's 7 marks.
    assert second.student.id.endswith("s1@example.com")
    assert not any(blank.answers.values())
    assert not any(each.doubts or each.withheld for each in (second, blank))
    assert "In progress" in by_name["Student3"].withheld
    assert "made no attempt" in by_name["Student4"].withheld


def test_cells_cut_off_at_a_less_than_sign(tmp_path):
    quiz = quiz_of([choice("a", "p<0.05", "p < 0.01")], [number("a", "-1.5")])
    path = with_codes("moodle_less_than_responses.csv", tmp_path)
    cut, whole, absent = read_download(path, quiz, Watcher())
    assert list(cut.doubts) == ["q1", "q2"]
    assert (whole.answers, whole.doubts) == ({"q1": "B", "q2": "-1,50"}, {})
    assert absent.withheld


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.glob("moodle_*")))
def test_as_they_came_they_belong_to_no_quiz_of_ours(name):
    with pytest.raises(InputError, match="starts with a code of this quiz"):
        read_download(SAMPLES / name, FIVE_KINDS, Watcher())


def test_the_model_of_moodle_flattens_as_moodle_did():
    stem = "Find <b>Sxy</b> = 5, S<sub>xx</sub> = 4, R<sup>2</sup> &lt; 1. <em>Round</em>."
    real = (SAMPLES / "moodle_responses.csv").read_text(encoding="utf-8")
    assert moodle.cut(moodle.flattened(stem)).removeprefix("Find") in real
    assert moodle.cut(moodle.flattened("Is p &lt;0.05 here?")) == "Is p "


@pytest.mark.parametrize(
    ("key", "cell", "reading"),
    [
        (choice("a", "$r$", "$R$"), r"\(R\)", CellReading("B")),
        (choice("a", "-0.540", "0.540", decimals=3), "−0.540", CellReading("A")),
        (choice("a", "-0.540", "0.540", decimals=3), "0.54", CellReading("0.54")),
        (choice("a", "It **must** *rise*", "It falls"), "It MUST _rise_  ", CellReading("A")),
        (
            choice("a", "x", "y", "x; y", type="select"),
            "x; y",
            CellReading("x; y", "its text could be more than one option"),
        ),
    ],
)
def test_options_by_their_flattened_text(key, cell, reading):
    assert chosen(key, cell, ";") == reading
