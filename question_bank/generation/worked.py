"""A calculation as one draw works out: its mistakes explained, and its working written."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from grader.expression import Name
from grader.key import Mistake, Pair
from grader.marking.target import SEPARATION
from grader.precision import as_latex
from grader.rounding import printed_briefly, within
from grader.units.asked import with_unit
from question_bank.authoring.calculation import Calculation, Remark
from question_bank.authoring.parts.common import CalculatedPart
from question_bank.authoring.text import Context, as_decimal
from question_bank.generation.outcome import Outcome
from question_bank.generation.values import Values


@dataclass(slots=True)
class Worked:
    possible: tuple[Fraction | None, Fraction | None]
    pairs: tuple[Pair, ...]
    #: The context for the part's own texts, with `answer`.
    context: Context
    _calculation: Calculation
    _outcome: Outcome
    _values: Values
    _step_values: list[Fraction | None]
    _formula_contexts: list[Context]

    def say(self, remark: Remark) -> str:
        context = self.context if remark.use is None else self._formula_contexts[remark.use]
        return remark.text.render(context)

    def mistakes(
        self, ids: Iterable[str] | None = None, *, with_methods: bool = False
    ) -> list[Mistake]:
        """Those named, or all that apply to this draw."""
        found = self._outcome.mistakes
        return [
            Mistake(
                id=mistake.id,
                title=mistake.title,
                value=found[mistake.id],
                why=self.say(mistake.why),
                credit=mistake.credit,
                method=mistake.method if with_methods else "",
            )
            for mistake in map(self._calculation.by_id.__getitem__, found if ids is None else ids)
        ]

    def working(self, unit: str = "") -> tuple[str, tuple[str, str]]:
        """The whole working, and two hints: the formulas, then the same with numbers put in."""
        steps, outcome, values = self._calculation.steps, self._outcome, self._values
        numbers = dict(values.given)
        lines, put_in = [], []
        for step, result in zip(steps, [*self._step_values, outcome.value], strict=True):
            if result is None:  # A branch of `if` that was not taken.
                numbers[step.name] = r"\text{undefined}"
                continue
            inputs = [numbers.get(name) or self._brief(values.exact[name]) for name in step.inputs]
            inputs = list(map(_as_operand, inputs))
            text = outcome.precision.printed(result) if step is steps[-1] else self._brief(result)
            numbers[step.name], exact, text = text, Fraction(text) == result, as_latex(text)
            if step is steps[-1] and unit:
                text += _unit_in_latex(unit)
            lines.append(step.whole.format(*inputs, ("= " if exact else r"\approx ") + text))
            put_in.append(step.with_numbers.format(*inputs))
        opening = " ".join([self.say(remark) for remark in self._calculation.explanations])
        hints = (_displayed([step.in_symbols for step in steps]), _displayed(put_in))
        return f"{opening}\n\n{_displayed(lines)}".strip(), hints

    def _brief(self, value: Fraction) -> str:
        """With digits enough that the next step can be checked from it."""
        if self._outcome.precision.is_significant:
            return self._outcome.precision.finer(2).briefly(value)
        leading_zeros = max(0, -as_decimal(value).adjusted() - 1)
        return printed_briefly(value, max(self._outcome.decimals + 2, leading_zeros + 5))


def work(part: CalculatedPart, outcome: Outcome, values: Values) -> Worked:
    calculation = part.calculation
    low, high = calculation.bounds.run(values.exact)
    results = iter(calculation.detail.run(values.exact))
    step_values = [next(results) for _ in calculation.steps[:-1]]
    reach = SEPARATION * outcome.tolerance if calculation.pairs else outcome.tolerance
    pairs = [
        Pair(names, value)
        for names, value in zip(calculation.pairs, results, strict=False)
        if value is not None
        and all(name in outcome.mistakes for name in names)
        and not within(value, outcome.value, reach)
    ]
    contexts = [
        values.shown
        | {
            name: values.shown.get(a.name)
            for name, a in use.arguments.items()
            if isinstance(a, Name)
        }
        for use in calculation.uses
    ]
    for (index, name), value in zip(calculation.compound_arguments, results, strict=True):
        contexts[index][name] = "undefined" if value is None else as_decimal(value)
    context = values.shown | {"answer": Decimal(outcome.precision.printed(outcome.value))}
    return Worked(
        (low, high),
        tuple(pairs),
        context,
        calculation,
        outcome,
        values,
        step_values,
        contexts,
    )


def _unit_in_latex(unit: str) -> str:
    label = with_unit("", unit).replace("%", r"\%")
    return label if label == r"\%" else rf"\text{{{label}}}"


def _as_operand(number: str) -> str:
    text = as_latex(number)
    return f"({text})" if number[0] == "-" or text != number else text


def _displayed(lines: list[str]) -> str:
    text = "\n\n".join([f"$${line}$$" for line in lines])
    return re.sub(r"\((\(-[\d.]+\))\)", r"\1", text) if "((-" in text else text
