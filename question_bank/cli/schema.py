import json

import click

from question_bank.authoring.editor_schema import editor_schema
from question_bank.authoring.schema import FormulaSpec, Spec, TemplateSpec
from question_bank.authoring.subjects import SubjectSpec
from question_bank.quiz.blueprint import BlueprintSpec
from question_bank.results.amendments_file import AmendmentsSpec

_KINDS: dict[str, type[Spec]] = {
    "template": TemplateSpec,
    "formula": FormulaSpec,
    "subject": SubjectSpec,
    "blueprint": BlueprintSpec,
    "amendments": AmendmentsSpec,
}


@click.command("schema")
@click.argument("kind", type=click.Choice(list(_KINDS)), default="template")
def command(kind: str) -> None:
    """Print the JSON Schema that gives an editor completion for one kind of file."""
    click.echo(json.dumps(editor_schema(_KINDS[kind]), indent=1))
