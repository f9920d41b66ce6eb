"""The key to a typed number, and the words that ask for it."""

from grader.key import NumberKey
from question_bank.authoring.parts import PartTemplate
from question_bank.authoring.template import Template
from question_bank.generation.copying import follows_any
from question_bank.generation.outcome import Outcome
from question_bank.generation.request import Request
from question_bank.generation.values import Values
from question_bank.generation.worked import Worked


def number_key(
    template: Template,
    part: PartTemplate,
    outcome: Outcome,
    worked: Worked,
    values: Values,
    marks: float,
    request: Request,
) -> NumberKey:
    calculation = part.calculation
    assert calculation
    used = [*(calculation.all_inputs if part.carries else []), *calculation.route_inputs]
    return NumberKey(
        part=part.id,
        marks=marks,
        value=outcome.value,
        decimals=outcome.decimals,
        tolerance=outcome.tolerance,
        method=calculation.method,
        routes=calculation.methods[1:],
        mistakes=tuple(worked.mistakes()),
        pairs=worked.pairs,
        values={name: values.exact[name] for name in used},
        carries=part.carries,
        domain=calculation.domain_text if part.carries else "1",
        possible=worked.possible,
        percent=part.percent,
        imprecise_credit=request.imprecise_credit,
        follows_any=follows_any(template, part, request),
    )


def number_instruction(key: NumberKey) -> str:
    form = " as a percentage" if key.percent else ""
    if not key.decimals:
        return (
            f"Give your answer{form} {'to the nearest' if key.tolerance else 'as a'} whole number."
        )
    return f"Give your answer{form} to {key.decimals} decimal place{'s' * (key.decimals > 1)}."
