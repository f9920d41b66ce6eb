"""Template and seed in, item out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from grader.key import ChoiceKey, Option, part_of
from question_bank.authoring.parts import PartTemplate, numbers_in
from question_bank.authoring.template import Template
from question_bank.errors import InputError, suggestion
from question_bank.generation.distractors.candidates import Offers
from question_bank.generation.draw import Draw, Drawer
from question_bank.generation.parts import make_part
from question_bank.generation.parts.making import Making
from question_bank.generation.pictures import with_pictures
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream
from question_bank.generation.work_limits import WORDING, limited
from question_bank.model.item import Item

_AS_WRITTEN = Request()
#: One stage at a time over this many items is quicker than each item from start to finish.
_BATCH = 32


def generate(template: Template, seed: int | str, request: Request = _AS_WRITTEN) -> Item:
    """The same template, seed and request give the same item everywhere."""
    return next(generate_each(template, [seed], request))


def generate_each(
    template: Template, seeds: Iterable[int | str], request: Request
) -> Iterator[Item]:
    _check_request(template, request)
    seeds = iter(seeds)
    while batch := list(islice(seeds, _BATCH)):
        streams = [Stream(seed, template.id, "values") for seed in batch]
        draws = [Drawer(template, request, stream).draw() for stream in streams]
        yield from items_from(template, draws, batch, request)


def item_from(template: Template, draw: Draw, seed: int | str, request: Request) -> Item:
    return items_from(template, [draw], [seed], request)[0]


def items_from(
    template: Template, draws: Sequence[Draw], seeds: Sequence[int | str], request: Request
) -> list[Item]:
    offers: list[Offers] = [{} for _ in draws]
    if parts := [part for part in template.parts if _has_choice_form(template, part, request)]:
        # A question with no options does not wait for numpy to load.
        from question_bank.generation.distractors.choosing import choose_options

        offers = choose_options(template, parts, draws, seeds, request)
    items = []
    for each in zip(draws, offers, seeds, strict=True):
        with limited(template, WORDING):
            items.append(with_pictures(_item(template, *each, request), template))
    return items


def _has_choice_form(template: Template, part: PartTemplate, request: Request) -> bool:
    """Whether it is asked as a choice of one, or keeps that form for a learning system."""
    if request.type_of(part) == "choice":
        return True
    if part.type == "number":
        may_need_one = template.parts[1:] or part.precision.is_significant
        return bool(request.choice_forms and may_need_one) and part.has_choice_form
    return part.has_choice_form


def _item(
    template: Template, draw: Draw, offers: Offers, seed: int | str, request: Request
) -> Item:
    parts = []
    earlier: dict[str, Sequence[Option]] = {}
    for part, marks in zip(template.parts, _marks(template, request.marks), strict=True):
        chosen = offers.get(part.id, [])
        made = make_part(part, Making(template, part, draw, request, seed, marks, chosen, earlier))
        parts.append(made)
        if isinstance(key := (made.as_choice or made).key, ChoiceKey):
            earlier[part.id] = key.options
    data = draw.values.data.values()
    return Item(
        template=template.id,
        title=template.title,
        tier=template.tier,
        skills=template.skills,
        outcomes=template.outcomes,
        seed=seed,
        given=draw.values.given,
        text=template.question.render(draw.values.shown),
        parts=tuple(parts),
        figures=tuple([figure for drawn in data for figure in drawn.figures]),
        files=tuple([file for drawn in data for file in drawn.files]),
        notes=_notes(template, request, draw),
        subject=template.subject,
        inherited_from=template.inherited_from,
        neutral_words=template.neutral_words,
    )


def _check_request(template: Template, request: Request) -> None:
    if request.distractors:
        known = [name for part in template.parts for name in part.mistake_ids]
        for name in request.distractors:
            if name not in known:
                raise InputError(
                    f"{template.id} has no mistake '{name}'. {suggestion(name, known)}"
                )
    for part in template.parts:
        if request.form == "choice" and request.type_of(part) == "written":
            raise part.place.error("this written part needs 'statements' to be asked as a choice.")


def _marks(template: Template, total: float | None) -> list[float]:
    marks = [part.marks for part in template.parts]
    if total is None:
        return marks
    shares = [round(total * own / sum(marks), 2) for own in marks[:-1]]
    return [*shares, round(total - sum(shares), 4)]


def _notes(template: Template, request: Request, draw: Draw) -> tuple[str, ...]:
    notes = []
    for part in numbers_in(template.parts):
        keyed = draw.keyed[part.id]
        where = f"{template.id} ({part_of(part.id)})" if len(template.parts) > 1 else template.id
        if request.decimals is not None and keyed.decimals > request.decimals:
            notes.append(
                f"{where} asks for {keyed.decimals} decimals, because with {request.decimals} "
                "a mistake would be too close to the key."
            )
        notes += [
            f"{where} leaves out the mistake {name}: these values cannot tell it from the key."
            for name in keyed.left_out
        ]
    return tuple(dict.fromkeys(notes))
