"""Getting people's links to them."""

from pathlib import Path

import click

from question_bank.cli.course.options import folder_argument, mail_options
from question_bank.cli.options import PATH
from question_bank.cli.output import TerminalWatcher
from question_bank.course import links
from question_bank.course.course import (
    LINKS_FILE,
    open_course,
)
from question_bank.course.mail import mailer_for
from question_bank.course.people import person_called, students
from question_bank.course.slips import slips_page
from question_bank.drill.wording import counted
from question_bank.errors import InputError
from question_bank.files import write_text
from question_bank.rendering.terminal import printable


@click.command("links")
@folder_argument
@click.option(
    "--person",
    "ids",
    multiple=True,
    metavar="ID",
    help="Only this person.  [default: every student]",
)
@click.option("--replace", is_flag=True, help="Make new links, which ends the old ones.")
@click.option("--slips", type=PATH, metavar="FILE.html", help="Write slips with QR codes to print.")
@mail_options
def links_command(
    folder: Path,
    ids: tuple[str, ...],
    replace: bool,
    slips: Path | None,
    smtp: str | None,
    mail_from: str | None,
) -> None:
    """Print people's links, write them as slips, or with --mail-from send them."""
    mailer = mailer_for(smtp, mail_from) if mail_from else None
    if mail_from and not mailer:
        raise InputError("Name the mail server with --smtp, or in QBANK_SMTP.")
    if slips and slips.exists():
        raise InputError(f"{slips} exists already. Name a new file.")
    with open_course(folder) as course:
        if not replace and not (folder / LINKS_FILE).exists():
            raise InputError(
                f"{folder / LINKS_FILE} is gone, so only new links can be made. Add --replace."
            )
        wanted = [person_called(course, each) for each in ids] or [
            p for p in students(course) if p.is_active
        ]
        issued, title = links.links_for(course, wanted, replacing=replace), course.settings.title
    if slips:
        slips.touch(mode=0o600)
        write_text(slips, slips_page(title, issued))
        click.echo(f"Wrote {counted(len(issued), 'slip')} to {slips}.")
    if mailer:
        unsent = mailer.send_links(title, issued)
        for person in unsent:
            TerminalWatcher().note(f"{person.student} has no address that works.")
        click.echo(f"Sent {counted(len(issued) - len(unsent), 'link')}.")
    if not slips and not mailer:
        click.echo("\n".join([printable(f"{link}  {person.student}") for person, link in issued]))
