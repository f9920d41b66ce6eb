"""An answer that two mistakes would give is counted once, and a regrade gives a true reason."""

import json
from pathlib import Path

import openpyxl
import pytest

from question_bank.quiz.key_file import read_key_file
from tests.results.test_report import report

AREA = """
    title: Area
    parameters: {b: {from: 2, to: 30}, h: {from: 2, to: 30, step: 0.5}}
    question: A triangle has base << b >> and height << h >>. Find its area.
    answer: b * h / 2
    decimals: 1
    mistakes:
      no-half: {title: Forgot the half, value: b * h, why: Halve it.}
      adds: {title: Added the sides, value: b + h, why: Multiply them.}
      base: {title: Gave the base, value: b, why: Use the height too.}
      doubles: {title: Doubled it, value: 2 * b * h, why: Halve it.}
"""
# With sides 3 and 1.5, the product and the sum are both 4.5. With 5 and 8 they are 40 and 13.
BLUEPRINT = """
    questions:
      - {template: area.yaml, set: {b: 3, h: 1.5}}
      - {template: area.yaml, set: {b: 5, h: 8}}
      - {template: area.yaml, set: {b: 7, h: 10}}
      - {template: area.yaml, set: {b: 3, h: 1.5}, as: choice}
"""
SHEET = """
    student,q1,q2,q3,q4
    multiplies,4.5,40,35,
    adds,4.5,13,35,
    unknown,4.5,20,35,
    both,4.5,40,17,
"""
PAINT = """
    title: Paint
    parameters: {b: [6], h: [7]}
    question: A wall is << b >> by << h >>.
    decimals: 1
    parts:
      - {question: Find its perimeter., answer: 2 * (b + h)}
      - question: Find its area.
        name: A
        answer: b * h
        mistakes: {halves: {value: b * h / 2, why: It is no triangle.}}
      - {question: Paint costs 9 a unit of area. Find the cost., answer: 9 * A}
"""


@pytest.fixture
def areas(qbank, write):
    write("area.yaml", AREA)
    qbank("quiz", write("b.yaml", BLUEPRINT), "--out", "q", "--seed", 1, "--format", "md")
    (version,) = read_key_file(Path("q")).versions
    options = version.items()[3].parts[0].key.options
    shared = next(option.label for option in options if option.value == 4.5)
    return lambda sheet: write("in.csv", with_version(sheet, version.code).replace("?", shared))


def with_version(sheet, code):
    header, *rows = sheet.split()
    return "\n".join([f"version,{header}", *[f"{code},{row}" for row in rows]])


def test_other_answers_settle_which_mistake_it_was(areas, grade, rows_of):
    result = grade(areas(SHEET))
    assert {r["student"]: r["mistakes"] for r in rows_of(Path("q/results/marks.csv"))} == {
        "multiplies": "q1: no-half; q2: no-half",
        "adds": "q1: adds; q2: adds",
        "unknown": "q1: adds or no-half",
        "both": "q1: adds or no-half; q2: no-half; q3: adds",
    }
    for record in result.records:
        assert sorted(record["answers"]["q1"]["mistakes"]) == ["adds", "no-half"]


def test_the_report_the_summary_and_the_workbook_agree(areas, qbank):
    printed = qbank("grade", "q", areas(SHEET)).stdout
    either = "Either “Added the sides” or “Forgot the half”"
    for title, name in [("Forgot the half", "no-half"), (either, "adds or no-half")]:
        assert f"2  {title} ({name})" in printed
        assert f"{title} {name} 2 of 4" in report()
    rows = openpyxl.load_workbook("q/results/marks.xlsx")["Mistakes"].values
    assert sorted(row[2] for row in rows if "q1" in row[4]) == [
        "adds",
        "both",
        "multiplies",
        "unknown",
    ]


def test_an_option_that_two_mistakes_give_is_counted_once(areas, grade):
    grade(areas("student,q1,q2,q3,q4 a,,40,,? b,,20,,? c,,20,,?"))
    options = report().split("How each option drew")[1]
    assert "Forgot the half no-half 1 of 1" in options
    assert "adds or no-half 2 of 2" in options
    assert "Added the sides adds" not in options


def test_no_mistake_is_said_to_beat_the_key_with_answers_that_were_anothers(areas, grade):
    rows = [f"a{n},4.5,13,35," for n in range(4)] + [f"m{n},4.5,40,35," for n in range(4)]
    rows += [f"r{n},2.25,20,35," for n in range(5)]
    grade(areas(" ".join(["student,q1,q2,q3,q4", *rows])))
    assert "q1: more students" not in report()
    rows = [f"u{n},4.5,20,35," for n in range(8)] + rows[8:]
    grade(areas(" ".join(["student,q1,q2,q3,q4", *rows])))
    assert "q1: more students gave adds or no-half (8) than the key (5)." in report()


@pytest.fixture
def reasons(qbank, write, grade, rows_of):
    """Grades one row of answers, and gives the reason for each mark that changed."""
    write("paint.yaml", PAINT)
    qbank("quiz", write("b.yaml", "questions: [paint.yaml]"), "--out", "q", "--format", "md")
    code = rows_of(Path("q/responses.csv"))[0]["version"]

    def run(answers):
        grade(f"student,version,q1a,q1b,q1c\ns,{code},{answers}\n")
        path = Path("q/results/changes.csv")
        return {row["question"]: row["why"] for row in rows_of(path)} if path.exists() else {}

    return run


def write_first_releases_last_run(marks, ruling=""):
    """The file as the first release wrote it, with other marks for q1c."""
    path = Path("q/results/last-run.json")
    run = json.loads(path.read_text(encoding="utf-8"))
    _, out_of, code, text, _ = run["marks"]["s"]["q1c"]
    run["marks"]["s"]["q1c"] = [marks, out_of, code, text, ruling]
    path.write_text(json.dumps({"marks": run["marks"], "files": run["files"]}), encoding="utf-8")


def test_a_mark_that_only_the_rules_changed_says_so(reasons):
    reasons("26,42,1")
    write_first_releases_last_run(0.5)
    # The perimeter is corrected too, but the cost does not follow from it.
    assert reasons("26.0,42,1") == {"q1c": "qbank's marking rules have changed since the last run."}
    assert reasons("26.0,42,1") == {}


def test_a_ruling_that_new_rules_make_idle_is_not_called_withdrawn(reasons):
    reasons("26,42,378")
    write_first_releases_last_run(0.5, "Credit was given for: halves.")
    assert reasons("26,42,378")["q1c"].endswith("No longer applies: Credit was given for: halves.")


def test_a_mark_that_an_earlier_answer_changed_names_that_answer(reasons):
    reasons("26,21,189")
    assert reasons("26,42,189") == {
        "q1b": "The answer changed from '21' to '42'.",
        "q1c": "It follows from q1b, where the answer changed.",
    }
