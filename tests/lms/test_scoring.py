"""Each system's own rule, applied to the exported file: the key scores, and no mistake does."""

import re
from fractions import Fraction

import pytest

from grader.key import ChoiceKey, NumberKey
from grader.marking import mark
from grader.rounding import printed
from tests.lms.systems.asked import keys_asked, picking, right_response, without_tags

SYSTEMS = ["moodle", "moodle-backup", "canvas", "qti21"]


def alone(question, place, response):
    """The share of the question that one part's response earns."""
    return question.share([response if i == place else None for i in range(len(question.boxes))])


def wrong_responses(key, box):
    """Each wrong response, the credit that the template allows it, and its explanation."""
    if isinstance(key, NumberKey):
        for mistake in key.mistakes:
            for precision in (key.precision, key.precision.finer(2)):
                yield precision.printed(mistake.value), mistake.credit, mistake.why
    elif isinstance(key, ChoiceKey):
        for option in key.options:
            if not option.correct:
                yield picking(key, box, [option]), option.credit, option.why


def prose(markdown):
    """The longest run of plain words."""
    outside = re.split(r"\$[^$]*\$|`[^`]*`", markdown)
    return max([run.strip() for text in outside for run in re.split("[^A-Za-z ]", text)], key=len)


def check(system, question, quiz):
    keys = keys_asked(quiz, question)
    for place, (key, box) in enumerate(zip(keys, question.boxes, strict=True)):
        if box.kind == "essay" or key.type == "written":
            assert alone(question, place, "Some words.") == 0
            continue
        worth = 1 / len(keys) if system == "canvas" else key.marks / sum(k.marks for k in keys)
        assert alone(question, place, right_response(key, box)) == pytest.approx(worth, abs=1e-6)
        for response, credit, why in wrong_responses(key, box):
            assert alone(question, place, response) <= credit * worth + 1e-9, (key.part, response)
            if box.kind != "text":
                assert prose(why) in without_tags(question.feedback(place, response))
        if box.kind == "number":
            check_the_edges(question, place, key, worth)


def check_the_edges(question, place, key, worth):
    """At the decimals asked for, the system accepts just what the marker does."""
    unit, centre = Fraction(10) ** -key.decimals, key.value
    edges = [centre + side * key.tolerance + step * unit for side in (-1, 1) for step in (-1, 0, 1)]
    for typed in [printed(value, key.decimals) for value in edges]:
        is_right = abs(Fraction(typed) - centre) <= key.tolerance
        assert (alone(question, place, typed) == pytest.approx(worth)) == is_right, typed
    assert (alone(question, place, "0") > 0) == (abs(centre) <= key.tolerance)
    assert alone(question, place, printed(centre, key.decimals + 3)) == pytest.approx(worth)


def test_the_key_scores_and_no_mistake_does(template, whole_bank):
    for system in SYSTEMS:
        variants = whole_bank.variants(system, template.id)
        assert len(variants) == 2
        for question in variants:
            check(system, question, whole_bank.quiz)


@pytest.mark.parametrize("system", SYSTEMS)
def test_so_it_is_with_awkward_questions(awkward, system):
    for variants in awkward.imported(system):
        assert len(variants) == 4
        for question in variants:
            check(system, question, awkward.quiz)


@pytest.mark.parametrize("system", SYSTEMS)
def test_so_it_is_with_numbers_of_every_size_and_intervals(sciences, system):
    for variants in sciences.imported(system):
        assert len(variants) == 2
        for question in variants:
            check(system, question, sciences.quiz)


@pytest.mark.parametrize("system", ["moodle-backup", "canvas", "qti21"])
def test_every_question_keeps_its_marks(exported, system):
    planned = [pytest.approx(sum(q.marks.values())) for q in exported.quiz.plan.questions]
    assert [variants[0].marks for variants in exported.imported(system)] == planned


@pytest.mark.parametrize("system", ["moodle", "moodle-backup", "qti21"])
@pytest.mark.parametrize(("name", "place"), [("separators", 0), ("splitters", 2)])
def test_every_set_of_ticks_earns_what_the_marker_gives(awkward, system, name, place):
    for question in awkward.variants(system, name):
        keys = keys_asked(awkward.quiz, question)
        key, total = keys[place], sum(key.marks for key in keys)
        for pattern in range(1, 2 ** len(key.options)):
            ticks = [i for i in range(len(key.options)) if pattern >> i & 1]
            (verdict,) = mark([key], [", ".join(key.options[i].label for i in ticks)])
            assert alone(question, place, ticks) * total == pytest.approx(verdict.marks, abs=1e-3)


@pytest.mark.parametrize(
    ("system", "share"), [("moodle", 0.5), ("moodle-backup", 0.5), ("qti21", 0.5), ("canvas", 0)]
)
def test_a_number_rounded_too_far(export, system, share):
    made = export("questions: [{template: part-credit, set: {a: 12}}]", formats=[system])
    question = made.imported(system)[0][0]
    assert [question.share([typed]) for typed in ("-1.714", "-1.71", "-1.72")] == [1, share, 0]
