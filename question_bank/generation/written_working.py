"""An answer's working with one draw's numbers in it, and the two hints that lead up to it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from grader.expression import Call
from grader.lists import entry_name
from grader.precision import as_latex
from grader.program import Result
from question_bank.authoring.line_breaks import Side, laid_out
from question_bank.authoring.working import GAP, Pieces, Step, Steps, Working, shown_positions
from question_bank.generation.values import Values

_TWICE_BRACKETED = re.compile(r"\((\(-[\d.]+\))\)")


_DOTS = r"\cdots"


class WrittenWorking(NamedTuple):
    whole: str
    #: The formulas, then the same with the question's numbers put in. No result is in either.
    hints: tuple[str, ...]


def written_working(
    working: Working, values: Values, brief: Callable[[Fraction], str], key: str, unit: str
) -> WrittenWorking:
    """`brief` prints every result but the last, which is the key. `unit` is LaTeX to follow it."""
    plan = working.steps(values.exact)
    program, steps = plan.program, plan.steps
    results = program.run_lists(values.exact) if plan.has_lists else program.run(values.exact)
    writer = _Writer(plan, values, brief, key, unit)
    for name in working.words.lengths.of_lists.keys() & values.given.keys():
        writer.add_list(name, values.given[name].split(","))
    for step, result, terms in zip(steps, results, results[len(steps) :], strict=False):
        writer.write(step, result, terms)
    # Where the answer is only read off, there is nothing to hint at but the key itself.
    is_read_off = all(s.kind == "fact" or not isinstance(s.node, Call) for s in steps)
    hints = () if is_read_off else (_displayed(writer.in_symbols), _displayed(writer.put_in))
    return WrittenWorking(_displayed(writer.lines), tuple(dict.fromkeys(hints)))


@dataclass
class _Writer:
    plan: Steps
    values: Values
    brief: Callable[[Fraction], str]
    key: str
    unit: str
    lines: list[str] = field(default_factory=list)
    in_symbols: list[str] = field(default_factory=list)
    put_in: list[str] = field(default_factory=list)
    #: The results so far, and the entries of every list.
    numbers: dict[str, str] = field(default_factory=dict)
    lengths: dict[str, int] = field(default_factory=dict)

    def add_list(self, name: str, entries: Sequence[str]) -> None:
        self.lengths[name] = len(entries)
        self.numbers |= {entry_name(name, i): text for i, text in enumerate(entries, 1)}

    def write(self, step: Step, result: Result, terms: Result) -> None:
        symbolic = step.in_symbols
        label: list[Pieces] = [(step.label,)] if step.label and (step.label,) != symbolic[0] else []
        if step.kind in ("premise", "equation"):
            self._equation(step, result)
        elif step.kind == "fact":
            line = laid_out([*_equal(label or symbolic), self._result(step, result)])
            for lines in (self.lines, self.in_symbols, self.put_in):
                lines.append(line)
        else:
            self._calculation(step, label, result, terms)

    def _equation(self, step: Step, result: Result) -> None:
        line = _in_symbols(*step.in_symbols)
        self.lines.append(line)
        self.in_symbols.append(line)
        if step.kind == "equation":
            self.put_in.append(laid_out(_equal(step.with_numbers(self.lengths, self._given))))
            self.lines.append(laid_out(_equal(step.with_numbers(self.lengths, self._number))))
            self.lines.append(laid_out([Side("", [step.label]), self._result(step, result)]))

    def _calculation(self, step: Step, label: list[Pieces], result: Result, terms: Result) -> None:
        sides = [*label, *step.in_symbols]
        if isinstance(step.node, Call):
            is_put_in = bool(step.inputs) and not isinstance(result, list)
            numeric = step.with_numbers(self.lengths, self._number) if is_put_in else []
            self._hint(step, label, numeric)
            sides += numeric
        chain = _equal(sides)
        if isinstance(terms, list) and not isinstance(result, list) and terms[1:]:
            chain.append(self._listed(terms, lambda i, text: f"{'+ ' * (i > 1)}{_operand(text)}"))
        self.lines.append(laid_out([*chain, self._result(step, result)]))

    def _hint(self, step: Step, label: list[Pieces], numeric: list[Pieces]) -> None:
        *earlier, last = self.plan.steps
        if step is last and earlier and not label:
            label = [(r"\text{answer}",)]
        line = _in_symbols(*label, *step.in_symbols)
        self.in_symbols.append(line)
        results = self.plan.symbols.keys() & step.inputs
        if numeric and len(results) < len(step.inputs):
            name = label or ([] if step is last else step.in_symbols)
            hinted = step.with_numbers(self.lengths, self._given) if results else numeric
            line = laid_out(_equal([*name, *hinted]))
        self.put_in.append(line)

    def _result(self, step: Step, result: Result) -> Side:
        if result is None:
            self.numbers[step.name] = r"\text{undefined}"
            return Side("=", [self.numbers[step.name]])
        if isinstance(result, list):
            self.add_list(step.name, [*map(self.brief, result)])
            side = self._listed(result, lambda i, text: as_latex(text) + r",\," * (i < len(result)))
        else:
            is_last = step is self.plan.steps[-1]
            text = self.numbers[step.name] = self.key if is_last else self.brief(result)
            side = Side(_relation([text], [result]), [as_latex(text) + self.unit * is_last])
        if step.kind == "rounding":
            return Side(r"\approx", [*side.pieces, r"\text{ (rounded)}"])
        return side

    def _listed(self, entries: list[Fraction], piece: Callable[[int, str], str]) -> Side:
        """`piece` writes one entry, from its position and its text."""
        positions = shown_positions(len(entries))
        texts = {i: self.brief(entries[i - 1]) for i in positions if i}
        relation = _relation([*texts.values()], [entries[i - 1] for i in texts])
        return Side(relation, [piece(i, texts[i]) if i else piece(2, _DOTS) for i in positions])

    def _number(self, name: str) -> str:
        if name == GAP:
            return _DOTS
        if name in self.plan.symbols and name not in self.numbers:  # It is an equation's unknown.
            return self.plan.symbols[name]
        text = self.numbers.get(name) or self.values.given.get(name)
        return _operand(text or self.brief(self.values.exact[name]))

    def _given(self, name: str) -> str:
        """In a hint, the result of an earlier step is left for the student to work out."""
        return self.plan.symbols.get(name) or self._number(name)


@lru_cache(maxsize=4096)
def _in_symbols(*sides: Pieces) -> str:
    return laid_out(_equal(sides))


def _equal(sides: Sequence[Pieces]) -> list[Side]:
    return [Side("=", pieces) for pieces in dict.fromkeys(sides)]


def _relation(texts: list[str], values: list[Fraction]) -> str:
    pairs = zip(texts, values, strict=True)
    is_exact = all(Decimal(text).as_integer_ratio() == v.as_integer_ratio() for text, v in pairs)
    return "=" if is_exact else r"\approx"


def _operand(number: str) -> str:
    text = as_latex(number)
    return f"({text})" if number[0] == "-" or text != number else text


def _displayed(lines: list[str]) -> str:
    text = "\n\n".join([f"$${line}$$" for line in lines])
    return _TWICE_BRACKETED.sub(r"\1", text) if "((-" in text else text
