"""What a question's own text adds to the words that the reader understands."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from grader.reading.spelling import respelled, with_symbols_joined
from grader.reading.words import CHANGE, CONNECTIVES, DOWN, EACH_PERIOD, LOADED, OPERATIONS, UP
from grader.units.asked import AskedUnit, asked_unit
from grader.units.table import meanings_of

WORD = r"[^\W\d]\w*(?:['-][^\W\d]\w*)*"
#: Whether a question asks how far something rises, how far it falls, or for a signed change.
Change = Literal["rise", "fall", "signed"]

_WORDS = re.compile(WORD)
_ENGLISH = frozenset("the of is are what find and with has does how its which".split())
_AFTER_NUMBER = re.compile(rf"(?<![\w.])\d[\d.,]* ({WORD})")
_GIVEN = re.compile(rf"({WORD}) ?= ?(-?\d+(?:\.\d+)?)")
#: The start of each word that speaks of a period, as in "yearly" and "per annum".
_PERIODS = {period: period for period in ("minute", "hour", "day", "week", "month", "year")}
_PERIODS |= {"daily": "day", "annu": "year"}
#: From the word that asks to the end of its clause, as in "how much does it fall".
_ASKING = re.compile(
    r"\b(?:how|what|find|give|calculate|compute|estimate)\b(.*?)"
    r"(?=[,.?]|$|\b(?:if|when|after|before|that|given|from|following)\b)"
)
#: The first word of what is asked for, as in "find the pH" and "what is her monthly payment".
_FIRST_WORD_ASKED = re.compile(rf"(?: is| are| was)? (?:the|its|his|her|their|your) ({WORD})")


@dataclass(frozen=True)
class QuestionWording:
    """Each fact is worked out on first use, since most answers need none of them."""

    question: str
    #: The unit that is asked for, if the template names one.
    unit: AskedUnit | None = None

    @cached_property
    def _text(self) -> str:
        return with_symbols_joined(respelled(self.question))

    @cached_property
    def _asking(self) -> str:
        return "".join(_ASKING.findall(self._text.lower())[-1:])

    @cached_property
    def _first_word_asked(self) -> str:
        found = _FIRST_WORD_ASKED.match(self._asking)
        return found[1] if found else ""

    @cached_property
    def _words(self) -> set[str]:
        words = set(_WORDS.findall(self._text.lower()))
        return words.union(*[word.split("-") for word in words if "-" in word])

    @cached_property
    def _stems(self) -> set[str]:
        return {stem(word) for word in self._words | _initials(self._text) if not is_loaded(word)}

    @cached_property
    def counted(self) -> set[str]:
        """The words that follow a number in the question, as they are written."""
        return {word for word in _AFTER_NUMBER.findall(self._text) if not may_operate(word)}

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
        return _change_asked(self._asking)

    def has(self, word: str) -> bool:
        return stem(word) in self._stems

    def numbers(self, word: str) -> bool:
        """Whether the question gives numbers to several things of this name: plan 1 and plan 2."""
        found = re.findall(rf"\b{re.escape(word.lower())} (\d)\b(?![.,]\d)", self._text.lower())
        return len(set(found)) > 1 and not may_operate(word)

    def has_phrase(self, words: str) -> bool:
        return f" {words.lower()}" in self._text.lower()

    def uses_as_noun(self, word: str) -> bool:
        """Whether the question asks about "degrees of" something, with no number ahead of it."""
        return len(word) > 4 and bool(re.search(rf"[a-z] {re.escape(word)} of ", self._asking))

    def names_the_answer(self, word: str) -> bool:
        """In "find the pH", pH is no picohenry. One letter after a number may be a factor."""
        return not self.unit and len(word) > 1 and word.lower() == self._first_word_asked

    def speaks_of_each(self, word: str) -> bool:
        """Whether this is the question's only period, or it asks for "the monthly" something."""
        asks_by_period = self._first_word_asked in EACH_PERIOD
        return _is_only_period(word, self._asking if asks_by_period else self._text.lower())

    def asks_for_each(self, word: str) -> bool:
        return _is_only_period(word, self._asking)

    def has_word_starting(self, letters: str) -> bool:
        if len(letters) < 3:
            return False
        words = re.findall(rf"\b{re.escape(letters)}\w*", self.question.lower())
        return not all(map(is_loaded, words))


@lru_cache(maxsize=512)
def wording_of(question: str, unit: str = "") -> QuestionWording:
    return QuestionWording(question, asked_unit(unit) if unit else None)


def _is_only_period(word: str, text: str) -> bool:
    periods = {_PERIODS[found] for found in re.findall(rf"\b({'|'.join(_PERIODS)})", text)}
    units = {meanings_of(period)[0].unit for period in periods}
    return len(units) == 1 and any(meaning.unit in units for meaning in meanings_of(word))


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
    """Such as cm and com, if the text has "centre of mass"."""
    pairs = re.findall(r"\b(?=([a-z]{3,}) of ([a-z]{3,}))", text.lower())
    nouns = [pair for pair in pairs if CONNECTIVES.isdisjoint(pair)]
    return {f"{first[0]}{of}{second[0]}" for first, second in nouns for of in ("", "o")}


def _change_asked(clause: str) -> Change | None:
    words = set(_WORDS.findall(clause))
    rises, falls = bool(words & UP), bool(words & DOWN)
    if words & CHANGE:
        # "The effect of a fall" and "the fall in the gap" ask for opposite signs.
        return None if rises != falls else "signed"
    if rises and falls:
        return None
    return "rise" if rises else "fall" if falls else None
