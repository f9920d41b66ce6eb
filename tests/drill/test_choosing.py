from collections import defaultdict
from contextlib import closing
from datetime import timedelta
from itertools import pairwise

import pytest

from question_bank import Bank, InputError
from question_bank.drill.progress import progress_of
from question_bank.drill.records import mistakes_in
from question_bank.drill.sqlite.store import SqliteStore
from question_bank.drill.syllabus import Filters
from tests.drill.practice import FOLDER, SKILLS, answer_rightly, answer_wrongly, drill_on, pose


def can_show(question, mistake):
    return any(mistake in mistakes_in(question.item, part) for part in question.item.parts)


def type_sail(drill, text, *, hints=0):
    question = pose(drill)
    drill.hint(question, question.open_part, hints)
    drill.answer(question, question.open_part, text)


def open_mistakes(drill):
    return {mistake.id: mistake.days_to_clear for mistake in progress_of(drill).open_mistakes}


def test_tiers_rise_with_success_and_fall_with_failure(drill):
    def step(answer):
        item = answer(drill, drill.ask(Filters(skill="area"))).item
        return item.tier, item.parts[0].key.type

    assert [step(answer_rightly) for _ in range(5)] == [
        ("easy", "choice"),
        ("easy", "number"),
        ("medium", "number"),
        ("hard", "number"),
        ("exam", "number"),
    ]
    assert [step(answer_wrongly) for _ in range(6)][-1] == ("easy", "choice")


def test_easy_questions_alone_do_not_lead_to_exam_questions(drill):
    for _ in range(8):
        type_sail(drill, "130")
    assert drill.ask(Filters(skill="area")).item.tier == "medium"


def test_a_mistake_comes_back_in_another_template_after_a_pause(drill):
    type_sail(drill, "260")
    assert answer_rightly(drill, drill.ask()).reason != "mistake"
    hunt = drill.ask()
    assert (hunt.reason, hunt.hunts, hunt.item.template) == ("mistake", "shapes/no-half", "field")
    assert can_show(hunt, "shapes/no-half")


def test_with_one_template_a_mistake_comes_back_in_another_setting(drill):
    only = Filters(template="sail")
    hunts = 0
    previous = None
    for _ in range(16):
        question = drill.ask(only)
        if question.reason == "mistake":
            hunts += 1
            assert can_show(question, question.hunts)
            last = drill.history.standing().mistakes[question.hunts].last_setting
            assert question.item.given["thing"] != last
            assert question.item.given != previous.item.given
        previous = answer_wrongly(drill, question)
    assert hunts >= 4


@pytest.mark.parametrize("name", ["angles", "sides", "in-symbols"])
def test_each_kind_of_mistake_is_hunted(drill, name):
    asked = []
    for _ in range(8):
        asked.append(answer_wrongly(drill, drill.ask(Filters(template=name))))
        answer_rightly(drill, pose(drill))
        drill.clock.advance(days=1)
    made = {
        f"shapes/{mistake}" for question in asked for mistake in question.verdicts["a"].mistakes
    }
    assert asked[1].hunts in made
    assert all(can_show(question, question.hunts) for question in asked if question.hunts)


def test_denying_a_true_statement_is_hunted(drill):
    only = Filters(template="sides")
    while not can_show(question := drill.ask(only), "shapes/denies-detour"):
        pass
    answer_wrongly(drill, question)
    answer_rightly(drill, pose(drill))
    assert "longer than the third" in drill.ask(only).open_part.text


def test_a_mistake_clears_only_after_unaided_answers_on_two_later_days(drill):
    type_sail(drill, "260")
    for _ in range(3):
        type_sail(drill, "130")
    assert open_mistakes(drill) == {"no-half": 2}
    drill.clock.advance(hours=5)  # Past the student's midnight, on the same day in UTC.
    type_sail(drill, "130")
    type_sail(drill, "130")
    assert open_mistakes(drill) == {"no-half": 1}
    drill.clock.advance(days=1)
    type_sail(drill, "130", hints=1)
    answer_rightly(drill, pose(drill, "angles", {}))
    assert open_mistakes(drill) == {"no-half": 1}
    type_sail(drill, "130")
    assert (open_mistakes(drill), progress_of(drill).cleared_mistakes) == ({}, 1)
    type_sail(drill, "260")  # Now it is a habit.
    assert open_mistakes(drill) == {"no-half": 3}


def test_a_mistake_rests_for_the_day_once_avoided(drill):
    type_sail(drill, "260")
    type_sail(drill, "130")
    assert "mistake" not in [answer_rightly(drill, drill.ask()).reason for _ in range(6)]
    drill.clock.advance(days=1)
    answer_rightly(drill, pose(drill, "angles", {}))
    assert drill.ask().hunts == "shapes/no-half"


def test_reviews_spread_out_with_success(drill):
    days = []
    for day in range(120):
        if not days or "area" in progress_of(drill).due:
            days.append(day)
            type_sail(drill, "130")
        drill.clock.advance(days=1)
    gaps = [later - earlier for earlier, later in pairwise(days)]
    assert len(gaps) >= 3
    assert all(later > earlier for earlier, later in pairwise(gaps))


def test_a_clock_put_back_does_no_harm(drill):
    type_sail(drill, "130")
    drill.clock.advance(days=-30)
    assert answer_rightly(drill, drill.ask(Filters(skill="area"))).marks == 1
    assert 0 < progress_of(drill).skills[0].mastery <= 1


def test_a_student_who_gets_everything_wrong_still_reaches_every_skill(drill):
    for _ in range(5):
        for _ in range(4):
            answer_wrongly(drill, drill.ask())
        drill.clock.advance(days=1)
    assert drill.history.standing().skills.keys() == {f"shapes/{skill}" for skill in SKILLS}


@pytest.mark.parametrize("answer", [answer_rightly, answer_wrongly])
@pytest.mark.parametrize(("days", "daily"), [(2, 7), (3, 5), (10, 2)])
def test_every_skill_is_reached_and_reviewed_before_the_exam(drill, answer, days, daily):
    drill.set_exam_date(f"2030-03-{4 + days:02}")
    practised = defaultdict(set)
    for day in range(days):
        for _ in range(daily):
            item = answer(drill, drill.ask()).item
            practised[(item.skills or [item.template])[0]].add(day)
        drill.clock.advance(days=1)
    assert {skill for skill, on in practised.items() if len(on) >= 2} == SKILLS


def test_a_well_known_skill_is_due_again_before_the_exam(drill):
    for _ in range(4):
        type_sail(drill, "130")
        drill.clock.advance(days=7)
    assert str(progress_of(drill).skills[0].due) > "2030-04-10"
    drill.set_exam_date("2030-04-10")
    assert str(progress_of(drill).skills[0].due) < "2030-04-10"
    drill.clock.advance(days=30)
    assert drill.exam_date is None


@pytest.mark.parametrize("text", ["2030-03-03", "soon", "2030-02-30", "9999-12-31"])
def test_a_bad_exam_date_is_refused(drill, text):
    with pytest.raises(InputError, match="exam date"):
        drill.set_exam_date(text)


@pytest.mark.parametrize(
    ("filters", "templates"),
    [
        (Filters(tier="easy"), {"sail", "angles", "sides"}),
        (Filters(outcome="G.1"), {"sail"}),
        (Filters(skill="area", tier="hard"), {"prism"}),
    ],
)
def test_filters_hold_for_hunts_too(drill, filters, templates):
    type_sail(drill, "260")
    assert {answer_wrongly(drill, drill.ask(filters)).item.template for _ in range(9)} == templates


def test_filters_that_match_nothing_are_refused(drill):
    with pytest.raises(InputError, match="No template matches"):
        drill.ask(Filters(skill="angles", tier="exam"))


def test_the_same_seed_and_history_give_the_same_questions(drill):
    with closing(SqliteStore(None)) as store:
        first, second = [
            [answer_wrongly(each, each.ask()).item for _ in range(6)]
            for each in (drill, drill_on(store))
        ]
    assert first == second


def test_only_the_template_that_is_asked_is_compiled(drill, write):
    broken = write("more/questions/broken.yaml", "{title: B, tier: exam, question: Q, answer: f(}")
    drill = drill_on(drill.store, Bank([FOLDER, broken.parents[1]]))
    assert drill.ask().item.tier == "easy"
    with pytest.raises(InputError, match=r"broken\.yaml"):
        drill.ask(Filters(template="broken"))


def test_a_template_that_was_passed_over_is_still_asked(drill):
    for name in ("sail", "prism", "prism", "gable", "angles", "angles", "angles"):
        answer_rightly(drill, pose(drill, name, {}))
    assert drill.ask(Filters(skill="area")).item.template == "field"


def test_right_answers_show_in_mastery_before_a_level_is_passed(drill):
    for number in range(7):
        question = pose(drill)
        question = drill.hint(question, question.open_part, 1)
        drill.answer(question, question.open_part, "130" if number else "1")
    area = progress_of(drill).skills[0]
    assert (area.level, area.right, area.answers) == ("multiple choice", 6, 7)
    assert area.mastery == pytest.approx(6 / 7 / 5, abs=0.001)


@pytest.mark.parametrize(("days", "skills"), [(0, 5), (1, 5), (2, 5), (5, 2)])
def test_the_plan_never_asks_for_more_skills_a_day_than_there_are(drill, days, skills):
    drill.set_exam_date(str(drill.clock().date() + timedelta(days)))
    assert progress_of(drill, Filters()).skills_a_day == skills
