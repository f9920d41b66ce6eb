"""Stores of format 1 open whole. The first release made both fixtures, from simulated answers.

Never make them again. One is on the bank `shapes`, and one on `savings` and the built-in bank.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from question_bank import load_bank
from question_bank.drill.sqlite import database, format_1
from question_bank.drill.sqlite.store import OWNER, SqliteStore
from question_bank.drill.store import StoreError
from tests.drill.practice import FOLDER, SAVINGS, SHAPES, answer_rightly, drill_on

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def shapes(tmp_path):
    return Path(shutil.copy(FIXTURES / "drill-format-1.sqlite", tmp_path))


@pytest.fixture
def savings(tmp_path):
    return Path(shutil.copy(FIXTURES / "drill-format-1-own-bank.sqlite", tmp_path))


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def open_mistakes(qbank, path, *options):
    (progress,) = qbank("progress", "--store", path, "--json", *options).records
    return {
        (m["subject"], m["id"]): (m["times"], m["days_avoided"]) for m in progress["open_mistakes"]
    }


def test_every_answer_hint_and_mock_exam_is_kept(qbank, shapes, rows_of):
    qbank("progress", "--store", shapes, "--bank", FOLDER, "--export", "log.csv")
    assert execute(shapes, "PRAGMA user_version") == [(2,)]
    assert [(r["template"], r["answer"], r["status"]) for r in rows_of(Path("log.csv"))] == [
        ("sail", "260", "mistake"),
        ("gable", "130", "correct"),
        ("gable", "910", "correct"),
        ("gable", "Two copies.", "partial"),
        ("in-symbols", "b h / 2", "correct"),
        ("sides", "", "blank"),
        ("sail", "130", "correct"),
        ("angles", "A, B, C, D", "mistake"),
        ("gable", "Not marked yet.", "unmarked"),
    ]
    with closing(SqliteStore(shapes)) as store:
        drill = drill_on(store)
        (mock,) = drill.history.sittings()
        assert (mock.terms.title, mock.marks, mock.is_handed_in) == ("Shapes", 1, True)
        assert drill.history.question(2).hints == {"a": 1}
        assert drill.history.question(1).item.mark("130")[0].status == "correct"
        mistakes = drill.history.standing().open_mistakes
        assert mistakes.keys() == {"shapes/no-half", "shapes/right", "shapes/equal"}
        assert mistakes["shapes/no-half"].days_to_clear == 1
        written = drill.history.questions_in(mock.id)[-1]
        assert drill.self_mark(written, written.item.parts[2], [True, True]).marks == 2
        assert answer_rightly(drill, drill.ask()).open_part is None


def test_mistakes_that_format_1_counted_as_one_are_parted(qbank, savings):
    # Otherwise the answer in the running mock exam would count once the real date has passed it.
    execute(savings, "DELETE FROM answers WHERE question = 8")
    assert open_mistakes(qbank, savings, "--bank", SAVINGS) == {
        ("regression", "regression/stops-early"): (1, 0),
        ("savings", "savings/stops-early"): (1, 1),
        # It was made once in a template of the user's, which inherits it from a built-in formula.
        ("regression", "n-minus-k"): (2, 0),
        ("regression", "residual-share"): (1, 0),
        ("regression", "adjusted-always-rises"): (1, 0),
        ("regression", "adjusted-needs-significance"): (1, 0),
    }


def test_a_users_questions_find_their_subject_whenever_the_bank_is_next_given(qbank, savings):
    def started(*options):
        (progress,) = qbank("progress", "--store", savings, "--json", *options).records
        return {(s["subject"], s["skill"]) for s in progress["skills"] if s["due"]}

    unplaced = {("own", "own/adjusted-r2"), ("own", "fund-fit")}
    assert unplaced < started()
    assert unplaced < started("--bank", FOLDER)
    placed = started("--bank", SAVINGS)
    assert {("savings", "savings/adjusted-r2"), ("savings", "fund-fit")} < placed
    assert (placed & unplaced, started()) == (set(), placed)


def test_a_template_that_has_a_new_title_is_still_recognised(qbank, savings, tmp_path):
    template = shutil.copytree(SAVINGS, tmp_path / "money") / "questions" / "interest.yaml"
    template.write_text(template.read_text("utf-8").replace("A year's", "Simple"), "utf-8")
    assert ("money", "money/stops-early") in open_mistakes(qbank, savings, "--bank", "money")


def test_an_unfinished_question_and_a_running_mock_exam_carry_on(savings):
    bank = load_bank(SAVINGS)
    with closing(SqliteStore(savings)) as store:
        store.recognise(bank.listings())
        drill = drill_on(store, bank)
        question = drill.ask(bookmark="")
        assert (question.id, question.hunts, question.hints) == (7, "savings/stops-early", {"a": 1})
        assert str(drill.exam_date) == "2030-05-14"
        (mock,) = drill.history.sittings()
        assert (mock.terms.kind, mock.is_handed_in) == ("mock", False)
        assert [q.answers for q in drill.history.questions_in(mock.id)] == [{"a": "972.00"}, {}]


def test_an_upgrade_that_is_interrupted_leaves_the_file_as_it_was(savings, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(format_1.SqlHistory, "replay", interrupt)
    before = savings.read_bytes()
    with pytest.raises(KeyboardInterrupt):
        SqliteStore(savings)
    assert savings.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE questions SET item = x'0102' WHERE id = 5",
        "UPDATE attempts SET attempt = '[]' WHERE id = 5",
        "UPDATE mocks SET paper = '{}'",
    ],
)
def test_a_damaged_store_is_not_half_upgraded(qbank, savings, damage):
    execute(savings, damage)
    before = savings.read_bytes()
    assert "damaged" in qbank("progress", "--store", savings, status=2).stderr
    assert savings.read_bytes() == before


def test_a_store_that_cannot_be_written_can_be_read(shapes, monkeypatch):
    def connect(place):
        address = place.as_uri() + "?mode=ro" if isinstance(place, Path) else place
        return sqlite3.connect(address, uri=True, isolation_level=None)

    monkeypatch.setattr(database, "_connect", connect)
    before = shapes.read_bytes()
    with closing(SqliteStore(shapes)) as store:
        store.recognise(SHAPES.listings())
        assert store.history_of(OWNER).answers_stored() == 9
        with pytest.raises(StoreError, match="cannot be opened or written"):
            drill_on(store).ask()
    assert shapes.read_bytes() == before
