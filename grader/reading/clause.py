"""The maths in one clause of an answer, provided that every word around it is understood."""

import re
from itertools import groupby
from typing import NamedTuple

from grader.reading.arithmetic import DIGITS, MATHS_WORD, NOT_ONE_NUMBER
from grader.reading.spelling import UnreadableError
from grader.reading.wording import WORD, QuestionWording, is_loaded, may_operate
from grader.reading.words import CONNECTIVES, LINKS, ORDINARY_NOUNS, VAGUE_UNITS
from grader.units.table import meanings_of

UNKNOWN_WORD = "it has a word that may change the number, so write the number alone"
UNKNOWN_UNIT = "it has a unit or a word that is not understood, so write the number alone"

_TOKEN = re.compile(rf"{DIGITS}|{MATHS_WORD}|(?P<word>{WORD}|°[CF]?)|\S", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d]|°")
#: A letter, alone or with digits or a subscript: k, x2, v_0.
_SYMBOL = re.compile(r"[A-Za-zα-ω](?:[\d_]\w*)?|[A-Za-z]+(?:2|_\w+)")
_CAPITALS = re.compile(r"[A-Z]{2,5}")
#: After a number, these make a product, a ratio or a sum of it and a symbol.
_OPERATING = frozenset("of by per to and".split())


class _Token(NamedTuple):
    text: str
    is_word: bool
    #: Whether it follows the token before with no space.
    touches: bool


def maths_in(clause: str, ending: str, wording: QuestionWording) -> list[str]:
    """Each stretch of maths. `ending` is the mark that closes the clause, such as "=" or ","."""
    if not _LETTER.search(clause):
        maths = " ".join([found[0] for found in _TOKEN.finditer(clause)])
        return [maths] if maths.strip("()' ") else []
    tokens = [
        _Token(found[0], bool(found["word"]), clause[: found.start()][-1:].strip() != "")
        for found in _TOKEN.finditer(clause)
    ]
    if ending == "=" and _is_in_symbols(tokens, wording):
        return []
    label = _label_length(tokens, ending)
    for index, token in enumerate(tokens):
        if token.is_word and not _is_understood(tokens, index, index < label, wording):
            raise UnreadableError(UNKNOWN_UNIT if wording.unit else UNKNOWN_WORD)
        if token.text == "(" and token.touches and tokens[index - 1].is_word:
            raise UnreadableError(NOT_ONE_NUMBER)  # In f(3) the 3 is no answer.
        if index and token.text in "+-" and tokens[index - 1].is_word:
            _check_sign(tokens[index - 1], token, tokens[index + 1 :])
    stretches = [
        " ".join([token.text.lower() for token in run])
        for is_word, run in groupby(tokens, key=lambda token: token.is_word)
        if not is_word
    ]
    return [maths for maths in stretches if maths.strip("()' ")]


def is_neutral(word: str) -> bool:
    word = word.lower()
    return word in CONNECTIVES or not ORDINARY_NOUNS.isdisjoint([word, word.removesuffix("s")])


def _is_in_symbols(tokens: list[_Token], wording: QuestionWording) -> bool:
    """Whether the left of an equals sign is one name, or working such as 1 - PV/FV."""
    words = [token.text for token in tokens if token.is_word]
    if len(tokens) == len(words) == 1:
        return not is_loaded(words[0])
    operates = any(token.text in "+-*/^" or (token.is_word and token.touches) for token in tokens)
    names = [word for word in words if not is_neutral(word)]
    return operates and bool(names) and all(_is_variable(name, wording) for name in names)


def _is_variable(word: str, wording: QuestionWording) -> bool:
    """Up to three letters may be a product, as in mgh."""
    return _is_label(word, wording) or (len(word) <= 3 and not is_loaded(word))


def _label_length(tokens: list[_Token], ending: str) -> int:
    """How many tokens name the answer: those up to the last link or symbol ahead of any maths."""
    words = next((i for i, token in enumerate(tokens) if not token.is_word), len(tokens))
    if ending in ("=", ":") and not any(token.text[-1].isdigit() for token in tokens[words:]):
        return len(tokens)
    closers = [
        index + 1
        for index, token in enumerate(tokens[:words])
        if token.text.lower() in LINKS or _is_symbol(token.text.partition("-")[0])
    ]
    return max(closers, default=0)


def _is_understood(
    tokens: list[_Token], index: int, in_label: bool, wording: QuestionWording
) -> bool:
    word = tokens[index].text
    if in_label:
        return _is_label(word, wording)
    earlier = tokens[:index]
    follows_maths = any(not token.is_word and token.text != "(" for token in earlier)
    is_next_to_maths = follows_maths and not earlier[-1].is_word and earlier[-1].text != "("
    if _is_stray_unit(word, wording) and not wording.names_the_answer(word):
        is_rate = bool(earlier) and earlier[-1].text.lower() in ("per", "a", "an", "each")
        name = " ".join([token.text for token in tokens[index : index + 3]])
        is_in_name = " of " in name and wording.has_phrase(name)  # As in "degrees of arc".
        return is_in_name or (is_rate and wording.speaks_of_each(word))
    if follows_maths and _names_what_is_counted(word, wording):
        return True
    if wording.unit and is_next_to_maths and earlier[-1].text[-1].isdigit():
        # A word in the unit's own place may be another unit, or another thing that is counted.
        is_word = len(word) > 1 and not tokens[index].touches
        return is_word and (word.lower() == "or" or is_neutral(word))
    if is_next_to_maths and tokens[index].touches:
        return False
    if word.lower() == "or":
        return True  # The caller sees to it that both sides say the same.
    if _is_symbol(word) or (len(word) == 1 and index == len(tokens) - 1):
        before = {token.text.lower() for token in earlier[-2:]}
        is_operand = is_next_to_maths or (follows_maths and not before.isdisjoint(_OPERATING))
        return _is_symbol(word) and not is_operand
    return is_neutral(word) or (not may_operate(word) and wording.is_english and wording.has(word))


def _is_label(word: str, wording: QuestionWording) -> bool:
    if is_neutral(word):
        return True
    if is_loaded(word):
        return False
    if _is_symbol(word) or _CAPITALS.fullmatch(word):
        return True
    if wording.has_word_starting(word.lower()) or wording.has(word):
        return True
    return "-" in word and all(_is_label(piece, wording) for piece in word.split("-"))


def _is_symbol(word: str) -> bool:
    return not is_neutral(word) and _SYMBOL.fullmatch(word) is not None


def _is_stray_unit(word: str, wording: QuestionWording) -> bool:
    """A unit that is not directly after its number. One letter may as well be a symbol."""
    return (
        (len(word) > 1 or bool(wording.unit)) and not is_neutral(word) and bool(meanings_of(word))
    )


def _names_what_is_counted(word: str, wording: QuestionWording) -> bool:
    if wording.unit:
        return word.lower() in VAGUE_UNITS and wording.unit.label == "%"
    return word.lower() in VAGUE_UNITS or (len(word) > 1 and word in wording.counted)


def _check_sign(word: _Token, sign: _Token, rest: list[_Token]) -> None:
    """In "is -3" the minus is a sign. In "n - 1" or "Answer - 3" it may be something else."""
    is_sign = not sign.touches and rest and rest[0].touches
    if not is_sign or word.text.lower() not in CONNECTIVES | {"answer", "ans", "or"}:
        raise UnreadableError(NOT_ONE_NUMBER)
