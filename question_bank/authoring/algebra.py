"""Algebra with sympy. Its expressions are built from parsed trees, never from text."""

import operator
from collections.abc import Callable
from functools import lru_cache, reduce
from typing import Any

import sympy

from grader.expression import Call, Expression, Name, Number, UnsolvableError, call, names, walk

# Within these bounds sympy answers in well under a second.
MAX_UNKNOWN_USES = 2
MAX_SOLVED_STEPS = 12
MAX_PROVED_NODES = 80

_TO_SYMPY: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "negative": operator.neg,
    "sqrt": sympy.sqrt,
    "ln": sympy.log,
    "exp": sympy.exp,
}
_FROM_SYMPY = {sympy.Mul: "*", sympy.Pow: "^", sympy.log: "ln", sympy.exp: "exp"}


class _Translation:
    """To sympy and back. Whatever `opaque` accepts stands as one symbol and returns unchanged."""

    def __init__(self, opaque: Callable[[Expression], bool]) -> None:
        self.opaque = opaque
        self.symbols: dict[Expression, Any] = {}

    def symbol(self, node: Expression) -> Any:
        return self.symbols.setdefault(node, sympy.Symbol(f"s{len(self.symbols):03}"))

    def forth(self, node: Expression) -> Any:
        if self.opaque(node) or isinstance(node, Name):
            return self.symbol(node)
        if isinstance(node, Number):
            return sympy.Rational(node.text)
        return _TO_SYMPY[node.function](*[self.forth(argument) for argument in node.arguments])

    def back(self, term: Any) -> Expression:
        if term.is_Symbol:
            return next(node for node, symbol in self.symbols.items() if symbol == term)
        top, bottom = sympy.fraction(term)
        if bottom != 1:
            return call("/", self.back(top), self.back(bottom))
        if term.is_Integer and term >= 0:
            return Number(str(term))
        if term.is_Add:
            first, *rest = sorted(term.args, key=lambda part: part.could_extract_minus_sign())
            return reduce(self._added, rest, self.back(first))
        if term.could_extract_minus_sign():
            return call("negative", self.back(-term))
        if term.func not in _FROM_SYMPY:
            raise UnsolvableError("its solution needs a function that expressions lack")
        function, arguments = _FROM_SYMPY[term.func], [self.back(part) for part in term.args]
        if function == "^" and arguments[1] == call("/", Number("1"), Number("2")):
            return call("sqrt", arguments[0])
        if len(arguments) == 1:
            return call(function, *arguments)
        return reduce(lambda a, b: call(function, a, b), arguments)

    def _added(self, total: Expression, term: Any) -> Expression:
        if term.could_extract_minus_sign():
            return call("-", total, self.back(-term))
        return call("+", total, self.back(term))


@lru_cache(maxsize=512)
def solve(equation: Expression, unknown: str) -> Expression:
    """The one expression for `unknown` that satisfies the equation; of a power, the real root."""
    if not (isinstance(equation, Call) and equation.function == "=="):
        raise UnsolvableError("write it as solve(x, left side = right side)")
    difference = call("-", *equation.arguments)
    steps = [node for node in walk(difference) if unknown in names(node)]
    functions = {node.function for node in steps if isinstance(node, Call)}
    if not 0 < steps.count(Name(unknown)) <= MAX_UNKNOWN_USES or len(steps) > MAX_SOLVED_STEPS:
        raise UnsolvableError(
            f"{unknown} must occur in the equation, at most {MAX_UNKNOWN_USES} times "
            f"and within {MAX_SOLVED_STEPS} steps"
        )
    if beyond := functions - set(_TO_SYMPY):
        raise UnsolvableError(f"{unknown} cannot be freed from {min(beyond)}")
    translation = _Translation(lambda node: unknown not in names(node) and node != Number("1"))
    try:
        roots = sympy.solve(
            translation.forth(difference), translation.symbol(Name(unknown)), simplify=False
        )
    except NotImplementedError:
        roots = []
    if len(roots) != 1:
        raise UnsolvableError(f"it has {len(roots)} closed-form solutions for {unknown}, not one")
    return translation.back(roots[0])


def provably_equal(first: Expression, second: Expression) -> bool:
    """Whether the two are the same rational function of their names and other functions."""
    difference = call("-", first, second)
    if sum(1 for _ in walk(difference)) > MAX_PROVED_NODES:
        return first == second

    def opaque(node: Expression) -> bool:
        if not isinstance(node, Call):
            return False
        if node.function == "^":  # Only squares of plain things are multiplied out.
            inner = [n for n in walk(node.arguments[0]) if isinstance(n, Call)]
            return node.arguments[1] != Number("2") or any(n.function == "^" for n in inner)
        return node.function not in ("+", "-", "*", "/", "negative")

    return bool(sympy.cancel(sympy.together(_Translation(opaque).forth(difference))) == 0)
