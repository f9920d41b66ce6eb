"""Recognising another program's file of questions, given where a YAML file is expected."""

import re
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
    "a GIFT file": r"^(\$CATEGORY:|::[^\n]*::)|\{\s*([=~#][^{}]*|T|F|TRUE|FALSE)\}",
}
_BY_SUFFIX = {
    ".rmd": "an R/exams exercise",
    ".rnw": "an R/exams exercise",
    ".gift": "a GIFT file",
}
#: LaTeX in a template can look like GIFT, so a file with one of our own keys is always YAML.
_OWN_KEY = re.compile(
    r"^\W{0,3}(question|questions|formula|parameters|answer|parts)[\"']?:|\A\s*[-{\[]\s*[\"{]", re.M
)
_START = 20_000


def refuse_other_kind(path: Path, content: bytes) -> None:
    """For a file that could not be used, say what it is, if it is no YAML of ours at all."""
    if kind := _BY_SUFFIX.get(path.suffix.lower()) or _kind_of(content):
        raise InputError(
            f"{path}: this is {kind}. qbank reads only its own YAML files, and cannot import "
            "this one. Run 'qbank new NAME' for a template to copy a question into."
        )


def _kind_of(content: bytes) -> str | None:
    text = content[:_START].removeprefix(b"\xef\xbb\xbf").decode("latin-1")
    if _OWN_KEY.search(text) and not text.lstrip().startswith(("<", "PK")):
        return None
    flags = re.MULTILINE | re.IGNORECASE
    return next((kind for kind, sign in _SIGNS.items() if re.search(sign, text, flags)), None)
