"""The working that an answer writes for itself, as far as it is the same in every draw."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, reduce

from grader.expression import LIST, Call, Expression, Name, call, names, substitute, walk
from grader.lists import entry_name, list_function
from grader.program import Program
from question_bank.authoring.latex import latex_pieces
from question_bank.authoring.steps import StepDraft, StepKind, Vocabulary, drafts_of
from question_bank.authoring.symbols import symbol_of

#: Of a longer list, the working shows the first three entries and the last.
MOST_SHOWN = 12
#: The name that stands for the entries that are left out.
GAP = "..."

#: One side of an equation, in pieces between which a line may break.
Pieces = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Step:
    #: What later steps call its result.
    name: str
    kind: StepKind
    #: LaTeX for its result, if that has a symbol.
    label: str
    #: In the template's names and those of earlier steps.
    node: Expression
    #: An equation has two sides, and any other step one.
    in_symbols: tuple[Pieces, ...]
    inputs: tuple[str, ...]
    _written: dict[tuple[int, ...], tuple[tuple[Pieces, ...], list[str]]] = field(
        default_factory=dict
    )

    def with_numbers(
        self, lengths: Mapping[str, int], number: Callable[[str], str]
    ) -> list[Pieces]:
        """Its sides with sums written out. `number` prints a name or an entry of a list."""
        shape = tuple([lengths.get(name, 0) for name in self.inputs])
        if shape not in self._written:
            node = _term_by_term(self.node, lengths)
            fields = names(node)
            marked = _sides(node, lambda name: f"\0{fields.index(name)}\0", numeric=True)
            self._written[shape] = tuple([tuple(map(_format_string, s)) for s in marked]), fields
        sides, fields = self._written[shape]
        numbers = [*map(number, fields)]
        return [tuple([piece.format(*numbers) for piece in side]) for side in sides]


@dataclass(frozen=True, slots=True)
class Steps:
    steps: tuple[Step, ...]
    #: For each step its result, and then for a sum its terms.
    program: Program
    has_lists: bool
    #: How each step's result is written where a hint keeps its value back.
    symbols: dict[str, str]


@dataclass(frozen=True, eq=False)
class Working:
    answer: Expression
    #: LaTeX for the answer, if it has a symbol.
    label: str
    words: Vocabulary
    _by_branches: dict[tuple[Fraction | None, ...], Steps] = field(default_factory=dict)

    def steps(self, values: Mapping[str, Fraction]) -> Steps:
        """The steps for one draw, which follow the branch that each `if` takes in it."""
        conditions, program = self._conditions
        truths = tuple([t and Fraction(1) for t in program.run(values)]) if conditions else ()
        if truths not in self._by_branches:
            pairs = zip(conditions, truths, strict=True)
            taken = {condition: bool(truth) for condition, truth in pairs if truth is not None}
            self._by_branches[truths] = self._steps(taken)
        return self._by_branches[truths]

    def formula(self) -> str:
        """The last step in symbols, as a formula sheet gives it."""
        drafts = drafts_of(self.answer, self.label, self.words, {})
        *earlier, last = _finished(drafts, self.words.symbols)
        ranges = [s for s in earlier if s.kind == "fact" and s.label and _is_listed(s)]
        return r",\quad ".join([_as_one_line(step) for step in (last, *ranges)])

    @cached_property
    def _conditions(self) -> tuple[list[Expression], Program]:
        """Those that choose one branch for the whole draw, and not one for each entry of a list."""
        value = self.words.written_out(self.answer)
        known = set(names(value))
        found = [n.arguments[0] for n in walk(value) if isinstance(n, Call) and n.function == "if"]
        conditions = [
            c for c in found if known.issuperset(names(c)) and not self.words.lengths.of(c)
        ]
        return conditions, Program(conditions)

    def _steps(self, taken: Mapping[Expression, bool]) -> Steps:
        drafts = drafts_of(self.answer, self.label, self.words, taken)
        steps = _finished(drafts, self.words.symbols)
        values = [drafts[step.name].value for step in steps]
        terms = [_terms(step, value) for step, value in zip(steps, values, strict=True)]
        has_lists = any(map(self.words.lengths.of, values)) or any(
            name in self.words.lengths.of_lists for step in steps for name in step.inputs
        )
        worked_out = [step for step in steps if step.kind != "fact"]
        symbols = {s.name: s.label or _bracketed(s.in_symbols[0]) for s in worked_out}
        return Steps(steps, Program([*values, *terms]), has_lists, symbols)


def shown_positions(length: int) -> list[int | None]:
    """The entries of a list that the working shows, with None for those that it leaves out."""
    return [*range(1, length + 1)] if length <= MOST_SHOWN else [1, 2, 3, None, length]


def _terms(step: Step, value: Expression) -> Expression:
    """The list that a sum adds up, where its entries take some working out."""
    match step.node, value:
        case Call("sum", (Call(),)), Call("sum", (terms,)):
            return terms
    return value


def _finished(drafts: dict[str, StepDraft], symbols: Mapping[str, str]) -> tuple[Step, ...]:
    # The ends of a range are not worked out, so a step that only they use is left out.
    needed = {name for d in drafts.values() if d.kind != "fact" for name in names(d.node)}
    needed |= {name for name, d in drafts.items() if d.kind != "fact"} | {[*drafts][-1]}
    labels = _numbered({name: d.label for name, d in drafts.items() if d.kind != "rounding"})
    labels |= {name: d.label for name, d in drafts.items() if d.kind == "rounding"}
    spelled = {**symbols, **labels}
    unlabelled: dict[str, Expression] = {}
    steps = []
    for name, draft in drafts.items():
        node = substitute(draft.node, unlabelled)
        if not labels[name]:
            unlabelled[name] = node
        if name in needed:
            sides = _sides(node, lambda used: symbol_of(used, spelled), numeric=False)
            inputs = tuple(names(draft.node))
            steps.append(Step(name, draft.kind, labels[name], draft.node, sides, inputs))
    return tuple(steps)


def _numbered(labels: dict[str, str]) -> dict[str, str]:
    """A formula that is called twice gives two different quantities."""
    total, seen = Counter(labels.values()), Counter[str]()
    numbered = {}
    for name, label in labels.items():
        seen[label] += 1
        numbered[name] = f"({label})_{{{seen[label]}}}" if label and total[label] > 1 else label
    return numbered


def _as_one_line(step: Step) -> str:
    sides = [" ".join(side) for side in step.in_symbols]
    is_labelled = step.label and step.kind != "equation"
    return " = ".join(dict.fromkeys([step.label, *sides] if is_labelled else sides))


def _term_by_term(node: Expression, lengths: Mapping[str, int]) -> Expression:
    """With each sum, median, least or greatest of a list written out over the list's entries."""
    if not isinstance(node, Call):
        return node
    first, *others = arguments = [_term_by_term(inner, lengths) for inner in node.arguments]
    lists = [name for name in names(first) if name in lengths]
    if others or not lists or not list_function(node.function, 1):
        return call(node.function, *arguments)
    terms = [
        substitute(first, {name: Name(entry_name(name, i)) for name in lists}) if i else Name(GAP)
        for i in shown_positions(lengths[lists[0]])
    ]
    if node.function == "sum":
        return reduce(lambda total, term: call("+", total, term), terms)
    return call(node.function, *terms)


def _sides(node: Expression, symbol: Callable[[str], str], *, numeric: bool) -> tuple[Pieces, ...]:
    sides = node.arguments if isinstance(node, Call) and node.function == "==" else (node,)
    return tuple([tuple(latex_pieces(side, symbol, numeric=numeric)) for side in sides])


def _format_string(marked: str) -> str:
    return re.sub(r"\0(\d+)\0", r"{\1}", marked.replace("{", "{{").replace("}", "}}"))


def _is_listed(step: Step) -> bool:
    return isinstance(step.node, Call) and step.node.function in ("range", LIST)


def _bracketed(pieces: Pieces) -> str:
    return rf"\left({' '.join(pieces)}\right)"
