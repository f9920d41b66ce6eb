"""Exact evaluation. Expressions are compiled once, together, so they share common steps."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from grader.effort import spend
from grader.expression import Expression, ExpressionError, Name, Number, parse
from grader.functions import FUNCTIONS, UNDEFINED, Function, Ratio
from grader.rounding import nearest_whole

#: These four are worked in line, so they are only told apart and never applied.
_PLUS, _MINUS, _TIMES, _OVER = (Function(lambda: UNDEFINED, 2, 2, cost=1) for _ in range(4))
ARITHMETIC = {"+": _PLUS, "-": _MINUS, "*": _TIMES, "/": _OVER}
#: A result of this size or more counts as undefined.
TOO_LARGE = 10**100
#: So does a step whose denominator is longer than this, which bounds the work.
_LONGEST_DENOMINATOR = 2**50_000
#: Arithmetic on numbers within these bounds takes about the same time whatever their length.
_LONG = 2**256
_MINUS_LONG = -_LONG
_STORED_TOKENS = 6_000

#: A function, where its result goes, its first and last operands, and all of them.
_Step = tuple[Function, int, int, int, tuple[int, ...]]


class Program:
    """A list of steps on registers. An undefined value is 0/0, which arithmetic passes on."""

    def __init__(self, expressions: Iterable[Expression]) -> None:
        self._start: list[Ratio] = []
        self._inputs: list[tuple[str, int]] = []
        self._steps: list[_Step] = []
        self._registers: dict[object, int] = {}
        # Expressions often share a node. The list keeps each alive, so that its id stays its own.
        held = list(expressions)
        seen: dict[int, int] = {}
        self._outputs = [self._register(expression, seen) for expression in held]
        costs = [step[0].cost for step in self._steps]
        self._cost = len(self._start) // 4 + len(self._inputs) + len(self._outputs) + sum(costs)

    def _register(self, node: Expression, seen: dict[int, int]) -> int:
        if id(node) not in seen:
            seen[id(node)] = self._register_by_value(node, seen)
        return seen[id(node)]

    def _register_by_value(self, node: Expression, seen: dict[int, int]) -> int:
        if isinstance(node, Number | Name):
            identity: object = node
        else:
            operands = tuple([self._register(argument, seen) for argument in node.arguments])
            identity = (node.function, operands)
        if identity in self._registers:
            return self._registers[identity]
        register = self._registers[identity] = len(self._start)
        self._start.append(UNDEFINED)
        if isinstance(node, Number):
            self._start[register] = Decimal(node.text).as_integer_ratio()
        elif isinstance(node, Name):
            self._inputs.append((node.name, register))
        else:
            check_call(node.function, len(operands))
            action = ARITHMETIC.get(node.function) or FUNCTIONS[node.function]
            self._steps.append((action, register, operands[0], operands[-1], operands))
        return register

    def ratios(self, values: Mapping[str, Fraction]) -> list[Ratio]:
        """The results, not reduced to lowest terms, for callers that only compare them."""
        spend(self._cost)
        registers = self._start.copy()
        for name, register in self._inputs:
            registers[register] = values[name].as_integer_ratio()
        for action, register, first, last, operands in self._steps:
            a, b = registers[first]
            c, d = registers[last]
            if action is _MINUS:
                a, b = (a - c, 1) if b == d == 1 else (a * d - c * b, b * d)
            elif action is _TIMES:
                a, b = a * c, b * d
            elif action is _OVER:
                a, b = (a * d, b * c) if c > 0 else (-a * d, -b * c) if c else UNDEFINED
            elif action is _PLUS:
                a, b = a * d + c * b, b * d
            elif b and d and len(operands) == 2:
                a, b = action.apply((a, b), (c, d))
            else:
                a, b = _apply(action, [*map(registers.__getitem__, operands)])
            registers[register] = (a, b) if b < _LONG and _MINUS_LONG < a < _LONG else _long(a, b)
        return [*map(registers.__getitem__, self._outputs)]

    def run(self, values: Mapping[str, Fraction]) -> list[Fraction | None]:
        """One value for each expression: None where undefined, 1 and 0 for true and false."""
        spend(5 * len(self._outputs))
        return [
            Fraction(a, b) if 0 < b < TOO_LARGE > abs(a) else _unusual(a, b)
            for a, b in self.ratios(values)
        ]


def _long(top: int, bottom: int) -> Ratio:
    """Working with a long number costs up to the square of its length."""
    length = (top.bit_length() + bottom.bit_length()) // 256
    spend(length + length * length // 16)
    return (top, bottom) if bottom < _LONGEST_DENOMINATOR else UNDEFINED


def _apply(function: Function, arguments: list[Ratio]) -> Ratio:
    if not function.lazy and UNDEFINED in arguments:
        return UNDEFINED
    return function.apply(*arguments)


def _unusual(top: int, bottom: int) -> Fraction | None:
    if not bottom or abs(top) >= TOO_LARGE * bottom:
        return None
    # Compound interest gives thousands of digits, which no file should have to hold.
    return Fraction(nearest_whole(top * TOO_LARGE, bottom), TOO_LARGE)


def check_call(name: str, argument_count: int) -> None:
    if name in ARITHMETIC:
        return
    if name not in FUNCTIONS:
        raise ExpressionError(f"there is no function '{name}'")
    function = FUNCTIONS[name]
    if not function.least <= argument_count <= function.most:
        wanted = function.least if argument_count < function.least else function.most
        raise ExpressionError(f"{name} takes {wanted} argument(s), not {argument_count}")


def evaluate(expression: Expression, values: Mapping[str, Fraction]) -> Fraction | None:
    return Program([expression]).run(values)[0]


def parse_stored(text: str) -> Expression:
    """Read an expression from a key, where formulas are written out in full."""
    return parse(text, max_tokens=_STORED_TOKENS)


@lru_cache(maxsize=2048)
def stored_program(*texts: str) -> Program:
    return Program(map(parse_stored, texts))


def evaluate_stored(text: str, values: Mapping[str, Fraction]) -> Fraction | None:
    return stored_program(text).run(values)[0]
