"""An assignment's templates and amendments, laid out as a quiz folder so that its readers serve."""

import hashlib
import io
import re
import threading
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

import yaml

from question_bank.authoring.template import Template
from question_bank.errors import InputError
from question_bank.files import write_text
from question_bank.quiz.quiz import Plan, Quiz
from question_bank.quiz.template_copies import Copies, copied_templates, write_copies
from question_bank.results.amendments import Amendments
from question_bank.results.amendments_file import AMENDMENTS, read_amendments

AmendmentKind = Literal["drop", "full_marks", "accept", "credit", "adopt", "rekey"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Amendment:
    """One entry of an amendments file."""

    kind: AmendmentKind
    #: A question or a part, such as q3 or q3a. A credit without one is for every question.
    question: str
    #: The accepted answer, the credited mistake, the adopted formula or the corrected template.
    text: str = ""
    share: float = 0.0
    made_by: str = ""


@dataclass(frozen=True, slots=True)
class ReadFolder:
    path: Path
    templates: list[Template]
    amendments: Amendments

    def plainly(self, error: InputError) -> InputError:
        """Without the names of scratch files, which mean nothing to the instructor."""
        return _plainly(error, self.path)


def packed_copies(templates: Sequence[Template]) -> bytes:
    content = io.BytesIO()
    with (
        TemporaryDirectory() as name,
        zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        write_copies(templates, Path(name))
        for path in sorted(Path(name).rglob("*")):
            archive.write(path, path.relative_to(name))
    return content.getvalue()


def lay_out(folder: Path, plan: Plan, copies: bytes, amendments: Sequence[Amendment]) -> None:
    with zipfile.ZipFile(io.BytesIO(copies)) as archive:
        archive.extractall(folder)
    spec: dict[str, Any] = {}
    for entry in amendments:
        if entry.kind == "rekey":
            spec.setdefault("rekey", {})[entry.question] = _corrected_file(folder, plan, entry)
        else:
            spec.setdefault(entry.kind, []).append(_in_file(entry))
    if spec:
        write_text(folder / f"{AMENDMENTS}.yaml", yaml.safe_dump(spec, allow_unicode=True))


def _in_file(entry: Amendment) -> object:
    if entry.kind == "accept":
        return {"question": entry.question, "answer": entry.text}
    if entry.kind == "adopt":
        return {"question": entry.question, "expression": entry.text, "share": entry.share}
    if entry.kind == "credit":
        where = {"question": entry.question} if entry.question else {}
        return {"mistake": entry.text, "share": entry.share} | where
    return entry.question


def _corrected_file(folder: Path, plan: Plan, entry: Amendment) -> str:
    """It lies beside the original, where it finds the same pictures and data."""
    question = next((q for q in plan.questions if f"q{q.number}" == entry.question), None)
    if question is None:
        raise InputError("Choose a whole question to re-key.")
    original = Copies(plan, folder).template(question).path
    corrected = original.with_stem(f"{original.stem}-corrected-{entry.question}")
    write_text(corrected, entry.text)
    return corrected.relative_to(folder.resolve()).as_posix()


def _plainly(error: InputError, folder: Path) -> InputError:
    start = re.escape(str(folder))
    text = re.sub(rf"{start}.{AMENDMENTS}\.yaml, line \d+: ", "", str(error))
    text = re.sub(rf"{start}\S*?\.yaml", "The template", text)
    return InputError(text[:1].upper() + text[1:])


class QuizFolders:
    """A server's own cache of them. It can be lost at any time."""

    def __init__(self, scratch: Path) -> None:
        self._scratch, self._lock = scratch.resolve(), threading.Lock()
        self._read: dict[str, ReadFolder] = {}

    def read(
        self, plan: Plan, amendments: Sequence[Amendment], copies: Callable[[], bytes]
    ) -> ReadFolder:
        name = hashlib.sha256(repr((plan.seed, amendments)).encode()).hexdigest()[:16]
        with self._lock:
            if name not in self._read:
                folder = self._scratch / name
                try:
                    lay_out(folder, plan, copies(), amendments)
                    amended = read_amendments(folder, Quiz(plan, ()))
                    self._read[name] = ReadFolder(folder, copied_templates(plan, folder), amended)
                except InputError as error:
                    raise _plainly(error, folder) from None
            return self._read[name]
