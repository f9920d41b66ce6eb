"""The names that a file's expressions and texts may use, and what each rests on."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Protocol

from grader.expression import (
    Call,
    Expression,
    ExpressionError,
    names,
    parse,
    substitute,
    unknown_of,
    walk,
)
from grader.functions import FUNCTIONS
from grader.lists import LIST_FUNCTIONS
from grader.operations import ARITHMETIC, check_call
from question_bank.authoring.document import Place
from question_bank.authoring.inheritance import Formulas, bounded, expand
from question_bank.authoring.lengths import Lengths
from question_bank.authoring.statistics import STATISTICS
from question_bank.authoring.text import Text
from question_bank.errors import suggestion
from question_bank.model.ids import short_id

_RESERVED = frozenset(
    "answer value working and or not if else in is true false none self loop "
    "True False None".split()
)
#: What calculators and spreadsheets call some functions.
_OTHER_NAMES = {
    **dict.fromkeys(["choose", "ncr", "binomial"], "comb"),
    **dict.fromkeys(["len", "length"], "count"),
    **dict.fromkeys(["std", "stdev"], "sd"),
    **dict.fromkeys(["cor", "correl"], "correlation"),
    "fact": "factorial",
    "average": "mean",
    "var": "variance",
}
_EQUATIONS = {
    "solve": "solve(x, left side = right side)",
    "root": "root(x, left = right, low, high)",
}
_BUILT_IN = (*ARITHMETIC, *FUNCTIONS, *LIST_FUNCTIONS, *STATISTICS, *_EQUATIONS)


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """A condition, written out in the template's names."""

    condition: Expression
    source: str
    place: Place
    #: The drawn parameters that it rests on.
    origins: frozenset[str]


@contextmanager
def faults_at(place: Place, source: str) -> Iterator[None]:
    try:
        yield
    except ExpressionError as error:
        hint = " Write names bare here, with no << >>." if "<<" in source else ""
        stop = "" if str(error).endswith((".", "?")) else "."
        raise place.error(f"cannot use '{source.strip()[:80]}': {error}{stop}{hint}") from None


class FormulaNames(Protocol):
    """What the names of formulas mean in one subject's files."""

    def full_id(self, name: str, place: Place) -> str | None: ...

    def advice(self, name: str, functions: Sequence[str]) -> str:
        """What to do about a name that is neither a formula nor one of the functions."""


@dataclass
class Scope:
    #: By full id.
    formulas: Formulas
    formula_names: FormulaNames
    #: Names that text alone may use.
    words: set[str]
    #: For each name with a numeric value, the drawn parameters that it rests on.
    origins: dict[str, frozenset[str]] = field(default_factory=dict)
    #: Names that stand for an expression and are never rounded.
    shorthands: dict[str, Expression] = field(default_factory=dict)
    #: The fields of each data set, and of each output, table and plot.
    records: dict[str, tuple[str, ...]] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)
    texts: list[Text] = field(default_factory=list)
    #: A formula's texts keep its own subject's notation, whichever template calls it.
    fixed_words: dict[str, str] = field(default_factory=dict)
    lengths: Lengths = field(default_factory=Lengths)
    #: Which of a formula's arguments are lists is known only where a template calls it.
    is_formula: bool = False

    def check_new(self, name: str, place: Place) -> None:
        if not name.isidentifier() or name.startswith("_") or name in _RESERVED:
            raise place.error(
                f"'{name}' cannot be a name. Use letters, digits and _, start with a letter, "
                f"and avoid {', '.join(sorted(_RESERVED)[3:])}."
            )
        if name in self.origins or name in self.records:
            raise place.error(f"the name '{name}' is taken. Choose another.")

    def add_record(self, name: str, fields: tuple[str, ...], origins: frozenset[str]) -> None:
        self.words.add(name)
        self.records[name] = fields
        self.origins.update({f"{name}.{field}": origins for field in fields})

    def parse(self, source: str, place: Place, also: Iterable[str] = ()) -> Expression:
        """The expression with every name and call checked, and formulas under their full ids."""
        with faults_at(place, source):
            expression = self._with_full_ids(parse(source), place)
            for node in walk(expression):
                if isinstance(node, Call):
                    self._check_call(node)
        known = [*self.origins, *also]
        for name in names(expression):
            record, _, wanted = name.partition(".")
            if name not in known and wanted and record in self.records:
                mend = suggestion(wanted, self.records[record])
                raise place.error(f"{record} has no '{wanted}'. {mend}")
            if name == "pi" and name not in known:
                raise place.error("for π, add the parameter 'pi: 3.14159265'.")
            if name not in known:
                raise place.error(
                    f"'{name}' is not a number defined above this line. {suggestion(name, known)}"
                )
        self.used.update(names(expression))
        return expression

    def _with_full_ids(self, node: Expression, place: Place) -> Expression:
        if not isinstance(node, Call):
            return node
        found = node.function.isidentifier() and self.formula_names.full_id(node.function, place)
        arguments = tuple([self._with_full_ids(argument, place) for argument in node.arguments])
        return Call(found or node.function, arguments)

    def _check_call(self, node: Call) -> None:
        name, count = node.function, len(node.arguments)
        if formula := self.formulas.get(name):
            if count != len(formula.arguments):
                arguments = ", ".join(formula.arguments)
                raise ExpressionError(f"it is called as {short_id(name)}({arguments})")
        elif name in self.origins and name not in _BUILT_IN:
            raise ExpressionError(f"{name} is not a function, so write {name} * (...)")
        elif name not in _BUILT_IN:
            known = [*filter(str.isidentifier, _BUILT_IN)]
            mend = self.formula_names.advice(_OTHER_NAMES.get(name.lower(), name), known)
            raise ExpressionError(f"there is no formula '{name}'. {mend}")
        elif name in _EQUATIONS:
            _check_equation(node)
        elif name not in STATISTICS:
            check_call(name, count)
        elif count != len(wanted := STATISTICS[name].arguments):
            raise ExpressionError(f"it is called on lists, as {name}({', '.join(wanted)})")

    def inline(self, expression: Expression) -> Expression:
        """With shorthands written out, and formulas still called by name."""
        return bounded(substitute(expression, self.shorthands))

    def number_or_list(self, source: str, place: Place) -> Expression:
        """With shorthands and formulas written out, ready to evaluate."""
        with faults_at(place, source):
            expression = expand(self.inline(self.parse(source, place)), self.formulas)
            if not self.is_formula:
                self.lengths.of(expression)
        return expression

    def expression(self, source: str, place: Place) -> Expression:
        """The same, where it must be one number."""
        expression = self.number_or_list(source, place)
        if not self.is_formula:
            with faults_at(place, source):
                self.lengths.need_numbers(expression)
        return expression

    def rule(self, source: str, place: Place) -> Rule:
        """A rule about a list must hold for each of its entries."""
        condition = self.number_or_list(source, place)
        if not self.is_formula:
            condition = self.lengths.for_every_entry(condition)
        return Rule(condition, source, place, self.origins_of(condition))

    def rules(self, sources: list[str], place: Place) -> tuple[Rule, ...]:
        return tuple([self.rule(source, place / index) for index, source in enumerate(sources)])

    def origins_of(self, *expressions: Expression) -> frozenset[str]:
        found = [self.origins[name] for expression in expressions for name in names(expression)]
        return frozenset().union(*found)

    def text(self, source: str, place: Place, also: Iterable[str] = ()) -> Text:
        plain_names = [name for name in self.origins if "." not in name]
        text = Text(source, place, [*plain_names, *sorted(self.words), *also], self.fixed_words)
        self.used.update(text.names)
        self.texts.append(text)
        return text

    def optional_text(self, source: str | None, place: Place, *also: str) -> Text | None:
        return self.text(source, place, also) if source else None


def _check_equation(node: Call) -> None:
    unknown, ends = unknown_of(node), node.arguments[2:]
    if not unknown or (node.function == "solve" and len(node.arguments) != 2):
        raise ExpressionError(f"write it as {_EQUATIONS[node.function]}")
    if any(unknown in names(end) for end in ends):
        raise ExpressionError(f"the ends cannot use {unknown}. Give the unknown another name")
