"""How a course's pages slow from 500 simulated students to 5,000, once all have handed in."""

import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from course import made
from course_load import Phone, Server
from measure import report

from question_bank.course.assignments import assignment_named
from question_bank.course.course import open_course
from question_bank.course.demo import sit_as_simulated
from question_bank.course.people import students
from question_bank.course.scheduling import close

SIZES, TURNS = (500, 5000), 5
#: Whose page it is, as a place in the list of links; its address; and the target.
PAGES = [(1, "/quizzes", 2), (1, "/papers/1", 2), (0, "/teach/quiz", 11), (0, "/term", 11)]


def run() -> None:
    with TemporaryDirectory() as name, ExitStack() as servers:
        visitors = []
        for size in SIZES:
            links = _handed_in(Path(name, str(size)), size)
            port = servers.enter_context(Server(Path(name, str(size)))).port
            visitors.append([Phone(port).sign_in(link) for link in links[:2]])
        time.sleep(6)  # Results wait for the last saves.
        for who, address, target in PAGES:
            first = [_seconds(each[who], address) for each in visitors]
            turns = [[_seconds(each[who], address) for each in visitors] for _ in range(TURNS)]
            small, large = map(median, zip(*turns, strict=True))
            detail = (
                f"{large:.3f} s against {small:.3f} s; at first {first[1]:.2f} and {first[0]:.2f}"
            )
            report(f"{address}, 5,000 students / 500", large / small, f"<= {target}", detail)


def _handed_in(folder: Path, size: int) -> list[str]:
    links = made(folder, size)
    with open_course(folder) as course:
        quiz = assignment_named(course, "quiz")
        for person in students(course):
            sit_as_simulated(course, quiz, person, 0.3)
        close(course, quiz)
    return links


def _seconds(visitor: Phone, address: str) -> float:
    start = time.perf_counter()
    visitor.request(address)
    return time.perf_counter() - start
