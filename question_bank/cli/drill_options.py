"""The options that `drill`, `serve`, `site` and `progress` share."""

import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

import click
from platformdirs import user_data_path

from question_bank.cli.options import PATH
from question_bank.drill.bank_items import BankItems
from question_bank.drill.engine import Drill
from question_bank.drill.offering import own_banks
from question_bank.drill.sqlite.store import OWNER, SqliteStore

store_option = click.option(
    "--store",
    type=PATH,
    default=lambda: user_data_path("qbank", appauthor=False) / "drill.sqlite",
    metavar="FILE",
    help="Where answers are kept.  [default: drill.sqlite in your data folder]",
)
subject_option = click.option(
    "--subject",
    "subjects",
    multiple=True,
    metavar="ID",
    help="Only this subject.  [default: those given with --bank, or else the built-in ones]",
)
seed_option = click.option("--seed", help="The same seed and history give the same questions.")
exam_date_option = click.option(
    "--exam-date",
    metavar="YYYY-MM-DD",
    help="Reach and review every skill before this day. It is remembered; 'none' forgets it.",
)
mocks_option = click.option(
    "--mock", "mocks", multiple=True, metavar="BLUEPRINT", help="Offer this mock exam too."
)


@contextmanager
def opened_drill(
    source: BankItems, path: Path | None, *, seed: str | None = None, exam_date: str | None = None
) -> Iterator[Drill]:
    with closing(SqliteStore(path)) as store:
        if (own := own_banks(source.bank)).subjects:
            store.recognise(own.listings())
        drill = Drill(
            learner=OWNER,
            source=source,
            store=store,
            clock=lambda: datetime.now().astimezone(),
            seed=secrets.token_hex(8) if seed is None else seed,
        )
        if exam_date is not None:
            drill.set_exam_date(exam_date)
        yield drill
