from pathlib import Path

import click

from question_bank.authoring.bank import STARTER
from question_bank.authoring.subjects import SUFFIXES
from question_bank.errors import InputError
from question_bank.files import write_text


@click.command("new")
@click.argument("name")
def command(name: str) -> None:
    """Write NAME.yaml, a working template with comments, to start from."""
    path = Path(name if name.lower().endswith(SUFFIXES) else f"{name}.yaml")
    if path.exists():
        raise InputError(f"{path} exists. Choose another name.")
    write_text(path, STARTER.read_text(encoding="utf-8"))
    click.echo(f"Wrote {path}. Edit it, then run: qbank check {path}")
