"""An answer that two mistakes would give opens one mistake, until an answer shows which."""

from dataclasses import replace

import pytest

from question_bank.drill.progress import progress_of
from question_bank.drill.wording import mistake_avoided, mistakes_made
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
    assert mistakes_made(question, question.item.parts[0]) == [EITHER]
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
        assert hunt.hunts == "shapes/adds or shapes/third"
        assert {"adds", "third"} <= {mistake.id for mistake in hunt.item.parts[0].key.mistakes}
        notes.append(mistake_avoided(answer_rightly(drill, hunt), drill.history.standing()))
    assert notes[-1] == f"**Mistake cleared:** {EITHER}."
    assert (times_made(drill), progress_of(drill).cleared_mistakes) == ({}, 1)


def test_mistakes_made_together_are_both_open(drill):
    question = pose(drill, pins=ALIKE)
    part = question.item.parts[0]
    drill.history.put_answer(question.id, part.id, "12", drill.clock())
    drill.log(question, part, replace(question.mark(part, "12"), together=True))
    assert times_made(drill) == {"adds": 1, "third": 1}
