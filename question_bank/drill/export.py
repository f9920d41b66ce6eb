"""The log as the rows of a CSV file."""

from collections.abc import Callable, Iterator
from typing import Any

from question_bank.drill.records import skills_of
from question_bank.drill.store import History
from question_bank.model.ids import shortest_ids
from question_bank.model.item import Item
from question_bank.model.listing import Listing

COLUMNS = (
    "time question mock template tier skills part type text answer hints "
    "status marks out_of read_as mistakes key"
).split()
#: These hold lists of ids, each of which is short unless the column has another like it.
_ID_COLUMNS = ("template", "skills", "mistakes")


def log_rows(
    history: History, is_withheld: Callable[[Item], bool] = lambda item: False
) -> Iterator[list[object]]:
    """A row for each answer. One that is withheld, or not marked yet, has no key beside it."""
    rows = list(_rows(history, is_withheld))
    for column in _ID_COLUMNS:
        names = shortest_ids([full for row in rows for full in row.get(column, ())])
        for row in rows:
            row[column] = " ".join([names[full] for full in row.get(column, ())])
    yield [*COLUMNS]
    yield from ([row.get(column, "") for column in COLUMNS] for row in rows)


def _rows(history: History, is_withheld: Callable[[Item], bool]) -> Iterator[dict[str, Any]]:
    for at, question, part_id in history.answers():
        item, part = question.item, question.part(part_id)
        assert part
        listing = Listing.of(item)
        row = {
            "time": at,
            "question": question.id,
            "mock": question.sitting,
            "template": [listing.full_id],
            "tier": item.tier,
            "skills": skills_of(listing),
            "part": part_id,
            "type": part.key.type,
            "text": f"{item.text}\n\n{part.prompt}".strip(),
            "answer": question.answers[part_id],
            "hints": question.hints.get(part_id, 0),
            "status": "unmarked",
            "out_of": part.key.marks,
        }
        if (verdict := question.verdicts.get(part_id)) and not is_withheld(item):
            row |= {
                "status": verdict.status,
                "marks": verdict.marks,
                "read_as": verdict.read_as,
                "mistakes": [item.full_id(name) for name in verdict.mistakes],
                "key": part.answer,
            }
        yield row
