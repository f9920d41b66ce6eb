"""Telling a student how their text will be read, before they give it as their answer."""

from grader.key import Key
from grader.reading.spelling import UnreadableError, is_blank
from question_bank.drill.answer_kinds import answer_kind


def how_it_reads(key: Key, text: str, question: str = "") -> str:
    """Both readings are given where there are two: choosing between them would need the key."""
    if reason := why_unreadable(key, text, question):
        return f"Not readable yet: {reason}"
    readings = dict.fromkeys(_readings(key, text, question))
    return f"Read as {' or '.join(readings)}" if readings else ""


def why_unreadable(key: Key, text: str, question: str) -> str:
    try:
        _readings(key, text, question)
    except UnreadableError as reason:
        return str(reason).replace("`", "")
    return ""


def _readings(key: Key, text: str, question: str) -> list[str]:
    return [] if is_blank(text) else answer_kind(key).readings(text, question)
