"""Whether a question shows the fields of records that its answers need, and hides its blanks."""

from question_bank.authoring.parts import numbers_in
from question_bank.authoring.records import Record, Visible
from question_bank.authoring.template import Template
from question_bank.authoring.text import Text
from question_bank.checking.report import Report


def check_records(template: Template, report: Report) -> None:
    visible = _visible(template)
    for part in numbers_in(template.parts):
        for name in part.calculation.inputs:
            if name.partition(".")[0] in template.scope.records and name not in visible.fields:
                message = f"the answer uses '{name}', which the question does not print."
                mend = "Use a value that it does print, so that the key follows from the paper."
                report.warn(part.calculation.place.error(f"{message} {mend}"))
    for record in visible.records:
        for fault in record.source.faults(visible):
            report.fault(fault)
        for warning in record.source.warnings(visible):
            report.warn(warning)
    for text in template.scope.texts:
        printed = [record.name for record in visible.records if record.name in text.printed_bare]
        _check_blocks(text, printed, report)


def _visible(template: Template) -> Visible:
    asked = [template.question, *[part.question for part in template.parts if part.question]]
    whole = {name for text in asked for name in text.printed_bare}
    records = [parameter for parameter in template.parameters if isinstance(parameter, Record)]
    fields = {field for text in asked for field in text.fields}
    for record in records:
        fields |= {f"{record.name}.{field}" for field in record.source.visible_fields(whole)}
    return Visible(records, whole, fields)


def _check_blocks(text: Text, names: list[str], report: Report) -> None:
    """A table or a program's output needs its own paragraph, or Markdown prints it as prose."""
    paragraphs = ["".join(paragraph.split()) for paragraph in text.source.split("\n\n")]
    for name in names:
        if any(f"<<{name}>>" in p and p != f"<<{name}>>" for p in paragraphs):
            message = f"<< {name} >> needs a paragraph of its own."
            report.fault(text.place.error(f"{message} Put a blank line above and below it."))
