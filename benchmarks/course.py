"""A course under load, on SQLite and on PostgreSQL. Every student is simulated."""

import csv
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from http.client import HTTPException
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from course_load import Phone, RefusedError, Server
from flask import Flask, request
from measure import report
from postgres import Postgres, free_port
from sqlalchemy import text

from question_bank.course.course import Settings, open_course
from question_bank.course.database import CONNECTIONS
from question_bank.course.demo import simulated_students
from question_bank.course.drawing import assign
from question_bank.course.founding import new_course
from question_bank.course.rules import Rules
from question_bank.quiz.blueprint import read_blueprint
from question_bank.watcher import Watcher
from question_bank.web import server as serving

STUDENTS, ARRIVING_SECONDS, SECONDS_BETWEEN_SAVES, SITTING_SECONDS = 1000, 60, 10, 80
TURNS, TURN_SECONDS, CLIENTS = 3, 2, 8
TEN_QUESTIONS = """questions: [{template: r2-from-explained, as: choice}, r2-from-correlation,
  adjusted-r2, t-rule, adjusted-r2-from-sums, overall-f, {template: adjusted-r2-after-adding,
  as: choice}, overall-f-decision, r2-from-sums, negative-adjusted-r2]"""
FAILURES = (RefusedError, OSError, HTTPException)


def run() -> None:
    with TemporaryDirectory() as name, Postgres() as postgres:
        _under_load("SQLite", Path(name, "sqlite"), None)
        _under_load("PostgreSQL", Path(name, "postgresql"), postgres)


def made(folder: Path, size: int, database: str = "") -> list[str]:
    """Everyone's link, with the instructor's first."""
    settings = Settings(title="Simulated", time_zone="UTC", database=database)
    new_course(folder, settings, simulated_students(size))
    (folder / "ten.yaml").write_text(TEN_QUESTIONS, encoding="utf-8")
    with open_course(folder) as course:
        now, blueprint = datetime.now(UTC), read_blueprint(folder / "ten.yaml", course.bank)
        rules = Rules(opens=now, due=now + timedelta(hours=2), minutes=60)
        assign(course, blueprint, course.bank, name="quiz", rules=rules, watcher=Watcher())
    with (folder / "links.csv").open(encoding="utf-8-sig") as file:
        return [row["link"] for row in csv.DictReader(file)]


def _under_load(name: str, folder: Path, postgres: Postgres | None) -> None:
    links, port = (
        made(folder, STUDENTS, postgres.new_database() if postgres else "")[1:],
        free_port(),
    )
    phones = [Phone(port) for _ in links]
    with Server(folder, port) as server, ThreadPoolExecutor(STUDENTS) as threads:
        _lecture_hall(name, phones, links, threads)
        _against_bare_route(name, folder, phones)
        saving = [threads.submit(_save_for, 3, phones[n::CLIENTS]) for n in range(CLIENTS)]
        time.sleep(2)
        server.kill()
        if postgres:
            postgres.crash()
            postgres.start()
        saves = sum([each.result() for each in saving])
    with Server(folder, port):
        lost = sum([phone.lost() for phone in phones])
    report(f"{name}: saved answers lost to a kill", lost, "0", f"{saves:,} saves just before it")


def _lecture_hall(
    name: str, phones: list[Phone], links: list[str], threads: ThreadPoolExecutor
) -> None:
    """Each signs in, sees what is due and starts, and then saves until the end."""
    begin, starts, saves, errors = time.monotonic(), [], [], []

    def timed(step: Callable[[], object], due: float, times: list[float]) -> None:
        time.sleep(max(0, begin + due - time.monotonic()))
        try:
            step()
        except FAILURES as error:
            errors.append(error)
        times.append(time.monotonic() - begin - due)

    def sit(index: int) -> None:
        phone, arrives = phones[index], index * (ARRIVING_SECONDS - 1) / len(phones)
        timed(lambda: phone.sign_in(links[index]).start("quiz"), arrives, starts)
        for after in range(
            SECONDS_BETWEEN_SAVES, int(SITTING_SECONDS - arrives), SECONDS_BETWEEN_SAVES
        ):
            timed(phone.save, arrives + after, saves)

    list(threads.map(sit, range(len(phones))))
    slow = [quantiles(times, n=100)[98] for times in (starts, saves)]
    detail = f"{len(saves):,} saves; 99% started in {slow[0]:.2f} s and saved in {slow[1]:.2f} s"
    report(f"{name}: errors as {len(phones):,} students sit a quiz", len(errors), "0", detail)


def _against_bare_route(name: str, folder: Path, phones: list[Phone]) -> None:
    code, port = "import course, sys; course.serve_bare(*sys.argv[1:])", free_port()
    with subprocess.Popen(
        [sys.executable, "-c", code, folder, str(port)], stdout=subprocess.PIPE
    ) as bare:
        bare.stdout.readline()
        others = [Phone(port, boxes=["answer"]) for _ in range(CLIENTS)]
        turns = [(_rate(phones), _rate(others)) for _ in range(TURNS)]
        bare.terminate()
    ours, theirs = (sum(rates) / TURNS for rates in zip(*turns, strict=True))
    report(
        f"{name}: saves / bare route",
        ours / theirs,
        ">= 0.25",
        f"{ours:.0f} against {theirs:.0f} a second",
    )


def serve_bare(folder: str, port: str) -> None:
    """One row is committed for each request, by the same server and to the same database."""
    app = Flask(__name__)
    with open_course(Path(folder)) as course:
        course.database.write(text("CREATE TABLE bare (answer TEXT)"))

        @app.post("/answer")
        def save() -> dict[str, bool]:
            with course.database.transaction(write=True) as connection:
                connection.execute(
                    text("INSERT INTO bare VALUES (:answer)"), request.form.to_dict()
                )
            return {"saved": True}

        listener = socket.create_server(("127.0.0.1", int(port)))
        server = serving.Server(app, listener, at_once=CONNECTIONS)
        print("Ready", flush=True)
        server.run()


def _rate(phones: Sequence[Phone]) -> float:
    with ThreadPoolExecutor(CLIENTS) as threads:
        shares = [phones[number::CLIENTS] for number in range(CLIENTS)]
        return sum(threads.map(_save_for, [TURN_SECONDS] * CLIENTS, shares)) / TURN_SECONDS


def _save_for(seconds: float, phones: Sequence[Phone]) -> int:
    end, saved = time.monotonic() + seconds, 0
    with suppress(*FAILURES):
        while time.monotonic() < end:
            phones[saved % len(phones)].save()
            saved += 1
    return saved
