"""A part's full solution as Markdown: answer, working, marking scheme and each wrong answer."""

from fractions import Fraction

from grader.key import ChoiceKey, FormulaKey, Key, NumberKey, WrittenKey
from grader.precision import Precision, as_shown
from grader.units.asked import with_unit
from question_bank.model.item import Item, Part


def marks_text(marks: float) -> str:
    return f"{marks:g} mark{'' if marks == 1 else 's'}"


def answer_line(key: Key) -> str:
    match key:
        case WrittenKey():
            return "**Model answer**"
        case FormulaKey():
            return f"**Answer:** `{key.answer}`"
        case NumberKey():
            return f"**Answer:** {key.stated}"
        case ChoiceKey(type="choice", options=options):
            text = next(option.text for option in options if option.correct)
            return f"**Answer: {key.answer}.** {text}"
    return f"**Answer:** {key.answer}"


def worked_answer(part: Part) -> str:
    line = answer_line(part.key)
    return line if line.endswith(part.solution) else f"{line}\n\n{part.solution}"


def marking_scheme(key: Key) -> str:
    opening = f"**Marking** ({marks_text(key.marks)})."
    match key:
        case WrittenKey():
            points = [f"- {point.text} [{marks_text(point.marks)}]" for point in key.scheme]
            return "\n".join([opening, "", *points])
        case FormulaKey():
            return f"{opening} Any algebraically equal form is correct."
        case ChoiceKey(type="select"):
            rule = (
                "The share of true statements chosen, less the share of false ones, and at least 0."
            )
        case ChoiceKey():
            rule = f"Full marks for {key.answer}."
        case NumberKey() if key.tolerance:
            half = marks_text(round(key.marks * key.imprecise_credit, 4))
            band = with_unit(_band_text(key.tolerance), key.unit)
            rule = f"Full marks within {band} of the exact value; {half} for a fault in rounding."
        case NumberKey():
            rule = f"Full marks for exactly {key.stated}."
    if key.carries:
        earlier = " and ".join([f"({part})" for part in key.carries.values()])
        rule += f" Following through correctly from the student's own {earlier} earns full marks"
        is_decision = isinstance(key, ChoiceKey)
        rule += ", if that is a typed number with a known cause." if is_decision else "."
    return f"{opening} {rule}"


def _band_text(tolerance: Fraction) -> str:
    """A share of the key has the key's own digits, and in full would look like a misprint of it."""
    brief = Precision(3, is_significant=True).briefly(tolerance)
    return f"{'' if Fraction(brief) == tolerance else 'about '}{as_shown(brief)}"


def wrong_answers(key: Key) -> str:
    match key:
        case ChoiceKey():
            # In a true-false question both options have the one reason, already given.
            given = [option.why for option in key.options if option.correct]
            lines = [f"- **Why not {o.label}?** {o.why}" for o in key.options if o.why not in given]
            return "\n".join(lines)
        case NumberKey(mistakes=mistakes) if mistakes:
            lines = [f"- {key.told(m.value)}: {m.why}" for m in mistakes]
            return "\n".join(["**Wrong answers to expect**", "", *lines])
    return ""


def full_solution(part: Part) -> str:
    sections = [worked_answer(part), wrong_answers(part.key), marking_scheme(part.key)]
    return "\n\n".join(filter(None, sections))


def item_solution(item: Item) -> str:
    """The worked answer to every part."""
    if len(item.parts) == 1:
        return worked_answer(item.parts[0])
    return "\n\n".join([f"({part.id}) {worked_answer(part)}" for part in item.parts])
