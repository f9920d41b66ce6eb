"""The words for an answer that one or more mistakes give."""

from grader.key import Mistake


def explanation(mistakes: list[Mistake]) -> str:
    return " Another mistake gives the same: ".join([mistake.why for mistake in mistakes])
