"""A part's answer with its mistakes, inherited and its own, compiled for drawing."""

from dataclasses import dataclass
from functools import cached_property

from grader.expression import Call, Expression, Name, Number, names, source
from grader.program import Program
from question_bank.authoring.document import Place
from question_bank.authoring.inheritance import (
    ALWAYS,
    MistakenMethod,
    Use,
    all_of,
)
from question_bank.authoring.routes import Route
from question_bank.authoring.scope import Rule
from question_bank.authoring.text import Text
from question_bank.authoring.working import Working


@dataclass(frozen=True, slots=True)
class Remark:
    """A text, and the call of a formula whose arguments it speaks of, if it is a formula's."""

    text: Text
    use: int | None
    #: Words that go ahead of the text, and are the same in every draw.
    lead: str = ""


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
