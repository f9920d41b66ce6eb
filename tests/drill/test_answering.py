from dataclasses import replace
from fractions import Fraction

import pytest
from fsrs import Rating

from question_bank.drill.engine import MAX_ANSWER, AskAgainError
from question_bank.drill.read_back import how_it_reads
from question_bank.drill.records import Score
from question_bank.drill.schedule import rating
from question_bank.drill.standing import Standing
from question_bank.drill.syllabus import Filters
from tests.drill.practice import answer_rightly, drill_on, pose


def test_a_mistake_is_named_and_stored(drill):
    question = pose(drill)
    drill.answer(question, question.open_part, "260")
    stored = drill.history.question(question.id)
    assert (stored.item, stored.answers) == (question.item, {"a": "260"})
    assert stored.verdicts["a"].mistakes == ("no-half",)
    assert drill.history.standing().open_mistakes["shapes/no-half"].title == "Forgot the half"


@pytest.mark.parametrize("text", ["no idea", "130 or 260", "9^9^9^9", "1" * (MAX_ANSWER + 1)])
def test_an_unreadable_answer_costs_nothing(drill, text):
    question = pose(drill)
    with pytest.raises(AskAgainError):
        drill.answer(question, question.open_part, text)
    assert (drill.history.answers_stored(), drill.history.standing()) == (0, Standing())
    assert drill.answer(question, question.open_part, "130").marks == 1


@pytest.mark.parametrize("text", ["1e300", "1e-300", "9" * 400, "1/3", "(10^99)^3/7^99"])
def test_an_extreme_number_is_stored_or_asked_again(drill, text):
    question = pose(drill)
    try:
        verdict = drill.answer(question, question.open_part, text).verdicts["a"]
    except AskAgainError:
        verdict = None
    marked = question.item.mark(text)[0]
    assert verdict == (None if marked.status == "review" else marked)


def test_a_part_is_answered_only_once(drill):
    question = pose(drill)
    drill.answer(question, question.open_part, "260")
    again = drill.answer(question, question.open_part, "130")
    assert (again.marks, again.answers, drill.history.answers_stored()) == (0, {"a": "260"}, 1)


def test_hints_come_in_steps(drill):
    question = pose(drill)
    part = question.open_part
    shown = [len(drill.hint(question, part, step).hints_shown(part)) for step in (2, 1, 1, 2, 3)]
    assert shown == [0, 1, 1, 2, 2]
    formula, with_numbers = part.hints
    assert "20" not in formula
    assert "20" in with_numbers


@pytest.mark.parametrize(
    ("share", "hints", "expected"),
    [
        (1, 0, Rating.Good),
        (1, 1, Rating.Hard),
        (0.5, 0, Rating.Hard),
        (1, 2, Rating.Again),
        (0.25, 0, Rating.Again),
    ],
)
def test_the_rating_comes_from_marks_and_hints(share, hints, expected):
    assert rating(Score(share, hints)) == expected


def test_parts_come_in_order_and_follow_through(drill):
    question = pose(drill, "gable")
    area, cost, _ = question.item.parts
    assert not drill.answer(question, cost, "910").answers
    drill.answer(question, area, "260")
    assert drill.answer(question, cost, "1820").verdicts["b"].status == "follow-through"
    assert drill.history.standing().questions == 0


def test_a_written_answer_is_stored_and_then_marked_by_the_student(drill):
    question = pose(drill, "gable")
    area, cost, why = question.item.parts
    assert not drill.self_mark(question, why, [True, True]).verdicts
    for part, text in [(area, "130"), (cost, "910"), (why, "Two of them.")]:
        question = drill.answer(question, part, text)
    assert question.awaits_self_marking(why)
    assert drill.answer(question, why, "The model answer.").answers["c"] == "Two of them."
    drill.self_mark(question, why, [True, False])
    question = drill.self_mark(question, why, [True, True])
    assert (question.verdicts["c"].status, question.marks) == ("partial", 3)
    assert drill.history.standing().questions == 1


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("sail", "54,1%", "Read as 0.541"),
        ("sail", "A = 260/2", "Read as 130"),
        ("sail", "-.5", "Read as −0.5"),
        ("sail", " ", ""),
        ("sail", "1 or 2", "Not readable yet: it holds two different answers"),
        ("in-symbols", "bh", "Read as b*h"),
    ],
)
def test_the_live_reading(drill, name, text, expected):
    reading = how_it_reads(pose(drill, name).open_part.key, text)
    assert reading.replace(" * ", "*") == expected


@pytest.mark.parametrize("text", ["1,274", "127.4", "127400%", "1274", "0.01274"])
def test_the_live_reading_does_not_depend_on_the_key(drill, text):
    key = pose(drill).open_part.key
    others = [replace(key, value=Fraction(value)) for value in ("1274", "1.274", "0.5")]
    assert len({how_it_reads(other, text) for other in others}) == 1


def test_every_built_in_template_can_be_drilled(drill, bank, template):
    drill = drill_on(drill.store, bank)
    for _ in ("as multiple choice", "typed"):
        question = drill.ask(Filters(template=template.id))
        marked = answer_rightly(drill, question)
        assert (marked.item, marked.marks) == (question.item, question.item.marks)


def test_an_answer_that_only_an_instructor_could_credit_is_not_asked_again(drill):
    question = pose(drill, "gable", pins={})
    question = drill.answer(question, question.open_part, "111")
    verdict = drill.answer(question, question.open_part, "777").verdicts["b"]
    assert (verdict.status, verdict.marks) == ("incorrect", 0)
    assert "follows from your answer to (a)" in verdict.feedback


@pytest.mark.parametrize(
    ("text", "expected"), [("2 km", "Read as 2000 m"), ("2.5", "Read as 2.5 m")]
)
def test_the_live_reading_is_in_the_unit_that_is_asked_for(drill, text, expected):
    key = replace(pose(drill).open_part.key, unit="m")
    assert " ".join(how_it_reads(key, text).split()) == expected
