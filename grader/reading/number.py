"""Reading a number: bare, as arithmetic, or among words that are all understood."""

import re
from dataclasses import replace
from fractions import Fraction

from grader.reading.agreement import Quantity, agreed
from grader.reading.arithmetic import BARE, DIGITS, NOT_ONE_NUMBER, SIMPLE, Reading, value_of
from grader.reading.asides import without_asides, without_givens
from grader.reading.clause import maths_in
from grader.reading.direction import directed, split_direction
from grader.reading.money import with_dollars_kept
from grader.reading.numerals import with_points
from grader.reading.spelling import MAX_LENGTH, UnreadableError, plain, with_symbols_joined
from grader.reading.unit_marks import MARK, Marks, with_units_marked
from grader.reading.wording import QuestionWording, wording_of
from grader.units.asked import PERCENT, asked_unit
from grader.units.conversion import SAME, conversion

__all__ = ["Reading", "read_number"]

#: Maths and punctuation that are written in words or in other signs.
_RESPELLINGS = [
    (re.compile(pattern, re.IGNORECASE), meaning)
    for pattern, meaning in [
        (r"(?:per ?cent|pct|prozent|pour ?cent|por ?ciento)\b", "%"),
        (r"\b(?:minus|negative) (?=[\d.,])", "-"),
        (rf"(?<=[\d)]|{MARK}) ?x ?(?=[-\d(.])", "*"),
        (r"(?<![a-z])ln ?(\d+(?:\.\d+)?)(?![\d.,]| ?[\^/])", r" ln(\1)"),
        (r"[=-]+>", "="),
        (r"\b([a-z])\.([a-z])\b\.?", r"\1\2"),
        (r"\b(comes|came|works|worked|rounded) (?:out|off)\b", r"\1"),
        (r"(?<=[a-z]{2})\.(?= ?[a-z:=])|\.{2,}(?!\d)|\"", " "),
        (
            rf"(?<=[\d%]|{MARK}) - (?-i:(?=(?:a|[a-z]{{2,}}) [a-z]|[a-z]{{3,}}\b(?! ?[-+*/^=(])))",
            ", ",
        ),
    ]
]
#: Whatever the words, a text with one of these shapes is not one clear number.
_UNCLEAR = [
    (r"[<>≤≥≠±]|!=|=/=|\+/-", "it gives a range or a comparison, not one number"),
    (r"[^\W\d]\d*[.,]\d", "it has letters against its digits"),
    (r"(?<![\d.])\d+!", "its exclamation mark may mean a factorial"),
]
_NUMERAL_ALONE = re.compile(r"-?[0-9]{1,15}[.,][0-9]{1,15}%?")
#: In accounts, (35,000) and ($350) are negative amounts.
_ACCOUNTING = re.compile(
    r"^\W*?(?:[$€£] ?\(|\( ?[$€£]|\((?=[1-9]\d{0,2},\d{3}))[\d,. ]+\w*\)[\w\s]*$"
)
_IN_BRACKETS = re.compile(
    rf"(?:^|[=:a-z]) ?\( ?[\d.,]+ ?(?:%|{MARK})? ?\) ?(?:%|{MARK})?\.?$", re.IGNORECASE
)
_REMARK_IN_BRACKETS = re.compile(
    r"(?:(?<= )|^)\((?=[^()]*[^\W\dπ]|\s*\))([^()*/^+]*)\)(?= *(?:$|[.,;=]))"
)
#: A lone number, then its working in brackets, or after a dash its percentage.
_RESTATED = re.compile(
    rf"((?:^|[=:a-z] ?){BARE.pattern}{MARK}?)"
    rf"(?: \((?P<working>(?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)| - (?P<share>{DIGITS} ?%))\.?$",
    re.IGNORECASE,
)
_REPEATED = re.compile(rf"({BARE.pattern} ?{MARK}?) \( ({BARE.pattern} ?{MARK}?) \)")
#: A whole answer such as "k + 1 = 7" or "1 - p = 0.43".
_OFFSET_SYMBOL = re.compile(r"(?:\d+ ?[-+] ?([^\W\d]\w*)|([^\W\d]\w*) ?[-+] ?\d+) ?=[^=]*")
_CLAUSE = re.compile(rf"((?:{DIGITS}|[^=,;:.!?])*)([=,;:.!?]|$)")


def read_number(text: str, question: str = "", unit: str = "") -> list[Reading]:
    """One reading, or two where a comma may be a decimal mark or may group thousands.

    `question` is the text that the student saw, whose own words may label the number. `unit` is
    the one that is asked for, into which any other is converted.
    """
    if SIMPLE.fullmatch(text):
        return [value_of(text)]
    if _NUMERAL_ALONE.fullmatch(text):
        readings = [value_of(spelling) for spelling in with_points(text)]
    else:
        readings = _among_words(text, wording_of(question, unit))
    return [_with_percent_judged(reading, unit) for reading in readings]


def _among_words(text: str, wording: QuestionWording) -> list[Reading]:
    if _ACCOUNTING.search(text[: MAX_LENGTH + 1]):
        raise UnreadableError("its sign is unclear, so write a minus if it is negative")
    text = plain(text if len(text) > MAX_LENGTH else with_dollars_kept(text))
    text, marks = with_units_marked(without_asides(text, wording), wording)
    text = _respelled(text)
    readings, faults = [], []
    for spelling in with_points(text):
        try:
            readings.append(_one_answer(spelling, wording, marks))
        except UnreadableError as fault:
            faults.append(fault)
    if not readings:
        raise faults[0]
    if _IN_BRACKETS.search(text):
        return [replace(reading, bracketed=True) for reading in readings]
    return readings


def _with_percent_judged(reading: Reading, unit: str) -> Reading:
    """With no unit asked for, 54.1% is 0.541. It is not 0.541 newtons."""
    if not reading.percent or unit in ("", PERCENT):
        return reading
    found = conversion(asked_unit(PERCENT).phrase, asked_unit(unit)) or SAME
    if found.doubt:
        raise UnreadableError(found.doubt)
    decimals = (reading.decimals or 0) - 2
    typed = Reading(reading.value * 100, decimals, has_unit=True, unit_fault=found.fault)
    return typed.converted(found)


def _respelled(text: str) -> str:
    text = with_symbols_joined(text)
    for pattern, meaning in _RESPELLINGS:
        text = pattern.sub(meaning, text)
    for shape, reason in _UNCLEAR:
        if re.search(shape, text):
            raise UnreadableError(reason)
    return " ".join(text.split())


def _one_answer(text: str, wording: QuestionWording, marks: Marks) -> Reading:
    if BARE.fullmatch(text):
        return value_of(text)
    text, direction = split_direction(
        _with_offset_filled_in(without_givens(text, wording), wording)
    )
    quantities = [_quantity(maths, marks) for maths in _maths_in(text, wording)]
    alternatives = re.split(r"(?i)\bor\b", text)
    answer = agreed(quantities, exactly=len(alternatives) > 1)
    if len(alternatives) > len(quantities):
        raise UnreadableError("it leaves room for another answer")
    if direction:
        # A change of temperature is the same from whichever zero it is measured.
        change = answer.value - answer.conversion.shift
        unshifted = replace(answer.conversion, shift=Fraction(0))
        value = directed(change, direction, wording.change)
        return replace(answer, value=value, conversion=unshifted)
    return answer


def _with_offset_filled_in(text: str, wording: QuestionWording) -> str:
    """In "k + 1 = 7" the answer may be 7 or 6, unless the question gives k."""
    found = _OFFSET_SYMBOL.fullmatch(text)
    if not found:
        return text
    symbol = found[1] or found[2]
    values = [value for name, value in wording.givens if name == symbol.lower()]
    if len(values) != 1:
        raise UnreadableError("it may give the answer or an equation for it")
    return text.replace(symbol, f"({values[0]})", 1)


def _maths_in(text: str, wording: QuestionWording) -> list[str]:
    text = _RESTATED.sub(
        lambda found: f"{found[1]} ; {found['working'] or found['share'] or ''}", text
    )
    text = _REMARK_IN_BRACKETS.sub(r"; \1 ;", text).strip("= ")
    stretches: list[str] = []
    for clause, ending in _CLAUSE.findall(text):
        for maths in maths_in(clause, ending, wording) if clause else ():
            repeated = _REPEATED.fullmatch(maths)
            stretches += [repeated[1], repeated[3]] if repeated else [maths]
    if not stretches or not re.search(r"\w", text.rpartition("=")[2]):
        raise UnreadableError("it holds no number")
    return stretches


def _quantity(maths: str, marks: Marks) -> Quantity:
    units = [marks[mark] for mark in re.findall(MARK, maths)]
    if not units:
        return Quantity(value_of(maths.strip()))
    if re.search(rf"{MARK} [\^%\d]", maths):
        raise UnreadableError(NOT_ONE_NUMBER)
    reading = value_of(" ".join(re.sub(MARK, " ", maths).split()))
    if len(units) == 1 and re.search(rf"{MARK}$", maths):
        return Quantity(reading, units[0])
    return Quantity(replace(reading, decimals=None), inner=tuple(units))
