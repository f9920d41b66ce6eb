from pathlib import Path

import click

from grader.key import NumberKey
from question_bank.authoring.bank import load_bank
from question_bank.cli.grade import class_summary
from question_bank.cli.options import PATH
from question_bank.cli.output import width
from question_bank.errors import InputError
from question_bank.files import write_csv
from question_bank.publishing import make_quiz
from question_bank.quiz.blueprint import DEFAULT_BLUEPRINT, Blueprint, read_blueprint
from question_bank.quiz.key_file import KEY_FILE, read_key_file
from question_bank.quiz.roster import read_roster
from question_bank.rendering.item_text import item_text, verdict_text
from question_bank.results.folder import REPORT, RESULTS, grade_folder
from question_bank.results.responses import read_responses
from question_bank.results.simulation import simulated_responses, simulated_roster
from question_bank.staging import staged
from question_bank.watcher import Watcher

_SEED = "demo"
_TITLE = "Goodness of fit (simulated class)"
#: A mistake that the template does not list, for grading to discover.
_PLANTED = {"q3": "1 - (1 - R2) * (n - 1) / (n + k - 1)"}
_ROSTER, _RESPONSES = "simulated-roster.csv", "simulated-responses.csv"


@click.command("demo")
@click.option("--out", type=PATH, default="qbank-demo", metavar="DIR", show_default=True)
def command(out: Path) -> None:
    """Make a quiz for a simulated class, grade it, and show the results."""
    if out.is_dir() and any(out.iterdir()) and not _is_demo(out):
        raise InputError(f"{out} holds other files. Choose another folder with --out.")
    bank, watcher = load_bank(), Watcher()
    default = read_blueprint(DEFAULT_BLUEPRINT, bank)
    blueprint = Blueprint(default.spec.model_copy(update={"title": _TITLE}), default.place)
    with staged(out) as folder:
        write_csv(folder / _ROSTER, simulated_roster(24))
        students = read_roster(folder / _ROSTER)
        make_quiz(
            blueprint,
            bank,
            folder,
            students=students,
            formats=["html"],
            seed=_SEED,
            watcher=watcher,
        )
        quiz = read_key_file(folder)
        write_csv(folder / _RESPONSES, simulated_responses(quiz, _PLANTED))
        submissions = read_responses(folder / _RESPONSES, quiz.plan)
        results = grade_folder(quiz, folder, submissions, out=folder / RESULTS, watcher=watcher)

    question = next(
        question
        for question, item in zip(quiz.plan.questions, quiz.versions[0].items(), strict=True)
        if [type(part.key) for part in item.parts] == [NumberKey]
    )
    (column,) = question.marks
    script = next(s for s in results.scripts if s.answers[column].verdict.mistakes)
    item = quiz.by_code[script.code].items()[question.number - 1]
    sections = {
        f"Question {question.number} on one of {len(students)} different papers": item_text(
            item, width=width()
        ),
        f"{script.student.name} answered {script.answers[column].text}": verdict_text(
            script.answers[column].verdict, width()
        ),
        "The class (its students and their answers are simulated)": class_summary(results),
    }
    for title, text in sections.items():
        click.secho(title, bold=True)
        click.echo(f"\n{text}\n")
    click.echo(f"Open {out / RESULTS / REPORT}")


def _is_demo(folder: Path) -> bool:
    return (folder / KEY_FILE).is_file() and read_key_file(folder).plan.title == _TITLE
