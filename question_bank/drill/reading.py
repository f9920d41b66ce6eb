"""How text will be read, while it is being typed. Only what the question shows is used."""

from grader.key import ChoiceKey, FormulaKey, Key, NumberKey
from grader.reading.choice import read_choice
from grader.reading.formula import as_typed, read_formula
from grader.reading.number import Reading, read_number
from grader.reading.spelling import UnreadableError, is_blank
from grader.rounding import printed, printed_briefly
from question_bank.rendering.markdown import with_minus_signs


def how_it_reads(key: Key, text: str, question: str = "") -> str:
    """Both readings are given where there are two: choosing between them would need the key."""
    if reason := why_unreadable(key, text, question):
        return f"Not readable yet: {reason}"
    readings = dict.fromkeys(_readings(key, text, question))
    return f"Read as {' or '.join(readings)}" if readings else ""


def why_unreadable(key: Key, text: str, question: str) -> str:
    try:
        _readings(key, text, question)
    except UnreadableError as reason:
        return str(reason).replace("`", "")
    return ""


def _readings(key: Key, text: str, question: str) -> list[str]:
    if is_blank(text):
        return []
    match key:
        case NumberKey():
            readings = read_number(text, question)
            return [_number(reading, key.decimals, key.percent) for reading in readings]
        case FormulaKey():
            return [as_typed(way, key.spellings) for way in read_formula(text, key.spellings)[-1]]
        case ChoiceKey():
            return [", ".join([option.label for option in read_choice(text, key)])]
    return []


def _number(reading: Reading, decimals_asked: int, as_percent: bool) -> str:
    value, decimals = reading.value, reading.decimals
    if decimals is None:
        text = printed_briefly(value, decimals_asked + 4)
    elif as_percent and reading.percent:
        text = printed(value * 100, decimals - 2)
    else:
        text = printed(value, decimals)
    return with_minus_signs(text) + "%" * as_percent
