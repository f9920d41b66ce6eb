"""Options that Canvas would strip of their signs, from the export to a download and back."""

import html
import json
import re
from dataclasses import replace

import pytest

from question_bank.lms.downloads import read_download
from question_bank.watcher import Watcher
from tests.lms.systems import canvas
from tests.lms.systems.asked import save, without_tags

TOLD_APART_BY_SIGNS = {
    "maths": [r"$\beta > 0$", r"$\beta < 0$", r"$\beta = 0$"],
    "or equal": ["a <= b", "a >= b", "a = b"],
    "ampersand": ["S&P", "SP", "S and P"],
    "like an entity": ["R&D; x", "R&E; x", "R x"],
    "like a tag": ["a<b, c>d", "a>b, c<d", "ad"],
    "quotes": ['"up"', "up", "down"],
}
TOLD_APART_BY_WORDS = {
    "words": ["p<0.05, so reject", "p>0.05, so keep", "S&P 500"],
    "displayed": ["$$x < 1$$", "$$x > 2$$", "$r$", "$R$"],
}
OPTIONS = TOLD_APART_BY_SIGNS | TOLD_APART_BY_WORDS


@pytest.fixture
def asked(export, write):
    """The export of one question with these options, and the question as Canvas imports it."""

    def make(texts, kind="choice"):
        statements = {
            f"s{place}": {"text": text, "holds": "no" if place else "yes", "why": "So it is."}
            for place, text in enumerate(texts)
        }
        template = {"title": "T", "question": "Which?", "type": kind, "statements": statements}
        path = write("signs.yaml", json.dumps(template))
        made = export(f"questions: [{json.dumps(str(path))}]", formats=["canvas"])
        return made, made.imported("canvas")[0][0]

    return make


def read_back(made, question, picks, folder):
    """For each student's picks, the answer that is read and any doubt about it."""
    attempts = [
        (f"s{n}", f"2026-12-09 11:{n:02}:00 UTC", [(question, [places])])
        for n, places in enumerate(picks)
    ]
    path = save(folder / "download.csv", canvas.download(attempts, [1]))
    found = read_download(path, made.quiz, Watcher())
    return [(each.answers["q1"], each.doubts.get("q1", "")) for each in found]


def with_named_entities(question):
    """The question as the first release exported it, with no letters on a choice of one."""
    (box,) = question.boxes
    for answer in box.answers:
        text = re.sub(r"&#\d+;", lambda found: html.escape(html.unescape(found[0])), answer.text)
        answer.text = re.sub(r"^[A-H]\. ", "", text) if box.kind == "choice" else text
    return replace(question, boxes=[box])


@pytest.mark.parametrize("name", OPTIONS)
def test_each_option_comes_back_as_itself(asked, name, tmp_path):
    made, question = asked(OPTIONS[name])
    places = range(len(OPTIONS[name]))
    read = read_back(made, question, [[place] for place in places], tmp_path)
    assert read == [("ABCD"[place], "") for place in places]


@pytest.mark.parametrize("name", OPTIONS)
@pytest.mark.parametrize("exported_as", [lambda question: question, with_named_entities])
def test_ticks_come_back_as_themselves(asked, name, exported_as, tmp_path):
    made, question = asked(OPTIONS[name], "select")
    read = read_back(made, exported_as(question), [[0], [1, 2], [0, 1, 2]], tmp_path)
    assert read == [("A", ""), ("B, C", ""), ("A, B, C", "")]


def test_canvas_keeps_the_signs_and_needs_no_letters(asked):
    _, question = asked(OPTIONS["words"])
    stored = {canvas.stored_text(answer.text) for answer in question.boxes[0].answers}
    assert stored == {"p< 0.05, so reject", "p>0.05, so keep", "S&P 500"}


@pytest.mark.parametrize("name", OPTIONS)
def test_an_export_with_named_entities_is_matched_or_goes_to_review(asked, name, tmp_path):
    made, question = asked(OPTIONS[name])
    question = with_named_entities(question)
    cells = [question.cell([[place]]) for place in range(len(OPTIONS[name]))]
    read = read_back(made, question, [[place] for place in range(len(cells))], tmp_path)
    for label, cell, (answer, doubt) in zip("ABCD", cells, read, strict=False):
        if cells.count(cell) > 1:
            assert "more than one option" in doubt
        else:
            assert answer == label or doubt
        if name in TOLD_APART_BY_WORDS:
            assert (answer, doubt) == (label, "")


def test_a_sign_that_was_edited_in_canvas_goes_to_review(asked, tmp_path):
    made, question = asked(["x > 1", "y > 2", "z > 3"])
    first = question.boxes[0].answers[0]
    first.text = without_tags(first.text).replace(">", "&#60;")
    ((_, doubt),) = read_back(made, question, [[0]], tmp_path)
    assert "matches none" in doubt


def test_new_quizzes_names_each_menu_after_its_right_option(exported):
    questions = [q for variants in exported.imported("canvas") for q in variants]
    with_menus = [q for q in questions if q.type == "multiple_dropdowns_question"]
    assert with_menus
    for question in with_menus:
        right = [next(a.text for a in box.answers if a.is_right) for box in question.boxes]
        assert question.menu_names() == right
