"""Items in the form that `--json` prints."""

from typing import assert_never

from grader.key import ChoiceKey, FormulaKey, IntervalKey, NumberKey, Option, WrittenKey
from grader.precision import Precision
from grader.units.asked import label_of
from question_bank.model.item import Item, Part
from question_bank.rendering.solution import item_solution


def item_json(item: Item) -> dict[str, object]:
    record: dict[str, object] = {
        "template": item.template,
        "subject": item.subject,
        "seed": item.seed,
        "given": item.given,
        "text": item.text,
        "solution": item_solution(item),
        "parts": [_part(part) for part in item.parts],
    }
    if item.files:
        record["files"] = {file.name: file.content for file in item.files}
    return record


def _part(part: Part) -> dict[str, object]:
    key = part.key
    record: dict[str, object] = {
        "id": part.id,
        "type": key.type,
        "text": part.prompt,
        "marks": key.marks,
        "answer": key.answer,
        "decimals": None,
        "unit": None,
        "mistakes": [],
        "options": [],
    }
    match key:
        case NumberKey():
            record |= _asked_as(key, key.asked_unit)
            record["mistakes"] = [
                {"id": m.id, "value": key.precision.printed(m.value), "why": m.why}
                for m in key.mistakes
            ]
        case IntervalKey():
            record |= _asked_as(key.ends[0], key.ends[0].asked_unit)
            record["mistakes"] = [
                {"id": m.id, "value": key.printed(m.ends), "why": m.why} for m in key.mistakes
            ]
        case FormulaKey():
            record["mistakes"] = [
                {"id": m.id, "value": m.method, "why": m.why} for m in key.mistakes
            ]
        case ChoiceKey():
            record |= _asked_as(key, key.unit)
            options = [_option(option, key.precision) for option in key.options]
            record["options"] = options
            record["mistakes"] = [
                {"id": name, "value": listed.get("value", option.label), "why": option.why}
                for option, listed in zip(key.options, options, strict=True)
                for name in option.mistakes
            ]
        case WrittenKey():
            record["scheme"] = [{"text": point.text, "marks": point.marks} for point in key.scheme]
        case _:
            assert_never(key)
    return record


def _asked_as(key: NumberKey | ChoiceKey, unit: str) -> dict[str, object]:
    fields: dict[str, object] = {"decimals": key.decimals, "unit": label_of(unit) or None}
    return fields | {"significant": key.significant} if key.significant else fields


def _option(option: Option, precision: Precision | None) -> dict[str, object]:
    record: dict[str, object] = {"label": option.label, "text": option.text}
    if option.value is not None and precision:
        record["value"] = precision.printed(option.value)
    return record | {"correct": option.correct, "mistakes": option.mistakes, "why": option.why}
