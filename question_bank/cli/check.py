from dataclasses import asdict
from pathlib import Path

import click

from question_bank.authoring.bank import load_bank
from question_bank.authoring.subjects import BUILT_IN
from question_bank.checking.files import check_files, files_under
from question_bank.checking.report import Report
from question_bank.cli.options import PATH, bank_options, json_option
from question_bank.cli.output import print_json
from question_bank.rendering.terminal import printable

FAULTS_FOUND = 1


@click.command("check")
@click.argument("paths", metavar="[PATH]...", type=PATH, nargs=-1)
@click.option("--draws", type=click.IntRange(10, 100_000), default=200, show_default=True)
@bank_options
@json_option
def command(
    paths: tuple[Path, ...],
    draws: int,
    banks: tuple[Path, ...],
    notation: str | None,
    as_json: bool,
) -> None:
    """Draw templates many times and report their faults.

    A PATH is a file, a folder or a template's id. With none, it checks the --bank folders, or
    else the built-in bank.
    """
    bank = load_bank(*banks, notation=notation)
    named = [
        path if path.exists() else bank.path_of("questions", path.as_posix()) or path
        for path in paths
    ]
    files = files_under(named or banks or [BUILT_IN])
    faults: dict[str, None] = {}
    for report in check_files(files, bank, draws):
        # A formula's fault would otherwise be repeated for each template that calls it.
        fresh = [fault for fault in report.faults if fault not in faults]
        faults |= report.faults
        if as_json:
            lists = {"faults": list(report.faults), "warnings": list(report.warnings)}
            print_json(asdict(report) | lists | {"path": str(report.path)})
        elif lines := _lines(report, fresh):
            click.echo(printable("\n".join(lines)))
    if not as_json:
        click.echo(f"{len(files)} file(s) checked, {len(faults)} fault(s).")
    if faults:
        raise click.exceptions.Exit(FAULTS_FOUND)


def _lines(report: Report, faults: list[str]) -> list[str]:
    lines = []
    if report.draws:
        lines.append(
            f"{report.path.stem}: {report.kept:.0%} of draws kept; "
            f"{report.variants} distinct variants in {report.draws}"
        )
    for spread in report.spreads:
        tried, kept = (
            f"{s[0]:.4g} to {s[2]:.4g}, mean {s[1]:.4g}" for s in (spread.tried, spread.kept)
        )
        lines.append(f"  {spread.name}: drawn {tried}; kept {kept}")
    lines += [
        f"  best blind strategy ({guess.part}): {guess.strategy} wins {guess.wins:.0%}; "
        f"chance is {guess.chance:.0%}"
        for guess in report.guesses
    ]
    return [
        *lines,
        *[f"  {tip}" for tip in report.tips],
        *[f"Warning: {text}" for text in report.warnings],
        *[f"Fault: {text}" for text in faults],
    ]
