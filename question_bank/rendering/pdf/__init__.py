"""The pdf format."""

from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from question_bank.errors import InputError
from question_bank.quiz.quiz import Plan, Quiz, Version
from question_bank.rendering.paper import PAPERS, SOLUTIONS, papers_of, write_data_files
from question_bank.rendering.parallel import results_of
from question_bank.rendering.pdf.binding import Binder, Booklet, booklet
from question_bank.watcher import Watcher

#: The folder of the two files that hold every version.
PRINT = "print"

_NO_TYPST = (
    "PDFs need the typst package, which is not installed. It has no build for Windows on ARM. "
    "Use --format docx or --format html and print from there, or install qbank with an x64 Python."
)


@dataclass(frozen=True, slots=True)
class _Printed:
    paper: Booklet
    solutions: Booklet
    notes: tuple[str, ...]


def write(quiz: Quiz, folder: Path, watcher: Watcher) -> None:
    if not find_spec("typst"):
        raise InputError(_NO_TYPST)
    for name in (PAPERS, SOLUTIONS, PRINT):
        (folder / name).mkdir(parents=True, exist_ok=True)
    with (
        (folder / PRINT / f"{PAPERS}.pdf").open("wb") as papers_file,
        (folder / PRINT / f"{SOLUTIONS}.pdf").open("wb") as solutions_file,
        results_of(partial(_write_version, quiz.plan, folder), quiz.versions) as results,
    ):
        papers, solutions = Binder(papers_file), Binder(solutions_file)
        for printed in watcher.each(results, len(quiz.versions), "Writing PDFs"):
            papers.add(printed.paper)
            solutions.add(printed.solutions)
            for note in printed.notes:
                watcher.note(note)
        papers.finish()
        solutions.finish()


def _write_version(plan: Plan, folder: Path, version: Version) -> _Printed:
    # This imports typst, which `write` must be able to do without.
    from question_bank.rendering.pdf.typesetting import typeset

    booklets = []
    for paper in papers_of(plan, version):
        pdf, notes = typeset(paper)
        (folder / f"{paper.stem}.pdf").write_bytes(pdf)
        booklets.append(booklet(pdf))
    write_data_files(paper, folder)
    return _Printed(booklets[0], booklets[1], tuple(notes))
