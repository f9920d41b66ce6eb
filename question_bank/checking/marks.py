"""Typing each key and each mistake into the real marker, as a student would."""

from collections.abc import Iterator, Sequence

from grader.key import WrittenKey
from grader.listed import listed_answers
from grader.verdict import Verdict
from question_bank.authoring.document import Place
from question_bank.authoring.parts import PartTemplate
from question_bank.authoring.template import Template
from question_bank.checking.report import Report
from question_bank.model.item import Item


def check_marks(template: Template, items: Sequence[Item], report: Report) -> None:
    """Each key must get full marks, and no mistake more than its credit."""
    for index, part in enumerate(template.parts):
        # One example of each fault is enough, however many items show it.
        faults: dict[str, object] = {}
        for item in items:
            for name, fault in _faults(item, index, part):
                faults.setdefault(name, fault)
        for fault in faults.values():
            report.fault(fault)


def _faults(item: Item, index: int, part: PartTemplate) -> Iterator[tuple[str, object]]:
    key = item.parts[index].key
    if isinstance(key, WrittenKey):
        return
    earlier = [other.answer for other in item.parts[:index]]
    given = ", ".join([f"{name} = {value}" for name, value in item.given.items()])
    setting = f"with {given}, " if given else ""

    def marked(text: str) -> Verdict:
        return item.mark(*earlier, text)[index]

    if (verdict := marked(key.answer)).status != "correct":
        message = f"{setting}the key '{key.answer}' does not get full marks. {verdict.feedback}"
        yield "the key", _place("", part).error(message)
    for wrong in listed_answers(key):
        if (marks := marked(wrong.text).marks) > round(key.marks * wrong.credit, 4):
            message = (
                f"{setting}the mistake '{wrong.id}' gives '{wrong.text}', which earns {marks:g} of "
                f"{key.marks:g} mark(s). Make it differ from the key, or give it a 'when'."
            )
            yield wrong.id, _place(wrong.id, part).error(message)


def _place(name: str, part: PartTemplate) -> Place:
    for each in part.calculated:
        mistake = each.calculation.by_id.get(name)
        is_own = mistake and mistake.place.path == part.place.path
        return mistake.place if mistake and is_own else each.calculation.place
    return part.place / "statements"
