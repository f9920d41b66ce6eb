import shlex
from pathlib import Path

import click

from question_bank.authoring.bank import load_bank
from question_bank.cli.drill_options import (
    mocks_option,
    subject_option,
)
from question_bank.cli.options import PATH, bank_options
from question_bank.cli.output import TerminalWatcher
from question_bank.drill.offering import exams_offered, items_wanted
from question_bank.drill.wording import counted


@click.command("site")
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The folder to publish.")
@subject_option
@mocks_option
@click.option(
    "--variants",
    type=click.IntRange(1, 500),
    default=30,
    show_default=True,
    help="How many to draw of each template, in each of its forms.",
)
@click.option(
    "--runtime", type=PATH, metavar="DIR", help="A copy of Pyodide.  [default: fetch it once]"
)
@bank_options
def command(
    out: Path,
    subjects: tuple[str, ...],
    mocks: tuple[str, ...],
    variants: int,
    runtime: Path | None,
    banks: tuple[Path, ...],
    notation: str | None,
) -> None:
    """Write a practice site for phones. It holds its keys, so it is never for marks."""
    from question_bank.site.runtime import downloaded_runtime, runtime_in
    from question_bank.site.stocking import PAPERS, stock_files
    from question_bank.site.writing import check_destination, site_files, write_site

    check_destination(out)
    watcher = TerminalWatcher()
    source = items_wanted(load_bank(*banks, notation=notation), subjects)
    exams = exams_offered(source.bank, source.asked, mocks)
    pyodide = runtime_in(runtime) if runtime else downloaded_runtime(watcher)
    title = ", ".join([subject.title for subject in source.asked if subject.paths("questions")])
    files = site_files(title, stock_files(source, exams, variants, watcher), pyodide)
    write_site(files, out)
    click.echo(
        f"Wrote {out}, {sum(map(len, files.values())) / 1e6:.1f} MB: "
        f"{counted(len(source.listings()), 'template')} with up to {variants} variants in each "
        f"form, and {counted(len(exams), 'mock exam')} with {PAPERS} papers each.\n"
        "Copy the folder to any static host. To look at it first:\n"
        f"python -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(out))}"
    )
