"""Recognising another program's file of questions, given where a YAML file is expected."""

import re
from codecs import BOM_UTF8
from pathlib import Path

from question_bank.errors import InputError

#: Each is tried on the start of the file, in this order.
_SIGNS = {
    "a zip archive, such as a QTI package or a Word document": r"\APK\x03\x04",
    "a compressed archive, such as a Moodle backup": r"\A\x1f\x8b",
    "a PDF": r"\A%PDF-",
    "a Moodle XML file": r"\A\s*<(?s:.*)(?<=<)quiz[\s>]",
    "a QTI file": r"\A\s*<(?s:.*)(?<=<)(questestinterop|(qti-)?assessment-?(item|test)|manifest)\b",
    "an XML or HTML file": r"\A\s*<[?!a-z]",
    "an R/exams exercise": r"^Meta-information\s*\n=+|^%+ *\\exsolution\{|^exsolution:",
    "a GIFT file": r"^(\$CATEGORY:|::[^\n]*::)",
}
_BY_SUFFIX = {
    ".rmd": "an R/exams exercise",
    ".rnw": "an R/exams exercise",
    ".gift": "a GIFT file",
}
#: A GIFT question needs no title, only its answers in braces. LaTeX in YAML can look the same.
_GIFT_ANSWERS = re.compile(r"\{\s*([=~#][^{}]*|T|F|TRUE|FALSE)\}")
_OWN_SUFFIXES = (".yaml", ".yml", ".json")
_START = 20_000


def refuse_other_kind(path: Path, content: bytes) -> None:
    """For a file that could not be used, say what it is, if it is no YAML of ours at all."""
    if kind := _BY_SUFFIX.get(path.suffix.lower()) or _kind_of(path, content):
        raise InputError(
            f"{path}: this is {kind}. qbank reads only its own YAML files, and cannot import "
            "this one. Run 'qbank new NAME' for a template to copy a question into."
        )


def _kind_of(path: Path, content: bytes) -> str | None:
    text = content[:_START].removeprefix(BOM_UTF8).decode("latin-1")
    for kind, sign in _SIGNS.items():
        if re.search(sign, text, re.MULTILINE | re.IGNORECASE):
            return kind
    is_gift = path.suffix.lower() not in _OWN_SUFFIXES and _GIFT_ANSWERS.search(text)
    return _BY_SUFFIX[".gift"] if is_gift else None
