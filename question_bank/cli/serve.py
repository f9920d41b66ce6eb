import socket
from contextlib import suppress
from pathlib import Path

import click

from question_bank.authoring.bank import load_bank
from question_bank.cli.drill_options import (
    exam_date_option,
    mocks_option,
    opened_drill,
    seed_option,
    store_option,
    subject_option,
)
from question_bank.cli.options import bank_options
from question_bank.drill.offering import exams_offered, items_wanted
from question_bank.errors import InputError

LOOPBACK = "127.0.0.1"


@click.command("serve")
@store_option
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="0 for any."
)
@seed_option
@subject_option
@exam_date_option
@mocks_option
@bank_options
def command(
    store: Path,
    port: int,
    seed: str | None,
    subjects: tuple[str, ...],
    exam_date: str | None,
    mocks: tuple[str, ...],
    banks: tuple[Path, ...],
    notation: str | None,
) -> None:
    """Practise in a browser. Only this computer can reach the pages."""
    from question_bank.web.app import create_app
    from question_bank.web.server import Server

    bank = load_bank(*banks, notation=notation)
    source = items_wanted(bank, subjects)
    exams = exams_offered(source.bank, source.asked, mocks)
    listener = listening(LOOPBACK, port)
    with listener, opened_drill(source, store, seed=seed, exam_date=exam_date) as drill:
        # One request at a time is enough for one student, and the store then needs no lock.
        server = Server(create_app(drill, exams), listener, at_once=1)
        with suppress(KeyboardInterrupt):
            click.echo(f"http://{LOOPBACK}:{listener.getsockname()[1]}/")
            click.echo(f"Open that address. Answers are kept in {store}. Ctrl-C stops.", err=True)
            server.run()


def listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise InputError(
            f"Port {port} of {host} cannot be used: {error.strerror}. "
            "Choose another, or --port 0 for any."
        ) from None
