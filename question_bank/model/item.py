"""An item: one question with its numbers, as frozen plain data. Every output reads these.

All text is Markdown with $maths$. Key files and drill stores hold items, so a field that is
added needs a default, and none may be renamed.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from grader.key import Key
from grader.verdict import Verdict
from question_bank.model import ids

#: The start of an image's address where it names one of the item's illustrations.
FIGURE = "figure:"


@dataclass(frozen=True, slots=True, kw_only=True)
class Part:
    key: Key
    #: What is asked. In an item of one part the item's text asks it, and this is empty.
    text: str
    #: How to answer, such as "Give your answer to 3 decimal places."
    instruction: str
    solution: str
    #: In order: the formula, then the numbers put in.
    hints: tuple[str, ...] = ()
    #: The same part as multiple choice, for systems that cannot hold it as it is.
    as_choice: "Part | None" = None

    @property
    def id(self) -> str:
        return self.key.part

    @property
    def answer(self) -> str:
        """Text that earns full marks when typed. For a written part, a model answer."""
        return self.key.answer

    @property
    def prompt(self) -> str:
        # After a table or a displayed formula, the instruction needs a paragraph of its own.
        gap = "\n\n" if "\n\n" in self.text or self.text.endswith("$$") else " "
        return f"{self.text}{gap}{self.instruction}".strip()


@dataclass(frozen=True, slots=True, kw_only=True)
class Panel:
    """One scatter plot."""

    title: str
    x_label: str
    y_label: str
    x: tuple[float, ...]
    y: tuple[float, ...]
    #: The intercept and slope of a line to draw.
    line: tuple[float, float] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Figure:
    """Plots of data. Text shows them with `![alt text](figure:NAME)`."""

    name: str
    panels: tuple[Panel, ...]
    #: Whether the panels are drawn to one scale, so that they can be compared.
    same_axes: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Picture:
    """An author's own picture. Text shows it as it does a figure."""

    #: It comes from the content, and so gives nothing away.
    name: str
    format: Literal["png", "jpeg"]
    content: bytes = field(repr=False)
    #: In inches, where there is room.
    width: float

    @property
    def file_name(self) -> str:
        return f"picture-{self.name}.{self.format}"


Illustration = Figure | Picture


@dataclass(frozen=True, slots=True, kw_only=True)
class DataFile:
    """A CSV file that the student needs."""

    name: str
    content: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    template: str
    title: str
    tier: str
    skills: tuple[str, ...]
    outcomes: tuple[str, ...]
    seed: int | str
    #: Each parameter as printed; for a data set its seed, and the values of it that are used.
    given: dict[str, str]
    text: str
    parts: tuple[Part, ...]
    figures: tuple[Figure, ...] = ()
    #: Those of its solutions and explanations too.
    pictures: tuple[Picture, ...] = ()
    files: tuple[DataFile, ...] = ()
    #: What pinned values forced: more decimals, or a mistake left out.
    notes: tuple[str, ...] = ()
    #: The id of the template's subject.
    subject: str = ""
    #: For each mistake that is inherited from another subject's formula, that subject.
    inherited_from: dict[str, str] = field(default_factory=dict)
    #: Its subject's words that a typed answer may use, with a space between each and the next.
    neutral_words: str = ""

    def full_id(self, mistake: str) -> str:
        """Such as regression/n-minus-k. Two mistakes are one only if this is the same."""
        if subject := self.inherited_from.get(mistake):
            # The key has the full id already if two of the item's formulas share the short one.
            return ids.full_id(subject, mistake.removeprefix(f"{subject}/"))
        return ids.full_id(self.subject, mistake)

    @property
    def full_template(self) -> str:
        return ids.full_id(self.subject, self.template)

    @property
    def full_skills(self) -> tuple[str, ...]:
        return tuple([ids.skill_id(self.subject, skill) for skill in self.skills])

    @property
    def illustrations(self) -> tuple[Illustration, ...]:
        return (*self.figures, *self.pictures)

    @property
    def marks(self) -> float:
        return round(sum([part.key.marks for part in self.parts]), 4)

    def numbers_for(self, key: Key) -> dict[str, Fraction]:
        """By name, the values that one part's key uses, and then the item's other numbers."""
        others = {}
        for name, text in self.given.items():
            with suppress(ValueError, ZeroDivisionError):
                others[name] = Fraction(text)
        return key.values | {
            name: value for name, value in others.items() if name not in key.values
        }

    def mark(self, *answers: str) -> list[Verdict]:
        """A verdict for each part, from one typed answer a part."""
        # A command that only shows an item does not wait for the readers of answers to load.
        from grader import marking

        keys = [part.key for part in self.parts]
        return marking.mark(keys, answers, [self.asking(part) for part in self.parts])

    def asking(self, part: Part) -> str:
        """The text that asks one part. A typed answer may use its words, and the subject's."""
        vocabulary = f"{self.neutral_words}." if self.neutral_words else ""
        return "\n\n".join(filter(None, [vocabulary, self.text, part.text]))


def columns(number: int, parts: Sequence[object]) -> list[str]:
    """A question's columns in a response sheet: q2, or q3a, q3b and so on."""
    if len(parts) == 1:
        return [f"q{number}"]
    return [f"q{number}{chr(ord('a') + index)}" for index in range(len(parts))]
