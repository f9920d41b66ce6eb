"""Letting one qbank at a time change a quiz folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from question_bank.quiz.key_file import KEY_FILE
from question_bank.watcher import Watcher

_LOCK_FILE = ".qbank.lock"


@contextmanager
def locked(folder: Path, watcher: Watcher) -> Iterator[None]:
    """Waits for its turn. The system frees the lock of a process that dies."""
    if not ((folder / KEY_FILE).is_file() and os.access(folder, os.W_OK)):
        yield  # There is no quiz here, or none that this user could change.
        return
    # Anyone may write the lock file, since colleagues may share the folder from other accounts.
    lock = FileLock(folder / _LOCK_FILE, mode=0o666)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        watcher.note(f"Another qbank is working in {folder}. Waiting for it to finish.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
