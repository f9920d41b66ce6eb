import os
import signal
import subprocess
import sys
import time

import pytest

from question_bank import InputError
from question_bank.quiz.roster import Student
from question_bank.rendering import parallel, pdf, word
from question_bank.watcher import Watcher
from tests.rendering.sample_papers import contents, item, quiz_of, written


def test_files_and_notes_are_the_same_from_one_worker_or_many(tmp_path, monkeypatch):
    monkeypatch.setattr(parallel, "JOBS_PER_WORKER", 1)
    # No font has a letter of the last private plane.
    students = [Student(str(n), name) for n, name in enumerate(["Ada", "\U00100001", "محمد"] * 3)]
    quiz = quiz_of([item(r"Find $\bar R^2$.")], students)
    results = []
    for workers in ("1", "2"):
        monkeypatch.setenv("QBANK_WORKERS", workers)
        notes = [written(module, quiz, tmp_path / workers) for module in (pdf, word)]
        results.append((notes, contents(tmp_path / workers)))
    assert results[0] == results[1]
    assert (len(results[0][0][0]), len(results[0][1])) == (3, 4 * 9 + 2)


def test_progress_counts_each_version(tmp_path):
    seen = []

    class Counting(Watcher):
        def each(self, entries, count, label):
            for entry in entries:
                if label == "Writing PDFs":
                    seen.append((count, len(list((tmp_path / "papers").iterdir()))))
                yield entry

    pdf.write(quiz_of([item("Q")], [None] * 3), tmp_path, Counting())
    assert seen == [(3, 1), (3, 2), (3, 3)]


@pytest.mark.parametrize(("setting", "jobs", "workers"), [("8", 15, 1), ("8", 24, 3), ("2", 99, 2)])
def test_small_jobs_start_few_workers(monkeypatch, setting, jobs, workers):
    monkeypatch.setenv("QBANK_WORKERS", setting)
    assert parallel.worker_count(jobs) == workers


@pytest.mark.parametrize("setting", ["0", "-1", "many"])
def test_a_bad_count_of_workers_is_refused(monkeypatch, setting):
    monkeypatch.setenv("QBANK_WORKERS", setting)
    with pytest.raises(InputError, match="QBANK_WORKERS"):
        parallel.worker_count(1)


def test_a_workers_refusal_reaches_the_user(tmp_path, monkeypatch):
    monkeypatch.setenv("QBANK_WORKERS", "2")
    with pytest.raises(InputError, match="Question 1 cannot be printed"):
        written(pdf, quiz_of([item("\U00100001")], [None] * 16), tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="It needs process groups.")
@pytest.mark.parametrize("moment", ["print", "papers/*.pdf"])
def test_ctrl_c_leaves_no_file_worker_or_traceback(tmp_path, write, moment):
    write("quiz.yaml", "questions: [adjusted-r2]")
    command = "-m question_bank quiz quiz.yaml --out out --versions 400 --format pdf".split()
    with subprocess.Popen(
        [sys.executable, *command],
        cwd=tmp_path,
        env={**os.environ, "QBANK_WORKERS": "2"},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background would hand down an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        while process.poll() is None and not list(tmp_path.glob(f".qbank-*/new/{moment}")):
            time.sleep(0.05)
        time.sleep(0.15)
        os.killpg(process.pid, signal.SIGINT)
        # The workers share this pipe, so it closes only when they have all gone.
        message = process.communicate(timeout=60)[1]
    assert (process.returncode, message.strip()) == (
        130,
        "Interrupted. Nothing was left half written.",
    )
    assert [path.name for path in tmp_path.iterdir()] == ["quiz.yaml"]
