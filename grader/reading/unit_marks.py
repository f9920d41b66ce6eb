"""Each unit that follows a number, replaced by one character that stands for its conversion.

The rest of the reader can then treat "9.8 m/s^2" as it treats "9.8", and still knows which number
had which unit.
"""

import re

from grader.reading.clause import is_neutral
from grader.reading.money import with_currency_after
from grader.reading.spelling import UnreadableError
from grader.reading.unit_evidence import by_evidence
from grader.reading.wording import QuestionWording
from grader.reading.words import EACH_PERIOD
from grader.units.asked import PERCENT, AskedUnit
from grader.units.conversion import SAME, Conversion, conversion
from grader.units.phrase import SIGNS, Phrase, phrases_at
from grader.units.table import PREFIXES, named

#: Marks come from a range of Unicode that is kept for private use.
MARK = "[\ue000-\ue3ff]"
_FIRST_MARK = 0xE000
Marks = dict[str, Conversion]

#: The end of a number. The 2 of a symbol such as x2 is none, but the 10 of 3x10 is one.
NUMBER = re.compile(r"(?:(?<!\w)|(?<=\dx))\d+(?:[.,]\d+)*(?:[eE][-+]?\d+)?(?: ?π)?\)*|π\)*")
_LEAD_IN = re.compile(r" ?\((?:in )?| in ")
#: In "kilo joules" the kilo is no kilogram.
_PREFIX_APART = re.compile(rf"(?i)({'|'.join(PREFIXES)}|centi)[ -]([a-z]+)")
_NEXT_WORD = re.compile(r" (?!or\b)([^\W\d]+)")
_IN_LABEL = re.compile(r"(?<=[^\W\d]) ?\((?:in )?|\b[Ii]n ")
#: A period that ends the statement of an amount, as in "5% p.a." and "$300 monthly".
_PERIOD_AFTER = re.compile(
    rf"(?<=[\w%{SIGNS}]) (p\.a\b\.?|{'|'.join(EACH_PERIOD)})(?= ?(?:$|[.,;(]))", re.IGNORECASE
)


def with_units_marked(text: str, wording: QuestionWording) -> tuple[str, Marks]:
    if re.search(MARK, text):
        raise UnreadableError("it has a character that means nothing")
    text = _PREFIX_APART.sub(lambda f: f[1] + f[2] if named(f[1] + f[2]) else f[0], text)
    text = _without_unit_in_label(with_currency_after(text), wording)
    if wording.unit.unit.is_counted if wording.unit else "%" in text:
        text = _PERIOD_AFTER.sub(lambda f: f" per {EACH_PERIOD.get(f[1].lower(), 'year')}", text)
        text = re.sub(r"(/ ?|\bper )mo\b", r"\1month", text)
    marks: Marks = {}
    pieces, start = [], 0
    while number := NUMBER.search(text, start):
        pieces.append(text[start : number.end()])
        start = number.end()
        if found := _unit_at(text, start, wording):
            mark = chr(_FIRST_MARK + len(marks))
            marks[mark], start = found
            pieces.append(mark)
    return "".join(pieces) + text[start:], marks


def _unit_at(text: str, start: int, wording: QuestionWording) -> tuple[Conversion, int] | None:
    """The unit's conversion, and where it ends. It may be written "5 N", "5 (N)" or "5 in N"."""
    asked = wording.unit
    lead = _LEAD_IN.match(text, start)
    closer = ")" if lead and "(" in lead[0] else ""
    for phrase in phrases_at(text, lead.end() if lead else start, asked.nouns if asked else ()):
        is_symbol = lead and not asked and phrase.end == lead.end() + 1  # As in "2.1 (s)".
        if is_symbol or not text.startswith(closer, phrase.end) or _is_arithmetic(phrase, asked):
            continue
        if _scales_another_noun(phrase, text):
            return None
        if found := _converted(phrase, asked, wording) if asked else by_evidence(phrase, wording):
            return found, phrase.end + len(closer)
    return None


def _scales_another_noun(phrase: Phrase, text: str) -> bool:
    """The million of "4 million workers" is not short for a million of the asked unit."""
    following = _NEXT_WORD.match(text, phrase.end)
    is_scale = any(not unit.dimension for unit, *_ in phrase.meanings)
    return is_scale and following is not None and not is_neutral(following[1])


def _is_arithmetic(phrase: Phrase, asked: AskedUnit | None) -> bool:
    """A percent sign belongs to its number, unless a unit such as percent per year is asked for."""
    if phrase.terms[0].word.lower() not in ("%", PERCENT, "per cent"):
        return False
    return not asked or asked.label == "%" or PERCENT not in dict(asked.unit.dimension)


def _converted(phrase: Phrase, asked: AskedUnit, wording: QuestionWording) -> Conversion | None:
    """The question may make "a year" part of its story and leave it out of its unit."""
    found = conversion(phrase, asked)
    if not found or not (found.fault or found.doubt):
        return found
    numerator, divisor = phrase.numerator, phrase.terms[-1].word
    amount = conversion(numerator, asked) if numerator else SAME if asked.unit.is_counted else None
    if not amount or amount.fault or not any(term.divides for term in phrase.terms):
        return found
    if asked.unit.is_counted and wording.speaks_of_each(divisor):
        return amount
    if asked.unit.is_counted or wording.asks_for_each(divisor):
        return Conversion(doubt=f"it gives a rate, and the question asks for {asked.in_words}")
    return found


def _without_unit_in_label(text: str, wording: QuestionWording) -> str:
    """In "force in mN = 527" the label changes the number."""
    asked = wording.unit
    for lead in _IN_LABEL.finditer(text) if asked else ():
        for phrase in phrases_at(text, lead.end(), asked.nouns if asked else ())[:1]:
            closing = r"\)" if "(" in lead[0] else ""
            rest = re.compile(rf"{closing}(?= ?(?:[=:,]|is\b))").match(text, phrase.end)
            if asked and rest and phrase.exact_units and not NUMBER.search(text[: lead.start()]):
                if conversion(phrase, asked) != SAME:
                    raise UnreadableError("its unit should follow its number")
                return f"{text[: lead.start()]} {text[rest.end() :]}".lstrip(" ,")
    return text
