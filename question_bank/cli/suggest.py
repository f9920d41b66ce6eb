from itertools import groupby
from pathlib import Path
from textwrap import indent

import click

from grader.expression import source
from question_bank.authoring.bank import load_bank
from question_bank.checking.suggesting import suggestions
from question_bank.cli.options import bank_options, json_option
from question_bank.cli.output import print_json
from question_bank.errors import InputError


@click.command("suggest")
@click.argument("name", metavar="TEMPLATE")
@bank_options
@json_option
def command(name: str, banks: tuple[Path, ...], notation: str | None, as_json: bool) -> None:
    """Propose mistakes that a template does not list yet, as YAML to paste."""
    template = load_bank(*banks, notation=notation).template(name)
    found = suggestions(template)
    if not found:
        raise InputError(f"{template.id} has no number worked by a formula that could be changed.")
    for part, own in groupby(found, lambda each: each.part):
        if not as_json:
            where = f"Part ({part}): keep" if template.parts[1:] else "Keep"
            click.echo(f"# {where} those that a student might make, and reword them.\nmistakes:")
        for each in own:
            side = "above" if each.is_above else "below"
            if as_json:
                record = {"expression": source(each.mistake.wrong), "yaml": each.mistake.yaml}
                print_json(record | {"part": part, "side": side})
            else:
                click.echo(
                    indent(f"# Usually {side} the key.\n{each.mistake.yaml}", "  "), nl=False
                )
