"""The practice site of the built-in bank: its size, its start, and how often it repeats a question.

It needs the test extra and Chromium. QBANK_RUNTIME may name a copy of Pyodide.
"""

import os
import shutil
import tarfile
import threading
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measure import qbank, report
from playwright.sync_api import Browser, sync_playwright

from question_bank.drill.engine import Drill
from question_bank.drill.sqlite.store import SqliteStore
from question_bank.generation.stream import Stream
from question_bank.results.simulation import simulated_answer
from question_bank.site.runtime import downloaded_runtime, runtime_in
from question_bank.site.stock import Stock
from question_bank.watcher import Watcher

TURNS, LEARNERS, DAYS, QUESTIONS_A_DAY = 3, 5, 30, 20
BARE_PAGE = '<script>new Worker("bare.js", {type: "module"}).onmessage = () => done = true</script>'
BARE_WORKER = 'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'


class Host(SimpleHTTPRequestHandler):
    """It compresses nothing and lets nothing be cached."""

    bytes_sent = 0

    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            Host.bytes_sent += int(value)
            super().send_header("Cache-Control", "no-store")
        super().send_header(keyword, value)

    def log_message(self, format: str, *args: object) -> None:
        pass


def run() -> None:
    copy = os.environ.get("QBANK_RUNTIME")
    runtime = runtime_in(Path(copy)) if copy else downloaded_runtime(Watcher())
    with TemporaryDirectory() as name:
        bare, site = Path(name, "bare"), Path(name, "site")
        bare.mkdir()
        pages = {"index.html": BARE_PAGE.encode(), "bare.js": BARE_WORKER.encode()}
        for file, content in (runtime | pages).items():
            (bare / file).write_bytes(content)
        cost = qbank("site", "--out", site, "--runtime", bare)
        size = sum([path.stat().st_size for path in site.rglob("*") if path.is_file()])
        report(
            "the whole site, in MB", size / 1e6, "<= 12", f"written in {cost.wall_seconds:.0f} s"
        )
        _starting(Path(name))
        _repeats(site)


def _starting(folder: Path) -> None:
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=folder))
    threading.Thread(target=host.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{host.server_port}"
    with host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        turns = [(_bare(browser, address), *_first_visit(browser, address)) for _ in range(TURNS)]
        host.shutdown()
    bare, shown, marked, sent = map(median, zip(*turns, strict=True))
    report("a first visit, until it works offline, in MB", sent / 1e6, "<= 8")
    report("first question shown / Pyodide's start", shown / bare, "< 1", f"{shown:.2f} s")
    detail = f"{marked:.1f} s against {bare:.1f} s"
    report("first answer marked / Pyodide's start", marked / bare, "<= 2", detail)


def _bare(browser: Browser, address: str) -> float:
    with browser.new_context() as context:
        page, start = context.new_page(), time.perf_counter()
        page.goto(f"{address}/bare/")
        page.wait_for_function("window.done")
        return time.perf_counter() - start


def _first_visit(browser: Browser, address: str) -> tuple[float, float, int]:
    """The question is answered as soon as it shows."""
    with browser.new_context() as context:
        page, start, before = context.new_page(), time.perf_counter(), Host.bytes_sent
        page.goto(f"{address}/site/")
        page.locator("#answering").wait_for()
        shown = time.perf_counter() - start
        page.get_by_role("radio").first.check()
        page.keyboard.press("Enter")
        page.wait_for_function("() => document.querySelector('.verdict')")
        marked = time.perf_counter() - start
        page.locator("#offline-ready").wait_for()
        return shown, marked, Host.bytes_sent - before


def _repeats(site: Path) -> None:
    with tarfile.open(next(site.glob("app-*/stock.bin"))) as archive:
        files = {entry.name: archive.extractfile(entry).read() for entry in archive}
    stock = Stock(files.__getitem__)
    repeats = sum([_month(stock, str(learner)) for learner in range(LEARNERS)])
    asked = LEARNERS * DAYS * QUESTIONS_A_DAY
    report("questions that repeat an earlier one, in a month", repeats / asked, "", f"of {asked:,}")


def _month(stock: Stock, learner: str) -> int:
    """A simulated learner, who is right about three times in four."""
    stream, now, met = Stream(learner), datetime(2030, 1, 1, tzinfo=UTC), []
    with closing(SqliteStore(None)) as store:
        drill = Drill(
            learner=learner, source=stock.items, store=store, clock=lambda: now, seed=learner
        )
        for _ in range(DAYS):
            now += timedelta(days=1)
            for _ in range(QUESTIONS_A_DAY):
                question = drill.ask()
                met.append((question.item.template, question.item.seed))
                for part in question.item.parts:
                    text = simulated_answer(part.key, "n-minus-k", 0.8, stream)
                    is_readable = question.mark(part, text).status != "review"
                    question = drill.answer(question, part, text if is_readable else "")
    return len(met) - len(set(met))
