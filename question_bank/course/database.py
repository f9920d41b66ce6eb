"""A course's database, on SQLite or PostgreSQL: connecting, migrating, and transactions."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Table,
    TextClause,
    bindparam,
    create_engine,
    event,
    make_url,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, OperationalError

from question_bank.drill.store import StoreError
from question_bank.errors import InputError

#: A server works on this many requests at once, with a connection for each.
CONNECTIONS = 8
_SECONDS_TO_WAIT = 30
_MIGRATIONS = Path(__file__).with_name("migrations")
#: PostgreSQL's advisory locks are named by numbers.
_MIGRATION_LOCK = int.from_bytes(b"qbnk")
_SQLITE_PRAGMAS = (
    *("foreign_keys = ON", "journal_mode = WAL", "synchronous = FULL"),
    "secure_delete = ON",  # So that an erased student's rows are overwritten.
)


class Database:
    def __init__(self, address: str | Path) -> None:
        """A path is an SQLite file, and a text is a URL. Its tables are brought up to date."""
        self.engine = _engine(address)
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        self._current = threading.local()
        # SQLite makes a waiting writer sleep and poll, so threads queue here instead.
        self._turn_to_write = threading.Lock() if self.is_sqlite else nullcontext()
        try:
            self._migrate()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Connection]:
        """All or nothing, and on the disk when it ends. One opened within another is part of it.

        On SQLite, one that writes keeps out all other writers. On PostgreSQL it must lock the
        rows that it relies on.
        """
        if connection := getattr(self._current, "connection", None):
            yield connection
            return
        turn = self._turn_to_write if write else nullcontext()
        try:
            with turn, self.engine.begin() as connection:
                if self.is_sqlite:
                    connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                self._current.connection = connection
                yield connection
        except (OperationalError, InterfaceError) as error:
            raise UnavailableError("The course's database cannot be used just now.") from error
        finally:
            self._current.connection = None

    def rows(self, query: Any) -> list[Any]:
        with self.transaction() as connection:
            return list(connection.execute(query))

    def write(self, statement: Any) -> None:
        with self.transaction(write=True) as connection:
            connection.execute(statement)

    def insertion(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """One that can say what to do on a conflict."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def put(self, table: Table, **row: object) -> None:
        with self.transaction(write=True) as connection:
            connection.execute(replacement(table), row)

    def forget_old_pages(self) -> None:
        """SQLite's write-ahead log still holds rows that have been deleted."""
        if self.is_sqlite:
            with self._turn_to_write, self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        where = self.engine.url.render_as_string(hide_password=True)
        try:
            with self.transaction(write=True) as connection:
                if not self.is_sqlite:  # Several servers may start at once.
                    connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except CommandError:
            raise InputError(
                f"{where}: a newer qbank, or another program, made it. It has been left as it is."
            ) from None
        except (UnavailableError, DBAPIError) as error:
            cause = getattr(error, "orig", None) or getattr(error.__cause__, "orig", "")
            raise InputError(f"{where} cannot be used: {cause}") from None


class UnavailableError(StoreError):
    """The database is down, full or locked."""


@cache
def replacement(table: Table) -> TextClause:
    """It inserts a whole row, or changes the one that has its key.

    It is text, since SQLAlchemy compiles its own form of this statement afresh for every use.
    """
    names = [f'"{column.name}"' for column in table.c]
    changes = ", ".join([f"{name} = excluded.{name}" for name in names])
    return text(
        f"INSERT INTO {table.name} ({', '.join(names)}) VALUES (:{', :'.join(table.c.keys())}) "
        f"ON CONFLICT ({', '.join(table.primary_key.columns.keys())}) DO UPDATE SET {changes}"
    ).bindparams(*[bindparam(column.name, type_=column.type) for column in table.c])


def _engine(address: str | Path) -> Engine:
    try:
        url = (
            make_url(address)
            if isinstance(address, str)
            else URL.create("sqlite", database=str(address))
        )
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    # Parameters hold students' answers, which must stay out of logs.
    options: dict[str, Any] = {"pool_size": CONNECTIONS, "hide_parameters": True}
    if url.get_backend_name() == "sqlite" and url.database:
        settings = {"timeout": _SECONDS_TO_WAIT, "isolation_level": None}
        engine = create_engine(url, connect_args=settings, **options)
        event.listen(engine, "connect", _set_up_sqlite)
        return engine
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise InputError("Give the database as a URL, such as postgresql://user@host/name.")
    try:
        url = url.set(drivername="postgresql+psycopg")
        return create_engine(
            url, pool_pre_ping=True, connect_args={"connect_timeout": 10}, **options
        )
    except ImportError:
        raise InputError(
            'PostgreSQL needs its driver. In qbank\'s folder, run: pip install ".[postgresql]"'
        ) from None


def _set_up_sqlite(connection: Any, record: object) -> None:
    for pragma in _SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
