"""The unit that a template asks for: what it means, and how it is printed."""

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import lru_cache

from grader.reading.spelling import respelled
from grader.units.phrase import SIGNS, Phrase, phrases_at
from grader.units.table import SCALES, SHORT_SCALES, meanings_of, named, table
from grader.units.unit import MONEY, NOUN, Unit

MAX_LENGTH = 60
PERCENT = "percent"

_SCALE = "|".join(SCALES)
_SUPERSCRIPTS = str.maketrans("1234-", "¹²³⁴⁻")
_WORD = r"[^\W\d_]+"
_NOUN = re.compile(rf"{_WORD}(?:[ -]{_WORD})*")
#: What a student would take in more ways than one, and what to write instead.
_UNCLEAR = {
    "pound": "'pounds sterling', 'lb' or 'lbf'",
    "ton": "'tonnes'",
    "mn": "'million' or 'mN'",
}


class UnitError(ValueError):
    """A template's unit is neither known nor a plain noun."""


@dataclass(frozen=True, slots=True)
class AskedUnit:
    #: As it follows a number: "m/s²", "million dollars".
    label: str
    #: As it follows "in": "newtons", "millions of dollars".
    in_words: str
    phrase: Phrase
    unit: Unit
    nouns: tuple[str, ...]

    @property
    def is_noun(self) -> bool:
        return len(self.phrase.terms) == 1 and self.unit.has(NOUN)

    def after(self, number: str) -> str:
        """The number with its unit."""
        label = self.label
        if number == "1" and label.endswith("s") and named(label) and named(label[:-1]):
            label = label[:-1]
        return f"{number}{'' if label in ('%', '°') else ' '}{label}"


def label_of(unit: str) -> str:
    return asked_unit(unit).label if unit else ""


def with_unit(number: str, unit: str) -> str:
    return asked_unit(unit).after(number) if unit else number


@lru_cache(maxsize=256)
def asked_unit(written: str) -> AskedUnit:
    """`written` is the template's `unit`, which is all that a key stores."""
    if len(written) > MAX_LENGTH:
        raise UnitError(f"a unit may have up to {MAX_LENGTH} characters.")
    text = _in_usual_order(respelled(written.replace("\\$", "$").replace("$", MONEY)))
    text, is_difference = re.subn(r" difference$", "", text)
    text, is_noun = re.subn(r"^number of ", "", text)
    nouns = (text,) if is_noun and _NOUN.fullmatch(text) else _nouns_in(text)
    phrase = next(iter(phrases_at(text, 0, nouns)), None)
    if not phrase or phrase.end < len(text) or not phrase.exact_units:
        raise UnitError(_unknown(text))
    unit = phrase.exact_units[0]
    if is_difference:
        unit = replace(unit, zero=None)
    label = _label(text)
    in_words = table().name_of_symbol.get(text) or re.sub(rf"^({_SCALE}) ", r"\1s of ", label)
    in_words = re.sub(rf"^({_SCALE})$", r"\1s", in_words).replace("%", PERCENT)
    return AskedUnit(label, in_words, phrase, unit, nouns)


def _in_usual_order(text: str) -> str:
    """Both "$m" and "millions of $" become "million dollars"."""
    text = re.sub(r"^1 ?/ ?", "per ", text)
    text = re.sub(rf"\b({_SCALE})s\b(?: of\b)?", r"\1", text)
    if found := re.match(rf"([{SIGNS}]|[A-Z]{{3}}(?= )) ?({_WORD})\b", text):
        scale = SHORT_SCALES.get(found[2].lower(), found[2])
        text = f"{scale} {found[1]}{text[found.end() :]}" if scale in SCALES else text
    return re.sub(f"[{SIGNS}]", lambda sign: table().name_of_symbol[sign[0]], text)


def _nouns_in(text: str) -> tuple[str, ...]:
    """The pieces that are no units, as in "million students" and "dollars per share"."""
    nouns = []
    for piece in re.split(r" per | ?/ ?", re.sub(rf"^(?:{_SCALE}) ", "", text)):
        if advice := _UNCLEAR.get(piece.removesuffix("s")):
            raise UnitError(f"'{piece}' can mean several units. Write {advice}.")
        is_unit = any(phrase.end == len(piece) for phrase in phrases_at(piece, 0))
        if not is_unit and _is_plain_noun(piece):
            nouns.append(piece)
    return tuple(nouns)


def _is_plain_noun(text: str) -> bool:
    """Neither a symbol, nor a misspelt unit, nor a unit with a remark such as "kg of water"."""
    if not _NOUN.fullmatch(text):
        return False
    words = re.findall(_WORD, text)
    looks_like_symbol = text.isascii() and not re.fullmatch(r"(?=.*[aeiouy]).[a-z -]{2,}", text)
    is_like_unit = any(meanings_of(word) or _nearest_name(word) for word in words)
    return not looks_like_symbol and not is_like_unit


def _nearest_name(word: str) -> str:
    names = [name for name in table().names if name[0] == word[0].lower()]
    return "".join(get_close_matches(word.lower(), names, n=1, cutoff=0.87))


def _unknown(text: str) -> str:
    guesses = [_guess(word) for word in re.findall(_WORD, text)]
    guess = next(filter(None, guesses), "")
    return (
        f"'{text}' is not a unit that is known.{f' Did you mean {guess}?' * bool(guess)} Write a "
        "unit such as N, km/h or million dollars. For things that are counted, write a plain "
        "noun, or 'number of' and the noun."
    )


def _guess(word: str) -> str:
    if word in table().symbols or named(word) or word in ("of", "per"):
        return ""
    symbols = table().symbols
    guesses = [symbol for symbol in symbols if symbol.lower() == word.lower()]
    halves = [(word[:cut], word[cut:]) for cut in range(1, len(word))]
    guesses += [f"{first} {second}" for first, second in halves if {first, second} <= set(symbols)]
    return " or ".join(guesses) or _nearest_name(word)


def _label(text: str) -> str:
    """It holds nothing that Markdown would take for markup."""
    if text.lower() in ("%", PERCENT, "per cent"):
        return "%"
    text = re.sub(r" ?\* ?", "·", text).replace("%", PERCENT)
    text = re.sub(r"\b(?:deg|o)([CF])\b", r"°\1", text)
    power = r" ?\^ ?\((-?\d)\)|(?: ?\^ ?)?(-?\d)"
    return re.sub(power, lambda found: (found[1] or found[2]).translate(_SUPERSCRIPTS), text)
