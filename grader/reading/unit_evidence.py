"""Whether a typed unit can be passed over when the template names no unit.

Nothing is converted then, and nothing is called wrong. The unit stands only if the question's own
text shows it to be the unit of the answer.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from grader.reading.money import with_currency_after, with_dollars_kept
from grader.reading.spelling import respelled
from grader.reading.wording import QuestionWording
from grader.units.conversion import SAME, Conversion
from grader.units.phrase import Phrase, phrases_at
from grader.units.unit import MONEY, Dimension, Unit, families_by_word, family

_UNCHECKED = Conversion(doubt="its unit cannot be checked here, so write the number alone")
_AFTER_NUMBER = re.compile(r"\d\)?")
_STATED = re.compile(r"\b(?:in|en|how many|number of|many) (?:whole )?", re.IGNORECASE)
_ASKS = re.compile(r"\b(?:how|what|find|give|calculate|compute|estimate)\b", re.IGNORECASE)
#: The noun that is asked for comes ahead of these, as in "what is the ratio of the masses".
_PAST_THE_NOUN = re.compile(r"\b(?:of|on|in|to|for|by|at|if|when|after|does|do|per)\b|[,.?]")
_AN_AMOUNT = ((MONEY, 1),)


class _Shown(NamedTuple):
    #: The units that the asking sentence states, as in "in km/h" and "how many years".
    stated: list[Unit]
    #: Every unit in the question.
    used: list[Phrase]
    #: The families of what it asks for by name, as in "what is the force".
    named: set[Dimension]


def by_evidence(phrase: Phrase, wording: QuestionWording) -> Conversion | None:
    """None if the words spell a unit only loosely, and not one that the question shows."""
    shown = _shown(wording.question)
    units = phrase.exact_units or [meaning.unit for meaning in phrase.meanings]
    if len({unit.size for unit in units}) == 1 or phrase.exact_units:
        numerator = phrase.numerator
        if numerator and wording.speaks_of_each(phrase.terms[-1].word):
            units = units + [unit for unit in numerator.exact_units if unit.is_counted]
        if any(_is_shown(unit, phrase, shown) for unit in units):
            return SAME
    term, *others = phrase.terms
    is_one_word = not others and term.power == 1 and not term.divides
    if is_one_word and (wording.uses_as_noun(term.word) or wording.names_the_answer(term.word)):
        return SAME
    return _UNCHECKED if phrase.exact_units else None


def _is_shown(unit: Unit, phrase: Phrase, shown: _Shown) -> bool:
    if shown.stated:
        is_scale = not unit.dimension and any(unit.size == u.scale != 1 for u in shown.stated)
        return is_scale or unit in shown.stated
    kind = family(unit.dimension)
    alike = [p for p in shown.used if family(p.exact_units[0].dimension) == kind]
    if any(unit not in other.exact_units for other in alike):
        return False
    if kind == _AN_AMOUNT:  # Sums of money give a sum of money, unless something else is named.
        is_plain = unit.size == 1 and not any(p.exact_units[0].scale != 1 for p in shown.used)
        return (kind in shown.named and is_plain) or (bool(alike) and shown.named <= {kind})
    return kind in shown.named and (bool(alike) or _follows_from(unit, phrase, shown.used))


def _follows_from(unit: Unit, phrase: Phrase, used: list[Phrase]) -> bool:
    """Whether it is made of the question's units, as km/h is of km and hours, or all are SI."""
    own = {meaning.unit for other in used for term in other.terms for meaning in term.meanings[:1]}
    if all(term.meanings and term.meanings[0].unit in own for term in phrase.terms):
        return len({other.dimension for other in own}) == len(own)
    sizes = {other.size for other in own if other.dimension != (("rad", 1),)}
    return bool(sizes) and sizes | {unit.size} == {1}


@lru_cache(maxsize=512)
def _shown(question: str) -> _Shown:
    text = with_currency_after(respelled(with_dollars_kept(question)))
    asks = [found.start() for found in _ASKS.finditer(text)]
    # A last sentence such as "Give it in newtons" belongs to the sentence that asks.
    sentences = re.split(r"(?<=[.?!]) ", text)
    asking = " ".join(sentences[-2:] if sentences[-1].startswith("Give") else sentences[-1:])
    stated = [unit for phrase in _after(_STATED, asking) for unit in phrase.exact_units]
    used = _after(_AFTER_NUMBER, text) + _after(_STATED, text)
    head = _PAST_THE_NOUN.split(text[asks[-1] :].lower())[0] if asks else ""
    words = [word for word in head.split() if word in families_by_word()]
    return _Shown(stated, used, families_by_word()[words[-1]] if words else set())


def _after(lead: re.Pattern[str], text: str) -> list[Phrase]:
    """The longest unit that is spelt exactly, after each match."""
    found = [[p for p in phrases_at(text, m.end()) if p.exact_units] for m in lead.finditer(text)]
    return [phrases[0] for phrases in found if phrases]
