"""How a typed unit stands to the one that is asked for."""

from dataclasses import dataclass, replace
from fractions import Fraction

from grader.units.asked import AskedUnit
from grader.units.phrase import Phrase
from grader.units.table import SHORT_SCALES, Meaning, Spelt, named, table
from grader.units.unit import NOUN, Unit, family, name_of


@dataclass(frozen=True, slots=True)
class Conversion:
    """A typed number times `factor`, plus `shift`, is in the asked unit."""

    factor: Fraction = Fraction(1)
    shift: Fraction = Fraction(0)
    #: For a unit of the wrong dimension, a sentence that says so.
    fault: str = ""
    #: For a unit that cannot be judged, the reason. It completes "It needs a look: ...".
    doubt: str = ""


SAME = Conversion()


def conversion(typed: Phrase, asked: AskedUnit) -> Conversion | None:
    """None if the words spell a unit only loosely, and not one that fits."""
    if _is_asked_in_small_letters(typed, asked):
        return SAME
    if found := _fitting(_with_implied(typed, asked), asked.unit):
        return found
    # "$12" answers a question in dollars per hour, but "12 km" does not answer one in km/h.
    numerator = asked.phrase.numerator if asked.unit.is_counted else None
    if numerator and (found := _fitting(typed.meanings, numerator.exact_units[0])):
        return found
    if not typed.exact_units:
        return None
    found = _mismatch(typed.exact_units, asked, may_be_scale=_short_scale(typed) is not None)
    if found.fault and _may_abbreviate(typed, asked.phrase):
        return Conversion(doubt=f"its unit may be short for {asked.in_words}, or may be another")
    return found


def _is_asked_in_small_letters(typed: Phrase, asked: AskedUnit) -> bool:
    """Where mA is asked for, "ma" is mA, although MA has the same letters."""
    is_small = all(term.word.islower() for term in typed.terms)
    return is_small and not typed.exact_units and asked.unit in [m.unit for m in typed.meanings]


def _may_abbreviate(typed: Phrase, asked: Phrase) -> bool:
    """Whether its words start those of the asked unit, as "m" does for minutes."""
    shapes = [[(term.power, term.divides) for term in phrase.terms] for phrase in (typed, asked)]
    return shapes[0] == shapes[1] and all(
        short.word == full.word
        or table().name_of_symbol.get(full.word, full.word).lower().startswith(short.word.lower())
        for short, full in zip(typed.terms, asked.terms, strict=True)
    )


def _mismatch(units: list[Unit], asked: AskedUnit, *, may_be_scale: bool) -> Conversion:
    """For a typed unit that has these meanings, none of which has the dimension that is asked."""
    wanted = asked.unit
    if may_be_scale and wanted.is_counted:
        return Conversion(doubt="its letter may be a unit or may be short for a word like million")
    if any(family(unit.dimension) == family(wanted.dimension) for unit in units):
        return Conversion(doubt=f"its unit has no fixed size in {asked.in_words}")
    if wanted.has(NOUN) or not wanted.dimension:  # The noun may be a unit that the table lacks.
        return Conversion(doubt=f"it has another unit, and the question asks for {asked.label}")
    # Of several meanings, as for "pounds", none can be named as the student's.
    names = {name_of(unit.dimension) for unit in units}
    typed_name, name = names.pop() if len(names) == 1 else "", name_of(wanted.dimension)
    asks = f"{name}, in {asked.in_words}" if name else f"an answer in {asked.in_words}"
    if wanted.dimension == (("percent", 1),):
        asks = name
    if not typed_name:
        return Conversion(fault=f"Your unit has the wrong dimension. The question asks for {asks}.")
    return Conversion(fault=f"Your unit measures {typed_name}, but the question asks for {asks}.")


def _short_scale(typed: Phrase) -> Unit | None:
    (term, *others) = typed.terms
    scale = SHORT_SCALES.get(term.word.lower())
    return named(scale)[0] if scale and not others and term.power == 1 else None


def _with_implied(typed: Phrase, asked: AskedUnit) -> tuple[Meaning, ...]:
    """A scale alone, as in "4.63 million", is of the asked unit without that unit's own scale."""
    units = [unit for unit in typed.exact_units if not unit.dimension and unit.scale != 1]
    if not typed.exact_units and asked.unit.is_counted and (scale := _short_scale(typed)):
        units = [scale]
    wanted = asked.unit
    implied = [replace(wanted, size=wanted.size / wanted.scale * unit.size) for unit in units]
    return tuple(map(Meaning, implied)) or typed.meanings


def _fitting(meanings: tuple[Meaning, ...], wanted: Unit) -> Conversion | None:
    """The conversion by the best-spelt meanings that have the right dimension."""
    fitting = [meaning for meaning in meanings if meaning.unit.dimension == wanted.dimension]
    if not fitting:
        return None
    best = min([meaning.spelt for meaning in fitting])
    found = {_between(meaning.unit, wanted) for meaning in fitting if meaning.spelt == best}
    if best == Spelt.IN_ANOTHER_CASE:
        if len(found) > 1 or any(meaning.spelt == Spelt.EXACTLY for meaning in meanings):
            return Conversion(doubt="its unit depends on which letters are capitals")
    elif SAME in found:  # "25 degrees" is in the degrees that were asked for.
        return SAME
    return found.pop() if len(found) == 1 else Conversion(doubt="its unit has several meanings")


def _between(typed: Unit, wanted: Unit) -> Conversion:
    shift = Fraction(0) if wanted.zero is None else (typed.zero or 0) - wanted.zero
    return Conversion(typed.size / wanted.size, shift / wanted.size)
