"""A unit's size and dimension, and the names of dimensions."""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

#: Each base with its power, in order. A base is an SI unit, a currency or a plain noun.
Dimension = tuple[tuple[str, int], ...]

#: A currency's base starts with this sign, and a plain noun's with the other.
MONEY, NOUN = "¤", "#"


@dataclass(frozen=True, slots=True)
class Unit:
    #: Its size in base units.
    size: Fraction
    dimension: Dimension = ()
    #: Where the zero of a temperature lies, in kelvins. A difference of temperatures has none.
    zero: Fraction | None = Fraction(0)
    #: The part of its size that comes from a word such as "million".
    scale: Fraction = Fraction(1)

    def times(self, other: "Unit", power: int = 1) -> "Unit":
        """A product has no zero of its own: a joule per °C is a joule per kelvin."""
        powers = Counter(dict(self.dimension))
        powers.update({base: own * power for base, own in other.dimension})
        size, scale = self.size * other.size**power, self.scale * other.scale**power
        return Unit(size, _in_order(powers), scale=scale)

    def has(self, kind: str) -> bool:
        """Whether any of its bases is `MONEY`, or is a `NOUN`."""
        return any(base.startswith(kind) for base, _ in self.dimension)

    @property
    def is_counted(self) -> bool:
        """Whether it is an amount of money, a number of things or a percentage."""
        return self.has(MONEY) or self.has(NOUN) or ("percent", 1) in self.dimension


ONE = Unit(Fraction(1))


def dimension_of(bases: str) -> Dimension:
    """The dimension that is written as "kg m s-2"."""
    found = re.findall(r"([^\s\d-]+)(-?\d)?", bases)
    return _in_order({base: int(power or 1) for base, power in found})


def _in_order(powers: dict[str, int]) -> Dimension:
    return tuple(sorted([(base, power) for base, power in powers.items() if power]))


#: Bases that measure the same thing as another, though no fixed number converts between them.
_AKIN = {"month": "s", "point": "percent", "rad": ""}


def family(dimension: Dimension) -> Dimension:
    """What is measured. Euros and dollars are of one family, and so are months and days."""
    powers: Counter[str] = Counter()
    for base, power in dimension:
        powers[MONEY if base.startswith(MONEY) else _AKIN.get(base, base)] += power
    del powers[""]
    return _in_order(powers)


#: For each family its name, then other words with which a question may ask for it.
_QUANTITIES = {
    "m": "a length: distance height width depth radius diameter circumference perimeter "
    "displacement wavelength far long high tall wide deep",
    "m2": "an area",
    "m3": "a volume",
    "kg": "a mass",
    "s": "a time: period duration age long old",
    "K": "a temperature",
    "A": "a current",
    "mol": "an amount of substance",
    "m s-1": "a speed: velocity fast",
    "m s-2": "an acceleration: deceleration",
    "kg m s-2": "a force: weight tension thrust",
    "kg m s-1": "a momentum: impulse",
    "kg m2 s-2": "an energy or a torque: energy work heat torque",
    "kg m2 s-3": "a power",
    "kg m-1 s-2": "a pressure: stress",
    "kg m-3": "a density",
    "s-1": "a frequency",
    "A s": "a charge",
    "kg m2 s-3 A-1": "a voltage",
    "kg m2 s-3 A-2": "a resistance",
    "mol m-3": "a concentration",
    "kg mol-1": "a molar mass",
    "kg m2 s-2 mol-1": "an energy per mole",
    "percent": "a percentage",
    MONEY: "an amount of money: price cost balance worth pay payment profit revenue value",
}


def name_of(dimension: Dimension) -> str:
    """Such as "a force". It is empty for a dimension that has no common name."""
    if dimension == (("rad", 1),):
        return "an angle"
    names = {dimension_of(bases): words for bases, words in _QUANTITIES.items()}
    return names.get(family(dimension), "").partition(":")[0]


@cache
def families_by_word() -> dict[str, set[Dimension]]:
    """What a question asks for when it says "force" or "far"."""
    families: dict[str, set[Dimension]] = {"angle": {()}}
    for bases, words in _QUANTITIES.items():
        name, _, others = words.partition(":")
        noun = name.partition(" ")[2]
        for word in [noun, *others.split()]:
            families.setdefault(word, set()).add(dimension_of(bases))
    return families
