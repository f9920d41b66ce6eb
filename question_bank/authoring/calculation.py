"""A part's answer with its mistakes, inherited and its own, compiled for drawing."""

from dataclasses import dataclass, replace
from functools import cached_property

from grader.expression import Call, Expression, Name, Number, names, source, substitute
from grader.program import Program
from question_bank.authoring.document import Place
from question_bank.authoring.formulas import FormulaShelf
from question_bank.authoring.inheritance import (
    ALWAYS,
    MistakenMethod,
    Use,
    all_of,
    expand,
    inherited,
    inherited_pairs,
    uses,
)
from question_bank.authoring.routes import Route, routes_of
from question_bank.authoring.schema import MistakeSpec, PartSpec, PossibleSpec
from question_bank.authoring.scope import Rule, Scope, faults_at
from question_bank.authoring.steps import Vocabulary
from question_bank.authoring.symbols import symbol_of
from question_bank.authoring.text import Text
from question_bank.authoring.working import Working
from question_bank.errors import suggestion

MAX_MISTAKES = 60


@dataclass(frozen=True, slots=True)
class Remark:
    """A text, and the call of a formula whose arguments it speaks of, if it is a formula's."""

    text: Text
    use: int | None


@dataclass(frozen=True, slots=True)
class MistakeTemplate:
    id: str
    title: str
    wrong: MistakenMethod
    method: str
    why: Remark
    credit: float
    common: bool
    place: Place


@dataclass(frozen=True)
class Calculation:
    place: Place
    value: Expression
    routes: tuple[Route, ...]
    mistakes: tuple[MistakeTemplate, ...]
    pairs: dict[tuple[str, str], Expression]
    #: What the formulas require of their arguments.
    domain: tuple[Rule, ...]
    possible: tuple[Expression | None, Expression | None]
    uses: tuple[Use, ...]
    explanations: tuple[Remark, ...]
    working: Working
    #: The drawn parameters that the answer rests on.
    origins: frozenset[str]

    @cached_property
    def by_id(self) -> dict[str, MistakeTemplate]:
        return {mistake.id: mistake for mistake in self.mistakes}

    @cached_property
    def method(self) -> str:
        return source(self.value)

    @cached_property
    def methods(self) -> tuple[str, ...]:
        """The method, then each other route."""
        return (self.method, *[source(route.value) for route in self.routes])

    @cached_property
    def route_inputs(self) -> list[str]:
        """The names that the answer uses, by any route."""
        return names(Call("max", (self.value, *[route.value for route in self.routes])))

    @cached_property
    def domain_text(self) -> str:
        return source(all_of([rule.condition for rule in self.domain]))

    @cached_property
    def inputs(self) -> list[str]:
        return names(self.value)

    @cached_property
    def all_inputs(self) -> list[str]:
        """The names that the answer, its mistakes and its domain use."""
        methods = [mistake.wrong.value for mistake in self.mistakes]
        return names(Call("max", (self.value, *methods, *[r.condition for r in self.domain])))

    @cached_property
    def screen(self) -> Program:
        """Run on every draw: the domain, the key, each mistake, and whether each applies."""
        methods = [mistake.wrong for mistake in self.mistakes]
        unless = [
            Call("if", (s.when, s.value, _NOTHING)) if s.when != ALWAYS else s.value
            for s in methods
        ]
        return Program([all_of([rule.condition for rule in self.domain]), self.value, *unless])

    @cached_property
    def route_values(self) -> Program:
        return Program([route.value for route in self.routes])

    @cached_property
    def bounds(self) -> Program:
        """The least and the greatest possible value."""
        return Program([bound or _NOTHING for bound in self.possible])

    @cached_property
    def compound_arguments(self) -> list[tuple[int, str]]:
        """The arguments of `uses` that are more than a name."""
        return [
            (index, name)
            for index, use in enumerate(self.uses)
            for name, argument in use.arguments.items()
            if not isinstance(argument, Name) or "." in argument.name
        ]

    @cached_property
    def argument_values(self) -> Program:
        """Of `compound_arguments`, any of which may be a list."""
        return Program([self.uses[i].arguments[name] for i, name in self.compound_arguments])

    @cached_property
    def pair_values(self) -> Program:
        return Program(self.pairs.values())


_NOTHING = Call("/", (ALWAYS, Number("0")))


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
        mistakes = _inherited(answer, called, shelf, scope)
        _add_own(mistakes, spec, answer, place, scope, shelf)
        for mistake in mistakes.values():
            with faults_at(mistake.place, mistake.method):
                scope.lengths.need_numbers(mistake.wrong.value)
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


def _mistake(
    name: str,
    spec: MistakeSpec,
    wrong: MistakenMethod,
    why: Remark,
    place: Place,
    shelf: FormulaShelf,
) -> MistakeTemplate:
    title = shelf.plain(spec.title or name.replace("-", " "), place / "title")
    method = source(wrong.value)
    return MistakeTemplate(name, title, wrong, method, why, spec.credit, spec.common, place)


def _inherited(
    answer: Expression, called: tuple[Use, ...], shelf: FormulaShelf, scope: Scope
) -> dict[str, MistakeTemplate]:
    mistakes = {}
    for name, wrong in inherited(answer, shelf, scope.lengths).items():
        index = next(i for i, use in enumerate(called) if name in use.formula.mistakes)
        file = shelf.files[called[index].formula.name]
        spec, place = file.spec.mistakes[name], file.place / "mistakes" / name
        why = Remark(shelf.scope(file.name).text(spec.why, place / "why"), index)
        mistakes[name] = _mistake(name, spec, wrong, why, place, shelf)
    return mistakes


def _add_own(
    mistakes: dict[str, MistakeTemplate],
    spec: PartSpec,
    answer: Expression,
    place: Place,
    scope: Scope,
    shelf: FormulaShelf,
) -> None:
    """Leave out, reword and add mistakes as the part says."""
    for name in spec.ignore:
        if name not in mistakes:
            raise (place / "ignore").error(
                f"the answer inherits no mistake '{name}'. {suggestion(name, mistakes)}"
            )
        del mistakes[name]
    for name, own in spec.mistakes.items():
        at = place / "mistakes" / name
        why = Remark(scope.text(own.why, at / "why", ["answer"]), None)
        when = scope.expression(own.when, at / "when") if own.when else ALWAYS
        if own.value is not None:
            with faults_at(at / "value", own.value):
                written = scope.inline(scope.parse(own.value, at / "value", ["answer"]))
                value = expand(substitute(written, {"answer": answer}), scope.formulas)
            mistakes[name] = _mistake(name, own, MistakenMethod(value, when), why, at, shelf)
        elif old := mistakes.get(name):
            wrong = MistakenMethod(old.wrong.value, all_of([old.wrong.when, when]))
            new = _mistake(name, own, wrong, why, at, shelf)
            kept = {"title", "credit", "common"} - own.model_fields_set
            mistakes[name] = replace(new, **{field: getattr(old, field) for field in kept})
        else:
            raise at.error(f"the mistake '{name}' is not inherited, so it needs a 'value'.")
    if len(mistakes) > MAX_MISTAKES:
        raise (place / "answer").error(f"it has more than the limit of {MAX_MISTAKES} mistakes.")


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
