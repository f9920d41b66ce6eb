"""Subjects for items of format 1, which stored none.

The first release had one built-in subject. A template or a mistake is taken to be that subject's
if both its id and its title are, because an author may have chosen the same id for another thing.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from grader.listed import mistake_titles
from question_bank.model.ids import OWN
from question_bank.model.item import Item

BUILT_IN_SUBJECT = "regression"


def with_subject(item: Item, own: str = OWN) -> Item:
    """The item with its subject. A user's template gets `own`, since its bank was not stored."""
    if item.subject:
        return item
    subject = template_subject(item.template, item.title, own)
    return replace(
        item,
        subject=subject,
        inherited_from=inherited_from(subject, _titles(item)),
        # The first release's reader passed over these words in every question.
        neutral_words=_first_release()["neutral_words"],
    )


def template_subject(template: str, title: str, own: str = OWN) -> str:
    return BUILT_IN_SUBJECT if _first_release()["templates"].get(template) == title else own


def inherited_from(subject: str, mistakes: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Those of the mistakes, each an id and a title, that came from a built-in formula."""
    if subject == BUILT_IN_SUBJECT:
        return {}
    built_in = _first_release()["mistakes"]
    return {name: BUILT_IN_SUBJECT for name, title in mistakes if title in built_in.get(name, ())}


def _titles(item: Item) -> Iterator[tuple[str, str]]:
    for key in [form.key for part in item.parts for form in (part, part.as_choice) if form]:
        yield from mistake_titles(key).items()


@cache
def _first_release() -> Any:
    """Each template's title, and the titles of each formula's mistakes in every notation."""
    return json.loads(files(__package__).joinpath("format_1_titles.json").read_bytes())
