"""The real command in a process of its own, under caps on memory and time, and in trouble."""

import json
import os
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

resource = pytest.importorskip("resource", reason="caps on a process need POSIX")

ROOT = Path(__file__).parents[2]
GOOD = "title: T\nparameters:\n  n: {from: 2, to: 9}\nquestion: << n >>\nanswer: 2 * n\n"
PINS = ["--set", "R2=0.62", "--set", "n=30", "--set", "k=5"]
MEMORY, SECONDS = 1500 * 2**20, 20


@pytest.fixture
def start(tmp_path):
    def start_qbank(*arguments, file_size=resource.RLIM_INFINITY, stdout=subprocess.PIPE, **env):
        def caps():
            if sys.platform == "linux":
                resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
            resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
            resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))

        return subprocess.Popen(
            [sys.executable, "-B", "-m", "question_bank", *map(str, arguments)],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT), "OPENBLAS_NUM_THREADS": "1"} | env,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            preexec_fn=caps,  # noqa: PLW1509
        )

    return start_qbank


def finish(process, status):
    output, errors = process.communicate()
    assert process.returncode == status, errors
    assert "Traceback" not in errors
    return output, errors


def doubled(step, first, times=40):
    return first + "".join(step.format(i=i, j=i + 1) for i in range(times))


TEMPLATES = {
    "size": GOOD + "# " + "x" * 300_000,
    "aliases": GOOD + doubled("a{j}: &a{j} [*a{i}, *a{i}]\n", "a0: &a0 [x]\n"),
    "nesting": GOOD + "skills: " + "[" * 90_000,
    "expression": GOOD.replace("2 * n", "(" * 100 + "n" + ")" * 100),
    "exponent": GOOD.replace("2 * n", "n^9^9^9"),
    "shorthands": GOOD.replace(
        "question", doubled("  a{j}: a{i} * a{i}\n", "  a0: n\n") + "question"
    ),
    "loops": GOOD.replace("<< n >>", "<% for i in range(999) %>" * 5 + "<% endfor %>" * 5),
    "output": GOOD.replace("<< n >>", "<% for i in range(999) %>" + "x" * 9000 + "<% endfor %>"),
    "doubled text": GOOD.replace(
        "<< n >>", "<% set s = 'x' %>" + "<% set s = 2 | plural(s, s) + s %>" * 60
    ),
    "options": "title: T\nparameters: {n: {from: 11, to: 97}}\nquestion: << n >>\nparts:\n"
    + "- &part {question: Q, answer: n / 7, as: choice, options: 8, mistakes: {"
    + ", ".join(f"m{m}: {{value: n * {m + 2}, why: No.}}" for m in range(60))
    + "}}\n"
    + "- *part\n" * 25,
    "rows": GOOD.replace(
        "question",
        "  d: {rows: 1000000000, columns: {x: noise, y: noise}, fit: y ~ x}\nquestion",
    ),
}


@pytest.mark.parametrize("name", TEMPLATES)
def test_an_oversized_template_is_refused_by_name(start, write, name):
    _, errors = finish(start("show", write("big.yaml", TEMPLATES[name])), 2)
    assert "big.yaml" in errors
    assert "unknown key" not in errors


@pytest.mark.parametrize(
    "answer", ["1+" * 30_000 + "1", "(" * 200 + "1" + ")" * 200, "9^9^9^9", "1e999999999"], ids=len
)
def test_an_oversized_answer_goes_to_review(start, answer):
    output, _ = finish(start("mark", "adjusted-r2", *PINS, "--answer", answer, "--json"), 0)
    assert json.loads(output)["status"] == "review"


def packed_xlsx(path):
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/a.xml", "w") as entry,
    ):
        for _ in range(301):
            entry.write(bytes(10**6))


def repeated_ods(path):
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"'
        for n in ("office", "table", "text")
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            '<table:table table:name="a"><table:table-row table:number-rows-repeated="9000">'
            '<table:table-cell table:number-columns-repeated="9000" office:value-type="string">'
            "<text:p>student</text:p></table:table-cell></table:table-row></table:table>"
            "</office:spreadsheet></office:body></office:document-content>",
        )


@pytest.mark.parametrize("make", [packed_xlsx, repeated_ods])
def test_an_oversized_workbook_is_refused_by_name(start, tmp_path, make):
    name = f"big.{make.__name__.rpartition('_')[2]}"
    make(tmp_path / name)
    _, errors = finish(start("quiz", "--out", "q", "--roster", name), 2)
    assert name in errors
    assert "limit" in errors


def test_a_full_disk_leaves_no_folder(start, write, tmp_path):
    blueprint = write("b.yaml", "questions: [adjusted-r2]")
    _, errors = finish(start("quiz", blueprint, "--out", "q", file_size=20_000), 2)
    assert "too large" in errors
    assert list(tmp_path.iterdir()) == [blueprint]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk(start):
    with Path("/dev/full").open("w") as full:
        assert "No space" in finish(start("show", "adjusted-r2", stdout=full), 2)[1]


def test_a_read_only_folder(qbank, write, monkeypatch):
    def refuse(path, *_):  # An administrator may write anywhere, so the refusal is staged.
        raise PermissionError(13, "Permission denied", path)

    blueprint = write("b.yaml", "questions: [adjusted-r2]")
    monkeypatch.setattr(os, "mkdir", refuse)
    errors = qbank("quiz", blueprint, "--out", "q", status=2).stderr
    assert f"{blueprint.parent / 'q'}: Permission denied" in errors


def test_a_closed_pipe_ends_quietly(start):
    with start("show", "adjusted-r2", "--count", 5000, "--json") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 141)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_quiz_leaves_nothing(start, write, tmp_path, stop):
    blueprint = write("b.yaml", "questions: [adjusted-r2]")
    process = start("quiz", blueprint, "--out", "q", "--versions", 1500)
    while process.poll() is None and not any(tmp_path.glob(".qbank-*/new/papers")):
        time.sleep(0.01)
    process.send_signal(stop)
    assert "Interrupted" in finish(process, 130)[1]
    assert list(tmp_path.iterdir()) == [blueprint]


def test_text_is_utf8_whatever_the_locale(start, write, tmp_path):
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "R̄²" in finish(start("show", "adjusted-r2", "--solution", **plain), 0)[0]
    roster, blueprint = (
        write("r.csv", "student,name\nZoë,李雷"),
        write("b.yaml", "questions: [adjusted-r2]"),
    )
    finish(start("quiz", blueprint, "--out", "q", "--roster", roster, **plain), 0)
    finish(start("grade", "q", "q/answers.csv", **plain), 0)
    assert "李雷" in (tmp_path / "q/results/marks.csv").read_text(encoding="utf-8")
