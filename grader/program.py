"""Exact evaluation. Expressions are compiled once, together, so they share common steps."""

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction

from grader.effort import spend
from grader.expression import (
    Call,
    Expression,
    Name,
    Number,
    call,
    names,
    unknown_of,
)
from grader.functions import FUNCTIONS, UNDEFINED, Function, Ratio
from grader.lists import ListFunction, Value, list_function, value_named
from grader.operations import (
    ARITHMETIC,
    LONG,
    MINUS,
    MINUS_LONG,
    OVER,
    PLUS,
    TIMES,
    applied,
    applied_by_entry,
    check_call,
    counted,
    nearly,
)
from grader.roots import root_between
from grader.rounding import nearest_whole

#: A result of this size or more counts as undefined.
TOO_LARGE = 10**100

#: A number or a list, or None where it is undefined.
Result = Fraction | list[Fraction] | None
#: A function, where its result goes, its first and last operands, and all of them.
_Step = tuple[Function, int, int, int, tuple[int, ...]]
#: The same for any function, without the first and last operands.
_ListStep = tuple[Function | ListFunction, int, tuple[int, ...]]


class Program:
    """A list of steps on registers. An undefined value is 0/0, which arithmetic passes on."""

    def __init__(self, expressions: Iterable[Expression]) -> None:
        self._start: list[Ratio] = []
        self._inputs: list[tuple[str, int]] = []
        self._list_steps: list[_ListStep] = []
        self._registers: dict[object, int] = {}
        # Expressions often share a node. The list keeps each alive, so that its id stays its own.
        held = list(expressions)
        seen: dict[int, int] = {}
        self._outputs = [self._register(expression, seen) for expression in held]
        self._steps: list[_Step] = [
            (action, register, operands[0], operands[-1], operands)
            for action, register, operands in self._list_steps
            if isinstance(action, Function)
        ]
        self._has_lists = len(self._steps) < len(self._list_steps)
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
            is_root = node.function == "root" and unknown_of(node)
            given = [*node.arguments[2:], *map(Name, names(node))] if is_root else node.arguments
            register_of = self._register_by_value if is_root else self._register
            operands = tuple([register_of(argument, seen) for argument in given])
            identity = node if is_root else (node.function, operands)
        if identity in self._registers:
            return self._registers[identity]
        register = self._registers[identity] = len(self._start)
        self._start.append(UNDEFINED)
        if isinstance(node, Number):
            self._start[register] = Decimal(node.text).as_integer_ratio()
        elif isinstance(node, Name):
            self._inputs.append((node.name, register))
        else:
            self._list_steps.append((_action(node), register, operands))
        return register

    def ratios(self, values: Mapping[str, Fraction]) -> list[Ratio]:
        """The results, not reduced to lowest terms, for callers that only compare them."""
        if self._has_lists:
            return [UNDEFINED if isinstance(v, list) else v for v in self._with_lists(values)]
        # Most time is spent here, so the four operations are written out and lists are kept apart.
        spend(self._cost)
        registers = self._start.copy()
        for name, register in self._inputs:
            registers[register] = values[name].as_integer_ratio()
        for action, register, first, last, operands in self._steps:
            a, b = registers[first]
            c, d = registers[last]
            if action is MINUS:
                a, b = (a - c, 1) if b == d == 1 else (a * d - c * b, b * d)
            elif action is TIMES:
                a, b = a * c, b * d
            elif action is OVER:
                a, b = (a * d, b * c) if c > 0 else (-a * d, -b * c) if c else UNDEFINED
            elif action is PLUS:
                a, b = a * d + c * b, b * d
            elif b and d and len(operands) == 2:
                a, b = action.apply((a, b), (c, d))
            else:
                a, b = applied(action, [*map(registers.__getitem__, operands)])
            registers[register] = (a, b) if b < LONG and MINUS_LONG < a < LONG else counted(a, b)
        return [*map(registers.__getitem__, self._outputs)]

    def run(self, values: Mapping[str, Fraction]) -> list[Fraction | None]:
        """One value for each expression: None where undefined, 1 and 0 for true and false."""
        spend(5 * len(self._outputs))
        return [_fraction(*ratio) for ratio in self.ratios(values)]

    def run_lists(self, values: Mapping[str, Fraction]) -> list[Result]:
        """The same where an expression may be a list, which is undefined if any entry is."""
        results: list[Result] = []
        for value in self._with_lists(values):
            if isinstance(value, list):
                spend(5 * len(value))
                entries = [found for ratio in value if (found := _fraction(*ratio)) is not None]
                results.append(entries if len(entries) == len(value) else None)
            else:
                results.append(_fraction(*value))
        return results

    def _with_lists(self, values: Mapping[str, Fraction]) -> list[Value]:
        return self.worked({name: value_named(name, values) for name, _ in self._inputs}, counted)

    def worked(self, inputs: Mapping[str, Value], keep: Callable[[int, int], Ratio]) -> list[Value]:
        """Each step in turn, entry by entry. `keep` says what becomes of a long number."""

        def kept(top: int, bottom: int) -> Ratio:
            return (top, bottom) if bottom < LONG and abs(top) < LONG else keep(top, bottom)

        spend(self._cost + 8 * len(self._list_steps))
        registers: list[Value] = [*self._start]
        for name, register in self._inputs:
            registers[register] = inputs[name]
        for action, register, operands in self._list_steps:
            arguments = [registers[operand] for operand in operands]
            if isinstance(action, ListFunction):
                spend(sum([4 * len(argument) for argument in arguments]))
                result = action.apply(*arguments)
            else:
                result = applied_by_entry(action, arguments)
            registers[register] = (
                [kept(*entry) for entry in result] if isinstance(result, list) else kept(*result)
            )
        return [registers[output] for output in self._outputs]


def _action(node: Call) -> Function | ListFunction:
    if node.function == "root" and (unknown := unknown_of(node)):
        return _root_action(node, unknown)
    check_call(node.function, len(node.arguments))
    on_lists = list_function(node.function, len(node.arguments))
    return on_lists or ARITHMETIC.get(node.function) or FUNCTIONS[node.function]


def _root_action(node: Call, unknown: str) -> ListFunction:
    """Its arguments are the two ends, then the value of each name that the root rests on."""
    equation, known = node.arguments[1], names(node)
    assert isinstance(equation, Call)
    program = Program([call("-", *equation.arguments)])

    def apply(low: Ratio, high: Ratio, *given: Value) -> Ratio:
        inputs = dict(zip(known, given, strict=True))

        def difference(point: Ratio) -> Ratio:
            (result,) = program.worked(inputs | {unknown: point}, nearly)
            return UNDEFINED if isinstance(result, list) else result

        return root_between(difference, low, high)

    return ListFunction(apply)


def _fraction(top: int, bottom: int) -> Fraction | None:
    if 0 < bottom < TOO_LARGE and abs(top) < TOO_LARGE:
        return Fraction(top) if bottom == 1 else Fraction(top, bottom)
    if not bottom or abs(top) >= TOO_LARGE * bottom:
        return None
    # Compound interest gives thousands of digits, which no file should have to hold.
    return Fraction(nearest_whole(top * TOO_LARGE, bottom), TOO_LARGE)


def evaluate(expression: Expression, values: Mapping[str, Fraction]) -> Fraction | None:
    return Program([expression]).run(values)[0]
