"""Full ids such as regression/n-minus-k, and when a short id will do."""

from collections import Counter
from collections.abc import Iterable

from question_bank.errors import InputError

#: The subject of a template that lies in no bank.
OWN = "own"


def full_id(subject: str, name: str) -> str:
    return f"{subject}/{name}"


def skill_id(subject: str, skill: str) -> str:
    """A template's skill is its own subject's, unless it is written in full."""
    return skill if "/" in skill else full_id(subject, skill)


def subject_of(full: str) -> str:
    return full.partition("/")[0]


def short_id(full: str) -> str:
    return full.partition("/")[2]


def shortest_ids(full_ids: Iterable[str]) -> dict[str, str]:
    """What to call each: its short id, unless another of them has the same."""
    distinct = dict.fromkeys(full_ids)
    counts = Counter(map(short_id, distinct))
    return {full: full if counts[short_id(full)] > 1 else short_id(full) for full in distinct}


def find_id(name: str, full_ids: Iterable[str], kind: str) -> str | None:
    """The full id that a typed one means, or None. `kind` is a word for the message."""
    known = dict.fromkeys(full_ids)
    if name in known:
        return name
    found = [full for full in known if short_id(full) == name]
    if found[1:]:
        raise InputError(
            f"More than one subject has the {kind} '{name}'. Write {' or '.join(sorted(found))}."
        )
    return found[0] if found else None
