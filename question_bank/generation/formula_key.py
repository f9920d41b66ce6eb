"""The key to a typed formula, and the words that ask for it."""

from grader.key import FormulaKey, Mistake
from grader.reading.formula import as_typed
from question_bank.authoring.parts import PartTemplate
from question_bank.authoring.template import Template
from question_bank.generation.formula_points import formula_points
from question_bank.generation.values import Values


def formula_key(
    template: Template, part: PartTemplate, values: Values, mistakes: list[Mistake], marks: float
) -> FormulaKey:
    calculation = part.calculation
    assert calculation
    points, outer_points = formula_points(template, part.id)
    return FormulaKey(
        part=part.id,
        marks=marks,
        method=calculation.method,
        spellings=part.spellings,
        answer=as_typed(calculation.value, part.spellings),
        mistakes=tuple(mistakes),
        values={name: values.exact[name] for name in calculation.all_inputs},
        points=points,
        outer_points=outer_points,
    )


def formula_instruction(key: FormulaKey) -> str:
    return f"Write a formula in {', '.join([f'`{ways[0]}`' for ways in key.spellings.values()])}."
