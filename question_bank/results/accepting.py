"""Whether a student's answer is one that the instructor has accepted beside the key."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import assert_never

from grader.expression import ExpressionError, names, parse, source
from grader.key import ChoiceKey, FormulaKey, IntervalKey, Key, NumberKey, WrittenKey
from grader.marking import mark
from grader.program import evaluate
from grader.reading.choice import read_choice
from grader.reading.formula import read_formula
from grader.reading.number import read_number
from grader.reading.spelling import UnreadableError
from question_bank.authoring.inheritance import expand
from question_bank.authoring.parameters import list_entry, number_in, numbers_in
from question_bank.authoring.parts.interval import pair_in
from question_bank.model.item import Item
from question_bank.results.scripts import MarkedAnswer


def accepts(accepted: str, answer: MarkedAnswer, item: Item, key: Key) -> bool:
    text = answer.text
    if key.type != "select" and accepted in answer.verdict.mistakes:
        return True
    if accepted.casefold().split() == text.casefold().split():
        return True
    with suppress(UnreadableError):
        match key:
            case NumberKey():
                value = _value(accepted, item, key)
                if value is None:
                    return False
                return _is_correct(_keyed_to(value, key), text, item)
            case IntervalKey():
                ends = _ends(accepted, item, key)
                return len(ends) == 2 and _is_correct(
                    replace(key, ends=(ends[0], ends[1])), text, item
                )
            case FormulaKey():
                method = source(read_formula(accepted, key.spellings)[-1][0])
                return _is_correct(replace(key, method=method, mistakes=()), text, item)
            case ChoiceKey():
                return _is_accepted_choice(accepted, text, item, key)
            case WrittenKey():
                return False
            case _:
                assert_never(key)
    return False


def _keyed_to(value: Fraction, key: NumberKey) -> NumberKey:
    """Without what belongs to the old value."""
    bare = replace(key.sized_for(value), mistakes=(), pairs=(), possible=(None, None), carries={})
    return replace(bare, value=value)


def _ends(accepted: str, item: Item, key: IntervalKey) -> list[NumberKey]:
    """From `[low, high]`, where each is a number or an expression."""
    ends = zip(pair_in(accepted) or (), key.ends, strict=False)
    values = [(_value(text, item, replace(end, part=key.part)), end) for text, end in ends]
    return [_keyed_to(value, end) for value, end in values if value is not None]


def _is_correct(key: NumberKey | IntervalKey | FormulaKey, text: str, item: Item) -> bool:
    (verdict,) = mark([replace(key, carries={})], [text], [_asking(item, key)])
    return verdict.status == "correct"


def _asking(item: Item, key: Key) -> str:
    return next(item.asking(part) for part in item.parts if part.id == key.part)


def _is_accepted_choice(accepted: str, text: str, item: Item, key: ChoiceKey) -> bool:
    chosen = read_choice(text, key)
    if key.type == "select" and any(accepted in option.mistakes for option in chosen):
        others = [option for option in chosen if accepted not in option.mistakes]
        return others == [option for option in key.options if option.correct]
    with suppress(UnreadableError):
        return chosen == read_choice(accepted, key)
    value = _value(accepted, item, key)
    return bool(
        value is not None and key.precision and chosen[0].value == key.precision.rounded(value)
    )


def _value(accepted: str, item: Item, key: Key) -> Fraction | None:
    """An expression in the item's printed values, or a number as a student would type it."""
    unit = key.unit if isinstance(key, NumberKey | ChoiceKey) else ""
    readings = []
    with suppress(UnreadableError):
        readings = [r for r in read_number(accepted, _asking(item, key), unit) if not r.unit_fault]
    # In "0.5 m" the m is the metre, even if the question has a value of that name.
    if unit and readings and readings[0].has_unit:
        return readings[0].value
    given = {name: number_in(text) for name, text in item.given.items()}
    values = key.values | {name: Fraction(n) for name, n in given.items() if n is not None}
    for name, text in item.given.items():
        if "," in text and (numbers := numbers_in(text)):
            values |= list_entry(name, numbers).exact
    with suppress(ExpressionError):
        expression, known = expand(parse(accepted), {}), {n.partition("[")[0] for n in values}
        return evaluate(expression, values) if known.issuperset(names(expression)) else None
    if not readings:
        return None
    is_percentage = readings[0].percent and isinstance(key, NumberKey) and key.percent
    return readings[0].value * 100 if is_percentage else readings[0].value
