"""A unit made of words and symbols, such as "kg m/s^2" or "millions of dollars", in plain text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod

from grader.units.table import SCALES, SHORT_SCALES, Meaning, Spelt, meanings_of, named, table
from grader.units.unit import MONEY, NOUN, ONE, Unit

MAX_TERMS = 6
#: A phrase with more meanings than this is no unit that anybody meant.
_MAX_MEANINGS = 48
SIGNS = f"{MONEY}€£¥₹₪"
_PERIOD = r"(?:second|minute|hour|day|week|month|year)\b"
_JOIN = rf"(?P<per> ?/ ?\(?| ?per (?!cent)| (?:an?|each) (?={_PERIOD}))| ?\* ?|[-.]| of | ?"
_POWER = r" ?\^ ?\(-?[1-4]\)|(?: ?\^ ?)?-?[1-4](?![.,]?\d)| squared| cubed"
_POWER_WORDS = {"square": 2, "sq": 2, "squared": 2, "cubic": 3, "cubed": 3}
#: These spell units too, but in a sentence they are far likelier to be English.
_ENGLISH = frozenset("a am as Am As us um in".split())


@dataclass(frozen=True, slots=True)
class Term:
    word: str
    meanings: tuple[Meaning, ...]
    power: int
    #: Whether "/" or "per" stands directly ahead of it.
    divides: bool


@dataclass(frozen=True, slots=True)
class Phrase:
    terms: tuple[Term, ...]
    #: Where it ends in the text.
    end: int
    #: What it may mean, with the usual meaning first.
    meanings: tuple[Meaning, ...]

    @property
    def exact_units(self) -> list[Unit]:
        return [meaning.unit for meaning in self.meanings if meaning.spelt == Spelt.EXACTLY]

    @property
    def numerator(self) -> "Phrase | None":
        """For a rate such as dollars per year, the dollars."""
        count = next((index for index, term in enumerate(self.terms) if term.divides), 0)
        terms = self.terms[:count]
        return Phrase(terms, self.end, _meanings(terms)) if terms else None


def phrases_at(text: str, start: int, nouns: tuple[str, ...] = ()) -> list[Phrase]:
    """Each unit that begins at `start`, the longest first. `nouns` count as units too."""
    terms: list[Term] = []
    phrases, is_in_brackets = [], False
    while len(terms) < MAX_TERMS and (found := _term_pattern(nouns).match(text, start)):
        term = _term(found, terms, nouns)
        if not term:
            break
        terms.append(term)
        start = found.end()
        is_in_brackets = is_in_brackets or found["join"].endswith("(")
        if is_in_brackets and text.startswith(")", start):
            start, is_in_brackets = start + 1, False
        if not is_in_brackets and (meanings := _meanings(tuple(terms))):
            phrases.append(Phrase(tuple(terms), start, meanings))
    return phrases[::-1]


@lru_cache(maxsize=256)
def _term_pattern(nouns: tuple[str, ...]) -> re.Pattern[str]:
    several = [name for name in table().names if re.search("[ -]", name)]
    several += [noun for noun in nouns if not noun.isalpha()]
    spellings = [re.sub(r"s\b", "s?", re.escape(name)) for name in sorted(several, key=len)[::-1]]
    word = rf"(?:(?i:{'|'.join(spellings)})|° ?[CFcf]|[^\W\d_]+)(?![^\W\d]|['(])|[°%{SIGNS}]"
    return re.compile(
        rf"(?P<join>{_JOIN})(?:(?P<shape>square|sq|cubic) )?(?P<word>{word})"
        rf"(?P<power>{_POWER})?(?!\d)"
    )


def _term(found: re.Match[str], earlier: list[Term], nouns: tuple[str, ...]) -> Term | None:
    word, join = found["word"].replace("° ", "°"), found["join"]
    if not earlier and join.strip() and not found["per"]:
        return None
    if join == " of " and earlier[-1].word.lower().removesuffix("s") not in SCALES:
        return None
    is_last = not re.match(r" ?[\w(]", found.string[found.end() :])
    if word in _ENGLISH and not (is_last and word != "a"):
        return None
    if noun := next((noun for noun in nouns if _singular(noun) & _singular(word)), None):
        meanings = [Meaning(Unit(Fraction(1), ((NOUN + noun, 1),)))]
    else:
        meanings = meanings_of(word)
    if not meanings and (scale := SHORT_SCALES.get(word.lower())):
        meanings = [Meaning(named(scale)[0], Spelt.IN_ANOTHER_CASE)]
    if not meanings:
        return None
    written = (found["shape"] or found["power"] or "1").strip(" ^()")
    power = _POWER_WORDS.get(written) or int(written)
    return Term(word, tuple(meanings), power, divides=bool(found["per"]))


def _singular(noun: str) -> set[str]:
    """What the noun may be without a plural's ending."""
    noun = noun.lower()
    return {noun, noun.removesuffix("s"), noun.removesuffix("es"), re.sub("ies$", "y", noun)}


@lru_cache(maxsize=1024)
def _meanings(terms: tuple[Term, ...]) -> tuple[Meaning, ...]:
    terms = tuple(_with_one_currency(_with_short_scales(terms)))
    if prod([len(term.meanings) for term in terms]) > _MAX_MEANINGS:
        return ()
    first = terms[0]
    if len(terms) == 1 and first.power == 1 and not first.divides:  # A temperature keeps its zero.
        return tuple(
            [
                m if m.ahead == ONE else Meaning(m.ahead.times(m.unit), m.spelt)
                for m in first.meanings
            ]
        )
    # J/kg K usually divides by kelvins, but kg/s^2 m may well multiply by metres.
    below = [any(term.divides for term in terms[: index + 1]) for index in range(len(terms))]
    found = []
    for divisors in (below, [term.divides for term in terms]):
        for chosen in product(*[term.meanings for term in terms]):
            unit = ONE
            for term, meaning, divides in zip(terms, chosen, divisors, strict=True):
                sign = -1 if divides else 1
                unit = unit.times(meaning.ahead, sign).times(meaning.unit, sign * term.power)
            found.append(Meaning(unit, max([meaning.spelt for meaning in chosen])))
    return tuple(dict.fromkeys(found))


def _with_short_scales(terms: tuple[Term, ...]) -> Iterator[Term]:
    """The m of "$4.63m" and of "2m students" is a million."""
    for index, term in enumerate(terms):
        beside = [t for t in terms[max(0, index - 1) : index + 2] if not t.divides]
        scale = SHORT_SCALES.get(term.word.lower())
        if scale and not term.divides and any(_is(t, MONEY) or _is(t, NOUN) for t in beside):
            yield replace(term, meanings=(Meaning(named(scale)[0]),))
        else:
            yield term


def _with_one_currency(terms: Iterator[Term]) -> Iterator[Term]:
    """In "$5 USD" the second says which dollars. "$5 euros" is left with no meaning."""
    listed = list(terms)
    money = [term for term in listed if _is(term, MONEY) and not term.divides]
    for term in listed:
        if len(money) < 2 or not any(term is other for other in money):
            yield term
        elif term is money[-1]:
            shared = [m for m in term.meanings if all(m in other.meanings for other in money)]
            agrees = term.meanings[0] in money[0].meanings
            yield replace(term, meanings=tuple(shared) if agrees else ())


def _is(term: Term, kind: str) -> bool:
    return any(meaning.unit.has(kind) for meaning in term.meanings[:1])
