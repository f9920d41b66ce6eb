"""What a question's own text adds to the words that the reader understands."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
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


@dataclass(frozen=True)
class Wording:
    """Each fact is worked out on first use, since most answers need none of them."""

    question: str

    @cached_property
    def _text(self) -> str:
        return with_symbols_joined(respelled(self.question))

    @cached_property
    def _words(self) -> set[str]:
        words = set(_WORDS.findall(self._text.lower()))
        return words.union(*[word.split("-") for word in words if "-" in word])

    @cached_property
    def _stems(self) -> set[str]:
        return {stem(word) for word in self._words | _initials(self._text) if not is_loaded(word)}

    @cached_property
    def units(self) -> set[str]:
        """The words that follow a number in the question, as they are written."""
        found = {word for word in _UNIT_AFTER_NUMBER.findall(self._text) if not may_operate(word)}
        return found | {letter for name, letter in UNIT_LETTERS.items() if self.has(name)}

    @cached_property
    def givens(self) -> set[tuple[str, str]]:
        """Each symbol that the question gives a value, in lower case, with that value."""
        return set(_GIVEN.findall(self._text.lower()))

    @cached_property
    def is_english(self) -> bool:
        """In another language the reader cannot tell a noun from "not" or "minus"."""
        return len(self._words & _ENGLISH) >= 2

    @cached_property
    def change(self) -> Change | None:
        return _change_asked(self._text.lower())

    def has(self, word: str) -> bool:
        return stem(word) in self._stems

    def has_word_starting(self, letters: str) -> bool:
        if len(letters) < 3:
            return False
        words = re.findall(rf"\b{re.escape(letters)}\w*", self.question.lower())
        return not all(map(is_loaded, words))


@lru_cache(maxsize=512)
def wording_of(question: str) -> Wording:
    return Wording(question)


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """A word without its ending, so that "explains" matches "explained"."""
    return re.sub(r"(?<=\w{3})(?:'s|ing|ed|e|s)+$", "", word.lower())


@lru_cache(maxsize=4096)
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
