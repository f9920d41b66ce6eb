"""One try at a data set or at a view of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from grader.effort import spend
from question_bank.authoring.data_names import PRINTED_BY
from question_bank.authoring.data_set import DataSet
from question_bank.authoring.data_views import Output, RowTable, StepTable, View
from question_bank.authoring.text import Context
from question_bank.generation.data.fit import Fit, fit_in_steps
from question_bank.generation.data.output import DrawnOutput
from question_bank.generation.data.plots import DrawnPlot
from question_bank.generation.data.rows import draw_rows
from question_bank.generation.data.tables import DrawnData, DrawnRows, DrawnSteps
from question_bank.generation.rejection import RejectedError
from question_bank.generation.stream import Stream
from question_bank.model.item import DataFile, Figure

_Source = DrawnData | DrawnOutput | DrawnSteps | DrawnRows | DrawnPlot


@dataclass(frozen=True, repr=False)
class Drawn:
    """It prints as Markdown, which is made only if a text asks for it."""

    parameter: DataSet | View
    source: _Source
    #: The values that the template uses, as printed.
    numbers: dict[str, Decimal]

    @cached_property
    def _markdown(self) -> str:
        return self.source.markdown()

    def __repr__(self) -> str:
        return self._markdown

    @property
    def figures(self) -> list[Figure]:
        return [self.source.figure] if isinstance(self.source, DrawnPlot) else []

    @property
    def files(self) -> list[DataFile]:
        name = self.parameter.file if isinstance(self.parameter, DataSet) else None
        return [self.source.file(name)] if name and isinstance(self.source, DrawnData) else []


@dataclass(frozen=True, slots=True)
class Above:
    """What the parameters above this one came to, with a data set's own seed among `given`."""

    exact: Mapping[str, Fraction]
    shown: Context
    given: Mapping[str, str]
    drawn: Mapping[str, Drawn]

    def fits(self, data: DataSet) -> list[Fit]:
        source = self.drawn[data.name].source
        assert isinstance(source, DrawnData)
        return source.fits


def draw_data(parameter: DataSet | View, fields: list[str], above: Above) -> Drawn:
    spend(200 * (1 + len(fields)))
    try:
        source = _source(parameter, above)
        return Drawn(parameter, source, {field: source.value(field) for field in fields})
    except ZeroDivisionError:
        message = f"the rows leave a value of {parameter.name} undefined. Add rows"
        raise RejectedError(parameter.place, message) from None


def _source(parameter: DataSet | View, above: Above) -> _Source:
    if isinstance(parameter, DataSet):
        rows = draw_rows(parameter, int(above.given[parameter.name]), above.exact)
        return DrawnData(fit_in_steps(parameter, *rows))
    if isinstance(parameter, Output):
        name = parameter.program
        program = name if name in PRINTED_BY else above.given[name].lower()
        return DrawnOutput(parameter, above.fits(parameter.data)[-1], program)
    if isinstance(parameter, StepTable):
        return DrawnSteps.of(parameter, above.fits(parameter.data))
    if isinstance(parameter, RowTable):
        return DrawnRows(parameter, above.fits(parameter.data)[-1])
    fits = [above.fits(data)[-1] for data in parameter.data_sets]
    if parameter.shuffled:  # By the data's own seeds, so that pinning them gives the same order.
        fits = Stream(parameter.name, *[above.given[fit.data.name] for fit in fits]).shuffled(fits)
    return DrawnPlot(parameter, fits, above.shown)
