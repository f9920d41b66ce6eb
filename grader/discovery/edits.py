"""The ways in which people miswork one step of a formula. They belong to no subject."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from grader.expression import (
    LIST,
    Call,
    Expression,
    Name,
    Number,
    call,
    names,
    substitute,
    unknown_of,
)

#: How seldom an edit is made. Suggestions take the usual ones first, and so does a search that
#: has too many to try.
USUAL, LESS_USUAL, RARE = 1, 2, 3

#: These bound the work for a long formula.
_MOST_INNER, _MOST_REPEATED = 30, 12
_LARGEST_COUNT = 200
_ONE, _TWO, _HUNDRED = Number("1"), Number("2"), Number("100")
_ARITHMETIC = ("+", "-", "*", "/")
_OPPOSITE = {"+": "-", "-": "+", "*": "/", "/": "*"}
_CONFUSED = (
    ("ln", "log10"),
    ("min", "max"),
    ("floor", "ceil"),
    ("sin", "cos", "tan"),
    ("t_cdf", "t_tail"),
    ("f_cdf", "f_tail"),
    ("chi2_cdf", "chi2_tail"),
    ("binomial_pmf", "binomial_cdf"),
    ("poisson_pmf", "poisson_cdf"),
)
_FORGETTABLE = ("sqrt", "ln", "log10", "exp", "abs", "negative", "sin", "cos", "tan", "factorial")


class Edit(NamedTuple):
    #: What takes the place of the step.
    result: Expression
    rarity: int


@dataclass(frozen=True, slots=True)
class Facts:
    """What a few papers show of a formula's steps and of the question's other numbers."""

    #: The question's numbers, whether the formula uses them or not.
    numbers: Sequence[Name]
    #: Each number's and each step's value on those papers. A list has none.
    samples: Mapping[Expression, Sequence[float]]

    def is_whole(self, node: Expression) -> bool:
        return node in self.samples and all(value.is_integer() for value in self.samples[node])

    def is_count(self, node: Expression) -> bool:
        """A large whole number is more often an amount, which nobody miscounts by one."""
        return self.is_whole(node) and max(map(abs, self.samples[node])) < _LARGEST_COUNT

    def is_share(self, node: Expression) -> bool:
        return node in self.samples and all(0 < value < 1 for value in self.samples[node])

    def are_alike(self, one: Expression, other: Expression) -> bool:
        kinds = (self.is_whole, self.is_share)
        return all(is_kind(one) == is_kind(other) for is_kind in kinds)


def editable_arguments(node: Expression) -> tuple[Expression, ...]:
    """An equation is left alone, since each variant of it would have to be solved."""
    if not isinstance(node, Call) or unknown_of(node) or node.function == LIST:
        return ()
    return node.arguments


def steps_of(formula: Expression) -> Iterator[Expression]:
    yield formula
    for argument in editable_arguments(formula):
        yield from steps_of(argument)


def edits_of_step(node: Expression, facts: Facts) -> Iterator[Edit]:
    if isinstance(node, Number):
        yield from _of_constant(node, facts)
        return
    if isinstance(node, Call) and editable_arguments(node):
        yield from _of_operator(node) if node.function in (*_ARITHMETIC, "^") else _of_call(node)
        yield from _with_brackets_moved(node)
        inner = [each for argument in node.arguments for each in steps_of(argument)]
        yield from (Edit(each, LESS_USUAL) for each in inner[:_MOST_INNER] if names(each))
    yield from _with_a_step_added(node, facts)
    for other in facts.numbers:
        if isinstance(node, Name) or facts.are_alike(node, other):
            is_usual = isinstance(node, Name) and facts.are_alike(node, other)
            yield Edit(other, LESS_USUAL if is_usual else RARE)


def edits_of_whole(formula: Expression, facts: Facts) -> Iterator[Edit]:
    """Those that are made at the end, or wherever one kind of step is done."""
    steps = list(dict.fromkeys(steps_of(formula)))
    yield from (Edit(step, USUAL) for step in steps[1:] if isinstance(step, Call))
    yield from (Edit(other, LESS_USUAL) for other in facts.numbers)
    yield Edit(call("negative", formula), LESS_USUAL)
    yield Edit(call("/", _ONE, formula), LESS_USUAL)
    counts = [each for each in dict.fromkeys([*facts.numbers, *steps]) if facts.is_whole(each)]
    for operator in "*/":
        yield from (Edit(call(operator, formula, by), LESS_USUAL) for by in (_TWO, _HUNDRED))
        yield from (Edit(call(operator, formula, count), RARE) for count in counts)
    used = [name for name in map(Name, names(formula)) if name in facts.samples]
    for one, other in combinations(used[:_MOST_REPEATED], 2):
        swapped = substitute(formula, {one.name: other, other.name: one})
        yield Edit(swapped, USUAL if facts.are_alike(one, other) else RARE)
    for step, twins in _repeated_steps(formula):
        for edit in edits_of_step(step, facts):
            changes = {twin: substitute(edit.result, renaming) for twin, renaming in twins.items()}
            yield Edit(_replaced(formula, changes), edit.rarity)


def _repeated_steps(
    formula: Expression,
) -> list[tuple[Expression, dict[Expression, dict[str, Expression]]]]:
    """Steps that are done more than once, perhaps on other numbers: a habit shows in each.

    With the first of each kind come all of that kind, and the names that they use for its names.
    """
    by_shape: dict[Expression, list[Expression]] = defaultdict(list)
    for step in steps_of(formula):
        numbered = {name: Name(str(place)) for place, name in enumerate(names(step))}
        by_shape[step if isinstance(step, Name) else substitute(step, numbered)].append(step)
    repeated = [steps for steps in by_shape.values() if steps[1:] and names(steps[0])]
    return [
        (
            first,
            {
                twin: dict(zip(names(first), map(Name, names(twin)), strict=True))
                for twin in (first, *rest)
            },
        )
        for first, *rest in repeated[:_MOST_REPEATED]
    ]


def _of_constant(node: Number, facts: Facts) -> Iterator[Edit]:
    if node.text.isdigit() and int(node.text) < 13:
        near = [int(node.text) + 1, int(node.text) - 1]
        yield from (Edit(Number(str(value)), LESS_USUAL) for value in near if value > 0)
    else:
        yield from (Edit(call(operator, node, Number("10")), LESS_USUAL) for operator in "*/")
    yield from (Edit(other, RARE) for other in facts.numbers if facts.is_whole(other))


def _of_operator(node: Call) -> Iterator[Edit]:
    operator, (left, right) = node.function, node.arguments
    yield Edit(left, USUAL)
    if operator == "^":
        yield Edit(call("*", left, right), USUAL)
        yield Edit(call("^", left, call("/", _ONE, right)), RARE)
        yield Edit(call("^", left, call("negative", right)), RARE)
        return
    yield Edit(right, USUAL)
    if operator in "-/":
        yield Edit(call(operator, right, left), USUAL)
    for other in [other for other in _ARITHMETIC if other != operator]:
        yield Edit(call(other, left, right), USUAL if other == _OPPOSITE[operator] else RARE)


def _of_call(node: Call) -> Iterator[Edit]:
    function, arguments = node.function, node.arguments
    if function in _FORGETTABLE:
        yield Edit(arguments[0], USUAL)
    for group in [group for group in _CONFUSED if function in group]:
        yield from (Edit(Call(other, arguments), USUAL) for other in group if other != function)
    if function == "sqrt":
        yield Edit(call("^", arguments[0], _TWO), LESS_USUAL)
        yield Edit(call("/", arguments[0], _TWO), LESS_USUAL)
    if function == "sum":
        yield Edit(call("/", node, call("count", arguments[0])), LESS_USUAL)
    if arguments[1:]:
        *earlier, one, other = arguments
        yield Edit(call(function, *earlier, other, one), LESS_USUAL)


def _with_brackets_moved(node: Call) -> Iterator[Edit]:
    outer, operators = node.function, (*_ARITHMETIC, "^")
    match node.arguments:
        case (left, right) if outer in operators:
            if isinstance(right, Call) and right.function in operators:
                first, second = right.arguments
                yield Edit(call(right.function, call(outer, left, first), second), USUAL)
            if isinstance(left, Call) and left.function in operators:
                first, second = left.arguments
                yield Edit(call(left.function, first, call(outer, second, right)), USUAL)
                if outer == "^":
                    each = [call("^", term, right) for term in left.arguments]
                    yield Edit(call(left.function, *each), LESS_USUAL)
                    yield Edit(call(left.function, first, call("*", second, right)), USUAL)
        case (Call(inner, (first, second)),) if outer in _FORGETTABLE and inner in _ARITHMETIC:
            yield Edit(call(inner, call(outer, first), second), USUAL)
            yield Edit(call(inner, first, call(outer, second)), USUAL)
            yield Edit(call(inner, call(outer, first), call(outer, second)), LESS_USUAL)


def _with_a_step_added(node: Expression, facts: Facts) -> Iterator[Edit]:
    if facts.is_whole(node):
        by_one = USUAL if facts.is_count(node) else RARE
        yield from (Edit(call(operator, node, _ONE), by_one) for operator in "+-")
        yield from (Edit(call(operator, node, _TWO), RARE) for operator in "+-")
        for count in [other for other in facts.numbers if facts.is_whole(other)]:
            yield from (Edit(call(operator, node, count), RARE) for operator in "+-")
    if facts.is_share(node):
        yield Edit(call("-", _ONE, node), LESS_USUAL)
        yield Edit(call("+", _ONE, node), RARE)
    if isinstance(node, Name) and not facts.is_whole(node):
        yield Edit(call("*" if facts.is_share(node) else "/", node, _HUNDRED), LESS_USUAL)
        yield from (Edit(call(operator, node, _TWO), RARE) for operator in "*/")
    rarity = RARE if facts.is_whole(node) else LESS_USUAL
    yield Edit(call("^", node, _TWO), rarity)
    yield Edit(call("sqrt", node), rarity)


def _replaced(formula: Expression, changes: Mapping[Expression, Expression]) -> Expression:
    if formula in changes:
        return changes[formula]
    if not isinstance(formula, Call) or not editable_arguments(formula):
        return formula
    return call(formula.function, *[_replaced(each, changes) for each in formula.arguments])
