"""The pdf format."""

from functools import partial
from importlib.util import find_spec
from pathlib import Path

from question_bank.errors import InputError
from question_bank.quiz.quiz import Plan, Quiz, Version
from question_bank.rendering.paper import PAPERS, SOLUTIONS, papers_of, write_data_files
from question_bank.rendering.parallel import results_of
from question_bank.rendering.pdf.binding import bind
from question_bank.watcher import Watcher

#: The folder of the files that hold every version.
PRINT = "print"
#: pypdf builds a file in memory, which takes about 0.6 MB for each version.
VERSIONS_PER_FILE = 500

_NO_TYPST = (
    "PDFs need the typst package, which is not installed. It has no build for Windows on ARM. "
    "Use --format docx or --format html and print from there, or install qbank with an x64 Python."
)


def write(quiz: Quiz, folder: Path, watcher: Watcher) -> None:
    if not find_spec("typst"):
        raise InputError(_NO_TYPST)
    for name in (PAPERS, SOLUTIONS, PRINT):
        (folder / name).mkdir(parents=True, exist_ok=True)
    with results_of(partial(_write_version, quiz.plan, folder), quiz.versions) as results:
        for notes in watcher.each(results, len(quiz.versions), "Writing PDFs"):
            for note in notes:
                watcher.note(note)
    _write_for_printer(quiz, folder, watcher)


def _write_version(plan: Plan, folder: Path, version: Version) -> list[str]:
    """It returns notes for the instructor."""
    # This imports typst, which `write` must be able to do without.
    from question_bank.rendering.pdf.typesetting import typeset

    for paper in papers_of(plan, version):
        pdf, notes = typeset(paper)
        (folder / f"{paper.stem}.pdf").write_bytes(pdf)
    write_data_files(paper, folder)
    return notes


def _write_for_printer(quiz: Quiz, folder: Path, watcher: Watcher) -> None:
    starts = range(0, len(quiz.versions), VERSIONS_PER_FILE)
    for number, start in enumerate(starts, 1):
        versions = quiz.versions[start : start + VERSIONS_PER_FILE]
        for kind in (PAPERS, SOLUTIONS):
            paths = [folder / kind / f"{version.file_stem}.pdf" for version in versions]
            name = kind if number == 1 else f"{kind}-{number}"
            bind(watcher.each(paths, len(paths), f"Binding {name}"), folder / PRINT / f"{name}.pdf")
    if len(starts) > 1:
        watcher.note(
            f"A file in {PRINT}/ holds {VERSIONS_PER_FILE:,} versions at most. Print all "
            f"{len(starts)}, from {PAPERS}.pdf to {PAPERS}-{len(starts)}.pdf."
        )
