import click

from question_bank.authoring.template import Template
from question_bank.cli.options import PINNED_SEED, Pick, json_option, pick_options
from question_bank.cli.output import TerminalWatcher, print_json, width
from question_bank.errors import InputError
from question_bank.generation.generate import generate
from question_bank.model.item import Item

_SEEDS_COMPARED = 12


@click.command("mark")
@pick_options
@click.option("--answer", "answers", multiple=True, required=True, help="One for each part.")
@json_option
def command(pick: Pick, answers: tuple[str, ...], as_json: bool) -> None:
    """Mark answers to the item that `show` prints for the same options."""
    item = generate(pick.template, PINNED_SEED if pick.seed is None else pick.seed, pick.request)
    if len(answers) > len(item.parts):
        raise InputError(
            f"{item.template} has {len(item.parts)} part(s), but there are {len(answers)} answers. "
            "Give one --answer for each part."
        )
    if pick.seed is None and _varies(pick, item):
        raise InputError(
            f"{item.template} has other numbers each time. Say which item to mark, with the --seed "
            "that 'show' printed or with --set NAME=VALUE."
        )
    watcher = TerminalWatcher()
    for note in item.notes:
        watcher.note(note)
    if as_json:
        for verdict in item.mark(*answers):
            print_json(verdict.as_json())
    else:
        _explain(item, pick.template, answers)


def _varies(pick: Pick, item: Item) -> bool:
    others = (generate(pick.template, seed, pick.request) for seed in range(_SEEDS_COMPARED))
    keys = [part.answer for part in item.parts]
    return any([part.answer for part in other.parts] != keys for other in others)


def _explain(item: Item, template: Template, answers: tuple[str, ...]) -> None:
    from question_bank.rendering.item_text import picture_lines, verdict_text
    from question_bank.rendering.terminal import hanging, to_text

    sections = []
    for part, verdict in zip(item.parts, item.mark(*answers), strict=True):
        label = f"({part.id}) " if len(item.parts) > 1 else ""
        text = verdict_text(verdict, width() - len(label))
        if verdict.status not in ("correct", "blank", "review"):
            text += "\n\n" + to_text(part.solution, width() - len(label))
            explained = f"{verdict.feedback}\n\n{part.solution}"
            text = "\n\n".join([text, *picture_lines(explained, item, template.file_of)])
        sections.append(hanging(label, text))
    click.echo("\n\n".join(sections))
