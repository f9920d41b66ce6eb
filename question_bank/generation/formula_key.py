"""The key to a typed formula, and the words that ask for it."""

from grader.expression import Name, source, substitute
from grader.key import FormulaKey, Mistake
from question_bank.authoring.parts import PartTemplate
from question_bank.authoring.template import Template
from question_bank.generation.values import Values


def formula_key(
    template: Template, part: PartTemplate, values: Values, mistakes: list[Mistake], marks: float
) -> FormulaKey:
    calculation = part.calculation
    assert calculation
    usual = {name: Name(ways[0]) for name, ways in part.spellings.items()}
    return FormulaKey(
        part=part.id,
        marks=marks,
        method=calculation.method,
        spellings=part.spellings,
        answer=source(substitute(calculation.value, usual)),
        mistakes=tuple(mistakes),
        values={name: values.exact[name] for name in calculation.all_inputs},
    )


def formula_instruction(key: FormulaKey) -> str:
    return f"Write a formula in {', '.join([f'`{ways[0]}`' for ways in key.spellings.values()])}."
