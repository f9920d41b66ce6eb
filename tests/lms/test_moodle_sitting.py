"""Downloads that Moodle 4.3 wrote after four simulated students sat a restored backup.

The quiz asks for an adjusted R² of 0.541 (2 marks), an essay (2), the formula w * h (1), and then
12 / 5 and its double (1 each). samples/week6/ holds its key file and the downloads, unedited.
"""

import shutil
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parent / "samples/week6"
PAGE = (SAMPLE / "responses.html").read_text(encoding="utf-8")
ESSAY = 'Both trend, so p<0.05 means little & a<b>c.\nSecond line: "é" x > 1.'
STATUSES = {
    "ann": ["correct", "blank", "blank", "correct", "correct"],
    "bo": ["correct", "review", "correct", "mistake", "follow-through"],
    "di": ["blank"] * 5,
}


@pytest.fixture
def grade(qbank, tmp_path):
    (tmp_path / "quiz").mkdir()
    shutil.copy(SAMPLE / "key.json", tmp_path / "quiz")
    return lambda path, *more, **options: qbank("grade", "quiz", path, "--json", *more, **options)


def statuses(result):
    return {
        record["student"].split("@")[0]: [a["status"] for a in record["answers"].values()]
        for record in result.records
    }


def test_the_html_download_keeps_every_answer_whole(grade, rows_of, tmp_path):
    result = grade(SAMPLE / "responses.html")
    assert statuses(result).items() >= STATUSES.items()
    waiting = rows_of(tmp_path / "quiz/review.csv")
    typed = {(row["student"], row["question"]): row["answer"] for row in waiting}
    assert typed["bo@example.com", "q2"] == ESSAY
    assert typed["cy@example.com", "q4b"] == "<0.001"
    assert "HTML" not in result.stderr + "".join(row["reason"] for row in waiting)


@pytest.mark.parametrize("name", ["responses.csv", "responses.xlsx"])
def test_the_other_downloads_flag_what_may_have_been_cut(grade, rows_of, tmp_path, name):
    result = grade(SAMPLE / name)
    waiting = rows_of(tmp_path / "quiz/review.csv")
    assert {(row["student"], row["question"]) for row in waiting if "'<'" in row["reason"]} == {
        ("bo@example.com", "q2"),
        ("bo@example.com", "q3"),
        ("cy@example.com", "q4b"),
    }
    assert [statuses(result)[name] for name in ("ann", "di")] == [STATUSES["ann"], STATUSES["di"]]
    assert "'HTML table'" in result.stderr


def test_a_total_that_moodle_has_not_graded_is_listed(grade, rows_of, tmp_path):
    grade(SAMPLE / "responses.html")
    (row,) = rows_of(tmp_path / "quiz/results/system-differences.csv")
    assert (row["student"], row["system"], row["qbank"]) == ("bo@example.com", "", "4")
    assert "Not yet graded" in row["why"]
    assert "q4b: follow-through" in row["why"]


@pytest.mark.parametrize(
    ("rule", "listed"),
    [("last", ("total in row 2", "4", "1")), ("best", ("total in row 4", "1", "4"))],
)
def test_so_is_an_attempt_that_moodle_may_have_kept(grade, rows_of, tmp_path, rule, listed):
    # Cy's row, with 1 mark, becomes a later attempt by Ann, whose first has 4.
    (tmp_path / "twice.html").write_text(PAGE.replace("cy@", "ann@"), encoding="utf-8")
    grade("twice.html", "--attempt", rule)
    rows = rows_of(tmp_path / "quiz/results/system-differences.csv")
    own = [row for row in rows if row["student"] == "ann@example.com"]
    assert [(row["question"], row["system"], row["qbank"]) for row in own] == [listed]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (PAGE[: PAGE.index("cy@")].encode(), "no complete table"),
        (b"<!DOCTYPE html><p>Log in</p>", "no complete table"),
        (b"<html><table><tr><td>Name</td></tr></table>", "not a download of Moodle's responses"),
        (PAGE.encode("cp1252", "replace"), "not UTF-8"),
    ],
    ids=["interrupted", "a login page", "another table", "saved in another encoding"],
)
def test_another_web_page_is_refused_with_its_cause(grade, tmp_path, content, message):
    (tmp_path / "page.html").write_bytes(content)
    assert message in grade("page.html", status=2).stderr
