"""From an export, through a simulated download, to diagnosed marks."""

import random
import shutil

import pytest

from grader.key import ChoiceKey, NumberKey
from question_bank.lms.downloads import read_download
from question_bank.quiz.roster import Student
from question_bank.results.scripts import items_sat, mark_script
from question_bank.watcher import Watcher
from tests.lms.systems import canvas, moodle
from tests.lms.systems.asked import keys_asked, picking, right_response, save

DOWNLOADS = {"moodle": moodle.download, "canvas": canvas.download}
TIMES = {
    "moodle": [
        "9 December 2026  11:50 AM",
        "9 December 2026  1:05 PM",
        "10 December 2026  9:00 AM",
    ],
    "canvas": ["2026-12-09 11:50:00 UTC", "2026-12-09 13:05:00 UTC", "2026-12-10 09:00:00 UTC"],
}
PINNED = """
title: Week 6
questions:
  - {template: adjusted-r2, set: {R2: 0.62, n: 30, k: 5}, marks: 2}
  - {template: splitters, set: {a: 12, b: 5}}
"""


def rows_for(system, made, attempts):
    marks = [sum(question.marks.values()) for question in made.quiz.plan.questions]
    return DOWNLOADS[system](attempts, marks)


def scripts_from(path, quiz):
    found = read_download(path, quiz, Watcher())
    return [mark_script(quiz.plan, items_sat(quiz, each), each) for each in found]


def wrong_response(key, box, draw):
    """A wrong response and the mistakes that it is, where the part has any."""
    if isinstance(key, NumberKey) and key.mistakes:
        mistake = draw.choice(key.mistakes)
        return key.precision.printed(mistake.value), {mistake.id}
    if isinstance(key, ChoiceKey):
        option = draw.choice([option for option in key.options if not option.correct])
        return picking(key, box, [option]), set(option.mistakes)
    return None, set()


@pytest.mark.parametrize("system", ["moodle", "moodle-backup", "canvas"])
def test_keys_mistakes_and_blanks_come_back_as_they_were_given(exported, system, tmp_path):
    quiz, draw, attempts, expected = exported.quiz, random.Random(1), [], []
    longest = max(len(question.marks) for question in quiz.plan.questions)
    # A student who is always right, one who leaves all blank, then one who errs at each part.
    for student in ["right", "blank", *range(longest)]:
        sat, outcomes = [], {}
        for question, variants in zip(quiz.plan.questions, exported.imported(system), strict=True):
            asked, responses = draw.choice(variants), []
            parts = zip(question.marks, keys_asked(quiz, asked), asked.boxes, strict=True)
            for place, (column, key, box) in enumerate(parts):
                response, outcomes[column] = None, ("blank", set())
                if student == "right":
                    response = (
                        "Because, you see; it is."
                        if key.type == "written"
                        else right_response(key, box)
                    )
                    outcomes[column] = ("review" if key.type == "written" else "correct", set())
                elif student == place:
                    response, made = wrong_response(key, box, draw)
                    outcomes[column] = ("mistake" if response else "blank", made)
                responses.append(response)
            sat.append((asked, responses))
        draw.shuffle(sat)
        attempts.append((str(student), TIMES[system.removesuffix("-backup")][0], sat))
        expected.append(outcomes)
    if system == "canvas":
        path = save(tmp_path / "download.csv", rows_for(system, exported, attempts))
    else:
        marks = [sum(question.marks.values()) for question in quiz.plan.questions]
        path = moodle.save_page(tmp_path / "download.html", moodle.whole_download(attempts, marks))
    for script, outcomes in zip(scripts_from(path, quiz), expected, strict=True):
        for column, (status, mistakes) in outcomes.items():
            verdict = script.answers[column].verdict
            assert (column, verdict.status) == (column, status)
            assert mistakes <= set(verdict.mistakes)


@pytest.fixture(scope="module")
def pinned(export):
    students = [Student("s-ada", "Ada", "ada@example.com"), Student("s-bo", "Bo", "bo@example.com")]
    return export(PINNED, formats=["moodle", "canvas"], students=students)


@pytest.fixture
def graded(pinned, qbank, tmp_path):
    def grade(rows, *options, status=0):
        shutil.copytree(pinned.folder, tmp_path / "quiz", dirs_exist_ok=True)
        return qbank("grade", "quiz", save(tmp_path / "in.csv", rows), *options, status=status)

    return grade


def sitting(made, system, first, second=(None, None, None)):
    (one, _), (_, two) = made.imported(system)
    return [(one, [first]), (two, list(second))]


def test_moodle_marks_gain_follow_through_and_forgiving_reading(pinned, graded, rows_of, tmp_path):
    # 5/12 is upside down, and 0.84 is twice that.
    sat = sitting(pinned, "moodle", "0,541", ("0.42", "0.84", None))
    result = graded(rows_for("moodle", pinned, [("ada", TIMES["moodle"][0], sat)]), "--json")
    (record,) = result.records
    statuses = [answer["status"] for answer in record["answers"].values()]
    assert statuses == ["correct", "mistake", "follow-through", "blank"]
    assert (record["student"], record["marks"]) == ("s-ada", 3)
    results = tmp_path / "quiz/results"
    (difference,) = rows_of(results / "system-differences.csv")
    assert (difference["system"], difference["qbank"]) == ("0", "3")
    assert rows_of(results / "gradebook-moodle.csv") == [
        {"Email address": "ada@example.com", "Name": "Ada", "Week 6 (out of 5)": "3"}
    ]


def test_canvas_marks_go_back_under_its_own_ids(pinned, graded, tmp_path):
    attempts = [("ada", TIMES["canvas"][0], sitting(pinned, "canvas", "54.1%"))]
    graded(rows_for("canvas", pinned, attempts))
    results = tmp_path / "quiz/results"
    assert (results / "gradebook-canvas.csv").read_text().splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Week 6",
        "Points Possible,,,,,5",
        "Ada,9000,s-ada,ada@example.com,Simulated,2",
    ]
    assert "s-ada,q1,0,2," in (results / "system-differences.csv").read_text()


@pytest.mark.parametrize("system", DOWNLOADS)
@pytest.mark.parametrize(("rule", "typed"), [("last", "0.1"), ("first", "0.2"), ("best", "0.541")])
def test_attempts_count_by_their_dates_not_their_rows(pinned, graded, system, rule, typed):
    given = zip(TIMES[system], ["0.2", "0.541", "0.1"], strict=True)
    attempts = [("ada", time, sitting(pinned, system, text)) for time, text in given]
    rows = rows_for(system, pinned, [attempts[index] for index in (2, 0, 1)])
    (record,) = graded(rows, "--json", "--attempt", rule).records
    assert record["answers"]["q1"]["read_as"] == typed


@pytest.mark.parametrize(
    ("first", "second", "statuses"),
    [
        ("<0.6", ("2.4", "4.8", None), ["review", "correct", "correct", "blank"]),
        ("0.541", ("2.4", "<5", None), ["correct", "correct", "review", "review"]),
        ("0.541", ("2.4<3", "x>4.8", None), ["correct", "review", "review", "blank"]),
        ("0.541", ("2.4; part 2: 4.8", "1", None), ["correct", "review", "review", "review"]),
    ],
)
def test_text_that_moodle_mangles_goes_to_a_person(pinned, graded, first, second, statuses):
    attempts = [("ada", TIMES["moodle"][0], sitting(pinned, "moodle", first, second))]
    (record,) = graded(rows_for("moodle", pinned, attempts), "--json").records
    assert [answer["status"] for answer in record["answers"].values()] == statuses


@pytest.fixture
def moodle_rows(pinned):
    sat = sitting(pinned, "moodle", "0.541", ("2.4", "4.8", None))
    return rows_for("moodle", pinned, [(name, TIMES["moodle"][0], sat) for name in ("ada", "bo")])


@pytest.mark.parametrize("state", ["In progress", "Never submitted", "Overdue", "-"])
def test_no_finished_attempt_is_named_and_is_no_zero(moodle_rows, graded, rows_of, tmp_path, state):
    moodle_rows[2][3] = state
    assert "Bo (s-bo) (row 3)" in graded(moodle_rows).stderr
    marks = rows_of(tmp_path / "quiz/results/marks.csv")
    assert [(row["student"], row["marks"]) for row in marks] == [("s-ada", "4"), ("s-bo", "")]
    assert len(rows_of(tmp_path / "quiz/results/gradebook-moodle.csv")) == 1


def test_an_unfinished_attempt_does_not_displace_a_finished_one(moodle_rows, graded):
    moodle_rows[2][2:4] = ["ada@example.com", "In progress"]
    result = graded(moodle_rows, "--json")
    assert [record["marks"] for record in result.records] == [4]
    assert "also has an unfinished attempt (row 3)" in result.stderr


@pytest.mark.parametrize("stem", ["The code was edited out.", "Ref BBBBBB-1. Another quiz."])
def test_a_variant_that_cannot_be_found_is_no_silent_zero(moodle_rows, graded, stem):
    moodle_rows[1][8] = stem
    result = graded(moodle_rows, "--json")
    assert [record["answers"]["q1"]["status"] for record in result.records] == ["review", "correct"]
    assert "no variant of this question" in result.stderr


def test_a_question_with_other_numbers_goes_to_a_person(moodle_rows, graded):
    moodle_rows[1][8] = moodle_rows[1][8].replace("0.62", "0.26")
    moodle_rows[2][8] += " Good luck in 2027."
    result = graded(moodle_rows, "--json")
    assert [record["answers"]["q1"]["status"] for record in result.records] == ["review", "correct"]
    assert "may be the wrong one" in result.stderr


def test_a_question_drawn_twice_goes_to_a_person(moodle_rows, graded):
    moodle_rows[1][10:12] = [moodle_rows[1][8], "0.3"]
    assert graded(moodle_rows, "--json").records[0]["answers"]["q1"]["status"] == "review"


def test_the_teachers_own_question_is_left_out_with_the_total(moodle_rows, pinned, tmp_path):
    extra = [["Question 3", "Response 3"], ["Any comments?", "No"], ["Any comments?", "-"]]
    rows, watcher = [a + b for a, b in zip(moodle_rows, extra, strict=True)], Watcher()
    found = read_download(save(tmp_path / "in.csv", rows), pinned.quiz, watcher)
    assert [(each.doubts, each.system_marks) for each in found] == [({}, {})] * 2
    assert "not from this quiz" in "".join(watcher.notes)


def test_without_the_question_text_the_message_names_the_box(moodle_rows, graded):
    rows = [[*row[:8], *row[9::2]] for row in moodle_rows]
    assert "tick 'question text'" in graded(rows, status=2).stderr


@pytest.mark.parametrize(
    "ending",
    [["Grade/10.00", "Q. 1 /2.00", "Q. 2 /3.00"], ["Bewertung/10,00", "Frage 1", "Antwort 1"]],
)
def test_another_report_or_language_is_told_what_to_download(moodle_rows, graded, ending):
    moodle_rows[0][7:] = ending
    assert "set to English" in graded(moodle_rows, status=2).stderr


def test_newer_moodle_has_other_headings_and_guards_a_minus(moodle_rows, graded):
    moodle_rows[0][3:7] = ["Status", "Started", "Completed", "Duration"]
    moodle_rows[1][8:10] = [moodle_rows[1][8].lower(), "'-0.541"]
    assert graded(moodle_rows, "--json").records[0]["answers"]["q1"]["read_as"] == "-0.541"


def test_students_without_an_id_number_are_kept_apart(moodle_rows, graded):
    rows = [
        [*row[:2], cell, *row[2:]]
        for row, cell in zip(moodle_rows, ["ID number", "", ""], strict=True)
    ]
    assert [record["student"] for record in graded(rows, "--json").records] == ["s-ada", "s-bo"]


def test_two_students_with_one_name_are_kept_apart(pinned, graded):
    sat = sitting(pinned, "canvas", "0.541")
    rows = rows_for("canvas", pinned, [(name, TIMES["canvas"][0], sat) for name in "xy"])
    rows[1][0] = rows[2][0] = "Ada"
    assert [record["student"] for record in graded(rows, "--json").records] == ["s-x", "s-y"]


def test_a_row_of_totals_under_a_canvas_download_is_no_student(pinned, graded):
    attempts = [("ada", TIMES["canvas"][0], sitting(pinned, "canvas", "0.541"))]
    rows = rows_for("canvas", pinned, attempts)
    result = graded([*rows, ["Total", *[""] * 7, 2, "", 0, 0, 0, 2]], "--json")
    assert [record["student"] for record in result.records] == ["s-ada"]
    assert "Total (row 3) submitted nothing" in result.stderr


def test_an_option_that_was_edited_goes_to_a_person(moodle_rows, graded):
    moodle_rows[1][11] += " A. Something else"
    assert graded(moodle_rows, "--json").records[0]["answers"]["q2c"]["status"] == "review"


def test_new_quizzes_are_read_by_the_same_codes(pinned, graded):
    attempts = [("ada", TIMES["canvas"][0], sitting(pinned, "canvas", "0.541"))]
    header, row = rows_for("canvas", pinned, attempts)
    new = [["Name", "ID", "SectionNames", "Submitted", "Attempt"], ["Ada", 9, "A", row[6], 1]]
    for index in (7, 9):
        new[0] += ["ItemID", "ItemType", header[index].partition(": ")[2], "EarnedPoints", "Status"]
        new[1] += [index, "numeric", row[index], row[index + 1], "Graded"]
    (record,) = graded(new, "--json").records
    assert (record["student"], record["marks"]) == ("9", 2)


def test_a_title_that_canvas_would_misread_is_changed(awkward, qbank, tmp_path):
    shutil.copytree(awkward.folder, tmp_path / "quiz")
    qbank("grade", "quiz", "quiz/answers.csv")
    header = (tmp_path / "quiz/results/gradebook-canvas.csv").read_text().splitlines()[0]
    assert header.endswith('Section,"Final score 1/2 <b> & ""more"" 7"')


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        (Student("4", "Di Fox"), "Ann Lee"),
        (Student("004"), "Ann Lee"),
        (Student("4", "Lee, Ann"), "4"),
    ],
)
def test_canvass_own_number_is_no_other_students_id(export, tmp_path, listed, expected):
    made = export("questions: [adjusted-r2]", formats=["canvas"], students=[listed])
    stem = f"1: Ref {made.quiz.versions[0].code}-1."
    rows = [
        ["name", "id", stem, "1.0", "n correct", "score"],
        ["Ann Lee", "4", "0.5", "0", "0", "0"],
    ]
    (submission,) = read_download(save(tmp_path / "in.csv", rows), made.quiz, Watcher())
    assert submission.student.id == expected
