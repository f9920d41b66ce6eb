"""Items in the form that `--json` prints."""

from grader.key import ChoiceKey, FormulaKey, NumberKey, Option, WrittenKey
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
        "decimals": key.decimals if isinstance(key, NumberKey | ChoiceKey) else None,
        "unit": None,
        "mistakes": [],
        "options": [],
    }
    if isinstance(key, NumberKey | ChoiceKey) and key.significant:
        record["significant"] = key.significant
    match key:
        case NumberKey():
            record["unit"] = label_of(key.asked_unit) or None
            record["mistakes"] = [
                {"id": m.id, "value": key.precision.printed(m.value), "why": m.why}
                for m in key.mistakes
            ]
        case FormulaKey():
            record["mistakes"] = [
                {"id": m.id, "value": m.method, "why": m.why} for m in key.mistakes
            ]
        case ChoiceKey():
            record["unit"] = label_of(key.unit) or None
            options = [_option(option, key.precision) for option in key.options]
            record["options"] = options
            record["mistakes"] = [
                {"id": name, "value": listed.get("value", option.label), "why": option.why}
                for option, listed in zip(key.options, options, strict=True)
                for name in option.mistakes
            ]
        case WrittenKey():
            record["scheme"] = [{"text": point.text, "marks": point.marks} for point in key.scheme]
    return record


def _option(option: Option, precision: Precision | None) -> dict[str, object]:
    record: dict[str, object] = {"label": option.label, "text": option.text}
    if option.value is not None and precision:
        record["value"] = precision.printed(option.value)
    return record | {"correct": option.correct, "mistakes": option.mistakes, "why": option.why}
