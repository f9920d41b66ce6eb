"""Telling lists from numbers before anything is drawn, so that a fault has its line."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from grader.expression import (
    ENTRY,
    LIST,
    Call,
    Expression,
    ExpressionError,
    Name,
    Number,
    call,
    names,
    source,
    unknown_of,
)
from grader.lists import MAX_LENGTH, list_function
from grader.program import Program, evaluate

_ONE = Number("1")


@dataclass(frozen=True)
class Lengths:
    """Its methods take expressions whose shorthands and formulas are written out."""

    #: For each name that is a list, the expression for how many entries it has.
    of_lists: dict[str, Expression] = field(default_factory=dict)
    #: The parameters that have one value in every draw.
    constants: dict[str, Fraction] = field(default_factory=dict)
    #: The parameters that are one number drawn from several, which looks like a list in YAML.
    pools: set[str] = field(default_factory=set)

    def of(self, node: Expression) -> Expression | None:
        """How many entries it has, or None for a number. A misused list raises an error."""
        if not isinstance(node, Call):
            return self.of_lists.get(node.name) if isinstance(node, Name) else None
        function, arguments = node.function, node.arguments
        if unknown := unknown_of(node):
            others = {name: size for name, size in self.of_lists.items() if name != unknown}
            replace(self, of_lists=others).need_numbers(*arguments)
            return None
        if not list_function(function, len(arguments)):
            return self._shared(arguments)
        if function == LIST:
            self.need_numbers(*arguments)
            return Number(str(len(arguments)))
        if function == "range":
            self.need_numbers(*arguments)
            low, high = map(self.with_counts, arguments)
            return self.checked(high if low == _ONE else call("+", call("-", high, low), _ONE))
        self._need_list(arguments[0])
        if function == ENTRY:
            self.need_numbers(arguments[1])
            if arguments[1] == Number("0"):
                raise ExpressionError("a list's entries are numbered from 1")
        return None

    def need_numbers(self, *nodes: Expression) -> None:
        for node in nodes:
            if self.of(node):
                raise ExpressionError(
                    f"{_quoted(node)} is a list, and one number is needed here. "
                    "Use sum(...), mean(...) or one entry, such as x[1]"
                )

    def for_every_entry(self, condition: Expression) -> Expression:
        return call("min", condition) if self.of(condition) else condition

    def for_any_entry(self, condition: Expression) -> Expression:
        return call("max", condition) if self.of(condition) else condition

    def with_counts(self, node: Expression) -> Expression:
        """With each count(x) replaced by the length of x."""
        if not isinstance(node, Call):
            return node
        if node.function == "count":
            return self._need_list(node.arguments[0])
        return Call(node.function, tuple(map(self.with_counts, node.arguments)))

    def checked(self, length: Expression) -> Expression:
        """A length that is the same in every draw must be one that a list can have."""
        if names(length):
            return length
        size = evaluate(length, {})
        if size is None or size % 1 or not 1 <= size <= MAX_LENGTH:
            raise ExpressionError(
                f"a list has a whole number of entries from 1 to {MAX_LENGTH}, not {size}"
            )
        return Number(str(size))

    def are_equal(self, first: Expression, second: Expression) -> bool:
        """Whether two lengths agree in every draw, judged at two unremarkable sets of values."""
        if first == second:
            return True
        program, used = Program([first, second]), names(call("-", first, second))
        for start in (1009, 4327):
            point = {name: Fraction(start + 37 * i * i) for i, name in enumerate(used)}
            one, other = program.run(point | self.constants)
            if one is None or one != other:
                return False
        return True

    def _shared(self, arguments: tuple[Expression, ...]) -> Expression | None:
        lists = [(node, length) for node in arguments if (length := self.of(node))]
        for node, length in lists[1:]:
            if not self.are_equal(lists[0][1], length):
                raise ExpressionError(
                    f"{_quoted(lists[0][0])} has {source(lists[0][1])} entries and "
                    f"{_quoted(node)} has {source(length)}. Lists that are worked together need "
                    "the same count in every draw"
                )
        return lists[0][1] if lists else None

    def _need_list(self, node: Expression) -> Expression:
        if length := self.of(node):
            return length
        message = f"{_quoted(node)} is one number, and a list is needed here"
        if drawn := [name for name in names(node) if name in self.pools]:
            message += (
                f". The parameter {drawn[0]} draws one entry of its list. To use every entry, "
                f'put the list in quotes, as in {drawn[0]}: "[1, 2, 3]"'
            )
        raise ExpressionError(message)


def _quoted(node: Expression) -> str:
    text = source(node)
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"
