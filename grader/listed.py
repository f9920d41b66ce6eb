"""The wrong answers that a key lists, as a student would type them."""

from typing import NamedTuple, assert_never

from grader.expression import Number, call, substitute
from grader.key import ChoiceKey, FormulaKey, IntervalKey, Key, Mistake, NumberKey, WrittenKey
from grader.reading.formula import as_typed
from grader.stored import parse_stored


class ListedAnswer(NamedTuple):
    #: The id of the mistake, or of a false statement.
    id: str
    text: str
    credit: float


def listed_answers(key: Key) -> list[ListedAnswer]:
    match key:
        case NumberKey():
            printed = key.precision.printed
            return [ListedAnswer(m.id, printed(m.value), m.credit) for m in key.mistakes]
        case IntervalKey():
            return [ListedAnswer(m.id, key.printed(m.ends), m.credit) for m in key.mistakes]
        case FormulaKey():
            return [ListedAnswer(m.id, _typed_formula(m, key), m.credit) for m in key.mistakes]
        case ChoiceKey():
            return [
                ListedAnswer(name, option.label, option.credit)
                for option in key.options
                if not option.correct
                for name in option.mistakes or (option.statement,)
            ]
        case WrittenKey():
            return []
        case _:
            assert_never(key)


def mistake_titles(key: Key) -> dict[str, str]:
    """The title of each mistake that an answer could show, by its id."""
    match key:
        case NumberKey() | IntervalKey() | FormulaKey():
            return {mistake.id: mistake.title for mistake in key.mistakes}
        case ChoiceKey():
            return {m: t for o in key.options for m, t in zip(o.mistakes, o.titles, strict=True)}
        case WrittenKey():
            return {}
        case _:
            assert_never(key)


def _typed_formula(mistake: Mistake, key: FormulaKey) -> str:
    """A name that is not one of the variables can be typed only as its value."""
    others = {
        name: call("/", Number(str(value.numerator)), Number(str(value.denominator)))
        for name, value in key.values.items()
        if name not in key.spellings
    }
    return as_typed(substitute(parse_stored(mistake.method), others), key.spellings)
