"""A PostgreSQL server of one's own, on loopback, for the course's tests and benchmarks."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg


def programs_folder() -> Path | None:
    """Debian keeps the server's programs off the PATH."""
    found = [shutil.which("pg_ctl"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))]
    return next((Path(path).resolve().parent for path in found if path), None)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self) -> None:
        self.folder, self.port, self._numbers = Path(tempfile.mkdtemp()), free_port(), count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run(
            "initdb", "--auth=trust", "--username=qbank", "--encoding=UTF8", "--no-sync", "data"
        )
        self.start()

    def __enter__(self) -> "Postgres":
        return self

    def __exit__(self, *exception: object) -> None:
        self.crash()
        shutil.rmtree(self.folder)

    def start(self) -> None:
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self._run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", options)

    def crash(self) -> None:
        """It stops without writing anything more, and must recover when it next starts."""
        self._run("pg_ctl", "stop", "-D", "data", "--mode=immediate")

    def new_database(self) -> str:
        name, server = f"course{next(self._numbers)}", f"postgresql://qbank@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [f"{programs_folder()}/{program}", *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )
