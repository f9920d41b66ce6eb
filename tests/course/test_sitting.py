"""Who may sit what and when, and what they may see."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from question_bank.course.papers import find_papers, items_on
from tests.course.classroom import NOON, RIGHT, Visitor, text_of

KEY_OR_VERDICT = re.compile(r"130\.0|Forgot|parallelogram|Correct|\d of 6")


@pytest.fixture
def sails(write):
    return write("sails.yaml", "title: Sails\nquestions: [sail, field]")


def test_a_student_sees_what_is_due_in_the_courses_time_zone(room):
    room.assign(minutes=30)
    room.assign("week2", opens=NOON + timedelta(days=7), due=NOON + timedelta(days=30))
    room.assign("draft", opens=None, due=None)
    page = room.ann.read("/")
    assert "Due at 15:00. 3 questions, 6 marks. You have 30 minutes" in page
    # The clocks go forward between these two.
    assert "Opens on Mon 11 Mar at 13:00. Due on Wed 3 Apr at 14:00." in page
    assert (page.count("3 questions"), page.count("Start")) == (2, 1)


@pytest.mark.parametrize(
    "rules", [{"opens": None}, {"opens": NOON + timedelta(seconds=1)}, {"due": NOON}]
)
def test_a_quiz_that_is_not_open_cannot_be_started_or_read(room, rules):
    room.assign(**rules)
    assert room.ann.post("/quizzes/week1/start").status_code == 400
    assert [room.ann.get(f"/papers/{n}").status_code for n in (1, 2, 3)] == [404] * 3


def test_a_save_gives_the_reading_and_nothing_of_the_key(room):
    room.assign()
    paper = room.ann.start()
    right, wrong = (room.ann.save(paper, {"1-a": text})["answers"] for text in ("130", "260"))
    assert right == {"answer-1-a": {"text": "130", "reading": "Read as 130", "doubt": ""}}
    assert wrong == {"answer-1-a": {"text": "260", "reading": "Read as 260", "doubt": ""}}
    # The marker would ask about a lost decimal point here, but only because 130.00 is the key.
    assert not room.ann.save(paper, {"1-a": "13000"})["answers"]["answer-1-a"]["doubt"]
    assert (
        "cannot be marked yet"
        in room.ann.save(paper, {"1-a": "1)"})["answers"]["answer-1-a"]["doubt"]
    )
    assert 'value="1)"' in room.ann.get(paper).text


def test_nothing_is_shown_until_everyones_deadline_has_passed(room):
    room.assign()
    room.instructor.post("/teach/week1/extend", student="bo", minutes=30)
    paper = room.ann.sit({"1-a": "260", "3-a": "165", "3-c": "Mine."})
    room.pass_the_deadline()
    addresses = ["/", paper, f"{paper}/unfinished", "/progress", "/progress/answers.csv", "/mock"]
    for address in [*addresses, "/practise/1", "/mock/1"]:
        assert not KEY_OR_VERDICT.search(room.ann.read(address)), address
    assert not KEY_OR_VERDICT.search(room.instructor.get("/people/2/data.json").text)
    room.clock.advance(minutes=30)
    assert "1 of 6" in room.ann.read("/")
    page = room.ann.read(paper)
    assert all(words in page for words in ("Forgot the half", "130.00", "Waiting to be marked"))


def test_homework_may_give_feedback_at_once_but_not_before_it_is_handed_in(room):
    room.assign(feedback="at-once")
    paper = room.ann.start()
    room.ann.save(paper, {"1-a": "260"})
    assert not KEY_OR_VERDICT.search(room.ann.read(paper) + room.ann.read("/progress"))
    assert "Question 3 (b) Not answered" in text_of(room.ann.post(paper, finish="check"))
    assert "Forgot the half" in text_of(room.ann.post(paper, finish="now"))
    assert room.ann.save(paper, RIGHT) == {"saved": False}


def test_results_that_are_held_wait_for_the_instructor_and_for_the_deadline(room):
    room.assign(feedback="on-release")
    room.assign("week2", feedback="on-release")
    first, second = room.ann.sit(RIGHT), room.ann.sit(RIGHT, "week2")
    room.instructor.post("/teach/week2/release")
    assert "Correct" not in room.ann.read(second)
    room.pass_the_deadline()
    assert ("Correct" in room.ann.read(first), "Correct" in room.ann.read(second)) == (False, True)
    room.instructor.post("/teach/week1/release")
    assert "3 of 6 marks" in room.ann.read(first)


def test_a_paper_that_runs_out_is_handed_in_as_saved(room):
    room.assign(minutes=10, feedback="at-once")
    paper = room.ann.start()
    room.clock.advance(minutes=10, seconds=4)
    assert room.ann.save(paper, {"1-a": "130"})["saved"]
    room.clock.advance(seconds=2)
    backdated = {"answer-3-a": "165", "at-answer-3-a": NOON.isoformat()}
    assert room.ann.post(f"{paper}/answer", **backdated).json == {"saved": False}
    assert "1 of 6 marks" in text_of(room.ann.post(paper, finish="now", **backdated))


def test_the_due_time_cuts_a_time_limit_short_and_extra_time_moves_both(room):
    room.assign(minutes=60)
    room.clock.advance(minutes=100)
    paper = room.ann.start()
    assert room.ann.save(paper, {})["seconds_left"] == 20 * 60
    room.instructor.post("/teach/week1/extend", student="ANN", minutes=15)
    assert room.ann.save(paper, {})["seconds_left"] == 35 * 60
    room.clock.advance(minutes=20)
    assert 'id="sitting"' in room.ann.post(paper, finish="time-up").text
    assert room.bo.post("/quizzes/week1/start").status_code == 400


def test_an_extension_lets_one_student_start_late(room):
    room.assign()
    room.clock.advance(days=1)
    extension = {"student": "bo", "due": "2030-03-05T14:00"}
    assert "The results are out" in room.instructor.post("/teach/week1/extend", **extension).text
    assert room.bo.post("/quizzes/week1/start").status_code == 400
    room.instructor.post("/teach/week1/extend", reopen="", **extension)
    assert room.bo.save(room.bo.start(), {})["seconds_left"] == 3600
    assert room.ann.post("/quizzes/week1/start").status_code == 400


def test_extra_time_does_not_reopen_a_paper_whose_key_has_been_seen(room):
    room.assign(minutes=10, feedback="at-once")
    seen, unseen = room.ann.start(), room.bo.start()
    room.clock.advance(minutes=11)
    assert "130.00" in room.ann.read(seen)
    for who in ("ann", "bo"):
        room.instructor.post("/teach/week1/extend", student=who, minutes=30)
    assert (room.ann.save(seen, RIGHT)["saved"], room.bo.save(unseen, RIGHT)["saved"]) == (
        False,
        True,
    )


@pytest.mark.parametrize("ending", ["closed", "released"])
def test_a_later_due_time_does_not_reopen_a_paper_of_a_quiz_that_was(room, ending):
    room.assign(feedback="on-release" if ending == "closed" else "after-deadline")
    paper = room.ann.start()
    if ending == "closed":
        room.instructor.post("/teach/week1/close")
    room.pass_the_deadline()
    said = room.instructor.post("/teach/week1/extend", student="ann", due="2030-03-09", reopen="")
    assert "would still need an extra attempt" in said.text
    assert room.ann.save(paper, RIGHT) == {"saved": False}


def test_only_a_student_gets_an_extension(room):
    room.assign()
    assert room.instructor.post("/teach/week1/extend", student="max", minutes=5).status_code == 400


def test_closing_ends_every_paper_and_extension(room):
    room.assign(due=None)
    paper = room.ann.start()
    assert room.ann.save(paper, RIGHT)["seconds_left"] is None
    room.instructor.post("/teach/week1/extend", student="ann", minutes=600)
    room.instructor.post("/teach/week1/close")
    room.clock.advance(seconds=6)
    assert "3 of 6 marks" in room.ann.read(paper)


def test_each_student_and_each_attempt_has_its_own_numbers(room, course, sails):
    room.assign(blueprint=sails, attempts=3)
    for attempt in (1, 2, 3):
        room.ann.sit({}, attempt=attempt)
    assert room.ann.post("/quizzes/week1/start", attempt=4).status_code == 400
    numbers = {
        (paper.person.student.id, paper.attempt): [
            (item.given["b"], item.given["h"]) for item in items_on(course, paper).values()
        ]
        for paper in find_papers(course)
    }
    assert len({tuple(each) for each in numbers.values()}) == len(numbers) == 5
    assert len({numbers["ann", attempt][0] for attempt in (1, 2, 3)}) == 3


@pytest.mark.parametrize(("counting", "marks"), [("best", "3"), ("last", "1")])
def test_the_best_or_the_last_attempt_counts(room, counting, marks):
    room.assign(attempts=2, counting=counting)
    room.ann.sit(RIGHT)
    room.ann.sit({"1-a": "130"}, attempt=2)
    assert f"ann,Ann,ann@example.edu,{marks}," in room.instructor.get("/term/gradebook.csv").text


def test_many_clicks_on_start_use_one_attempt(room, course):
    room.assign(attempts=3)
    room.ann.sit({})
    tabs = [Visitor(room.app, room.link("ann")) for _ in range(6)]
    with ThreadPoolExecutor(6) as threads:
        (paper,) = set(threads.map(lambda tab: tab.start(attempt=2), tabs))
    room.ann.post(paper, finish="now")
    assert room.ann.start(attempt=2) == paper
    assert len([paper for paper in find_papers(course) if paper.started]) == 2


def test_a_late_edit_neither_overwrites_nor_brings_back_an_answer(room):
    room.assign()
    paper = room.ann.start()
    room.clock.advance(seconds=30)
    room.ann.post(paper, **{"answer-1-a": "130", "answer-3-a": "", "shown-answer-3-a": "1"})
    late = {"answer-1-a": "260", "answer-3-a": "1"}
    late |= {f"at-{name}": NOON.isoformat() for name in late}
    answers = room.ann.post(f"{paper}/answer", **late).json["answers"]
    assert (answers["answer-1-a"]["text"], answers["answer-3-a"]["text"]) == ("130", "")


def test_a_student_can_join_and_leave_during_the_term(room):
    room.assign()
    page = room.instructor.post("/people", student="di", name="Di", role="student").request.path
    room.di.sit(RIGHT)
    room.instructor.post(f"{page}/standing", active="no")
    assert room.di.get("/quizzes").status_code == 403
    assert "di,Di,,3,3,6,0,has left" in room.instructor.get("/term/gradebook.csv").text
    room.instructor.post(f"{page}/standing", active="yes")
    assert "Handed in" in room.di.read("/")


def test_a_preview_is_marked_at_once_and_counts_for_nothing(room):
    room.assign(opens=None, due=None)
    assert "3 of 6 marks" in room.instructor.read(room.instructor.sit(RIGHT))
    assert 'id="sitting"' in room.instructor.get(room.instructor.start()).text
    assert "appear here once" in room.instructor.read("/term")
    assert "is deleted" in text_of(room.instructor.post("/teach/week1/delete"))


def test_a_quiz_that_is_started_cannot_be_deleted(room):
    room.assign()
    room.ann.start()
    assert room.instructor.post("/teach/week1/delete").status_code == 400
