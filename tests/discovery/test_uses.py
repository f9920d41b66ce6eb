"""Discoveries in grading, in authoring and in drills."""

import json
import re
from contextlib import closing
from textwrap import indent

import pytest
import yaml

from question_bank import Request, generate
from question_bank.drill.habits import unlisted_habit
from question_bank.drill.sqlite.store import SqliteStore
from question_bank.quiz.key_file import read_key_file
from question_bank.web.app import create_app
from tests.drill.practice import drill_on

SAVINGS = """\
title: Savings
parameters:
  deposit: {from: 200, to: 900, step: 10}
  rate: {from: 0.03, to: 0.08, step: 0.01}
  years: {from: 4, to: 12}
question: You put << deposit >> in at << rate | percent >> for << years >> years. What is there?
answer: deposit * (1 + rate)^years
decimals: 2
"""
ONE_YEAR_SHORT = "deposit*(1 + rate)^(years - 1)"


def balance(given, years_short=0):
    years = int(given["years"]) - years_short
    return f"{float(given['deposit']) * (1 + float(given['rate'])) ** years:.2f}"


@pytest.fixture
def graded(qbank, write, tmp_path):
    """Grade a class of 12, of whom the first `short` compound for one year too few."""
    write("savings.yaml", SAVINGS)
    write("quiz.yaml", "questions: [savings.yaml]")
    write("roster.csv", "\n".join(["student", *[f"s{number}" for number in range(12)]]))
    qbank("quiz", "quiz.yaml", "--roster", "roster.csv", "--out", "q", "--seed", 1)
    versions = read_key_file(tmp_path / "q").versions

    def grade(short):
        rows = [f"s{n},{balance(v.items()[0].given, n < short)}" for n, v in enumerate(versions)]
        write("sheet.csv", "\n".join(["student,q1", *rows]))
        return qbank("grade", "q", "sheet.csv", "--json").records

    return grade


def read(tmp_path, name):
    return (tmp_path / "q/results" / name).read_text(encoding="utf-8")


def test_grading_reports_a_discovery_and_changes_no_mark(graded, tmp_path):
    assert [script["marks"] for script in graded(4)] == [0] * 4 + [1] * 8
    (found,) = json.loads(read(tmp_path, "discoveries.json"))
    assert (found["question"], found["expression"]) == ("q1", ONE_YEAR_SHORT)
    assert found["students"] == ["s0", "s1", "s2", "s3"]
    report = read(tmp_path, "report.html")
    assert "q1: Used years − 1 for years" in report
    assert "key may be wrong" not in report
    assert "No known mistake" in read(tmp_path, "feedback/s0.html")


def test_a_formula_that_more_fit_than_the_key_casts_doubt_on_it(graded, tmp_path):
    graded(7)
    assert "7 students fit this formula, and only 5 fit the key" in read(tmp_path, "report.html")


def test_a_class_with_nothing_to_find_gets_an_empty_list(graded, tmp_path):
    graded(1)
    assert json.loads(read(tmp_path, "discoveries.json")) == []


@pytest.mark.parametrize(
    ("more", "marks"),
    [
        ("}", 0),
        (", share: 0.5}", 0.5),
        ("}\ncredit: [{mistake: used-years-minus-1-for-years, share: 0.25}]", 0.25),
    ],
)
def test_the_reports_amendment_adopts_it(graded, write, tmp_path, more, marks):
    graded(4)
    shown = re.search(r"(?s)>(adopt:.*?)}</pre>", read(tmp_path, "report.html"))[1]
    write("q/amendments.yaml", shown.replace("&#34;", '"') + more)
    scripts = graded(4)
    assert [script["marks"] for script in scripts] == [marks] * 4 + [1] * 8
    assert scripts[0]["answers"]["q1"]["mistakes"] == ["used-years-minus-1-for-years"]
    assert "It looks as if you used years − 1 for years." in read(tmp_path, "feedback/s0.html")
    assert json.loads(read(tmp_path, "discoveries.json")) == []


@pytest.mark.parametrize(("expression", "status"), [("deposit * nope", 0), ("f(2)", 2), ("1 +", 2)])
def test_a_mistyped_adoption_is_pointed_out(graded, qbank, write, expression, status):
    graded(4)
    write("q/amendments.yaml", f"adopt: [{{question: q1, expression: '{expression}'}}]")
    assert "amendments.yaml, line 1" in qbank("grade", "q", "sheet.csv", status=status).stderr


def test_the_yaml_of_a_discovery_lists_it_in_the_template(graded, qbank, write, tmp_path):
    graded(4)
    (found,) = json.loads(read(tmp_path, "discoveries.json"))
    write("listed.yaml", f"{SAVINGS}mistakes:\n{indent(found['yaml'], '  ')}")
    pins = ["--set", "deposit=500", "--set", "rate=0.05", "--set", "years=11"]
    (verdict,) = qbank("mark", "listed.yaml", *pins, "--answer", "814.45", "--json").records
    assert verdict["mistakes"] == ["used-years-minus-1-for-years"]


def test_the_demo_shows_its_planted_mistake(qbank):
    assert "q3: Used n + k for n − k." in qbank("demo").stdout


@pytest.mark.parametrize(
    "answer",
    ["deposit * (1 + rate)^years", "deposit / sqrt(years) - 100 * rate", "deposit * rate * years"],
)
def test_a_template_with_only_an_answer_gets_sound_options_in_one_step(qbank, write, answer):
    bare = SAVINGS.replace("deposit * (1 + rate)^years", answer)
    assert "qbank suggest t.yaml" in qbank("check", write("t.yaml", bare).name).stdout
    suggested = qbank("suggest", "t.yaml").stdout
    assert ("above the key" in suggested, "below the key" in suggested) == (True, True)
    write("t.yaml", bare + suggested)
    (report,) = qbank("check", "t.yaml", "--json").records
    assert (report["faults"], report["warnings"], report["tips"]) == ([], [], [])
    assert [guess["chance"] for guess in report["guesses"]] == [0.25]


def test_no_suggestion_repeats_a_listed_mistake(qbank, bank):
    records = qbank("suggest", "adjusted-r2", "--json").records
    pins = {"R2": "0.62", "n": "31", "k": "5"}
    item = generate(bank.template("adjusted-r2"), 1, Request(pins=pins))
    assert len(records) == 8
    for record in records:
        (entry,) = yaml.safe_load(record["yaml"]).values()
        assert entry["value"] == record["expression"]
        typed = re.sub(r"R2|\b[nk]\b", lambda name: pins[name[0]], record["expression"])
        assert item.mark(typed)[0].status == "incorrect", typed


def test_a_template_with_no_formula_has_no_suggestions(qbank):
    assert "no number" in qbank("suggest", "adjusted-r2-facts", status=2).stderr


@pytest.fixture
def drill():
    with closing(SqliteStore(None)) as store:
        yield drill_on(store)


def test_a_drill_tells_a_student_their_own_pattern_but_not_from_one_answer(drill, bank, write):
    template, notes = bank.template(write("savings.yaml", SAVINGS)), []
    for seed, text in enumerate([None, "123.45", None, "777.77"]):
        question = drill.history.add_question(generate(template, seed), "practice")
        part = question.open_part
        question = drill.answer(question, part, text or balance(question.item.given, 1))
        notes.append(unlisted_habit(drill.history, question, part))
    assert [bool(note) for note in notes] == [False, False, True, False]
    page = create_app(drill, []).test_client().get("/practise/3").text
    assert "2 of your answers show the same pattern" in page
    assert "you used years − 1 for years" in page
