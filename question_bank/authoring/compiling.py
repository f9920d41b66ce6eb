"""From a part's `answer`, as it is written, to its `Calculation`."""

from dataclasses import replace

from grader.expression import Call, Expression
from question_bank.authoring.calculation import Calculation, Remark
from question_bank.authoring.document import Place
from question_bank.authoring.formulas import FormulaShelf
from question_bank.authoring.inheritance import (
    Use,
    expand,
    inherited_pairs,
    uses,
)
from question_bank.authoring.mistakes import mistakes_of
from question_bank.authoring.routes import routes_of
from question_bank.authoring.schema import PartSpec, PossibleSpec
from question_bank.authoring.scope import Rule, Scope, faults_at
from question_bank.authoring.steps import Vocabulary
from question_bank.authoring.symbols import symbol_of
from question_bank.authoring.working import Working


def compile_calculation(
    spec: PartSpec,
    place: Place,
    scope: Scope,
    shelf: FormulaShelf,
    symbols: dict[str, str],
) -> Calculation:
    assert spec.answer is not None
    with faults_at(place / "answer", spec.answer):
        written = scope.parse(spec.answer, place / "answer")
        answer = scope.inline(written)
        value = expand(answer, shelf)
        scope.lengths.need_numbers(value)
        called = tuple(uses(answer, shelf))
        mistakes = mistakes_of(answer, called, spec, place, scope, shelf)
        singles = {
            name: mistake.wrong
            for name, mistake in mistakes.items()
            if name not in spec.mistakes or spec.mistakes[name].value is None
        }
        for use in called:
            symbols = shelf.argument_symbols(use.formula.name) | symbols
        answer_symbol = symbol_of(spec.name, symbols) if spec.name in symbols else ""
        words = Vocabulary(dict(scope.shorthands), scope.lengths, shelf, symbols)
        return Calculation(
            place=place / "answer",
            value=value,
            routes=routes_of(answer, spec.routes, place / "routes", scope, shelf),
            mistakes=tuple(mistakes.values()),
            pairs=inherited_pairs(answer, shelf, singles),
            domain=_domain(called, shelf, scope),
            possible=_possible(spec, place, answer, called, shelf, scope),
            uses=called,
            explanations=_explanations(called, shelf),
            working=Working(written, answer_symbol, words),
            origins=scope.origins_of(value),
        )


def _domain(called: tuple[Use, ...], shelf: FormulaShelf, scope: Scope) -> tuple[Rule, ...]:
    rules = {}
    for use in called:
        file = shelf.files[use.formula.name]
        for rule in shelf.scope(file.name).rules(file.spec.require, file.place / "require"):
            condition = scope.lengths.for_every_entry(use.localise(rule.condition, shelf))
            rules[condition] = replace(
                rule, condition=condition, origins=scope.origins_of(condition)
            )
    return tuple(rules.values())


def _possible(
    spec: PartSpec,
    place: Place,
    answer: Expression,
    called: tuple[Use, ...],
    shelf: FormulaShelf,
    scope: Scope,
) -> tuple[Expression | None, Expression | None]:
    def bounds(given: PossibleSpec, at: Place, within: Scope) -> list[Expression | None]:
        return [within.expression(end, at) if end else None for end in (given.low, given.high)]

    low = high = None
    if spec.possible:
        low, high = bounds(spec.possible, place / "possible", scope)
    elif isinstance(answer, Call) and (file := shelf.files.get(answer.function)):
        stated = file.spec.possible or PossibleSpec.model_validate({})
        ends = bounds(stated, file.place / "possible", shelf.scope(file.name))
        low, high = [end and called[0].localise(end, shelf) for end in ends]
        scope.lengths.need_numbers(*filter(None, (low, high)))
    return low, high


def _explanations(called: tuple[Use, ...], shelf: FormulaShelf) -> tuple[Remark, ...]:
    remarks = {}
    for index, use in reversed(list(enumerate(called))):
        file = shelf.files[use.formula.name]
        if file.spec.explain:
            text = shelf.scope(file.name).text(file.spec.explain, file.place / "explain")
            remarks[file.name] = Remark(text, index)
    return tuple(remarks.values())
