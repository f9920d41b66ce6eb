"""What the YAML files may hold. The JSON Schema for editors is made from these models."""

from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    GetCoreSchemaHandler,
    GetPydanticSchema,
    RootModel,
    Tag,
)
from pydantic_core import CoreSchema

from question_bank.authoring.record_kinds import record_kinds
from question_bank.model.listing import Form, Tier

PartType = Literal["number", "interval", "choice", "select", "true-false", "formula", "written"]
MAX_DECIMALS = 8
MAX_OPTIONS = 8


def as_list(value: Any) -> Any:
    return ([value] if value else []) if isinstance(value, str) else value


def _any_case(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _rejoined(value: Any) -> Any:
    """YAML splits [low, high] at every comma, even at those between a function's arguments."""
    is_split = isinstance(value, list) and all(isinstance(piece, str) for piece in value)
    return f"[{', '.join(value)}]" if is_split else value


OneOrPair = Annotated[str, BeforeValidator(_rejoined, json_schema_input_type=str | list[str])]
Routes = Annotated[
    list[OneOrPair], BeforeValidator(as_list, json_schema_input_type=str | list[OneOrPair])
]
Texts = Annotated[list[str], BeforeValidator(as_list, json_schema_input_type=str | list[str])]
AnyCase = BeforeValidator(_any_case)
Decimals = Annotated[int, Field(ge=0, le=MAX_DECIMALS)]
Figures = Annotated[int, Field(ge=1, le=MAX_DECIMALS)]
Marks = Annotated[float, Field(gt=0, le=1000)]
Share = Annotated[float, Field(ge=0, le=1)]
OptionCount = Annotated[int, Field(ge=2, le=MAX_OPTIONS)]


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class RangeSpec(Spec):
    low: str = Field(alias="from", description="The least value: a number or an expression.")
    high: str = Field(alias="to", description="The greatest value: a number or an expression.")
    step: str | None = Field(None, description="Without a step the parameter is a count.")
    count: str | None = Field(None, description="It is a list, with this many entries.")


class ValueSpec(Spec):
    value: str = Field(description="An expression in the parameters above.")
    decimals: Decimals = Field(description="It is rounded to these, printed, and used as printed.")


class SharedListSpec(Spec):
    name: str = Field(alias="list", description="The name of a file in lists/.")
    only: Texts = Field([], description="The entries to draw from, if not all.")


def _parameter_form(value: Any) -> str:
    if isinstance(value, list):
        return "records" if value and isinstance(value[0], dict) else "texts"
    if not isinstance(value, dict):
        return "expression"
    marks = {"value": "ValueSpec", "list": "SharedListSpec"}
    marks |= {key: kind.spec.__name__ for kind in record_kinds() for key in kind.keys}
    return next((form for key, form in marks.items() if key in value), "RangeSpec")


_PlainForms = (
    Annotated[RangeSpec, Tag("RangeSpec")]
    | Annotated[ValueSpec, Tag("ValueSpec")]
    | Annotated[SharedListSpec, Tag("SharedListSpec")]
    | Annotated[list[str], Field(min_length=1), Tag("texts")]
    | Annotated[list[dict[str, str]], Tag("records")]
    | Annotated[str, Tag("expression")]
)


def _every_form(_: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
    """The kinds of record import this module, so they join only when a template is first read."""
    forms: Any = _PlainForms
    for kind in record_kinds():
        forms |= Annotated[kind.spec, Tag(kind.spec.__name__)]
    return handler.generate_schema(Annotated[forms, Discriminator(_parameter_form)])


ParameterSpec = Annotated[Any, GetPydanticSchema(_every_form)]


class PossibleSpec(Spec):
    low: str | None = Field(None, alias="from")
    high: str | None = Field(None, alias="to")


class MistakeSpec(Spec):
    value: OneOrPair | None = Field(None, description="What the student computes.")
    why: str = Field(description="What went wrong, said to the student.")
    title: str | None = Field(None, description="A few words that name it in reports.")
    when: str | None = Field(None, description="It is a mistake of its own only when this holds.")
    credit: Annotated[float, Field(ge=0, lt=1)] = Field(0, description="Its share of the marks.")
    common: bool = Field(False, description="Multiple choice always offers a common mistake.")


class StatementSpec(Spec):
    text: Annotated[Texts, Field(min_length=1, description="One wording, or a list of them.")]
    also: Texts = Field([], description="Short ways in which a student may type this option.")
    holds: str = Field(description="yes, no, or the condition under which it is true.")
    why: str | None = Field(None, description="Why it is false; if always true, why it is true.")
    title: str | None = Field(None, description="A few words that name the mistake in reports.")
    when: str | None = Field(None, description="It is offered only when this holds.")
    last: bool = Field(False, description="Whether it stays after the shuffled options.")


class PointSpec(Spec):
    point: str
    marks: Marks = 1


class PartSpec(Spec):
    question: str = Field(description="Markdown, with $maths$ and << parameters >>.")
    type: Annotated[PartType, AnyCase] | None = None
    form: Annotated[Form, AnyCase] | None = Field(None, alias="as", description="The usual form.")
    marks: Marks | None = None
    answer: OneOrPair | None = Field(None, description="An expression, [low, high] or prose.")
    routes: Routes = Field([], description="Other ways in which students work the same answer.")
    name: OneOrPair | None = Field(None, description="What later parts call the answer.")
    decimals: Decimals | None = Field(None, description="3 by default; 0 for a count.")
    significant: Figures | None = Field(None, description="Figures to ask for, not decimals.")
    tolerance: str | None = Field(None, description="Such as 0.01 or 1%.")
    unit: str | None = Field(None, description="Such as N, km/h, percent or million dollars.")
    possible: PossibleSpec | None = Field(None, description="The values such a quantity can have.")
    mistakes: dict[str, MistakeSpec] = {}
    ignore: Texts = Field([], description="Inherited mistakes to leave out.")
    option: str | None = Field(None, description="The text of an option, using << value >>.")
    options: OptionCount | None = Field(None, description="How many options to offer.")
    variables: Texts = Field([], description="The parameters that a typed formula is written in.")
    statements: dict[str, StatementSpec] = {}
    scheme: list[PointSpec] = []
    hint: str | None = None
    solution: str | None = Field(None, description="<< working >> puts in the usual working.")


class TemplateSpec(PartSpec):
    """A question template. With no `parts` it is its own single part."""

    title: str
    tier: Annotated[Tier, AnyCase] = "medium"
    skills: Texts = []
    outcomes: Texts = []
    parameters: dict[str, ParameterSpec] = {}
    symbols: dict[str, str] = Field({}, description="LaTeX for names in the working.")
    require: Texts = Field([], description="What the question needs to be true, pinned or drawn.")
    prefer: Texts = Field([], description="What drawn values should meet. Pins may break these.")
    balance: list[Texts] = Field([], description="Conditions that should hold equally often.")
    parts: Annotated[list[PartSpec], Field(max_length=26)] = []


class FormulaSpec(Spec):
    """A formula and the mistakes that students make with it."""

    formula: str = Field(description="Its name and arguments, such as area(width, height).")
    value: str
    routes: Texts = Field([], description="Other ways in which students work the same value.")
    title: str | None = Field(None, description="Its name on a formula sheet.")
    symbol: str | None = Field(None, description="LaTeX for the result.")
    symbols: dict[str, str] = Field({}, description="LaTeX for the arguments.")
    explain: str | None = Field(None, description="A sentence that opens the working.")
    require: Texts = Field([], description="What its arguments must meet.")
    possible: PossibleSpec | None = None
    mistakes: dict[str, MistakeSpec] = {}


class ListSpec(RootModel[Annotated[list[dict[str, str]], Field(min_length=1)]]):
    """Records that several templates draw from."""

    model_config = ConfigDict(defer_build=True)


class NotationSpec(Spec):
    symbols: dict[str, str] = {}
    conventions: dict[str, dict[str, str]] = {}
    neutral_words: Texts = Field([], description="Words that may stand beside a typed number.")
