"""What the search for unlisted mistakes adds to the time of `grade`. The classes are simulated.

On every typed number, 15% of the class answer at random. On one, a further 8% share a mistake.
"""

import time
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import report

from grader.key import NumberKey
from question_bank import load_bank
from question_bank.generation.stream import Stream
from question_bank.publishing import make_quiz
from question_bank.quiz.blueprint import read_blueprint
from question_bank.quiz.key_file import read_key_file
from question_bank.quiz.quiz import Quiz
from question_bank.quiz.roster import Student
from question_bank.results.folder import grade_folder
from question_bank.results.simulation import answer_by, simulated_responses
from question_bank.results.submission import Submission
from question_bank.watcher import Watcher

PLANTED = "1 - (1 - R2) * (n - 1) / (n + k - 1)"


def run() -> None:
    bank = load_bank()
    for size in (500, 5000):
        with TemporaryDirectory() as name:
            folder, students = Path(name), [Student(f"s{number}") for number in range(size)]
            options = {"students": students, "formats": [], "seed": "1", "watcher": Watcher()}
            make_quiz(read_blueprint("default", bank), bank, folder, **options)
            submissions = _submissions(read_key_file(folder))
            start = time.process_time()
            results = grade_folder(
                read_key_file(folder),
                folder,
                submissions,
                out=folder / "results",
                watcher=Watcher(),
            )
            whole = time.process_time() - start
            found = results.unexplained.discoveries(size)
            search = time.process_time() - start - whole
        detail = f"{search:.1f} s on {whole - search:.1f} s; {len(found)} found"
        report(
            f"the search / the rest of grading, for {size:,}",
            search / (whole - search),
            "<= 0.5",
            detail,
        )


def _submissions(quiz: Quiz) -> list[Submission]:
    stream, submissions = Stream("answers"), []
    for row, version in zip(simulated_responses(quiz)[1:], quiz.versions, strict=True):
        answers = dict(zip(quiz.plan.columns, row[2:], strict=True))
        keys = [part.key for item in version.items() for part in item.parts]
        for column, key in zip(answers, keys, strict=True):
            chance = stream.random()
            if isinstance(key, NumberKey) and chance < 0.15:
                answers[column] = key.precision.printed(key.value * Fraction(0.5 + stream.random()))
            elif column == "q3" and chance < 0.23:
                answers[column] = answer_by(PLANTED, key)
        submissions.append(
            Submission(
                row=len(submissions), student=version.student, code=version.code, answers=answers
            )
        )
    return submissions
