"""Blueprints: which questions a quiz asks, and how."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from question_bank.authoring.bank import Bank, Listing
from question_bank.authoring.document import Place, read
from question_bank.authoring.schema import (
    AnyCase,
    Decimals,
    Form,
    Marks,
    OptionCount,
    Share,
    Spec,
    Texts,
    Tier,
)
from question_bank.authoring.template import Template
from question_bank.errors import InputError, suggestion
from question_bank.generation.generate import generate
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream
from question_bank.quiz.repeats import without_repeats

DEFAULT_BLUEPRINT = "default"
MAX_QUESTIONS = 200

PaperSize = Literal["a4", "letter"]


class EntrySpec(Spec):
    template: str | None = Field(None, description="An id, or a path relative to this file.")
    tier: Annotated[Tier, AnyCase] | None = None
    skill: str | None = None
    outcome: str | None = None
    count: Annotated[int, Field(ge=1, le=MAX_QUESTIONS)] = 1
    form: Annotated[Form, AnyCase] | None = Field(None, alias="as")
    marks: Marks | None = None
    pins: dict[str, str] = Field({}, alias="set")
    decimals: Decimals | None = None
    distractors: Texts = []
    options: OptionCount | None = None


def _entry(value: Any) -> Any:
    return {"template": value} if isinstance(value, str) else value


class BlueprintSpec(Spec):
    """A quiz blueprint."""

    title: str = "Quiz"
    instructions: str = Field("", description="Markdown, printed under the title.")
    questions: Annotated[
        list[Annotated[EntrySpec, BeforeValidator(_entry, json_schema_input_type=str | EntrySpec)]],
        Field(min_length=1),
    ]
    form: Annotated[Form, AnyCase] | None = Field(None, alias="as")
    options: OptionCount | None = None
    notation: str | None = None
    imprecise: Share = Field(0.5, description="The share of the marks for an imprecise answer.")
    paper: Annotated[PaperSize, AnyCase] = "a4"
    formula_sheet: bool = False


@dataclass(frozen=True, slots=True)
class Blueprint:
    spec: BlueprintSpec
    place: Place

    def questions(self, bank: Bank, seed: str) -> list[tuple[Template, Request]]:
        """Entries that draw from the bank draw once, so that every version asks the same."""
        spec, stream = self.spec, Stream(seed, "templates")
        if sum([entry.count for entry in spec.questions]) > MAX_QUESTIONS:
            raise (self.place / "questions").error(f"the limit is {MAX_QUESTIONS} questions.")
        taken = {entry.template for entry in spec.questions if entry.template}
        questions: list[tuple[Template, Request]] = []
        trial_paper, places = [], []
        for index, entry in enumerate(spec.questions):
            request = Request(
                pins=entry.pins,
                form=entry.form or spec.form,
                decimals=entry.decimals,
                distractors=tuple(entry.distractors),
                options=entry.options or spec.options,
                marks=entry.marks,
                imprecise_credit=spec.imprecise,
            )
            place = self.place / "questions" / index
            try:
                for name in _names(entry, bank, taken, stream):
                    template = bank.template(name, self.place.path.parent)
                    # A trial draw lets a bad entry be named by its line.
                    trial_paper.append(generate(template, f"{seed}/{len(questions)}", request))
                    places.append(place)
                    questions.append((template, request))
            except InputError as error:
                raise place.error(str(error)) from None
        _, repeat = without_repeats(trial_paper, questions)
        if repeat is not None:
            raise places[repeat].error(
                f"{trial_paper[repeat].template} has too few different variants to be asked this "
                "often, so a paper would repeat a question. Ask it fewer times, set fewer of its "
                "values, or widen its ranges."
            )
        return questions


def read_blueprint(name: str | Path, bank: Bank) -> Blueprint:
    """A blueprint by its path, or by its name in a bank's quizzes/ folder."""
    known = bank.files("quizzes")
    path = Path(name) if Path(name).is_file() else known.get(str(name))
    if path is None:
        raise InputError(f"There is no blueprint '{name}'. {suggestion(Path(name).stem, known)}")
    return Blueprint(*read(path, BlueprintSpec))


def matching(
    listings: list[Listing],
    *,
    tier: str | None = None,
    skill: str | None = None,
    outcome: str | None = None,
) -> list[Listing]:
    for kind, wanted, known in [
        ("skill", skill, {name for listing in listings for name in listing.skills}),
        ("outcome", outcome, {name for listing in listings for name in listing.outcomes}),
    ]:
        if wanted and wanted not in known:
            raise InputError(f"There is no {kind} '{wanted}'. {suggestion(wanted, sorted(known))}")
    return [
        listing
        for listing in listings
        if tier in (None, listing.tier)
        and skill in (None, *listing.skills)
        and outcome in (None, *listing.outcomes)
    ]


def _names(entry: EntrySpec, bank: Bank, taken: set[str], stream: Stream) -> list[str]:
    if bool(entry.template) == bool(entry.tier or entry.skill or entry.outcome):
        raise InputError("give either a 'template', or a 'tier', 'skill' or 'outcome' to draw by.")
    if entry.template:
        return [entry.template] * entry.count
    found = matching(bank.listings(), tier=entry.tier, skill=entry.skill, outcome=entry.outcome)
    if len(found) < entry.count:
        raise InputError(f"{len(found)} template(s) match, not {entry.count}. Lower the 'count'.")
    unused_first = sorted(stream.shuffled(found), key=lambda listing: listing.id in taken)
    names = [listing.id for listing in unused_first[: entry.count]]
    taken.update(names)
    return names
