"""Pyodide, which is Python for browsers, at one version with known checksums."""

import hashlib
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from platformdirs import user_cache_path

from question_bank.errors import InputError
from question_bank.staging import staged
from question_bank.watcher import Watcher

VERSION = "314.0.8"
SOURCE = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_SECONDS_TO_WAIT = 30
_MOST_BYTES = 20_000_000
_OWN_COPY = f"Run 'npm install pyodide@{VERSION}', and give --runtime node_modules/pyodide."


def runtime_in(folder: Path) -> dict[str, bytes]:
    """Each file by its name."""
    for name in SHA256:
        if not _is_sound(folder / name):
            fault = "is not that of" if (folder / name).exists() else "is missing, so this is not"
            raise InputError(f"{folder / name} {fault} Pyodide {VERSION}. {_OWN_COPY}")
    return {name: (folder / name).read_bytes() for name in SHA256}


def downloaded_runtime(watcher: Watcher) -> dict[str, bytes]:
    """Only what the user's cache lacks is fetched."""
    cache = user_cache_path("qbank", appauthor=False) / f"pyodide-{VERSION}"
    if lacking := [name for name in SHA256 if not _is_sound(cache / name)]:
        watcher.note(f"Fetching Pyodide {VERSION} from {SOURCE} into {cache}.")
    for name in lacking:
        with staged(cache) as scratch:
            (scratch / name).write_bytes(_fetched(name))
            if not _is_sound(scratch / name):
                raise InputError(f"{SOURCE}{name} has the wrong checksum. {_OWN_COPY}")
    return runtime_in(cache)


def _fetched(name: str) -> bytes:
    try:
        with urlopen(SOURCE + name, timeout=_SECONDS_TO_WAIT) as reply:
            return bytes(reply.read(_MOST_BYTES))
    except (OSError, HTTPException) as error:
        raise InputError(f"{SOURCE}{name} cannot be fetched: {error}. {_OWN_COPY}") from None


def _is_sound(path: Path) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == SHA256[path.name]
