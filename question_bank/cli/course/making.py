"""Making a course, and copying one."""

from pathlib import Path

import click
from tzlocal import get_localzone_name

from question_bank.authoring.bank import load_bank
from question_bank.cli.course.options import (
    checked_url,
    database_option,
    folder_argument,
    public_url_option,
)
from question_bank.cli.drill_options import mocks_option, subject_option
from question_bank.cli.options import PATH, bank_options
from question_bank.cli.output import TerminalWatcher
from question_bank.course.course import (
    LINKS_FILE,
    Settings,
    open_course,
)
from question_bank.course.founding import copy_course, new_course
from question_bank.drill.offering import exams_offered, items_wanted
from question_bank.drill.wording import counted
from question_bank.quiz.roster import read_roster


@click.command()
@folder_argument
@click.option("--roster", type=PATH, required=True, metavar="FILE", help="The students.")
@click.option("--title", help="The course's name.  [default: the folder's]")
@click.option(
    "--time-zone", metavar="ZONE", help="Such as Europe/London.  [default: this computer's]"
)
@database_option
@public_url_option
@subject_option
@mocks_option
@bank_options
def new(
    folder: Path,
    roster: Path,
    title: str | None,
    time_zone: str | None,
    database: str,
    public_url: str | None,
    subjects: tuple[str, ...],
    mocks: tuple[str, ...],
    banks: tuple[Path, ...],
    notation: str | None,
) -> None:
    """Make a course from a roster, with a personal link for everyone."""
    listed, bank = read_roster(roster, TerminalWatcher()), load_bank(*banks, notation=notation)
    items_wanted(bank, subjects)
    settings = Settings(
        title=title or folder.resolve().name,
        time_zone=time_zone or get_localzone_name() or "UTC",
        database=database,
        banks=tuple([str(path.resolve()) for path in banks]),
        notation=notation,
        subjects=subjects,
        mocks=tuple([exam.id for exam in exams_offered(bank, [], mocks)]),
    )
    link = new_course(folder, settings, listed, checked_url(public_url) if public_url else "")
    click.echo(
        f"Made {folder}, with {counted(len(listed), 'student')}. "
        f"Times are in {settings.time_zone}.\n"
        f"Everyone's link is in {folder / LINKS_FILE}. This is yours, as the instructor:\n{link}"
    )


@click.command()
@folder_argument
@click.option("--out", type=PATH, required=True, metavar="DIR", help="A new folder.")
@database_option
def copy(folder: Path, out: Path, database: str) -> None:
    """Back a course up, restore it, or move it to another database."""
    with open_course(folder) as course:
        copy_course(course, out, database)
    click.echo(f"Copied {folder} to {out}.")
