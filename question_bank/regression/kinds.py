"""Data sets and their views, as records that a template can have among its parameters."""

from collections.abc import Mapping
from dataclasses import dataclass

from question_bank.authoring.document import Place
from question_bank.authoring.record_kinds import RecordKind
from question_bank.authoring.records import (
    Above,
    DrawnRecord,
    Record,
    SeededRecord,
    Visible,
)
from question_bank.authoring.scope import Scope
from question_bank.errors import InputError
from question_bank.regression.data_set import MAX_DATA_SETS, DataSet, compile_data_set
from question_bank.regression.schema import DataSpec, OutputSpec, PlotSpec, TableSpec
from question_bank.regression.views import View, compile_view
from question_bank.regression.visibility import countable_blanks, given_blanks, visible_fields


@dataclass(frozen=True, slots=True)
class _Source:
    definition: DataSet | View

    def draw(self, fields: list[str], above: Above) -> DrawnRecord:
        # Listing and reading templates should not wait for numpy to load.
        from question_bank.regression.drawing import draw

        return draw(self.definition, fields, above)

    def visible_fields(self, whole: set[str]) -> list[str]:
        return visible_fields(self.definition, whole)

    def faults(self, visible: Visible) -> list[InputError]:
        others = [_definition(record) for record in visible.records]
        return given_blanks(self.definition, others, visible)

    def warnings(self, visible: Visible) -> list[InputError]:
        return countable_blanks(self.definition, visible)


def _definition(parameter: object) -> object:
    """The data set or view behind one of this package's records; any other parameter as it is."""
    if isinstance(parameter, Record) and isinstance(parameter.source, _Source):
        return parameter.source.definition
    return parameter


def _data_set(
    name: str, spec: DataSpec, place: Place, scope: Scope, above: Mapping[str, object]
) -> Record:
    data = compile_data_set(name, spec, place, scope)
    if sum([isinstance(_definition(other), DataSet) for other in above.values()]) >= MAX_DATA_SETS:
        raise place.error(f"a template has a limit of {MAX_DATA_SETS} data sets.")
    return SeededRecord(name, place, _Source(data), data.sample, data.file)


def _view(
    name: str,
    spec: OutputSpec | TableSpec | PlotSpec,
    place: Place,
    scope: Scope,
    above: Mapping[str, object],
) -> Record:
    earlier = {key: _definition(parameter) for key, parameter in above.items()}
    return Record(name, place, _Source(compile_view(name, spec, place, scope, earlier)))


KINDS = (
    RecordKind(("output",), OutputSpec, _view),
    RecordKind(("table",), TableSpec, _view),
    RecordKind(("plot",), PlotSpec, _view),
    RecordKind(("rows", "columns", "sample", "fit"), DataSpec, _data_set),
)
