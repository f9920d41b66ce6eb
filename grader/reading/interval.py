"""Reading an interval: [1.24, 3.76], 1.24 to 3.76, or 2.5 ± 1.26. Each end is read as a number."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from grader.reading.number import Reading, read_number
from grader.reading.spelling import UnreadableError, plain
from grader.rounding import unit_of, within
from grader.units.asked import PERCENT

_PLUS_OR_MINUS = re.compile(r"±|\+ ?/? ?[-−]|\\pm\b")
#: What may stand between the two ends, the least doubtful first.
_SEPARATORS = [
    _PLUS_OR_MINUS,
    re.compile(r"(?:<=?|≤|\\leq?\b) ?[^\d<≤]+\d? ?(?:<=?|≤|\\leq?\b)"),
    re.compile(r";|,? (?:to|and) |\.{2,3}|…", re.IGNORECASE),
    re.compile(r" ?, "),
    re.compile(r","),
    re.compile(r"(?<=[\d%]) ?[-–—−]"),
]
#: A dash after letters may start a power, as in ms-1, unless the same letters end the text too.
_DASH_AFTER_UNIT = re.compile(r"^( ?-?[\d.,]+ ?([^\d\s.,]+)) ?[-–—−] ?(?=[\d.,]+ ?\2\.? ?$)")
_STATEMENTS = re.compile(r"(?<![<>])=>?|[≈→⇒∈:]|,? (?:so|i\.e\.,?|giving) ", re.IGNORECASE)
_BRACKETED = re.compile(r"([^][()]*)(?:\\left)?[][(](.+?)(?:\\right)?[][)]([^][()]*)")
_INTERVAL_WORDS = re.compile(
    r"(?:\b\d\d(?:\.\d+)? ?% ?)?(?:\b(?:confidence|prediction|credible) )?"
    r"\b(?:interval|range|ci|c\.i)\b\.?|\b(?:lies |runs )?(?:between|from)\b",
    re.IGNORECASE,
)
_END_WORDS = re.compile(r"\b(lower|upper)\b(?: (?:bound|limit|end))?(?: is)? ?[:=]?", re.IGNORECASE)
#: The words or the sign after a number, with any power of ten left in the number.
_UNIT_AFTER = re.compile(r"(?<=[\d)⁰¹²³⁴⁵⁶⁷⁸⁹]) ?(?!e[-+]?\d|x ?10)(?:[%°€£]|[^\W\d]).*")
_ONE_NUMBER = re.compile(r"[-+]?\d*[.,]?\d+")
_NO_INTERVAL = "it could not be read as an interval, such as [1.2, 3.4]"

_NumberReader = Callable[[str], list[Reading]]


class Ends(NamedTuple):
    """Each has one reading, or two where a comma may be a decimal mark or may group thousands."""

    low: list[Reading]
    high: list[Reading]


def read_interval(text: str, question: str = "", unit: str = "") -> Ends:
    """Working may lead up to it, as in 2.5 ± 1.26 = [1.24, 3.76], if the two agree."""
    if _ONE_NUMBER.fullmatch(plain(text)):
        raise UnreadableError("it gives one number, and an interval has two ends")
    read = partial(read_number, question=question, unit=unit)
    found: list[Ends] = []
    label = ""
    for typed in _STATEMENTS.split(_without_interval_words(text)):
        statement = _DASH_AFTER_UNIT.sub(r"\1 to ", typed)
        if any(separator.search(statement) for separator in _SEPARATORS):
            found.append(_ends(statement.strip(" $").removesuffix("."), label, read, unit))
            label = ""
        elif statement.strip():
            label += f"{statement} = "
    if label or not found:
        raise UnreadableError(_NO_INTERVAL)
    if not all(_agrees(working, found[-1]) for working in found[:-1]):
        raise UnreadableError("it gives two different intervals")
    return found[-1]


def _without_interval_words(text: str) -> str:
    if [word.lower() for word in _END_WORDS.findall(text)] == ["lower", "upper"]:
        text = _END_WORDS.sub(" ", re.sub(r"(?i)(?<=\d) (?=upper\b.*\d)", "; ", text))
    return " ".join(_INTERVAL_WORDS.sub(" ", text).split())


def _ends(text: str, label: str, read: _NumberReader, unit: str) -> Ends:
    """The words around the interval are read with each end, and so must be understood."""
    before, inside, after = "", text, ""
    bracketed = _BRACKETED.fullmatch(text)
    if bracketed and any(separator.search(bracketed[2]) for separator in _SEPARATORS[:-1]):
        before, inside, after = bracketed.groups()
    separator = next(each for each in _SEPARATORS if each.search(inside))
    ways, faults = [], []
    for found in separator.finditer(inside):
        first, second = inside[: found.start()].strip(), inside[found.end() :].strip()
        if (shared := _UNIT_AFTER.search(second)) and not _UNIT_AFTER.search(first):
            if shared[0].strip() == "%" and separator is _PLUS_OR_MINUS and unit != PERCENT:
                raise UnreadableError("its percentage may be a share of its first number")
            first += shared[0]
        try:
            ways.append([read(f"{label}{before} {end} {after}".strip()) for end in (first, second)])
        except UnreadableError as fault:
            faults.append(fault)
    if len(ways) != 1:
        raise faults[0] if len(faults) == 1 and not ways else UnreadableError(_NO_INTERVAL)
    return _around(*ways[0]) if separator is _PLUS_OR_MINUS else _in_order(*ways[0])


def _around(centres: list[Reading], margins: list[Reading]) -> Ends:
    ends = Ends([], [])
    for centre, margin in product(centres, margins):
        # A margin is a difference, which is the same from whichever zero a scale starts.
        size = margin.value - margin.conversion.shift
        if size < 0 or centre.percent != margin.percent:
            raise UnreadableError(_NO_INTERVAL)
        places = [r.decimals for r in (centre, margin) if r.decimals is not None]
        decimals = max(places) if len(places) == 2 else None
        end = replace(centre, decimals=decimals, unit_fault=centre.unit_fault or margin.unit_fault)
        ends.low.append(replace(end, value=centre.value - size))
        ends.high.append(replace(end, value=centre.value + size))
    return ends


def _in_order(first: list[Reading], second: list[Reading]) -> Ends:
    is_backwards = min([r.value for r in first]) > max([r.value for r in second])
    return Ends(second, first) if is_backwards else Ends(first, second)


def _agrees(working: Ends, answer: Ends) -> bool:
    """Within the last digit of either, since both may have been rounded."""

    def are_close(one: Reading, other: Reading) -> bool:
        places = [r.decimals for r in (one, other) if r.decimals is not None]
        return within(one.value, other.value, unit_of(min(places, default=9)))

    return all(
        any(are_close(*pair) for pair in product(theirs, its))
        for theirs, its in zip(working, answer, strict=True)
    )
