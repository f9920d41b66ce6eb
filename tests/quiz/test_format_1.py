"""A quiz folder of format 1, with an instructor's marks, opens whole in every release.

The fixture is never made again. Its student and answers are simulated.
"""

import json
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from question_bank.quiz.key_file import read_key_file

FIXTURE = Path(__file__).parents[1] / "fixtures" / "quiz-format-1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FIXTURE, tmp_path / "q")


def holds(read, stored):
    """Whether everything stored was read. Later releases may add fields."""
    if isinstance(stored, dict):
        own = read if isinstance(read, dict) else {name: getattr(read, name) for name in stored}
        return all(holds(own[name], value) for name, value in stored.items())
    if isinstance(stored, list):
        return len(read) == len(stored) and all(map(holds, read, stored))
    return read == (Fraction(stored) if isinstance(read, Fraction) else stored)


def test_nothing_is_lost_in_reading():
    (version,) = read_key_file(FIXTURE).versions
    stored = json.loads((FIXTURE / "key.json").read_bytes())["versions"][0]["items"]
    assert holds(version.items(), stored)


def test_the_key_and_the_instructors_mark(qbank, folder):
    (record,) = qbank("grade", folder, folder / "answers.csv", "--json").records
    written = record["answers"].pop("q2c")
    assert written["marks"] == 1.5
    assert {verdict["status"] for verdict in record["answers"].values()} == {"correct"}
    assert "A simulated comment." in (folder / "results/feedback/007.html").read_text("utf-8")


def test_mistakes_credit_and_follow_through(qbank, folder, write):
    answers = {
        "q1": "0.559",
        "q2a": "0.3",
        "q2b": "0.125",
        "q3a": "0.25",
        "q3b": "do not reject",
        "q4": "R^2",
    }
    sheet = "student,question,answer\n" + "".join(f"7,{q},{a}\n" for q, a in answers.items())
    (record,) = qbank("grade", folder, write("in.csv", sheet), "--json").records
    assert [
        (record["answers"][q]["marks"], *record["answers"][q]["mistakes"]) for q in answers
    ] == [
        (0.25, "n-minus-k"),
        (0, "residual-share"),
        (2,),
        (0, "f-without-df"),
        (1,),
        (0, "raw-r2"),
    ]


def test_items_are_given_their_subject():
    (version,) = read_key_file(FIXTURE).versions
    assert version.items()[0].full_id("n-minus-k") == "regression/n-minus-k"


def test_adding_a_format_rewrites_the_key_file_and_loses_nothing(qbank, folder):
    before = read_key_file(FIXTURE)
    qbank("quiz", "--out", folder, "--add", "--format", "html")
    assert json.loads((folder / "key.json").read_bytes())["format"] == 2
    ((old,), (new,)) = before.versions, read_key_file(folder).versions
    assert (new.code, new.student, new.answers) == (old.code, old.student, old.answers)
    assert new.items() == old.items()
