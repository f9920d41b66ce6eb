"""Responses as a learning system or an online form gives them."""

from collections.abc import Callable
from pathlib import Path

from question_bank.errors import InputError
from question_bank.lms import canvas_download, forms_download, moodle_download
from question_bank.lms.html_table import is_web_page, read_html_table
from question_bank.quiz.quiz import Quiz
from question_bank.quiz.sheet import Table, read_table
from question_bank.results.submission import Submission
from question_bank.watcher import Watcher

_Reader = Callable[[Table, Quiz, Watcher], list[Submission] | None]

#: How to know each download by its header, and how to read it.
_READERS: tuple[tuple[Callable[[list[str]], bool], _Reader], ...] = (
    (moodle_download.is_header, moodle_download.read),
    (canvas_download.is_header, canvas_download.read),
    (forms_download.is_header, forms_download.read),
)


def read_download(path: Path, quiz: Quiz, watcher: Watcher) -> list[Submission] | None:
    """A submission for each attempt, oldest first. None if the file is no such download."""
    if is_web_page(path):
        return _read_page(read_html_table(path), quiz, watcher)
    is_download = False

    def is_header(cells: list[str]) -> bool:
        nonlocal is_download
        is_known = any(knows(cells) for knows, _ in _READERS)
        is_download |= is_known
        return is_known

    try:
        table = read_table(path, is_header, "the header that the system wrote")
    except InputError:
        if is_download:
            raise
        return None
    read = next(read for knows, read in _READERS if knows(table.header.cells))
    return read(table, quiz, watcher)


def _read_page(table: Table, quiz: Quiz, watcher: Watcher) -> list[Submission]:
    if not moodle_download.is_header(table.header.cells):
        raise InputError(
            f"{table.path}: this web page is not a download of Moodle's responses. In the quiz's "
            "Results choose Responses, and download the table as 'HTML table'."
        )
    return moodle_download.read_page(table, quiz, watcher)
