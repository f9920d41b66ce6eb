"""The working that a formula writes for itself: symbols, numbers put in, result."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from grader.expression import Call, Expression, Name, names, substitute
from question_bank.authoring.formulas import FormulaShelf
from question_bank.authoring.inheritance import expand
from question_bank.authoring.latex import latex
from question_bank.authoring.symbols import symbol_of
from question_bank.model.ids import short_id

_LONG_LINE = 70


@dataclass(frozen=True, slots=True)
class Step:
    #: What later steps call its result.
    name: str
    #: In the template's names, with everything written out.
    value: Expression
    #: Such as `\bar R^2 = 1 - ...`.
    in_symbols: str
    #: The same line as format strings, with a numbered field for each of `inputs`.
    with_numbers: str
    #: A last field follows those, for the result with its equals sign.
    whole: str
    inputs: tuple[str, ...]


def steps_of(
    answer: Expression,
    shorthands: Mapping[str, Expression],
    shelf: FormulaShelf,
    symbols: Mapping[str, str],
    answer_symbol: str,
) -> tuple[Step, ...]:
    """One step for each formula that the answer calls, innermost first."""
    found: dict[Expression, str] = {}
    labels: dict[str, str] = {}

    def step(expression: Expression, label: str, *, relabel: bool = False) -> Expression:
        if isinstance(expression, Name) and expression.name in labels:
            name = expression.name
        else:
            name = found.setdefault(expression, f"_{len(found)}")
        labels[name] = label if relabel else labels.get(name, label)
        return Name(name)

    def reduced(node: Expression) -> Expression:
        if isinstance(node, Name) and node.name in shorthands:
            meaning = reduced(shorthands[node.name])
            named = node.name in symbols and not isinstance(shorthands[node.name], Name)
            return step(meaning, symbols[node.name], relabel=True) if named else meaning
        if not isinstance(node, Call):
            return node
        if node.function == "solve":
            return expand(substitute(node, shorthands), shelf)
        arguments = tuple([reduced(argument) for argument in node.arguments])
        return called(node.function, arguments)

    def called(function: str, arguments: tuple[Expression, ...]) -> Expression:
        if function not in shelf.files:
            return Call(function, arguments)
        formula, file = shelf[function], shelf.files[function]
        meanings = dict(zip(formula.arguments, arguments, strict=True))

        def body(node: Expression) -> Expression:
            if isinstance(node, Call) and node.function != "solve":
                return called(node.function, tuple([body(inner) for inner in node.arguments]))
            return substitute(expand(node, shelf), meanings)

        label = shelf.plain(
            file.spec.symbol or symbol_of(short_id(function), symbols), file.place / "symbol"
        )
        return step(body(formula.value), label, relabel=True)

    step(reduced(answer), answer_symbol, relabel=bool(answer_symbol))
    spelled = {**symbols, **_numbered(labels)}
    values: dict[str, Expression] = {}
    for expression, name in found.items():
        values[name] = substitute(expression, values)
    return tuple([_step(name, node, values[name], spelled) for node, name in found.items()])


def _numbered(labels: dict[str, str]) -> dict[str, str]:
    """A formula that is called twice gives two different quantities."""
    total, seen = Counter(labels.values()), Counter[str]()
    numbered = {}
    for name, label in labels.items():
        seen[label] += 1
        numbered[name] = f"({label})_{{{seen[label]}}}" if total[label] > 1 else label
    return numbered


def _step(name: str, node: Expression, value: Expression, symbols: Mapping[str, str]) -> Step:
    inputs = names(node)
    symbolic = latex(node, lambda used: symbol_of(used, symbols))
    numeric = latex(node, lambda used: f"\0{inputs.index(used)}\0", numeric=True)
    left = [symbols[name]] if symbols[name] and symbols[name] != symbolic else []
    sides = [*left, symbolic, numeric] if isinstance(node, Call) and inputs else [*left, symbolic]
    result = f"\0{len(inputs)}\0"
    whole = f"{' = '.join(sides)} {result}"
    if len(whole) > _LONG_LINE and len(sides) > 1:
        rows = r" \\ &= ".join(sides[1:])
        whole = rf"\begin{{aligned}} {sides[0]} &= {rows} {result} \end{{aligned}}"
    in_symbols = " = ".join([*left, symbolic])
    with_numbers = _format_string(" = ".join([*left, numeric]))
    return Step(name, value, in_symbols, with_numbers, _format_string(whole), tuple(inputs))


def _format_string(marked: str) -> str:
    return re.sub(r"\0(\d+)\0", r"{\1}", marked.replace("{", "{{").replace("}", "}}"))
