"""The options that `drill`, `serve`, `site` and `progress` share."""

import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

import click
from platformdirs import user_data_path

from question_bank.authoring.bank import Bank
from question_bank.cli.options import PATH
from question_bank.drill.bank_items import BankItems, BlueprintExam
from question_bank.drill.engine import EVERYTHING, Drill
from question_bank.drill.sqlite.store import OWNER, SqliteStore
from question_bank.drill.syllabus import Filters, Syllabus
from question_bank.errors import InputError
from question_bank.quiz.blueprint import read_blueprint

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


def exams_offered(source: BankItems, mocks: tuple[str, ...]) -> list[BlueprintExam]:
    """Those that are named, then the blueprints of the subjects that are practised."""
    offered = [path for subject in source.asked for path in subject.paths("quizzes").values()]
    names: list[str | Path] = [*mocks, *offered]
    exams = [BlueprintExam(read_blueprint(name, source.bank), source.bank) for name in names]
    return list({exam.id: exam for exam in exams}.values())


def items_wanted(bank: Bank, subjects: tuple[str, ...], filters: Filters = EVERYTHING) -> BankItems:
    """The subjects that are named, or else the user's own banks, or else all there are."""
    if subjects:
        return BankItems(bank, tuple([bank.subject(name).id for name in subjects]))
    own = _own_banks(bank)
    if filters.template or filters.skill or filters.outcome:
        try:
            _ = Syllabus(own.listings(), filters).listings
        except InputError:  # What is asked for by name may be built in.
            return BankItems(bank)
    return own


def _own_banks(bank: Bank) -> BankItems:
    own = [s.id for s in bank.subjects if s.role != "built-in" and s.paths("questions")]
    return BankItems(bank, tuple(own))


@contextmanager
def opened_drill(
    source: BankItems, path: Path | None, *, seed: str | None = None, exam_date: str | None = None
) -> Iterator[Drill]:
    with closing(SqliteStore(path)) as store:
        if (own := _own_banks(source.bank)).subjects:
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
