"""A question template, checked and compiled, ready to draw from."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase

from grader.expression import call, substitute
from question_bank.authoring.borrowing import (
    called_formulas,
    clashing_mistakes,
    inherited_from,
    lenders,
)
from question_bank.authoring.document import Place
from question_bank.authoring.formulas import FormulaShelf
from question_bank.authoring.inheritance import bounded
from question_bank.authoring.parameters import (
    DrawnList,
    Parameter,
    Pool,
    Range,
    SharedLists,
    compile_parameter,
)
from question_bank.authoring.parts import PartTemplate, Surroundings, calculated_in, compile_part
from question_bank.authoring.pictures import PictureFile, find_pictures
from question_bank.authoring.record_kinds import record_kinds
from question_bank.authoring.records import Record, SeededRecord
from question_bank.authoring.schema import PartSpec, TemplateSpec
from question_bank.authoring.scope import Rule, Scope, faults_at
from question_bank.authoring.text import Context, Text
from question_bank.errors import suggestion
from question_bank.model.ids import full_id
from question_bank.model.item import Picture
from question_bank.model.listing import Tier

AnyParameter = Parameter | Record
Pinnable = Range | DrawnList | Pool | SeededRecord


@dataclass(frozen=True, eq=False)
class Template:
    id: str
    subject: str
    #: For each mistake that is inherited from another subject's formula, that subject.
    inherited_from: dict[str, str]
    place: Place
    title: str
    tier: Tier
    skills: tuple[str, ...]
    outcomes: tuple[str, ...]
    notation: Context
    neutral_words: str
    parameters: tuple[AnyParameter, ...]
    require: tuple[Rule, ...]
    prefer: tuple[Rule, ...]
    #: From each group one rule is chosen first, and values are drawn until it holds.
    balance: tuple[tuple[Rule, ...], ...]
    question: Text
    parts: tuple[PartTemplate, ...]
    #: By the name that its texts give each one.
    pictures: dict[str, PictureFile]
    scope: Scope
    shelf: FormulaShelf

    @property
    def full_id(self) -> str:
        return full_id(self.subject, self.id)

    @property
    def sources(self) -> dict[str, Path]:
        """Its own file and those that it reads, by their paths from its folder."""
        samples = [data.sample for data in self.data_sets if data.sample]
        pictures = {name: file.path for name, file in self.pictures.items()}
        return {f"{self.id}.yaml": self.path, **dict(samples), **pictures}

    def file_of(self, picture: Picture) -> Path:
        return next(f.path for f in self.pictures.values() if f.picture.name == picture.name)

    @property
    def path(self) -> Path:
        return self.place.path

    @property
    def pinnable(self) -> tuple[str, ...]:
        """The drawn parameters. Pinned to an item's `given`, they give its values again."""
        return tuple([p.name for p in self.parameters if isinstance(p, Pinnable)])

    @property
    def data_sets(self) -> list[SeededRecord]:
        return [parameter for parameter in self.parameters if isinstance(parameter, SeededRecord)]

    @cached_property
    def fields_used(self) -> dict[str, list[str]]:
        """The fields of each record that the template uses, which are all that a draw computes."""
        used = self.scope.used.union(*[text.fields for text in self.scope.texts])
        return {
            name: [field for field in fields if f"{name}.{field}" in used]
            for name, fields in self.scope.records.items()
        }

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        return (*self.require, *self.prefer, *[rule for group in self.balance for rule in group])


def compile_template(spec: TemplateSpec, place: Place, shelf: FormulaShelf) -> Template:
    """As a template of the subject that the shelf is for."""
    subject, called = shelf.namespace.subject, called_formulas(spec, place, shelf)
    if clashing := clashing_mistakes(called, shelf):
        shelf = shelf.with_full_ids(clashing)
    scope = shelf.template_scope()
    parameters = _parameters(spec, place / "parameters", scope, shelf.namespace.shared_list)
    question = scope.text(spec.question, place / "question")
    own = {name: shelf.plain(text, place / "symbols" / name) for name, text in spec.symbols.items()}
    borrowed_from = lenders(spec, place, shelf, called)
    symbols = shelf.notation.symbols(subject, borrowed_from) | own
    if scope.records:
        # An author does not choose a record's field names, so they never clash by chance.
        every = shelf.notation.symbols(subject, shelf.namespace.subjects) | own
        symbols = _field_symbols(scope, every) | symbols
    around = Surroundings(scope, shelf, symbols, spec, {}, not spec.parts)
    parts = _parts(spec, place, around)
    _check_fields(scope, parameters)
    # Rules are tested before any part is worked, so to them an answer's name is a shorthand.
    calculated = calculated_in(parts)
    for part in calculated:
        if name := part.name or (around.is_only_part and not calculated[1:] and "answer"):
            with faults_at(part.place, name):
                scope.shorthands[name] = bounded(
                    substitute(part.calculation.value, scope.shorthands)
                )
            scope.origins[name] = part.calculation.origins
    balance = [scope.rules(group, place / "balance" / i) for i, group in enumerate(spec.balance)]
    return Template(
        id=place.path.stem,
        subject=subject.id,
        inherited_from=inherited_from(spec, parts, shelf),
        place=place,
        title=spec.title,
        tier=spec.tier,
        skills=tuple(spec.skills),
        outcomes=tuple(spec.outcomes),
        notation=shelf.words(place),
        neutral_words=shelf.notation.neutral_words(subject, borrowed_from),
        parameters=tuple(parameters),
        require=scope.rules(spec.require, place / "require"),
        prefer=scope.rules(spec.prefer, place / "prefer"),
        balance=tuple([_both_ways(group) for group in balance if group]),
        question=question,
        parts=tuple(parts),
        pictures=find_pictures(place, _texts(scope, parts), parameters, shelf.words(place)),
        scope=scope,
        shelf=shelf,
    )


def _texts(scope: Scope, parts: list[PartTemplate]) -> list[Text]:
    """The template's own, and those that it takes from formulas."""
    calculations = [part.calculation for part in calculated_in(parts)]
    remarks = [remark for each in calculations for remark in each.explanations]
    remarks += [mistake.why for each in calculations for mistake in each.mistakes]
    return [*scope.texts, *[remark.text for remark in remarks]]


def _parameters(
    spec: TemplateSpec, place: Place, scope: Scope, shared: SharedLists
) -> list[AnyParameter]:
    kinds = {kind.spec: kind for kind in record_kinds()}
    found: dict[str, AnyParameter] = {}
    for name, written in spec.parameters.items():
        at = place / name
        scope.check_new(name, at)
        if kind := kinds.get(type(written)):
            found[name] = kind.compile(name, written, at, scope, found)
        else:
            found[name] = compile_parameter(name, written, at, scope, shared)
    return list(found.values())


def _field_symbols(scope: Scope, symbols: dict[str, str]) -> dict[str, str]:
    """In the working, `out.n` has the symbol of `n`, and so has a table's `n_3`."""
    return {
        f"{name}.{field}": symbols[plain]
        for name, fields in scope.records.items()
        for field in fields
        if (plain := field if field in symbols else field.rstrip("0123456789")[:-1]) in symbols
        and (plain == field or field.startswith(f"{plain}_"))
    }


def _parts(spec: TemplateSpec, place: Place, around: Surroundings) -> list[PartTemplate]:
    if not spec.parts:
        return [compile_part("a", spec, place, around)]
    for key in sorted(
        spec.model_fields_set & set(PartSpec.model_fields) - {"question", "decimals", "significant"}
    ):
        key_as_typed = PartSpec.model_fields[key].alias or key
        raise (place / key_as_typed).error(f"with 'parts', put '{key_as_typed}' inside a part.")
    parts = []
    for index, part_spec in enumerate(spec.parts):
        at = place / "parts" / index
        part = compile_part(ascii_lowercase[index], part_spec, at, around)
        for each in part.calculated:
            if each.name:
                around.scope.check_new(each.name, at / "name")
                around.scope.origins[each.name] = each.calculation.origins
                around.earlier[each.name] = each.id
        parts.append(part)
    return parts


def _check_fields(scope: Scope, parameters: list[AnyParameter]) -> None:
    firsts = {p.name: p.entries[0].shown for p in parameters if isinstance(p, Pool)}
    records: dict[str, Collection[str]] = {n: e for n, e in firsts.items() if isinstance(e, dict)}
    records |= scope.records
    for text in scope.texts:
        for name, _, field in sorted(dotted.partition(".") for dotted in text.fields):
            if (record := records.get(name)) and field not in record:
                raise text.place.error(f"{name} has no '{field}'. {suggestion(field, record)}")


def _both_ways(group: tuple[Rule, ...]) -> tuple[Rule, ...]:
    """A lone condition is balanced against its opposite."""
    if len(group) > 1:
        return group
    rule = group[0]
    return rule, Rule(call("not", rule.condition), f"not ({rule.source})", rule.place, rule.origins)
