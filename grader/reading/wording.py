"""What a question's own text adds to the words that the reader understands."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from grader.reading.spelling import respelled, with_symbols_joined
from grader.reading.words import CHANGE, CONNECTIVES, DOWN, LOADED, OPERATIONS, UNIT_LETTERS, UP

WORD = r"[^\W\d]\w*(?:['-][^\W\d]\w*)*"
#: Whether a question asks how far something rises, how far it falls, or for a signed change.
Change = Literal["rise", "fall", "signed"]

_WORDS = re.compile(WORD)
_ENGLISH = frozenset("the of is are what find and with has does how its which".split())
_UNIT_AFTER_NUMBER = re.compile(rf"(?<![\w.])\d[\d.,]* ({WORD})")
_GIVEN = re.compile(rf"({WORD}) ?= ?(-?\d+(?:\.\d+)?)")
#: From the word that asks to the end of its clause, as in "how much does it fall".
_ASKING = re.compile(
    r"\b(?:how|what|find|give|calculate|compute|estimate)\b(.*?)"
    r"(?=[,.?]|$|\b(?:if|when|after|before|that|given|from|following)\b)"
)


@dataclass(frozen=True, slots=True)
class Wording:
    #: The stem of each word that can stand beside a number without altering it.
    stems: frozenset[str]
    #: The words that follow a number in the question, as they are written.
    units: frozenset[str]
    #: Each symbol that the question gives a value, in lower case, with that value.
    givens: frozenset[tuple[str, str]]
    #: In another language the reader cannot tell a noun from "not" or "minus".
    is_english: bool
    change: Change | None

    def has(self, word: str) -> bool:
        return stem(word) in self.stems

    def has_word_starting(self, letters: str) -> bool:
        return len(letters) >= 3 and any(known.startswith(letters) for known in self.stems)


@lru_cache(maxsize=512)
def wording_of(question: str) -> Wording:
    text = with_symbols_joined(respelled(question))
    words = {word.lower() for word in _WORDS.findall(text)}
    words |= {piece for word in words for piece in word.split("-")}
    units = {word for word in _UNIT_AFTER_NUMBER.findall(text) if not may_operate(word)}
    units |= {letter for name, letter in UNIT_LETTERS.items() if {name, f"{name}s"} & words}
    return Wording(
        stems=frozenset([stem(word) for word in words | _initials(text) if not is_loaded(word)]),
        units=frozenset(units),
        givens=frozenset(_GIVEN.findall(text.lower())),
        is_english=len(words & _ENGLISH) >= 2,
        change=_change_asked(text.lower()),
    )


def stem(word: str) -> str:
    """A word without its ending, so that "explains" matches "explained"."""
    return re.sub(r"(?<=\w{3})(?:'s|ing|ed|e|s)+$", "", word.lower())


def is_loaded(word: str) -> bool:
    """Whether the word is known to alter a number. A compound is judged by its last piece."""
    return word.lower().endswith("n't") or stem(word.rpartition("-")[2]) in _LOADED_STEMS


def may_operate(word: str) -> bool:
    """Whether the word may alter a number that it stands beside."""
    return is_loaded(word) or stem(word.rpartition("-")[2]) in _OPERATION_STEMS


_LOADED_STEMS = frozenset(map(stem, LOADED))
_OPERATION_STEMS = frozenset(map(stem, OPERATIONS))


def _initials(text: str) -> set[str]:
    """Such as df and dof, if the text has "degrees of freedom"."""
    pairs = re.findall(r"\b(?=([a-z]{3,}) of ([a-z]{3,}))", text.lower())
    nouns = [pair for pair in pairs if CONNECTIVES.isdisjoint(pair)]
    return {f"{first[0]}{of}{second[0]}" for first, second in nouns for of in ("", "o")}


def _change_asked(text: str) -> Change | None:
    clauses = _ASKING.findall(text)
    words = set(_WORDS.findall(clauses[-1])) if clauses else set()
    rises, falls = bool(words & UP), bool(words & DOWN)
    if words & CHANGE:
        # "The effect of a fall" and "the fall in the gap" ask for opposite signs.
        return None if rises != falls else "signed"
    if rises and falls:
        return None
    return "rise" if rises else "fall" if falls else None
