"""The expression tree, and the one grammar that authors and students both write in."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

MAX_TOKENS = 300
MAX_NESTING = 30
MAX_DIGITS = 40
MAX_EXPONENT = 99


class ExpressionError(ValueError):
    """An expression cannot be read or used. The message says why."""


class LimitError(ExpressionError):
    """An expression is longer, deeper or larger than the grammar allows."""


class UnsolvableError(ExpressionError):
    """An equation has no single solution that can be written down."""


@dataclass(frozen=True, slots=True)
class Number:
    text: str


@dataclass(frozen=True, slots=True)
class Name:
    name: str


@dataclass(frozen=True, slots=True)
class Call:
    """A function, a formula or an operator, applied to its arguments."""

    function: str
    arguments: tuple["Expression", ...]


Expression = Number | Name | Call

#: The functions that stand for `[a, b, c]` and for `flows[2]`.
LIST = "[...]"
ENTRY = "[.]"
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
BINDING = {
    "or": 1,
    "and": 2,
    "not": 3,
    **dict.fromkeys(COMPARISONS, 4),
    "+": 5,
    "-": 5,
    "*": 6,
    "/": 6,
    "negative": 7,
    "^": 8,
}
_SYNONYMS = {
    "**": "^",
    "=": "==",
    "−": "-",
    "–": "-",
    "×": "*",
    "÷": "/",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
}
_TOKEN = re.compile(
    r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|[^\W\d]\w*(?:\.[^\W\d]\w*)*|\*\*|[<>=!]=|\S"
)


def call(function: str, *arguments: Expression) -> Call:
    return Call(function, arguments)


def parse(text: str, *, tight: bool = False, max_tokens: int = MAX_TOKENS) -> Expression:
    """Read an expression. With `tight`, `a/(b)(c)` divides by both brackets."""
    tokens = [_SYNONYMS.get(token, token) for token in _TOKEN.findall(text)]
    if len(tokens) > max_tokens:
        raise LimitError(f"it is longer than the limit of {max_tokens} symbols")
    parser = _Parser(tokens, tight, max_tokens * MAX_NESTING // MAX_TOKENS)
    expression = parser.expression(0)
    if parser.next:
        raise ExpressionError(f"'{parser.next}' is out of place")
    return expression


class _Parser:
    """Precedence climbing over a list of tokens."""

    def __init__(self, tokens: list[str], tight: bool, max_nesting: int) -> None:
        self.rest = iter(tokens)
        self.next = next(self.rest, "")
        self.last = ""
        self.implied_binding = BINDING["negative" if tight else "*"]
        self.depth = 0
        self.max_nesting = max_nesting

    def take(self) -> str:
        self.last, self.next = self.next, next(self.rest, "")
        return self.last

    def expression(self, floor: int) -> Expression:
        self.depth += 1
        if self.depth > self.max_nesting:
            raise LimitError(f"it nests deeper than the limit of {self.max_nesting}")
        left = self.operand()
        if self.next == "[":
            self.take()
            left = call(ENTRY, left, self.expression(0))
            self.close("]")
        compared: Expression | None = None
        while True:
            implied = self.at_implied_product()
            operator = "*" if implied else self.next
            binding = self.implied_binding if implied else BINDING.get(operator, 0)
            if binding <= floor or operator in ("not", "negative"):
                self.depth -= 1
                return left
            if not implied:
                self.take()
            right = self.expression(binding - 1 if operator == "^" else binding)
            if operator in COMPARISONS and compared:
                left = call("and", left, call(operator, compared, right))
            else:
                left = call(operator, left, right)
            compared = right if operator in COMPARISONS else None

    def at_implied_product(self) -> bool:
        if _is_number(self.next):
            return self.last == ")"
        return self.next == "(" or (_is_name(self.next) and not _is_name(self.last))

    def operand(self) -> Expression:
        token = self.take()
        if _is_number(token):
            return _number(token)
        if token == "(":
            inside = self.expression(0)
            self.close(")")
            return inside
        if token == "[":
            return Call(LIST, self.arguments("]"))
        if token in ("-", "+"):
            signed = self.expression(BINDING["negative"])
            return call("negative", signed) if token == "-" else signed
        if token == "not":
            return call("not", self.expression(BINDING["not"]))
        if not _is_name(token):
            raise ExpressionError(f"'{token}' is out of place" if token else "it stops short")
        if self.next != "(":
            return Name(token)
        self.take()
        return Call(token, self.arguments(")"))

    def arguments(self, closing: str) -> tuple[Expression, ...]:
        found = [self.expression(0)]
        while self.next == ",":
            self.take()
            found.append(self.expression(0))
        self.close(closing)
        return tuple(found)

    def close(self, closing: str) -> None:
        if (token := self.take()) != closing:
            raise ExpressionError(f"'{token}' is out of place" if token else "a bracket is open")


def _is_number(token: str) -> bool:
    return "0" <= token.lstrip(".")[:1] <= "9"


def _is_name(token: str) -> bool:
    return token[:1].isidentifier() and token not in BINDING


def _number(token: str) -> Number:
    digits, _, exponent = token.lower().partition("e")
    if len(token) > MAX_DIGITS:
        raise LimitError(f"a number is longer than the limit of {MAX_DIGITS} digits")
    if exponent and abs(int(exponent)) > MAX_EXPONENT:
        raise LimitError(f"a power of ten is past the limit of {MAX_EXPONENT}")
    return Number(token if exponent else digits.rstrip("."))


def walk(expression: Expression) -> Iterator[Expression]:
    """Every node, each before its arguments."""
    pending = [expression]
    while pending:
        node = pending.pop()
        yield node
        if isinstance(node, Call):
            pending.extend(reversed(node.arguments))


def names(expression: Expression) -> list[str]:
    """The names that need a value, in order of first use. An equation's unknown needs none."""
    if isinstance(expression, Call):
        found = [name for argument in expression.arguments for name in names(argument)]
        unknown = unknown_of(expression)
        return [name for name in dict.fromkeys(found) if name != unknown]
    return [expression.name] if isinstance(expression, Name) else []


def unknown_of(node: Call) -> str | None:
    match node.function, node.arguments:
        case ("solve", (Name(name), *_)) | ("root", (Name(name), Call("=="), _, _)):
            return name
    return None


def has_root(expression: Expression) -> bool:
    return any(isinstance(node, Call) and node.function == "root" for node in walk(expression))


def substitute(expression: Expression, meanings: Mapping[str, Expression]) -> Expression:
    if isinstance(expression, Call):
        if unknown := unknown_of(expression):
            meanings = _around_unknown(expression, unknown, meanings)
        arguments = [substitute(argument, meanings) for argument in expression.arguments]
        return Call(expression.function, tuple(arguments))
    return meanings.get(expression.name, expression) if isinstance(expression, Name) else expression


def _around_unknown(
    node: Call, unknown: str, meanings: Mapping[str, Expression]
) -> dict[str, Expression]:
    """A meaning may use a value of the same name as the unknown, which is then given another."""
    used = {name: meanings.get(name, Name(name)) for name in names(node)}
    taken = {name for meaning in used.values() for name in names(meaning)}
    fresh = unknown
    while fresh in taken:
        fresh += "_"
    return used | {unknown: Name(fresh)}


def binding_of(expression: Expression) -> int:
    """How tightly the outermost operator binds; tightest for anything that is not an operator."""
    return BINDING.get(expression.function, 9) if isinstance(expression, Call) else 9


def source(expression: Expression) -> str:
    """Text that parses back to the same tree."""
    if not isinstance(expression, Call):
        return expression.name if isinstance(expression, Name) else expression.text
    operator, arguments = expression.function, expression.arguments
    if operator not in BINDING and operator != ENTRY:
        listed = ", ".join([source(argument) for argument in arguments])
        return f"[{listed}]" if operator == LIST else f"{operator}({listed})"

    def operand(node: Expression, least: int) -> str:
        return source(node) if binding_of(node) >= least else f"({source(node)})"

    if operator == ENTRY:
        return f"{operand(arguments[0], binding_of(expression))}[{source(arguments[1])}]"
    binding = BINDING[operator]
    if len(arguments) == 1:
        return ("-" if operator == "negative" else "not ") + operand(arguments[0], binding + 1)
    first = arguments[0]
    divides_twice = operator == "/" and isinstance(first, Call) and first.function == "/"
    left = operand(first, binding + (operator == "^" or operator in COMPARISONS or divides_twice))
    right = operand(arguments[1], binding + 1)
    return f"{left}{operator}{right}" if operator in "*/^" else f"{left} {operator} {right}"
