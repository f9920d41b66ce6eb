"""A formula's file, read but not yet checked."""

from dataclasses import dataclass
from pathlib import Path

from grader.expression import BINDING, Call, Name, parse
from question_bank.authoring.document import Place, read
from question_bank.authoring.schema import FormulaSpec
from question_bank.authoring.scope import faults_at
from question_bank.model.ids import full_id


@dataclass(frozen=True, slots=True)
class FormulaFile:
    #: Its full id, such as bonds/annuity, which is what checked expressions call it.
    name: str
    arguments: tuple[str, ...]
    spec: FormulaSpec
    place: Place


def read_formula_file(path: Path, subject: str) -> FormulaFile:
    spec, place = read(path, FormulaSpec)
    with faults_at(place / "formula", spec.formula):
        heading = parse(spec.formula)
    given = heading.arguments if isinstance(heading, Call) else ()
    arguments = tuple(dict.fromkeys([node.name for node in given if isinstance(node, Name)]))
    if not isinstance(heading, Call) or len(arguments) != len(given):
        raise (place / "formula").error("write a name and its arguments, as in area(w, h).")
    if not heading.function.isidentifier() or heading.function in BINDING:
        raise (place / "formula").error(f"'{heading.function}' is an operator. Write a name.")
    return FormulaFile(full_id(subject, heading.function), arguments, spec, place)
