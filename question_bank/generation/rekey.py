"""A printed item, keyed again from a corrected template. What the student saw does not change."""

from dataclasses import replace
from fractions import Fraction
from typing import assert_never

from grader.key import ChoiceKey, IntervalKey, Key, NumberKey, Option, Point, WrittenKey
from grader.precision import Precision
from grader.units.asked import label_of
from question_bank.authoring.parameters import entry_of
from question_bank.authoring.parts import (
    FormulaPart,
    IntervalPart,
    NumberPart,
    PartTemplate,
    StatementPart,
    WrittenPart,
    numbers_in,
)
from question_bank.authoring.parts.common import CalculatedPart
from question_bank.authoring.template import Template
from question_bank.errors import InputError
from question_bank.generation import options
from question_bank.generation.distractors import candidates
from question_bank.generation.distractors.summaries import holds
from question_bank.generation.draw import Draw, sorted_statements
from question_bank.generation.explaining import explain
from question_bank.generation.keyed import applicable, keyed_as_pinned
from question_bank.generation.keyed_interval import keyed_ends
from question_bank.generation.lists import read_list
from question_bank.generation.parts import make_part
from question_bank.generation.parts.formula import formula_option
from question_bank.generation.parts.interval import interval_key, interval_option
from question_bank.generation.parts.making import Making
from question_bank.generation.parts.number import number_option
from question_bank.generation.parts.statements import statement_key, with_key
from question_bank.generation.pictures import with_pictures
from question_bank.generation.rejection import RejectedError
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream
from question_bank.generation.values import Values, draw_values, read_pins
from question_bank.model.item import Item, Part
from question_bank.model.listing import Form

_NO_KEY = "Under the corrected template, none of the printed options is right."
_FAULT = (
    "This question was corrected after it was set, and none of the printed options is right. "
    "The instructor decides its marks, whatever was chosen or left blank."
)


def rekeyed(item: Item, template: Template, request: Request) -> Item:
    if len(template.parts) != len(item.parts):
        raise template.place.error(f"to re-key it must have {len(item.parts)} part(s), as printed.")
    try:
        draw = Draw(_printed_values(item, template), {}, {})
        parts = []
        earlier: dict[str, tuple[Option, ...]] = {}
        for old, new in zip(item.parts, template.parts, strict=True):
            making = Making(template, new, draw, _typed(request), item.seed, old.key.marks)
            parts.append(_rekeyed_part(old, replace(making, earlier=earlier)))
            if isinstance(key := parts[-1].key, ChoiceKey):
                earlier[new.id] = key.options
    except RejectedError as rejection:
        reason = rejection.reason
        raise reason.place.error(f"with the printed numbers, {reason.message}.") from None
    # The item keeps its subject, even if the corrected template lies in another bank.
    inherited = {m: owner for m, owner in template.inherited_from.items() if owner != item.subject}
    return with_pictures(replace(item, parts=tuple(parts), inherited_from=inherited), template)


def keeps_key(item: Item, template: Template) -> bool:
    """Whether the template gives the item's own answers from its printed numbers."""
    try:
        again = rekeyed(item, template, Request())
    except InputError:
        return False
    parts = zip(item.parts, again.parts, strict=True)
    return all(old.key.type == "written" or old.answer == new.answer for old, new in parts)


def _typed(request: Request) -> Request:
    return Request(form="number", imprecise_credit=request.imprecise_credit)


def _printed_values(item: Item, template: Template) -> Values:
    drawn = [p for p in template.parameters if p.name in template.pinnable]
    for parameter in drawn:
        if parameter.name not in item.given:
            raise parameter.place.error(
                f"the papers were made without '{parameter.name}'. Remove it."
            )
    pins = read_pins(template, {parameter.name: item.given[parameter.name] for parameter in drawn})
    # A computed value that the question printed stands, even if it is now computed otherwise.
    texts = [template.question, *[part.question for part in template.parts if part.question]]
    printed = {name for text in texts for name in text.names} & item.given.keys() - pins.keys()
    for name in printed:
        read = read_list if name in template.scope.lengths.of_lists else entry_of
        pins[name] = read(name, item.given[name])
    return draw_values(template, pins, Stream(item.seed))


def _rekeyed_part(old: Part, making: Making) -> Part:
    part, draw, key = making.part, making.draw, old.key
    precision, unit = _as_printed(key)
    _check_unit(part, unit)
    match part:
        case NumberPart() | FormulaPart():
            precision = precision or part.precision
            value, mistakes = _worked(part, draw, precision)
            draw.keyed[part.id] = keyed_as_pinned(part, value, mistakes, precision, most=0)
        case IntervalPart():
            precision = precision or part.ends[0].precision
            worked = [_worked(end, draw, precision) for end in part.ends]
            ends = keyed_ends(part, worked, [precision], is_pinned=True)
            draw.keyed.update(zip([end.id for end in part.ends], ends, strict=True))
        case StatementPart() | WrittenPart():
            if part.statements:
                draw.statements[part.id] = sorted_statements(part, draw.values)
        case _:
            assert_never(part)
    if isinstance(key, ChoiceKey):
        return _rekeyed_choice(old, key, making)
    form: Form = "written" if key.type == "written" else "number"
    request = replace(making.request, form=form)
    if request.type_of(part) != key.type:
        raise part.place.error(f"it was printed as a {key.type} question, so it must stay one.")
    new = make_part(part, replace(making, request=request))
    return replace(old, key=new.key, solution=new.solution, hints=new.hints)


def _as_printed(key: Key) -> tuple[Precision | None, str]:
    """The precision and the unit of a part's numbers."""
    if isinstance(key, IntervalKey):
        return _as_printed(key.ends[0])
    return (key.precision, key.unit) if isinstance(key, NumberKey | ChoiceKey) else (None, "")


def _check_unit(part: PartTemplate, unit: str) -> None:
    """A number that a student typed alone is in the unit that the paper asked for."""
    printed = label_of(unit)
    if printed and any(label_of(number.unit) != printed for number in numbers_in([part])):
        raise part.place.error(f"it was printed with the unit {printed}, so it must keep that one.")


def _rekeyed_choice(old: Part, key: ChoiceKey, making: Making) -> Part:
    part = making.part
    if isinstance(part, StatementPart | WrittenPart):
        judged = _statement_options(part, making.draw, key)
        if not any(option.correct for option in judged):
            return _without_key(old, key)
        new = replace(statement_key(part, judged, making), type=key.type)
        return replace(old, key=new, solution=with_key(part, new, "", making).solution)
    judged = _calculated_options(part, key, making)
    if not any(option.correct for option in judged):
        return _without_key(old, key)
    new = replace(key, options=options.lettered(judged))
    return replace(old, key=new, solution=make_part(part, making).solution)


def _without_key(old: Part, key: ChoiceKey) -> Part:
    """No machine can mark it fairly, so it goes to the instructor as a written answer does."""
    scheme = (Point(_NO_KEY, key.marks),)
    unkeyed = WrittenKey(
        part=key.part, marks=key.marks, answer=_NO_KEY, scheme=scheme, fault=_FAULT
    )
    # A written key has no options, and the student must still see what was printed.
    printed = "\n\n".join([old.instruction, *[f"{o.label}. {o.text}" for o in key.options]])
    return replace(old, key=unkeyed, instruction=printed, solution=_NO_KEY)


def _worked(
    part: CalculatedPart, draw: Draw, precision: Precision
) -> tuple[Fraction, dict[str, Fraction]]:
    """The answer and what each mistake gives. Later parts can then use the answer's name."""
    _, value, *wrong = part.calculation.screen.run(draw.values.exact)
    if value is None:
        raise RejectedError(part.calculation.place, "the answer is undefined")
    if part.name:
        draw.values.set_exact(part.name, value)
    return value, applicable(part.calculation, value, wrong, precision)


def _calculated_options(
    part: NumberPart | IntervalPart | FormulaPart, key: ChoiceKey, making: Making
) -> list[Option]:
    draw = making.draw
    right, wrong = candidates.own_candidates(part, draw, Stream())
    if isinstance(part, IntervalPart):
        typed, _ = interval_key(part, making)
        made = [interval_option(typed, candidate) for candidate in wrong + right]
    elif isinstance(part, FormulaPart):
        worked = explain(part, draw.keyed[part.id], draw.values)
        made = [formula_option(part, candidate, worked, making) for candidate in wrong + right]
    else:
        worked = explain(part, draw.keyed[part.id], draw.values)
        wrong_earlier = {
            name: [o.value for o in offered if o.value is not None and not o.correct]
            for name, offered in making.earlier.items()
        }
        carried = candidates.carried_results(part, draw, wrong_earlier)
        wrong += candidates.carried_candidates(part, draw, carried, wrong)
        made = [number_option(part, candidate, worked, making) for candidate in wrong + right]

    def identity(option: Option) -> Fraction | str:
        return option.text if option.value is None else option.value

    known = {identity(option): option for option in made}
    unknown = Option(label="", text="", correct=False, why="No known mistake gives this option.")
    return [
        replace(known.get(identity(o), unknown), text=o.text, value=o.value) for o in key.options
    ]


def _statement_options(
    part: StatementPart | WrittenPart, draw: Draw, key: ChoiceKey
) -> list[Option]:
    statements = {statement.id: statement for statement in part.statements}
    offered = []
    for option in key.options:
        if option.statement not in statements:
            raise part.place.error(f"the papers offer the statement '{option.statement}'. Keep it.")
        statement = statements[option.statement]
        candidate = candidates.Candidate(option.text, 0, (statement.id,), statement)
        if part.type == "true-false":
            claim = candidate._replace(text=statement.wordings[0].render(draw.values.shown))
            is_true = holds(statement, draw)
            return options.judged_true_or_false(claim, draw.values.shown, is_true=is_true)
        offered.append(candidate)
    return options.statement_options(part, offered, draw)
