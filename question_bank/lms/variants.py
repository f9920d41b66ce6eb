"""A variant: one version of one question, in the form that a learning system asks it.

Exports and the readers of downloads both start here, so they cannot disagree about a part's form.
"""

import re
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from html import unescape
from itertools import chain
from typing import NamedTuple

from question_bank.generation.stream import Stream
from question_bank.lms.asking import System, lacking
from question_bank.model.item import Item, Part
from question_bank.quiz.codes import ALPHABET, LENGTH, new_code
from question_bank.quiz.quiz import Question, Quiz
from question_bank.watcher import Watcher

_CODE = re.compile(rf"\b([{ALPHABET}]{{{LENGTH}}})-(\d{{1,3}})\b", re.IGNORECASE)
_NOT_DIGITS = re.compile("[^0-9]+")
#: Past the first paragraph, a <, a picture, a link or a list, a download may gain or lose digits.
_END_OF_PLAIN_TEXT = re.compile(
    r"\n\s*\n|<|&#|!?\[[^]]*\]\(|^[\s>]*\d+[.)]\s|```|~~~", re.MULTILINE
)
_COMPARED = 1000


@dataclass(frozen=True, slots=True)
class Variant:
    question: Question
    version: str
    #: With each part in the form that the system asks.
    item: Item
    #: By column, each part that has given way to its choice form, as what the system lacks.
    replaced: dict[str, str]

    @property
    def code(self) -> str:
        return f"{self.version}-{self.question.number}"

    @property
    def parts(self) -> dict[str, Part]:
        """By column, such as q3a."""
        return dict(zip(self.question.marks, self.item.parts, strict=True))


def variant_of(system: System, question: Question, version: str, item: Item) -> Variant:
    parts = list(item.parts)
    replaced: dict[str, str] = {}
    for index, (column, part) in enumerate(zip(question.marks, item.parts, strict=True)):
        if part.as_choice and (lacked := lacking(system, part.key, item)):
            parts[index], replaced[column] = part.as_choice, lacked
    asked = replace(item, parts=tuple(parts)) if replaced else item
    return Variant(question, version, asked, replaced)


class Stem(NamedTuple):
    """A question's text in a download. Its version is empty if it has no code."""

    version: str = ""
    number: int = 0
    #: Those that follow the code.
    digits: str = ""

    @classmethod
    def of(cls, text: str) -> "Stem":
        if not (found := _CODE.search(text)):
            return cls()
        rest = unescape(text[found.end() : found.end() + _COMPARED])
        return cls(found[1].upper(), int(found[2]), _NOT_DIGITS.sub("", rest))

    def fits(self, item: Item) -> bool:
        """Whether it opens with the item's numbers. A quiz remade from its seed keeps its codes."""
        own = _NOT_DIGITS.sub("", _END_OF_PLAIN_TEXT.split(item.text, maxsplit=1)[0])
        return self.digits.startswith(own) or own.startswith(self.digits)


def variants(system: System, quiz: Quiz, watcher: Watcher) -> Iterator[Variant]:
    """Every variant, a version at a time, with a note of each part that changes its form."""
    for version in watcher.each(quiz.versions, len(quiz.versions), f"Writing for {system}"):
        for question, item in zip(quiz.plan.questions, version.items(), strict=True):
            variant = variant_of(system, question, version.code, item)
            for kind in dict.fromkeys(variant.replaced.values()):
                columns = ", ".join([c for c, its in variant.replaced.items() if its == kind])
                watcher.note(
                    f"{system} cannot hold {kind}, so it asks {columns} "
                    f"({question.template}) as multiple choice."
                )
            yield variant


def essay_note(system: System, column: str, lacked: str) -> str:
    marker = "A person must mark it" if system == "QTI" else "Take its mark from qbank grade"
    return (
        f"{system} asks {column} as an essay, because it cannot hold {lacked} and this quiz has no "
        f"choice form of it. {marker}."
    )


def by_question(
    found: Iterable[Variant], written: Callable[[Variant], str]
) -> Iterator[tuple[Question, Iterator[str]]]:
    """Each question with its variants' markup. Later questions wait on disk until their turn.

    Read each question's variants before asking for the next question.
    """
    found = iter(found)
    first = next(found)
    with tempfile.TemporaryFile() as spool:
        spans: dict[int, tuple[Question, list[tuple[int, int]]]] = {}

        def first_question() -> Iterator[str]:
            end = 0
            for variant in chain([first], found):
                question = variant.question
                if question is first.question:
                    yield written(variant)
                    continue
                size = spool.write(written(variant).encode())
                spans.setdefault(question.number, (question, []))[1].append((end, size))
                end += size

        def read(span: tuple[int, int]) -> str:
            spool.seek(span[0])
            return spool.read(span[1]).decode()

        yield first.question, first_question()
        for question, places in spans.values():
            yield question, map(read, places)


def quiz_code(quiz: Quiz) -> str:
    """Tells this quiz from others of its title or seed, which an import would mix or overwrite."""
    plan = quiz.plan
    return new_code(Stream(plan.seed, "quiz", plan.title, *[q.template for q in plan.questions]))


def marks_of(question: Question) -> float:
    return round(sum(question.marks.values()), 4)
