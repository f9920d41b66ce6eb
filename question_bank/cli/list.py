from dataclasses import asdict
from pathlib import Path

import click

from question_bank.authoring.bank import load_bank
from question_bank.cli.options import bank_options, filter_options, json_option
from question_bank.cli.output import print_json
from question_bank.model.ids import shortest_ids
from question_bank.quiz.blueprint import matching
from question_bank.rendering.terminal import printable


@click.command("list")
@click.option("--subject", metavar="ID", help="Only this subject.")
@filter_options
@bank_options
@json_option
def command(
    banks: tuple[Path, ...], notation: str | None, as_json: bool, **filters: str | None
) -> None:
    """List the templates, from easy to hard."""
    everything = load_bank(*banks, notation=notation).listings()
    names = shortest_ids([listing.full_id for listing in everything])
    listings = matching(everything, **filters)
    widest = max([len(names[listing.full_id]) for listing in listings], default=0)
    for listing in listings:
        if as_json:
            print_json(asdict(listing))
        else:
            name = names[listing.full_id]
            click.echo(printable(f"{name:{widest}}  {listing.tier:6}  {listing.title}"))
