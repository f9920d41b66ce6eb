"""What a number's unit, or its size, shows about an answer that earns nothing."""

from fractions import Fraction
from math import log10

from grader.marking.typed_number import TypedNumber
from grader.verdict import Verdict


def wrong_dimension(answer: TypedNumber) -> Verdict | None:
    fault = answer.reading.unit_fault
    if not fault:
        return None
    lead = "The number is right, but the unit is not. " if answer.fits(answer.key.value) else ""
    return answer.gets("incorrect", f"{lead}{fault} The answer is {answer.key.stated}.")


def temperature_in_doubt(answer: TypedNumber) -> Verdict | None:
    """A rise of 12 K is a rise of 12 °C, and a template may not say that it asks for a rise."""
    shift = answer.reading.conversion.shift
    if shift and any(answer.resembles(target.value + shift) for target in answer.targets):
        return answer.is_unclear("is it a temperature, or a difference of temperatures?")
    return None


def scale_fault(answer: TypedNumber) -> str:
    """Words for the right digits with a wrong prefix, scale or unit. Otherwise it is empty."""
    key, reading = answer.key, answer.reading
    # One digit is too often right by chance.
    if not key.unit or abs(key.value) < 10 * (key.tolerance or 1):
        return ""
    if reading.is_converted and answer.is_key(reading.as_typed):
        return f"The digits are right, but not in that unit: you gave {answer.read_as}."
    if answer.value * key.value <= 0:
        return ""
    ratio = answer.value / key.value
    places = round(log10(ratio.numerator) - log10(ratio.denominator))
    if not places or not answer.is_key(answer.value / Fraction(10) ** places):
        return ""
    times = f"{10 ** abs(places):,}" if abs(places) <= 12 else f"$10^{{{abs(places)}}}$"
    return (
        f"The digits are right, but your answer is {times} times too "
        f"{'large' if places > 0 else 'small'}. Check each prefix and scale."
    )
