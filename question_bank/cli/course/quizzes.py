"""Setting quizzes, adding those sat elsewhere, and exporting the results."""

import re
from pathlib import Path
from typing import get_args

import click

from question_bank.authoring.bank import load_bank
from question_bank.cli.course.options import (
    folder_argument,
)
from question_bank.cli.options import PATH, bank_options
from question_bank.cli.output import TerminalWatcher
from question_bank.course.course import (
    open_course,
)
from question_bank.course.drawing import assign
from question_bank.course.exporting import GRADEBOOK, export_course
from question_bank.course.rules import Counting, Feedback, Rules
from question_bank.course.term import add_quiz
from question_bank.course.times import END_OF_DAY, START_OF_DAY, read_time
from question_bank.drill.wording import moment
from question_bank.quiz.blueprint import read_blueprint
from question_bank.results.folder import RESULTS


@click.command("assign")
@folder_argument
@click.argument("blueprint")
@click.option("--name", required=True, metavar="ID", help="Such as week1.")
@click.option(
    "--opens", default="", metavar="TIME", help="Like '2030-05-14 09:00'.  [default: now]"
)
@click.option("--due", default="", metavar="TIME", help="A date alone means the end of that day.")
@click.option("--minutes", type=int, metavar="M", help="A time limit for each attempt.")
@click.option("--attempts", type=int, default=1, show_default=True, metavar="N")
@click.option(
    "--counting",
    type=click.Choice(get_args(Counting)),
    default="best",
    show_default=True,
    help="Which attempt counts.",
)
@click.option(
    "--feedback",
    type=click.Choice(get_args(Feedback)),
    default="after-deadline",
    show_default=True,
    help="When students see results.",
)
@bank_options
def assign_command(
    folder: Path,
    blueprint: str,
    name: str,
    opens: str,
    due: str,
    minutes: int | None,
    attempts: int,
    counting: Counting,
    feedback: Feedback,
    banks: tuple[Path, ...],
    notation: str | None,
) -> None:
    """Set a quiz from a BLUEPRINT, with its own numbers for each student."""
    with open_course(folder) as course:
        rules = Rules(
            opens=read_time(opens, course.zone, if_no_hour=START_OF_DAY) or course.clock(),
            due=read_time(due, course.zone, if_no_hour=END_OF_DAY),
            minutes=minutes,
            attempts=attempts,
            counting=counting,
            feedback=feedback,
        )
        bank = load_bank(*course.settings.banks, *banks)
        read = read_blueprint(blueprint, bank)
        letters = notation or read.spec.notation or course.settings.notation
        bank = bank.in_notation(letters).around(read.place.path)
        made = assign(course, read, bank, name=name, rules=rules, watcher=TerminalWatcher())
        now = course.local_time()
    ending = f"is due {moment(rules.due, now)}" if rules.due else "stays open until you close it"
    opening = moment(rules.opens or now, now)
    click.echo(f'{name}, "{made.plan.title}", opens {opening} and {ending} ({course.zone.key}).')


@click.command()
@folder_argument
@click.argument("quiz_folder", type=PATH)
@click.option("--name", metavar="ID", help="Its id in the term.  [default: the folder's name]")
@click.option("--date", default="", metavar="DAY", help="When it was sat.  [default: today]")
def add(folder: Path, quiz_folder: Path, name: str | None, date: str) -> None:
    """Add a graded paper or LMS quiz to the term's marks and mistakes."""
    name = name or re.sub(r"[^A-Za-z0-9_-]+", "-", quiz_folder.resolve().name).strip("-_")
    with open_course(folder) as course:
        held = read_time(date, course.zone, if_no_hour=START_OF_DAY)
        for student in add_quiz(course, quiz_folder / RESULTS, name, held):
            TerminalWatcher().note(f"{student} is not in the course, and is left out.")
    click.echo(f"Added {name}. If you grade it again, add it again.")


@click.command()
@folder_argument
@click.option("--out", type=PATH, required=True, metavar="DIR", help="A new folder.")
def export(folder: Path, out: Path) -> None:
    """Write each quiz as a graded quiz folder, and the term's gradebook."""
    with open_course(folder) as course:
        export_course(course, out, TerminalWatcher())
    click.echo(f"Wrote {out}. The term's marks are in {out / GRADEBOOK}.")
