"""Subjects that share ids do not affect each other in a drill."""

import shutil
from pathlib import Path

import pytest

from question_bank import Bank, InputError
from question_bank.drill.export import log_rows
from question_bank.drill.progress import progress_of
from question_bank.drill.skill_titles import skill_titles
from question_bank.drill.syllabus import Filters
from question_bank.model.listing import Listing
from question_bank.web.app import create_app
from tests.drill.practice import FOLDER, SAVINGS, drill_on, pose


@pytest.fixture
def twins(drill, tmp_path):
    """A drill on two subjects that have every name in common."""
    return drill_on(drill.store, Bank([FOLDER, shutil.copytree(FOLDER, tmp_path / "twin")]))


def answer(drill, template, text):
    question = pose(drill, template, bank=drill.source.bank)
    drill.answer(question, question.open_part, text)


def open_mistakes(drill):
    return {mistake.id: mistake.times for mistake in progress_of(drill).open_mistakes}


def test_mistakes_of_one_id_are_counted_and_cleared_apart(twins):
    answer(twins, "shapes/sail", "260")
    assert open_mistakes(twins) == {"no-half": 1}
    answer(twins, "twin/sail", "260")
    assert open_mistakes(twins) == {"shapes/no-half": 1, "twin/no-half": 1}
    for _ in range(2):
        twins.clock.advance(days=1)
        answer(twins, "twin/sail", "130")
    assert open_mistakes(twins) == {"shapes/no-half": 1}
    hunt = twins.ask()
    assert (hunt.hunts, hunt.item.subject) == ("shapes/no-half", "shapes")


def test_skills_of_one_id_are_mastered_apart(twins):
    answer(twins, "twin/sail", "130")
    levels = {s.title: s.level for s in progress_of(twins).skills if s.skill.endswith("/area")}
    assert levels == {"Area (twin)": "easy tier", "Area (shapes)": "not started"}
    assert twins.ask(Filters(skill="shapes/area")).item.subject == "shapes"
    with pytest.raises(InputError, match="Write shapes/area or twin/area"):
        twins.ask(Filters(skill="area"))


def test_the_export_has_full_ids_only_where_it_needs_them(twins):
    answer(twins, "shapes/sail", "260")
    answer(twins, "twin/sail", "33")
    header, *rows = log_rows(twins.history)
    columns = [header.index(name) for name in ("template", "skills", "mistakes")]
    assert [[row[index] for index in columns] for row in rows] == [
        ["shapes/sail", "shapes/area", "no-half"],
        ["twin/sail", "twin/area", "adds"],
    ]


def test_the_pages_link_to_each_subjects_own(twins):
    client = create_app(twins, []).test_client()
    assert 'href="/bank/twin/sail"' in client.get("/bank?skill=twin/area").text
    assert 'action="/bank/twin/sail"' in client.get("/bank/twin/sail").text
    assert "/practise?skill=twin%2Farea" in client.get("/progress").text
    client.get("/practise?template=twin/sail")
    assert twins.history.question(1).item.subject == "twin"


def test_a_question_left_in_another_subject_is_not_taken_up(drill, bank):
    left = drill_on(drill.store, bank).ask(bookmark="")
    assert (left.item.subject, drill.ask(bookmark="").item.subject) == ("regression", "shapes")


@pytest.mark.parametrize(
    ("options", "subjects"),
    [
        ([], {"regression"}),
        (["--bank", FOLDER], {"shapes"}),
        (["--bank", FOLDER, "--bank", SAVINGS], {"shapes", "savings"}),
        (["--bank", FOLDER, "--bank", SAVINGS, "--subject", "savings"], {"savings"}),
        (["--bank", FOLDER, "--subject", "regression"], {"regression"}),
        (["--bank", FOLDER, "--template", "adjusted-r2"], {"regression"}),
        (["--bank", SAVINGS, "--skill", "adjusted-r2"], {"savings"}),
    ],
)
def test_which_subjects_are_asked(qbank, options, subjects):
    qbank("drill", "--store", "s.sqlite", "--count", 8, "--seed", 1, *options, typed="-\n" * 40)
    (progress,) = qbank("progress", "--store", "s.sqlite", "--json").records
    assert {skill["subject"] for skill in progress["skills"] if skill["due"]} == subjects


def test_progress_can_be_limited_to_a_subject(qbank):
    store = ("--store", "s.sqlite", "--bank", FOLDER, "--bank", SAVINGS)
    qbank("drill", *store, "--template", "sail", "--count", 1, typed="-\n")
    (progress,) = qbank("progress", *store, "--subject", "savings", "--json").records
    assert [skill["skill"] for skill in progress["skills"]] == ["adjusted-r2", "fund-fit"]


def test_a_skill_reads_the_same_whichever_bank_is_being_practised(qbank):
    store = ("--store", "s.sqlite")
    qbank("drill", *store, "--template", "r2-from-explained", "--count", 1, typed="-\n")
    alone, beside = [
        [s for s in qbank("progress", *store, *bank, "--json").records[0]["skills"] if s["due"]]
        for bank in [(), ("--bank", FOLDER)]
    ]
    assert alone == beside
    assert "R²" in [skill["title"] for skill in beside]


def test_an_unknown_subject_is_refused(qbank):
    options = ("--store", "s.sqlite", "--bank", FOLDER, "--subject", "shape")
    assert "Did you mean 'shapes'" in qbank("drill", *options, status=2).stderr
    assert not Path("s.sqlite").exists()


@pytest.mark.parametrize(
    ("skill", "titles", "expected"),
    [
        ("npv-rule", ["NPV of a project"], "NPV rule"),
        ("ph", ["The pH of an acid"], "pH"),
        ("adjusted-r2", ["Adjusted R² from sums"], "Adjusted R²"),
        ("vitamin-b2", ["Vitamins"], "Vitamin b2"),
        ("fit-a-line", ["A line", "Line of fit"], "Fit a line"),
        ("fit-a-line", ["Model A", "Draw a line"], "Fit a line"),
    ],
)
def test_a_skill_is_spelt_as_its_subjects_titles_spell_it(skill, titles, expected):
    listings = [Listing("t", title, "easy", (skill,), (), "s") for title in titles]
    assert skill_titles([f"s/{skill}"], listings) == {f"s/{skill}": expected}
