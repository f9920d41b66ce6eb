"""The files in which a site holds its items and papers. Each is opened when it is first needed."""

import lzma
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from question_bank.drill.item_source import DrawnPaper
from question_bank.drill.stored_items import StoredExam, StoredItems
from question_bank.model.codec import from_json, to_json
from question_bank.model.item import Item
from question_bank.model.listing import Listing
from question_bank.site.maths_table import MathsTable

CATALOGUE = "catalogue"


@dataclass(frozen=True, slots=True, kw_only=True)
class ExamListing:
    id: str
    title: str
    question_count: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Catalogue:
    #: From easy to hard.
    listings: tuple[Listing, ...]
    exams: tuple[ExamListing, ...]
    #: A new student's first question, which the site's page shows before anything has loaded.
    opening: Item
    maths: MathsTable


def items_file(index: int) -> str:
    return f"items-{index}"


def papers_file(index: int) -> str:
    return f"papers-{index}"


def packed(value: object, hint: Any = None) -> bytes:
    return lzma.compress(to_json(value, hint).encode())


class Stock:
    def __init__(self, read: Callable[[str], bytes]) -> None:
        """`read` gives a file's content by its name."""

        @cache
        def opened(name: str, hint: Any) -> Any:
            return from_json(hint, lzma.decompress(read(name)))

        self.catalogue: Catalogue = opened(CATALOGUE, Catalogue)
        listings = self.catalogue.listings
        files = {listing.full_id: items_file(index) for index, listing in enumerate(listings)}
        self.items = StoredItems(listings, lambda name: opened(files[name], tuple[Item, ...]))
        self.exams = [
            StoredExam(
                id=exam.id,
                title=exam.title,
                question_count=exam.question_count,
                papers=partial(opened, papers_file(index), tuple[DrawnPaper, ...]),
            )
            for index, exam in enumerate(self.catalogue.exams)
        ]
