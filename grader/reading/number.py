"""Reading a number: bare, as arithmetic, or among words that are all understood."""

import re
from dataclasses import replace
from fractions import Fraction

from grader.reading.arithmetic import BARE, DIGITS, SIMPLE, Reading, value_of
from grader.reading.asides import without_asides, without_currency, without_givens
from grader.reading.clause import maths_in
from grader.reading.direction import directed, split_direction
from grader.reading.numerals import with_points
from grader.reading.spelling import MAX_LENGTH, UnreadableError, plain, with_symbols_joined
from grader.reading.wording import Wording, wording_of
from grader.rounding import rounded, within

__all__ = ["Reading", "read_number"]

#: Maths and punctuation that are written in words or in other signs.
_RESPELLINGS = [
    (re.compile(pattern, re.IGNORECASE), meaning)
    for pattern, meaning in [
        (r"(?:per ?cent|pct|prozent|pour ?cent|por ?ciento)\b", "%"),
        (r"\b(?:minus|negative) (?=[\d.,])", "-"),
        (r"(?<=[\d)]) ?x ?(?=[-\d(.])", "*"),
        (r"(?<![a-z])ln ?(\d+(?:\.\d+)?)(?![\d.,]| ?[\^/])", r" ln(\1)"),
        (r"[=-]+>", "="),
        (r"\b([a-z])\.([a-z])\b\.?", r"\1\2"),
        (r"\b(comes|came|works|worked|rounded) (?:out|off)\b", r"\1"),
        (r"(?<=[a-z]{2})\.(?= ?[a-z:=])|\.{2,}(?!\d)|\"", " "),
        (r"(?<=[\d%]) - (?-i:(?=(?:a|[a-z]{2,}) [a-z]|[a-z]{3,}\b(?! ?[-+*/^=(])))", ", "),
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
_ACCOUNTING = re.compile(r"^\W*?(?:[$€£] ?\(|\( ?[$€£]|\((?=[1-9]\d{0,2},\d{3}))[\d,. ]+\)\s*$")
_IN_BRACKETS = re.compile(r"(?:^|[=:a-z]) ?\( ?[\d.,]+ ?%? ?\) ?%?\.?$", re.IGNORECASE)
_REMARK_IN_BRACKETS = re.compile(
    r"(?:(?<= )|^)\((?=[^()]*[^\W\dπ]|\s*\))([^()*/^+]*)\)(?= *(?:$|[.,;=]))"
)
#: A lone number, then its working in brackets, or after a dash its percentage.
_RESTATED = re.compile(
    rf"((?:^|[=:a-z] ?){BARE.pattern})"
    rf"(?: \((?P<working>(?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)| - (?P<share>{DIGITS} ?%))\.?$",
    re.IGNORECASE,
)
_REPEATED = re.compile(rf"({BARE.pattern}) \( ({BARE.pattern}) \)")
#: A whole answer such as "k + 1 = 7" or "1 - p = 0.43".
_OFFSET_SYMBOL = re.compile(r"(?:\d+ ?[-+] ?([^\W\d]\w*)|([^\W\d]\w*) ?[-+] ?\d+) ?=[^=]*")
_CLAUSE = re.compile(rf"((?:{DIGITS}|[^=,;:.!?])*)([=,;:.!?]|$)")


def read_number(text: str, question: str = "") -> list[Reading]:
    """One reading, or two where a comma may be a decimal mark or may group thousands.

    `question` is the text that the student saw, whose own words may label the number.
    """
    if SIMPLE.fullmatch(text):
        return [value_of(text)]
    if _NUMERAL_ALONE.fullmatch(text):
        return [value_of(spelling) for spelling in with_points(text)]
    if _ACCOUNTING.search(text[: MAX_LENGTH + 1]):
        raise UnreadableError("its sign is unclear, so write a minus if it is negative")
    text = _respelled(plain(without_currency(text)))
    readings, faults = [], []
    for spelling in with_points(text):
        try:
            readings.append(_one_answer(spelling, question))
        except UnreadableError as fault:
            faults.append(fault)
    if not readings:
        raise faults[0]
    if _IN_BRACKETS.search(text):
        return [replace(reading, bracketed=True) for reading in readings]
    return readings


def _respelled(text: str) -> str:
    text = with_symbols_joined(without_asides(text))
    for pattern, meaning in _RESPELLINGS:
        text = pattern.sub(meaning, text)
    for shape, reason in _UNCLEAR:
        if re.search(shape, text):
            raise UnreadableError(reason)
    return " ".join(text.split())


def _one_answer(text: str, question: str) -> Reading:
    """Every number in the text must be the same answer. The most precise bare one stands."""
    if BARE.fullmatch(text):
        return value_of(text)
    wording = wording_of(question)
    text, direction = split_direction(
        _with_offset_filled_in(without_givens(text, wording), wording)
    )
    readings = _numbers_in(text, wording)
    answer = max(reversed(readings), key=lambda r: -1 if r.decimals is None else r.decimals)
    alternatives = re.split(r"(?i)\bor\b", text)
    if not all(_agrees(reading, answer, len(alternatives) > 1) for reading in readings):
        raise UnreadableError("it holds two different answers")
    if len(alternatives) > len(readings):
        raise UnreadableError("it leaves room for another answer")
    if direction:
        return replace(answer, value=directed(answer.value, direction, wording.change))
    return answer


def _with_offset_filled_in(text: str, wording: Wording) -> str:
    """In "k + 1 = 7" the answer may be 7 or 6, unless the question gives k."""
    found = _OFFSET_SYMBOL.fullmatch(text)
    if not found:
        return text
    symbol = found[1] or found[2]
    values = [value for name, value in wording.givens if name == symbol.lower()]
    if len(values) != 1:
        raise UnreadableError("it may give the answer or an equation for it")
    return text.replace(symbol, f"({values[0]})", 1)


def _numbers_in(text: str, wording: Wording) -> list[Reading]:
    text = _RESTATED.sub(
        lambda found: f"{found[1]} ; {found['working'] or found['share'] or ''}", text
    )
    text = _REMARK_IN_BRACKETS.sub(r"; \1 ;", text).strip("= ")
    readings: list[Reading] = []
    for clause, ending in _CLAUSE.findall(text):
        for maths in maths_in(clause, ending, wording) if clause else ():
            repeated = _REPEATED.fullmatch(maths)
            readings += map(value_of, [repeated[1], repeated[3]] if repeated else [maths])
    if not readings or not re.search(r"\w", text.rpartition("=")[2]):
        raise UnreadableError("it holds no number")
    return readings


def _agrees(other: Reading, answer: Reading, exactly: bool) -> bool:
    if exactly or answer.decimals is None or other.value == answer.value:
        return other.value == answer.value
    if other.decimals is None:  # Working, of which the answer is the rounded result.
        return within(other.value, answer.value, Fraction(1, 10**answer.decimals))
    has_two_digits = abs(other.value) * 10**other.decimals >= 10
    return has_two_digits and rounded(answer.value, other.decimals) == other.value
