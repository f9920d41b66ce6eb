"""Telling a student how their text will be read, before they give it as their answer."""

from grader.key import Key
from grader.reading.spelling import UnreadableError, is_blank
from question_bank.drill.answer_kinds import answer_kind
from question_bank.drill.records import AskedQuestion
from question_bank.model.item import Part


def how_it_reads(key: Key, text: str, question: str = "") -> str:
    """Both readings are given where there are two: choosing between them would need the key."""
    try:
        readings = dict.fromkeys(_readings(key, text, question))
    except UnreadableError as reason:
        return f"Not readable yet: {reason}".replace("`", "")
    return f"Read as {' or '.join(readings)}" if readings else ""


def why_unreadable(question: AskedQuestion, part: Part, text: str) -> str:
    """A sentence, or nothing if it can be read. It tells nothing of the key."""
    try:
        _readings(part.key, text, question.item.asking(part))
    except UnreadableError as reason:
        return f"This cannot be marked yet: {reason}.".replace("`", "")
    return ""


def _readings(key: Key, text: str, question: str) -> list[str]:
    return [] if is_blank(text) else answer_kind(key).readings(text, question)
