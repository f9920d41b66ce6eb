"""Splitting an answer into the steps of its working, innermost first.

Each formula, sum and equation is a step. What only a machine would write is left out: of `if`,
only the branch that the draw takes appears, and `round` becomes a step that says so.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from grader.expression import (
    ENTRY,
    LIST,
    Call,
    Expression,
    ExpressionError,
    Name,
    names,
    parse,
    substitute,
    unknown_of,
    walk,
)
from grader.lists import list_function
from question_bank.authoring.formulas import FormulaShelf
from question_bank.authoring.inheritance import expand
from question_bank.authoring.latex import latex
from question_bank.authoring.lengths import Lengths
from question_bank.authoring.rearranging import rearranged
from question_bank.authoring.statistics import STATISTICS
from question_bank.authoring.symbols import symbol_of
from question_bank.model.ids import short_id

#: A *fact* is read off, as a list's count is. A *premise* is an equation that the next step
#: rearranges, and an *equation* is one whose solution is only stated.
StepKind = Literal["calculation", "rounding", "fact", "premise", "equation"]

#: The letters for what the template has not named, most fitting first.
_LETTERS = {"count": "nmNM", "range": "tijk", LIST: "wpac"}
#: The probability of one count, in the arguments of its function.
_MASS = {
    "binomial_pmf": (("k", "n", "p"), parse("comb(n, k) * p^k * (1 - p)^(n - k)")),
    "poisson_pmf": (("k", "mean"), parse("exp(-mean) * mean^k / factorial(k)")),
}
_OF_COUNTS = {*_MASS, "binomial_cdf", "poisson_cdf"}


@dataclass(slots=True)
class StepDraft:
    kind: StepKind
    #: In the template's names and those of earlier steps.
    node: Expression
    #: In the template's names, with everything written out.
    value: Expression
    #: LaTeX for its result. Without one, later steps repeat its expression.
    label: str = ""


@dataclass(frozen=True)
class Vocabulary:
    """What the names in an answer mean, and how they are written."""

    shorthands: Mapping[str, Expression]
    lengths: Lengths
    shelf: FormulaShelf
    symbols: Mapping[str, str]

    def written_out(self, node: Expression) -> Expression:
        return expand(substitute(node, self.shorthands), self.shelf)


def drafts_of(
    answer: Expression, label: str, words: Vocabulary, taken: Mapping[Expression, bool]
) -> dict[str, StepDraft]:
    """By the names that later steps call them. `taken` says which conditions of `if` hold."""
    splitter = _Splitter(words, taken, names(words.written_out(answer)))
    splitter.step("calculation", splitter.reduced(answer), answer, label)
    return splitter.drafts


@dataclass
class _Splitter:
    words: Vocabulary
    taken: Mapping[Expression, bool]
    inputs: list[str]
    drafts: dict[str, StepDraft] = field(default_factory=dict)
    #: The unknowns of the equations that are being split.
    unknowns: set[str] = field(default_factory=set)
    numbers: "count[int]" = field(default_factory=count)

    def step(self, kind: StepKind, node: Expression, meaning: Expression, label: str = "") -> Name:
        """The name of the step that works out `meaning` as `node`, which is added if it is new."""
        if kind == "calculation" and isinstance(node, Name) and node.name in self.drafts:
            name = node.name
        else:
            value = self.words.written_out(meaning)
            same = [n for n, old in self.drafts.items() if (old.node, old.value) == (node, value)]
            name = same[0] if same else f"_{next(self.numbers)}"
            self.drafts.setdefault(name, StepDraft(kind, node, value))
        self.drafts[name].label = label or self.drafts[name].label
        return Name(name)

    def reduced(self, node: Expression) -> Expression:
        """The expression, with a name in place of each part of it that is a step."""
        if isinstance(node, Name) and node.name in self.words.shorthands:
            return self._shorthand(node)
        if not isinstance(node, Call):
            return node
        if node.function == "count":
            return self._count(node)
        if self.unknowns.intersection(names(node)):  # It has no value until the equation is solved.
            return self.reduced(body) if (body := self._body(node)) else self._inside(node)
        if unknown := unknown_of(node):
            return self._equation(node, unknown)
        if body := self._body(node):
            return self.step("calculation", self.reduced(body), node, self._label(node))
        return self._built_in(node)

    def _inside(self, node: Call) -> Call:
        return Call(node.function, tuple(map(self.reduced, node.arguments)))

    def _built_in(self, node: Call) -> Expression:
        function, first = node.function, node.arguments[0]
        if (
            function == "if"
            and (holds := self.taken.get(self.words.written_out(first))) is not None
        ):
            return self.reduced(node.arguments[1 if holds else 2])
        if function in ("round", "significant"):
            return self.step("rounding", self.reduced(first), node)
        if function in ("range", LIST, ENTRY):
            return self._fact(self._inside(node), node)
        if list_function(function, len(node.arguments)):
            return self.step("calculation", self._inside(node), node)
        if function in _OF_COUNTS and not self._has_lists(node):
            return self._probability(node)
        return self._inside(node)

    def _has_lists(self, node: Call) -> bool:
        try:
            return bool(self.words.lengths.of(self.words.written_out(node)))
        except ExpressionError:  # On a formula sheet, nothing is known to be a list.
            return True

    def _probability(self, node: Call) -> Expression:
        """Its arguments are worked out first, and the chance of one count shows its formula."""
        arguments = [
            self.step("calculation", inner, given) if isinstance(inner, Call) else inner
            for given, inner in zip(node.arguments, self._inside(node).arguments, strict=True)
        ]
        if node.function not in _MASS:
            return Call(node.function, tuple(arguments))
        roles, formula = _MASS[node.function]
        label = latex(self.words.written_out(node), lambda n: symbol_of(n, self.words.symbols))
        body = substitute(formula, dict(zip(roles, arguments, strict=True)))
        return self.step("calculation", body, node, label)

    def _shorthand(self, node: Name) -> Expression:
        words, meaning = self.words, self.words.shorthands[node.name]
        is_named = node.name in words.symbols or node.name in words.lengths.of_lists
        if isinstance(meaning, Name) or not is_named:
            return self.reduced(meaning)
        label = symbol_of(node.name, words.symbols)
        return self.step("calculation", self.reduced(meaning), node, label)

    def _count(self, node: Call) -> Expression:
        """Lists of one length share a count, which is the template's own name for it if it can."""
        length: Expression = node
        with suppress(ExpressionError):  # On a formula sheet, nothing is known to be a list.
            length = self.words.lengths.with_counts(self.words.written_out(node))
        return length if isinstance(length, Name) else self._fact(Call("count", (length,)), length)

    def _fact(self, node: Call, meaning: Expression) -> Name:
        step = self.step("fact", node, meaning)
        draft = self.drafts[step.name]
        if not draft.label and node.function in _LETTERS:
            used = {symbol_of(name, self.words.symbols) for name in self.inputs}
            used |= {other.label for other in self.drafts.values()}
            letters = _LETTERS[node.function]
            draft.label = next((letter for letter in letters if letter not in used), letters[0])
        return step

    def _equation(self, node: Call, unknown: str) -> Name:
        name = f"_{next(self.numbers)}"
        self.unknowns.add(name)
        equation = self.reduced(substitute(node.arguments[1], {unknown: Name(name)}))
        self.unknowns.remove(name)
        assert isinstance(equation, Call)
        value, label = self.words.written_out(node), self._unknown_label(node, unknown)
        if same := [n for n, old in self.drafts.items() if old.value == value]:
            return Name(same[-1])
        if node.function == "solve" and (subject := rearranged(equation, name)):
            self.drafts[f"_{next(self.numbers)}"] = StepDraft("premise", equation, value)
            self.drafts[name] = StepDraft("calculation", subject, value, label)
        else:
            self.drafts[name] = StepDraft("equation", equation, value, label)
        return Name(name)

    def _unknown_label(self, node: Call, unknown: str) -> str:
        """In solve(x, adjusted_r2(R2, x, k) = ...) the unknown is written as that formula's n."""
        symbols, files = self.words.symbols, self.words.shelf.files
        roles = [
            files[inner.function].arguments[inner.arguments.index(Name(unknown))]
            for inner in walk(node)
            if isinstance(inner, Call) and inner.function in files
            if Name(unknown) in inner.arguments
        ]
        own = unknown.rstrip("_")
        free = [role for role in roles if role not in names(node) and own not in symbols]
        return symbol_of(free[0] if free else own, symbols)

    def _body(self, node: Call) -> Expression | None:
        """What a call of a formula or of a statistic stands for."""
        if formula := self.words.shelf.get(node.function):
            return substitute(
                formula.value, dict(zip(formula.arguments, node.arguments, strict=True))
            )
        return STATISTICS[node.function].applied(node) if node.function in STATISTICS else None

    def _label(self, node: Call) -> str:
        shelf, symbols = self.words.shelf, self.words.symbols
        if file := shelf.files.get(node.function):
            written = file.spec.symbol or symbol_of(short_id(node.function), symbols)
            return shelf.plain(written, file.place / "symbol")
        statistic = STATISTICS[node.function]
        given = [symbol_of(a.name, symbols) for a in node.arguments if isinstance(a, Name)]
        is_plain = len(given) == len(node.arguments)
        return statistic.symbol.format(*given) if is_plain else statistic.plain_symbol
