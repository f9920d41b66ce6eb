"""Grading with no quiz folder: plain data in, results out."""

import copy
import subprocess
import sys

import pytest

from question_bank import InputError, Request, generate, load_bank
from question_bank.quiz.quiz import Plan, Question, Quiz, Version
from question_bank.quiz.roster import Student
from question_bank.results.amendments import Acceptance, Amendments, Credit
from question_bank.results.given_marks import GivenMark, check_code
from question_bank.results.grading import Decisions, grade
from question_bank.results.submission import Submission

ANA, BO, CY = Student("ana"), Student("bo"), Student("cy")
CODES = {ANA: "AAAAAA", BO: "BBBBBB", CY: "CCCCCC"}


def make_quiz():
    """Both questions have the key 1 - 0.38 * 29/24 = 0.541. With n - k they give 0.559."""
    template = load_bank().template("adjusted-r2")
    requests = [Request(pins={"R2": "0.62", "n": "30", "k": "5"}, marks=marks) for marks in (1, 2)]
    questions = tuple(
        Question(number=n, template=template.id, title="", request=request, marks={f"q{n}": n})
        for n, request in enumerate(requests, 1)
    )
    plan = Plan(title="Quiz", seed="1", notation="", formats=(), questions=questions)
    items = tuple(generate(template, 1, request) for request in requests)
    return Quiz(plan, tuple(Version.of(code, student, items) for student, code in CODES.items()))


@pytest.fixture(scope="module")
def quiz():
    return make_quiz()


def handed_in(student, q1, q2, row=1):
    return Submission(row=row, student=student, code=CODES[student], answers={"q1": q1, "q2": q2})


CLASS = [handed_in(ANA, "0.541", "0.559"), handed_in(BO, "0.3", "0.5 or 0.6", row=2)]


def marks_of(results):
    return {s.student.id: [a.verdict.marks for a in s.answers.values()] for s in results.scripts}


def test_a_class_is_marked_and_accounted_for(quiz):
    results = grade(quiz, CLASS)
    assert marks_of(results) == {"ana": [1, 0], "bo": [0, 0]}
    assert [list(tally.students) for tally in results.mistakes()] == [[ANA]]
    assert [(script.student, column) for script, column in results.to_review()] == [(BO, "q2")]
    assert [(finding.kind, finding.student) for finding in results.findings] == [("absent", CY)]


def test_nobody_has_handed_in_yet(quiz):
    results = grade(quiz, [])
    assert (results.scripts, len(results.findings)) == ([], 3)


@pytest.mark.parametrize(
    ("amendments", "ana", "bo"),
    [
        (Amendments(dropped=frozenset({"q1"})), [0, 0], [0, 0]),
        (Amendments(full_marks=frozenset({"q2"})), [1, 2], [0, 2]),
        (Amendments(accepted=(Acceptance(column="q1", answer="0.3"),)), [1, 0], [1, 0]),
        (Amendments(credits=(Credit(mistake="n-minus-k", share=0.25),)), [1, 0.5], [0, 0]),
    ],
)
def test_amendments(quiz, amendments, ana, bo):
    results = grade(quiz, CLASS, Decisions(amendments=amendments))
    assert marks_of(results) == {"ana": ana, "bo": bo}
    assert results.unused_amendments == []


def test_markers_who_differ_wait_for_the_instructor(quiz):
    markers = tuple(
        GivenMark(student="bo", column="q2", marks=marks, given_by=name, standing="marker")
        for name, marks in [("Dee", 1), ("Eli", 2)]
    )
    assert marks_of(grade(quiz, CLASS, Decisions(marks=markers[:1])))["bo"] == [0, 1]
    assert len(grade(quiz, CLASS, Decisions(marks=markers)).to_review()) == 1
    final = GivenMark(student="bo", column="q2", marks=0.5, comment="Choose one.")
    answer = grade(quiz, CLASS, Decisions(marks=(*markers, final))).scripts[1].answers["q2"]
    assert (answer.verdict.marks, answer.comment) == (0.5, "Choose one.")


def test_a_mark_stays_with_the_answer_that_was_seen(quiz):
    check = check_code(grade(quiz, CLASS).scripts[1], "q2")
    decisions = Decisions(marks=(GivenMark(student="bo", column="q2", marks=2, check=check),))
    assert marks_of(grade(quiz, CLASS, decisions))["bo"] == [0, 2]
    assert marks_of(grade(quiz, [handed_in(BO, "0.3", "0.9")], decisions))["bo"] == [0, 0]


@pytest.mark.parametrize(("rule", "marks"), [("first", [1, 0]), ("last", [0, 0]), ("best", [0, 2])])
def test_only_the_counted_attempt_is_passed_on(quiz, rule, marks):
    attempts = [("0.541", "9"), ("9", "0.541"), ("9", "9")]
    rows = [handed_in(ANA, *answers, row=row) for row, answers in enumerate(attempts)]
    seen = []
    results = grade(quiz, rows, Decisions(attempt=rule), on_script=lambda s, _: seen.append(s))
    assert marks_of(results) == {"ana": marks}
    assert seen == results.scripts


def test_nothing_given_is_changed(quiz):
    decisions = Decisions(
        amendments=Amendments(
            accepted=(Acceptance(column="q1", answer="0.3"), Acceptance(column="q1", answer="7")),
            versions={"ANA": "BBBBBB"},
        ),
        marks=(GivenMark(student="bo", column="q2", marks=1),),
    )
    given = (CLASS, decisions, quiz.plan, [version.items() for version in quiz.versions])
    before = copy.deepcopy(given)
    first, second = grade(quiz, CLASS, decisions), grade(quiz, CLASS, decisions)
    assert given == before
    assert first == second
    assert len(second.unused_amendments) == 1


@pytest.mark.parametrize(
    ("decisions", "message"),
    [
        (Decisions(marks=(GivenMark(student="bo", column="q2", marks=3),)), "from 0 to 2, not 3"),
        (Decisions(marks=(GivenMark(student="bo", column="q9", marks=1),)), "has no 'q9'"),
        (Decisions(amendments=Amendments(credits=(Credit(mistake="m", share=2),))), "0 to 1"),
    ],
)
def test_decisions_that_do_not_fit_are_refused(quiz, decisions, message):
    with pytest.raises(InputError, match=message):
        grade(quiz, CLASS, decisions)


def test_no_file_is_opened():
    """An audit hook cannot be removed, so this has a process of its own."""
    program = f"""
import runpy, sys
names = runpy.run_path({__file__!r})
quiz, grade = names["make_quiz"](), names["grade"]
grade(quiz, names["CLASS"])  # The first call may import modules.
events = []
sys.addaudithook(lambda event, _: events.append(event))
grade(quiz, names["CLASS"])
print([event for event in events if event == "open" or event.startswith(("os.", "shutil."))])
"""
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert run.stdout == "[]\n"
