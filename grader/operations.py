"""One step of a program: the four operations, calls of functions, and the cost of long numbers."""

from collections.abc import Sequence

from grader.effort import spend
from grader.expression import ExpressionError
from grader.functions import FUNCTIONS, LONGEST_DENOMINATOR, UNDEFINED, Function, Ratio
from grader.lists import Value, list_function


def _divided(a: Ratio, b: Ratio) -> Ratio:
    sign = (b[0] > 0) - (b[0] < 0)
    return sign * a[0] * b[1], sign * a[1] * b[0]


PLUS = Function(lambda a, b: (a[0] * b[1] + b[0] * a[1], a[1] * b[1]), 2, 2, cost=1)
MINUS = Function(lambda a, b: (a[0] * b[1] - b[0] * a[1], a[1] * b[1]), 2, 2, cost=1)
TIMES = Function(lambda a, b: (a[0] * b[0], a[1] * b[1]), 2, 2, cost=1)
OVER = Function(_divided, 2, 2, cost=1)
ARITHMETIC = {"+": PLUS, "-": MINUS, "*": TIMES, "/": OVER}
#: Arithmetic on numbers within these bounds takes about the same time whatever their length.
LONG = 2**256
MINUS_LONG = -LONG
#: The bits that each step keeps while a root is searched for.
_SEARCH_BITS = 96


def check_call(name: str, argument_count: int) -> None:
    if name in ARITHMETIC:
        return
    function = list_function(name, argument_count) or FUNCTIONS.get(name)
    if not function:
        raise ExpressionError(f"there is no function '{name}'")
    if not function.least <= argument_count <= function.most:
        wanted = function.least if argument_count < function.least else function.most
        raise ExpressionError(f"{name} takes {wanted} argument(s), not {argument_count}")


def applied(function: Function, arguments: Sequence[Ratio]) -> Ratio:
    if not function.lazy and UNDEFINED in arguments:
        return UNDEFINED
    return function.apply(*arguments)


def applied_by_entry(function: Function, arguments: list[Value]) -> Value:
    """A number goes with each entry of a list, and lists go together in order."""
    lengths = {len(argument) for argument in arguments if isinstance(argument, list)}
    if len(lengths) > 1:
        return UNDEFINED
    length = max(lengths, default=1)
    spend((length - 1) * (function.cost + 3))
    columns = [value if isinstance(value, list) else [value] * length for value in arguments]
    results = [applied(function, row) for row in zip(*columns, strict=True)]
    return results if lengths else results[0]


def nearly(top: int, bottom: int) -> Ratio:
    """Nearly the same number in fewer digits, since a search has no use for exact steps."""
    if not top:
        return 0, min(bottom, 1)
    spare = max(0, min(top.bit_length(), bottom.bit_length()) - _SEARCH_BITS)
    return counted(top >> spare, bottom >> spare)


def counted(top: int, bottom: int) -> Ratio:
    """Working with a long number costs up to the square of its length."""
    length = (top.bit_length() + bottom.bit_length()) // 256
    spend(length + length * length // 16)
    return (top, bottom) if bottom < LONGEST_DENOMINATOR else UNDEFINED
