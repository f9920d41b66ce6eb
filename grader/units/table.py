"""The units that are known, and the meanings of one word."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from enum import IntEnum
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from grader.units.unit import MONEY, ONE, Unit, dimension_of

_FORCE, _ENERGY, _PRESSURE = "kg m s-2", "kg m2 s-2", "kg m-1 s-2"
_PI = Fraction("3.141592653589793")
_POUND = Fraction("0.45359237")
_POUND_FORCE = _POUND * Fraction("9.80665")

#: Symbols, names, size in base units, and dimension. Names are plural, with the usual one first.
_Row = tuple[str, str, str | Fraction, str]

_WITH_PREFIXES: list[_Row] = [
    ("m", "metres, meters", "1", "m"),
    ("g", "grams, grammes", "1e-3", "kg"),
    ("s", "seconds", "1", "s"),
    ("L l", "litres, liters", "1e-3", "m3"),
    ("mol", "moles", "1", "mol"),
    ("A", "amperes, amps", "1", "A"),
    ("N", "newtons", "1", _FORCE),
    ("J", "joules", "1", _ENERGY),
    ("eV", "electronvolts", "1.602176634e-19", _ENERGY),
    ("Wh", "watt-hours", "3600", _ENERGY),
    ("W", "watts", "1", "kg m2 s-3"),
    ("Pa", "pascals", "1", _PRESSURE),
    ("bar", "bars", "1e5", _PRESSURE),
    ("Hz", "hertz", "1", "s-1"),
    ("C", "coulombs", "1", "A s"),
    ("V", "volts", "1", "kg m2 s-3 A-1"),
    ("Ω", "ohms", "1", "kg m2 s-3 A-2"),
    ("F", "farads", "1", "kg-1 m-2 s4 A2"),
    ("H", "henries, henrys", "1", "kg m2 s-2 A-2"),
    ("T", "teslas", "1", "kg s-2 A-1"),
    ("Wb", "webers", "1", "kg m2 s-2 A-1"),
    ("M", "molar", "1e3", "mol m-3"),
]
PREFIXES = {
    "pico": ("p", -12),
    "nano": ("n", -9),
    "micro": ("μ u", -6),
    "milli": ("m", -3),
    "kilo": ("k", 3),
    "mega": ("M", 6),
    "giga": ("G", 9),
    "tera": ("T", 12),
}
_PLAIN: list[_Row] = [
    ("cm", "centimetres, centimeters", "1e-2", "m"),
    ("dm", "decimetres, decimeters", "1e-1", "m"),
    ("Å", "angstroms", "1e-10", "m"),
    ("in", "inches, inch", "0.0254", "m"),
    ("ft", "feet, foot", "0.3048", "m"),
    ("yd", "yards", "0.9144", "m"),
    ("mi", "miles", "1609.344", "m"),
    ("ha", "hectares", "1e4", "m2"),
    ("", "acres", "4046.8564224", "m2"),
    ("cL cl", "centilitres, centiliters", "1e-5", "m3"),
    ("dL dl", "decilitres, deciliters", "1e-4", "m3"),
    ("cc", "", "1e-6", "m3"),
    ("kgs", "kilos", "1", "kg"),
    ("gm", "", "1e-3", "kg"),
    ("t", "tonnes", "1e3", "kg"),
    ("lb lbs", "", _POUND, "kg"),
    ("oz", "ounces", _POUND / 16, "kg"),
    ("sec secs", "", "1", "s"),
    ("min mins", "minutes", "60", "s"),
    ("h hr hrs", "hours", "3600", "s"),
    ("", "days", "86400", "s"),
    ("wk", "weeks", "604800", "s"),
    # A year has 360, 365 or 365.25 days by different customs, so months have a base of their own.
    ("", "months", "1", "month"),
    ("yr yrs", "years, annum", "12", "month"),
    ("kph kmh kmph", "", "5/18", "m s-1"),
    ("mph", "", "0.44704", "m s-1"),
    ("lbf", "", _POUND_FORCE, _FORCE),
    ("cal", "calories", "4.184", _ENERGY),
    ("kcal", "kilocalories", "4184", _ENERGY),
    ("kohm kohms", "", "1e3", "kg m2 s-3 A-2"),
    ("hPa", "hectopascals", "100", _PRESSURE),
    ("atm", "atmospheres", "101325", _PRESSURE),
    ("mmHg", "", "133.322387415", _PRESSURE),
    ("Torr", "torr", "101325/760", _PRESSURE),
    ("psi", "", _POUND_FORCE / Fraction("0.0254") ** 2, _PRESSURE),
    ("K", "kelvins, degrees kelvin", "1", "K"),
    ("°C degC oC", "degrees Celsius, celsius, centigrade, degrees C, deg C", "1", "K"),
    ("°F degF oF", "degrees Fahrenheit, fahrenheit, degrees F, deg F", "5/9", "K"),
    ("rad", "radians", "1", "rad"),
    ("° deg", "degrees", _PI / 180, "rad"),
    ("rpm", "", _PI / 30, "rad s-1"),
    ("dB", "decibels", "1", "dB"),
    ("ppm", "", "1e-4", "percent"),
    ("%", "percent, per cent", "1", "percent"),
    ("pp", "percentage points", "1", "point"),
    ("bp bps", "basis points", "1e-2", "point"),
    (MONEY, "dollars", "1", f"{MONEY}dollar"),
    ("", "cents", "1e-2", f"{MONEY}dollar"),
    ("EUR €", "euros", "1", f"{MONEY}EUR"),
    ("GBP £", "pounds sterling", "1", f"{MONEY}GBP"),
    ("", "pence", "1e-2", f"{MONEY}GBP"),
    ("JPY ¥", "yen", "1", f"{MONEY}JPY"),
    ("CNY", "yuan", "1", f"{MONEY}CNY"),
    ("INR ₹", "rupees", "1", f"{MONEY}INR"),
    ("ILS NIS ₪", "shekels", "1", f"{MONEY}ILS"),
    ("CHF", "francs", "1", f"{MONEY}CHF"),
    ("BRL", "reais", "1", f"{MONEY}BRL"),
]
_DOLLARS = "USD CAD AUD NZD HKD SGD".split()
_PLAIN += [(code, "US dollars" * (code == "USD"), "1", MONEY + code) for code in _DOLLARS]
_ZEROS = {"°C": Fraction("273.15"), "°F": Fraction("459.67") * 5 / 9}

#: What else a student may mean by a spelling. The unit that is asked for settles which.
_ALSO = {
    "C": ["°C"],
    "F": ["°F"],
    "pounds": ["GBP", "lb"],
    "¥": ["CNY"],
    "pp": ["%"],
    "percentage points": ["%"],
    **{spelling: ["°C", "°F"] for spelling in ("°", "deg", "degrees")},
    **dict.fromkeys((MONEY, "dollars"), _DOLLARS),
    **{code: [MONEY] for code in [*_DOLLARS, "us dollars"]},
}
#: These may be written with no space between them, as in Nm and ms^-1.
_RUN_TOGETHER = "kg g m cm km dm s h N kN J kJ mol K A mA V Pa L".split()

SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
#: These are scales only beside money or a noun, since most of them are units too.
SHORT_SCALES = {
    "k": "thousand",
    **dict.fromkeys(["m", "mm", "mn", "mln", "mil", "mio"], "million"),
    **dict.fromkeys(["b", "bn"], "billion"),
    "tn": "trillion",
}


class Spelt(IntEnum):
    EXACTLY = 0
    RUN_TOGETHER = 1
    IN_ANOTHER_CASE = 2


class Meaning(NamedTuple):
    unit: Unit
    spelt: Spelt = Spelt.EXACTLY
    #: The first of two units that are run together. A power after them does not apply to it.
    ahead: Unit = ONE


@dataclass(frozen=True)
class UnitTable:
    #: The meanings of each symbol, and of each name in lower case. A template means the first.
    symbols: dict[str, list[Unit]] = field(default_factory=dict)
    names: dict[str, list[Unit]] = field(default_factory=dict)
    #: The usual name of each symbol that has one.
    name_of_symbol: dict[str, str] = field(default_factory=dict)

    def add(self, symbols: list[str], names: list[str], unit: Unit) -> None:
        for symbol in symbols:
            self.symbols[symbol] = [unit]
            if names:
                self.name_of_symbol[symbol] = names[0]
        for name in names:
            self.names[name.lower()] = [unit]


@cache
def table() -> UnitTable:
    """It is built on first use, because most answers are bare numbers."""
    known = UnitTable()
    for row in _WITH_PREFIXES:
        symbols, names, unit = _read(row)
        known.add(symbols, names, unit)
        for prefix, (letters, power) in PREFIXES.items():
            known.add(
                [letter + symbol for letter in letters.split() for symbol in symbols],
                [prefix + name for name in names],
                replace(unit, size=unit.size * Fraction(10) ** power),
            )
    for row in _PLAIN:
        known.add(*_read(row))
    for name, size in SCALES.items():
        known.add([], [f"{name}s"], Unit(Fraction(size), scale=Fraction(size)))
    for spelling, others in _ALSO.items():
        spellings = known.symbols if spelling in known.symbols else known.names
        spellings.setdefault(spelling, []).extend([known.symbols[other][0] for other in others])
    return known


def _read(row: _Row) -> tuple[list[str], list[str], Unit]:
    symbols, names, size, bases = row
    zero = _ZEROS.get(symbols.partition(" ")[0], Fraction(0))
    unit = Unit(Fraction(size), dimension_of(bases), zero)
    return symbols.split(), names.split(", ") if names else [], unit


def named(word: str) -> list[Unit]:
    """The units that have this name, in the singular or the plural."""
    names, word = table().names, word.lower()
    return names.get(word) or names.get(f"{word}s") or names.get(word.replace(" ", "s ", 1), [])


def meanings_of(word: str) -> list[Meaning]:
    if units := named(word):
        return [Meaning(unit) for unit in units]
    exact = [Meaning(unit) for unit in table().symbols.get(word, [])]
    return exact + [
        meaning if spelling == word else meaning._replace(spelt=Spelt.IN_ANOTHER_CASE)
        for spelling, meaning in _in_any_case().get(word.lower(), [])
        if meaning not in exact or spelling != word
    ]


@cache
def _in_any_case() -> dict[str, list[tuple[str, Meaning]]]:
    symbols = table().symbols
    found: dict[str, list[tuple[str, Meaning]]] = defaultdict(list)
    for symbol, units in symbols.items():
        found[symbol.lower()] += [(symbol, Meaning(unit)) for unit in units]
    halves = {symbol: symbols[symbol][0] for symbol in _RUN_TOGETHER}
    firsts = halves | {"kgm": halves["kg"].times(halves["m"])}
    for (first, ahead), (second, unit) in product(firsts.items(), halves.items()):
        word = first + second
        # Only three spellings are commonly both a symbol and a product.
        if first != second and (word not in symbols or word in ("ms", "kmh", "gm")):
            found[word.lower()].append((word, Meaning(unit, Spelt.RUN_TOGETHER, ahead)))
    return dict(found)
