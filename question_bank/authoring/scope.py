"""The names that a file's expressions and texts may use, and what each rests on."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Protocol

from grader.expression import Call, Expression, ExpressionError, names, parse, substitute, walk
from grader.functions import FUNCTIONS
from grader.program import ARITHMETIC, check_call
from question_bank.authoring.document import Place
from question_bank.authoring.inheritance import Formulas, bounded, expand
from question_bank.authoring.text import Text
from question_bank.errors import suggestion
from question_bank.model.ids import short_id

_RESERVED = frozenset(
    "answer value working and or not if else in is true false none self loop "
    "True False None".split()
)
#: What calculators and spreadsheets call some functions.
_OTHER_NAMES = dict.fromkeys(["choose", "ncr", "binomial"], "comb") | {"fact": "factorial"}


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """A condition, written out in the template's names."""

    condition: Expression
    source: str
    place: Place
    #: The drawn parameters that it rests on.
    roots: frozenset[str]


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
    roots: dict[str, frozenset[str]] = field(default_factory=dict)
    #: Names that stand for an expression and are never rounded.
    shorthands: dict[str, Expression] = field(default_factory=dict)
    #: The fields of each data set, and of each output, table and plot.
    records: dict[str, tuple[str, ...]] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)
    texts: list[Text] = field(default_factory=list)
    #: A formula's texts keep its own subject's notation, whichever template calls it.
    fixed_words: dict[str, str] = field(default_factory=dict)

    def check_new(self, name: str, place: Place) -> None:
        if not name.isidentifier() or name.startswith("_") or name in _RESERVED:
            raise place.error(
                f"'{name}' cannot be a name. Use letters, digits and _, start with a letter, "
                f"and avoid {', '.join(sorted(_RESERVED)[3:])}."
            )
        if name in self.roots or name in self.records:
            raise place.error(f"the name '{name}' is taken. Choose another.")

    def add_record(self, name: str, fields: tuple[str, ...], roots: frozenset[str]) -> None:
        self.words.add(name)
        self.records[name] = fields
        self.roots.update({f"{name}.{field}": roots for field in fields})

    def parse(self, source: str, place: Place, also: Iterable[str] = ()) -> Expression:
        """The expression with every name and call checked, and formulas under their full ids."""
        with faults_at(place, source):
            expression = self._with_full_ids(parse(source), place)
            for node in walk(expression):
                if isinstance(node, Call):
                    self._check_call(node)
        known = [*self.roots, *also]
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
        elif name in self.roots and name not in FUNCTIONS:
            raise ExpressionError(f"{name} is not a function, so write {name} * (...)")
        elif name not in (*FUNCTIONS, *ARITHMETIC, "solve"):
            known = [*filter(str.isidentifier, FUNCTIONS), "solve"]
            mend = self.formula_names.advice(_OTHER_NAMES.get(name.lower(), name), known)
            raise ExpressionError(f"there is no formula '{name}'. {mend}")
        elif name != "solve":
            check_call(name, count)
        elif (
            count != 2 or len(names(node.arguments[0])) != 1 or isinstance(node.arguments[0], Call)
        ):
            raise ExpressionError("write it as solve(x, left side = right side)")

    def inline(self, expression: Expression) -> Expression:
        """With shorthands written out, and formulas still called by name."""
        return bounded(substitute(expression, self.shorthands))

    def expression(self, source: str, place: Place) -> Expression:
        """With shorthands and formulas written out, ready to evaluate."""
        with faults_at(place, source):
            return expand(self.inline(self.parse(source, place)), self.formulas)

    def rule(self, source: str, place: Place) -> Rule:
        condition = self.expression(source, place)
        return Rule(condition, source, place, self.roots_of(condition))

    def rules(self, sources: list[str], place: Place) -> tuple[Rule, ...]:
        return tuple([self.rule(source, place / index) for index, source in enumerate(sources)])

    def roots_of(self, *expressions: Expression) -> frozenset[str]:
        found = [self.roots[name] for expression in expressions for name in names(expression)]
        return frozenset().union(*found)

    def text(self, source: str, place: Place, also: Iterable[str] = ()) -> Text:
        plain_names = [name for name in self.roots if "." not in name]
        text = Text(source, place, [*plain_names, *sorted(self.words), *also], self.fixed_words)
        self.used.update(text.names)
        self.texts.append(text)
        return text

    def optional_text(self, source: str | None, place: Place, *also: str) -> Text | None:
        return self.text(source, place, also) if source else None
