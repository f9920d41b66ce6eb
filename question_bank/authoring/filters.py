"""How values print in an author's text, and the filters that change that."""

import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from jinja2 import TemplateRuntimeError, Undefined

from grader.precision import as_latex, as_shown
from question_bank.authoring.schema import MAX_DECIMALS

MAX_OUTPUT = 100_000

#: These stand for a comma between thousands and for a power of ten, until it is known whether they
#: fall inside maths.
_GROUP_MARK, _POWER_MARK = "\ue000", "\ue001"
_WITH_POWER = re.compile(rf"\d{_POWER_MARK}-?\d+")
#: The powers of ten of the numbers that print without one.
PLAIN_POWERS = range(-6, 15)
_ESCAPE_OR_MATHS = re.compile(r"(?s)\\.|(\$\$?)(?:\\.|[^\\$])+\1")


class _Grouped(Decimal):
    """A number that prints with commas between its thousands."""


def number(value: Any) -> Decimal:
    if type(value) is Decimal:
        return value
    if isinstance(value, Undefined):
        str(value)  # Raises, with the name.
    if not isinstance(value, Decimal | int):
        raise TemplateRuntimeError("arithmetic here works on numbers only")
    return Decimal(value)


def entries(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise TemplateRuntimeError(f"{shown(value)[:40]} is one value, and a list is needed here")
    return value


def shown(value: Any) -> str:
    """A number as typed or exact; an endless one to four decimals or four significant digits."""
    if isinstance(value, _Grouped):
        text = shown(Decimal(value))
        return text if _POWER_MARK in text else f"{Decimal(text):,f}".replace(",", _GROUP_MARK)
    if isinstance(value, Decimal):
        text = str(value)
        if len(text) > MAX_DECIMALS or "E" in text:
            if abs(value.adjusted()) > 100:
                raise TemplateRuntimeError("a number is too large or too small to print")
            if value and value.adjusted() not in PLAIN_POWERS:
                return _with_power_of_ten(value)
            if int(value.as_tuple().exponent) < -MAX_DECIMALS:
                places = Decimal(1).scaleb(min(-4, value.adjusted() - 3))
                value = value.quantize(places, ROUND_HALF_UP)
            text = f"{value:f}"
        return text if value else text.lstrip("-")
    if isinstance(value, dict):
        return shown(next(iter(value.values())))
    if isinstance(value, list):
        return ", ".join(map(shown, value))
    return str(value)


def _with_power_of_ten(value: Decimal) -> str:
    short = value if len(value.as_tuple().digits) <= MAX_DECIMALS else value.normalize()
    is_endless = len(short.as_tuple().digits) > MAX_DECIMALS
    digits, _, power = format(short, ".3e" if is_endless else "e").partition("e")
    return f"{digits}{_POWER_MARK}{int(power)}"


def with_marks_spelled(text: str) -> str:
    """Maths needs its own spellings. A bare comma there is spaced as if it parted two numbers."""
    if _GROUP_MARK not in text and _POWER_MARK not in text:
        return text
    text = _ESCAPE_OR_MATHS.sub(lambda found: _spelled(found[0], "{,}", as_latex), text)
    return _spelled(text, ",", as_shown)


def _spelled(text: str, comma: str, power: Callable[[str], str]) -> str:
    text = _WITH_POWER.sub(lambda found: power(found[0].replace(_POWER_MARK, "e")), text)
    return text.replace(_GROUP_MARK, comma)


def fixed(value: Any, decimals: Any = 0) -> Decimal:
    places = min(int(decimals), MAX_DECIMALS)
    return number(value).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)


def table(*columns: Any, across: Any = False) -> str:
    """A Markdown table of headings, each followed by its list."""
    headings, lists = columns[::2], [entries(column) for column in columns[1::2]]
    if len(headings) != len(lists):
        raise TemplateRuntimeError('give each list a heading, as in table("Cash flow", flows)')
    if len({len(column) for column in lists}) > 1:
        lengths = " and ".join([str(len(column)) for column in lists])
        raise TemplateRuntimeError(f"a table's lists must be of one length, not {lengths}")
    series = [[heading, *column] for heading, column in zip(headings, lists, strict=True)]
    rows = series if across else [list(row) for row in zip(*series, strict=True)]
    cells = [[shown(cell).replace("|", r"\|") for cell in row] for row in rows]
    cells.insert(1, ["---" if isinstance(cell, str) else "--:" for cell in rows[-1]])
    return "\n\n" + "\n".join([f"| {' | '.join(row)} |" for row in cells]) + "\n\n"


def _percent(value: Any, decimals: Any = None) -> str:
    hundredths = number(value).scaleb(2)
    return shown(hundredths if decimals is None else fixed(hundredths, decimals)) + "%"


def _plural(count: Any, one: str, many: str = "") -> str:
    return f"{shown(count)} {one if count == 1 else many or one + 's'}"[:MAX_OUTPUT]


def _grouped(value: Any, decimals: Any = None) -> Decimal:
    return _Grouped(number(value) if decimals is None else fixed(value, decimals))


def _scientific(value: Any, figures: Any = None) -> str:
    """Without `figures` it keeps the digits that the number has, so 3.00e8 keeps its zeros."""
    exact = number(value)
    if not exact:
        return "0"
    if figures is None:
        return _with_power_of_ten(exact)
    if not 1 <= number(figures) <= MAX_DECIMALS:
        raise TemplateRuntimeError(f"scientific takes from 1 to {MAX_DECIMALS} figures")
    kept = Context(prec=int(figures), rounding=ROUND_HALF_UP).plus(exact)
    return _with_power_of_ten(kept.quantize(Decimal(1).scaleb(kept.adjusted() + 1 - int(figures))))


def _listed(values: Any) -> str:
    *others, last = entries(values)
    return f"{shown(others)} and {shown(last)}"[:MAX_OUTPUT] if others else shown(last)


def _by_entry(change: Callable[..., Any]) -> Callable[..., Any]:
    def changed(value: Any, *arguments: Any, **named: Any) -> Any:
        if isinstance(value, list):
            return [change(entry, *arguments, **named) for entry in value]
        return change(value, *arguments, **named)

    return changed


FILTERS: dict[str, Callable[..., Any]] = {
    "round": _by_entry(fixed),
    "percent": _by_entry(_percent),
    "grouped": _by_entry(_grouped),
    "scientific": _by_entry(_scientific),
    "plural": _plural,
    "listed": _listed,
    "length": lambda values: len(entries(values)),
    "abs": _by_entry(abs),
    "bracketed": _by_entry(lambda x: f"({shown(x)})" if number(x) < 0 else shown(x)),
    "capitalize": lambda text: shown(text)[:1].upper() + shown(text)[1:],
    "lower": lambda text: shown(text).lower(),
    "upper": lambda text: shown(text).upper(),
}
