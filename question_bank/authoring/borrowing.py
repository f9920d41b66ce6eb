"""What a template takes from other subjects: formulas, mistakes, lists and words."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from grader.expression import Call, Expression, ExpressionError, parse, walk
from question_bank.authoring.document import Place
from question_bank.authoring.formula_file import FormulaFile
from question_bank.authoring.formulas import FormulaShelf
from question_bank.authoring.namespace import amends, notation_words
from question_bank.authoring.parts import PartTemplate
from question_bank.authoring.schema import SharedListSpec, TemplateSpec
from question_bank.authoring.subjects import Subject
from question_bank.errors import InputError

_PRINTED_WORD = re.compile(r"<<\s*(\w+)")


def called_formulas(spec: TemplateSpec, place: Place, shelf: FormulaShelf) -> list[FormulaFile]:
    """Those that its answers and shorthands call, directly or through another formula."""
    names = shelf.template_scope().formula_names
    sources = [text for text in spec.parameters.values() if isinstance(text, str)]
    sources += [part.answer for part in (spec, *spec.parts) if isinstance(part.answer, str)]
    found: list[str] = []
    for source in sources:
        with suppress(ExpressionError, InputError):  # Compiling will say what is wrong, and where.
            found += filter(None, [names.full_id(name, place) for name in _calls(parse(source))])
    for name in found:
        found += [inner for inner in set(_calls(shelf[name].value)) - set(found) if inner in shelf]
    return [shelf.files[name] for name in found]


def _calls(expression: Expression) -> Iterator[str]:
    return (node.function for node in walk(expression) if isinstance(node, Call))


def lenders(
    spec: TemplateSpec, place: Place, shelf: FormulaShelf, called: list[FormulaFile]
) -> list[Subject]:
    """The subjects whose formulas, lists or words it uses, or whose template it replaces."""
    namespace, own = shelf.namespace, shelf.namespace.subject
    found: list[Subject | None] = [namespace.home(file.place.path) for file in called]
    lists = [p.name for p in spec.parameters.values() if isinstance(p, SharedListSpec)]
    found += [namespace.holder("lists", name, own, place) for name in lists]
    words = set(_PRINTED_WORD.findall(repr(spec))) - set(spec.parameters) - notation_words(own)
    return [
        other
        for other in namespace.used_by(own)
        if other in found
        or words & notation_words(other)
        or (amends(own, other) and place.path.stem in other.paths("questions"))
    ]


def clashing_mistakes(called: list[FormulaFile], shelf: FormulaShelf) -> set[str]:
    """The short ids that mean different mistakes in the formulas of different subjects."""
    subjects: dict[str, set[str]] = {}
    for file in called:
        for name in file.spec.mistakes:
            subjects.setdefault(name, set()).add(shelf.namespace.subject_of_mistake(file, name))
    return {name for name, holders in subjects.items() if len(holders) > 1}


def inherited_from(
    spec: TemplateSpec, parts: Sequence[PartTemplate], shelf: FormulaShelf
) -> dict[str, str]:
    """A mistake that the template only rewords is still its formula's. With a value it is new."""
    found = {}
    for written, part in zip(spec.parts or [spec], parts, strict=True):
        new = {name for name, mistake in written.mistakes.items() if mistake.value is not None}
        for calculation in [each.calculation for each in part.calculated]:
            for use in calculation.uses:
                file = shelf.files[use.formula.name]
                for name in use.formula.mistakes:
                    if name in calculation.by_id and name not in new:
                        found[name] = shelf.namespace.subject_of_mistake(file, name)
    return {name: owner for name, owner in found.items() if owner != shelf.namespace.subject.id}
