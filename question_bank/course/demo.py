"""A simulated course to click through. No real student's work is in it."""

from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from grader.key import Key, WrittenKey
from question_bank.course import sitting
from question_bank.course.assignments import Assignment
from question_bank.course.course import Course, Settings, open_course
from question_bank.course.drawing import assign
from question_bank.course.founding import new_course
from question_bank.course.links import links_for
from question_bank.course.papers import hand_in, items_on
from question_bank.course.people import Person, enrol, students
from question_bank.course.rules import Rules
from question_bank.drill.sittings import Edit
from question_bank.generation.stream import Stream
from question_bank.quiz.blueprint import Blueprint, read_blueprint
from question_bank.quiz.roster import Student
from question_bank.results.simulation import simulated_answer
from question_bank.watcher import Watcher

TITLE = "Regression (a simulated course)"
_CLASS_SIZE = 30
_HABIT = "n-minus-k"
#: Each week's blueprint, and the share of the class that still has the habit. The last is open now.
_WEEKS = (("ten-minute", 0.6), ("default", 0.4), ("university-exam", 0.2), ("ten-minute", 0.1))


def simulated_students(count: int) -> list[Student]:
    return [Student(f"s{number:02}", f"Student {number}") for number in range(1, count + 1)]


def make_demo(folder: Path, time_zone: str) -> None:
    new_course(folder, Settings(title=TITLE, time_zone=time_zone), simulated_students(_CLASS_SIZE))
    with open_course(folder) as course:
        links_for(course, enrol(course, [Student("marker")], "marker"))
        today = course.clock().replace(minute=0, second=0, microsecond=0)
        for week, (name, share) in enumerate(_WEEKS, 1):
            opens = today - timedelta(weeks=len(_WEEKS) - week, days=1)
            course.clock = partial(opens.astimezone, UTC)
            assignment = _assigned(course, week, name, opens)
            # The open quiz is left for the first student to sit.
            for person in students(course)[_CLASS_SIZE // 2 if week == len(_WEEKS) else 0 :]:
                sit_as_simulated(course, assignment, person, share)


def _assigned(course: Course, week: int, name: str, opens: datetime) -> Assignment:
    usual = read_blueprint(name, course.bank)
    spec = usual.spec.model_copy(update={"title": f"Week {week}: {usual.spec.title}"})
    rules = Rules(opens=opens, due=opens + timedelta(days=5), minutes=60)
    blueprint = Blueprint(spec, usual.place)
    return assign(
        course, blueprint, course.bank, name=f"week{week}", rules=rules, watcher=Watcher()
    )


def sit_as_simulated(course: Course, assignment: Assignment, person: Person, share: float) -> None:
    """`share` of all simulated students lean to one mistake."""
    traits, stream = Stream("traits", person.id), Stream(assignment.name, person.id)
    habit, care = _HABIT if traits.random() < share else "", 0.6 + 0.35 * traits.random()
    paper = sitting.start(course, assignment, person, 1)
    edits = [
        Edit(number, part.id, _answer(part.key, habit, care, stream))
        for number, item in items_on(course, paper).items()
        for part in item.parts
    ]
    with course.database.transaction(write=True):
        sitting.save(course, paper, edits)
        hand_in(course, paper)


def _answer(key: Key, habit: str, care: float, stream: Stream) -> str:
    if isinstance(key, WrittenKey):
        return " ".join([point.text for point in key.scheme if stream.random() < care])
    return simulated_answer(key, habit, care, stream)
