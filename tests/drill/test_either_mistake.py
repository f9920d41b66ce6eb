"""An answer that two mistakes would give opens one mistake, until an answer shows which."""

import json
from dataclasses import replace

import pytest

from question_bank import Request, generate
from question_bank.drill.progress import progress_of
from question_bank.drill.wording import slip_avoided, slips_made
from tests.drill.practice import answer_rightly, pose

#: The sum of these sides and a third of their product are both 12.
ALIKE = {"b": "6", "h": "6"}
EITHER = "Either “Added the sides” or “Took a third”"


def answer(drill, text, **posed):
    question = pose(drill, **posed)
    return drill.answer(question, question.item.parts[0], text)


def times_made(drill):
    return {mistake.id: mistake.times for mistake in progress_of(drill).open_mistakes}


def test_it_is_one_open_mistake(drill):
    question = answer(drill, "12", pins=ALIKE)
    assert sorted(question.verdicts["a"].mistakes) == ["adds", "third"]
    assert slips_made(question, question.item.parts[0]) == [EITHER]
    (mistake,) = progress_of(drill).open_mistakes
    assert (mistake.id, mistake.title, mistake.times) == ("adds or third", EITHER, 1)


@pytest.mark.parametrize("order", [1, -1])
def test_an_earlier_or_a_later_answer_settles_it(drill, order):
    for text, posed in [("12", {"pins": ALIKE}), ("33", {})][::order]:
        answer(drill, text, **posed)
    assert times_made(drill) == {"adds": 2}
    assert progress_of(drill).cleared_mistakes == 0


def test_an_unrelated_mistake_does_not_settle_it(drill):
    answer(drill, "12", pins=ALIKE)
    answer(drill, "260")
    assert times_made(drill) == {"adds or third": 1, "no-half": 1}


def test_it_comes_back_where_both_are_possible_and_can_be_cleared(drill):
    answer(drill, "12", pins=ALIKE)
    notes = []
    for _ in range(2):
        drill.clock.advance(days=1)
        answer_rightly(drill, pose(drill, "perimeter", {}))
        hunt = drill.ask()
        assert hunt.hunts == "adds or third"
        assert {"adds", "third"} <= {mistake.id for mistake in hunt.item.parts[0].key.mistakes}
        notes.append(slip_avoided(answer_rightly(drill, hunt), drill.store.learner()))
    assert notes[-1] == f"**Mistake cleared:** {EITHER}."
    assert (times_made(drill), progress_of(drill).cleared_mistakes) == ({}, 1)


def test_mistakes_made_together_are_both_open(drill):
    question = pose(drill, pins=ALIKE)
    part = question.item.parts[0]
    drill.store.put_answer(question.id, part.id, "12", drill.clock())
    drill.log(question, part, replace(question.mark(part, "12"), together=True))
    assert times_made(drill) == {"adds": 1, "third": 1}


def as_the_first_release_logged_it(drill):
    connection = drill.store.database.connection
    for number, stored in connection.execute("SELECT id, attempt FROM attempts").fetchall():
        attempt = json.loads(stored)
        attempt["verdict"].pop("together", None)
        connection.execute(
            "UPDATE attempts SET attempt = ? WHERE id = ?", (json.dumps(attempt), number)
        )
    connection.execute("UPDATE learner SET rules = 1")


def test_an_old_log_tells_either_from_both(drill, bank):
    answer(drill, "12", pins=ALIKE)

    # R² is 0.6. Taking 0.4 for it and dividing by n − k gives 1 − 0.6 × 20/17.
    pins = {"n": "21", "k": "4", "total": "1000", "residual": "400"}
    item = generate(bank.template("adjusted-r2-from-sums"), 1, Request(pins=pins))
    drill.answer(drill.store.add_question(item, "practice"), item.parts[0], "0.294")

    drawn = (generate(bank.template("what-can-fall"), seed) for seed in range(20))
    item = next(i for i in drawn if sum(not o.correct for o in i.parts[0].key.options) == 2)
    false = [option for option in item.parts[0].key.options if not option.correct]
    ticked = ", ".join(option.label for option in false)
    drill.answer(drill.store.add_question(item, "practice"), item.parts[0], ticked)

    as_the_first_release_logged_it(drill)
    both = {"residual-share", "n-minus-k", *[option.statement for option in false]}
    assert times_made(drill) == dict.fromkeys(["adds or third", *both], 1)
