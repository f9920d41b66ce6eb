"""Several parts in one Canvas question, which is the only way for them to share their numbers.

Such a question is all menus or, where some part has no choice form, all typed blanks.
"""

import re
from dataclasses import dataclass
from itertools import combinations

from grader.bands import bands
from grader.key import ChoiceKey, NumberKey, Option
from grader.rounding import printed, printed_briefly, scaled, unit_of
from question_bank.errors import InputError
from question_bank.lms.asking import Asked, in_canvas
from question_bank.lms.markup import fragments
from question_bank.lms.variants import Variant
from question_bank.lms.wording import Wording
from question_bank.model.item import Item
from question_bank.watcher import Watcher

#: A typed blank accepts the values in its band up to this many units from the key.
MAX_UNITS = 100

_FITS_A_MENU = re.compile(r"[\w ,.%'+-]{1,40}")


@dataclass(frozen=True, slots=True)
class BlankAnswer:
    text: str
    is_right: bool
    feedback: str = ""


@dataclass(frozen=True, slots=True)
class Blank:
    """Where an answer goes. A question of one part has one, with no name."""

    entries: list[BlankAnswer]
    name: str = ""
    place: int = 1

    @property
    def ident(self) -> str:
        return f"response_{self.name}" if self.name else "response1"

    @property
    def numbered(self) -> list[tuple[int, BlankAnswer]]:
        """Canvas takes feedback for the whole question's if its id holds certain words."""
        return list(enumerate(self.entries, 10_000 * self.place))


def has_menus(item: Item) -> bool:
    return all(isinstance(part.key, ChoiceKey) for part in item.parts)


def question(wording: Wording, watcher: Watcher) -> tuple[str, str, list[Blank]]:
    """The question's type, its text and its blanks."""
    variant, with_menus = wording.variant, has_menus(wording.item)
    name, marks = f"q{variant.question.number}", variant.question.marks.values()
    is_even = len(set(marks)) == 1
    if not is_even:
        watcher.note(
            f"Canvas weighs the parts of {name} equally. The total is the same, and qbank grade "
            f"gives them their own marks: {', '.join([f'{mark:g}' for mark in marks])}."
        )
    if not with_menus:
        _check_choice_forms(variant)
        watcher.note(
            f"A part of {name} has no choice form, so Canvas asks all its parts in typed blanks "
            "and compares them as text. Take its marks from qbank grade."
        )
    pieces, blanks = [wording.stem()], []
    for place, part in enumerate(wording.item.parts, 1):
        key, blank, lead = in_canvas(part.key, wording.item), f"part_{part.id}", ""
        pieces.append(wording.prompt(part, with_marks=is_even))
        if isinstance(key, ChoiceKey) and not (with_menus and _fits_a_menu(key)):
            pieces.append(wording.lettered_options(key))
        if isinstance(key, ChoiceKey) and with_menus:
            entries = [_entry(key, text, chosen, wording) for text, chosen in menu(key).items()]
        else:
            entries = [BlankAnswer(text, True) for text in _spellings(key)]
            if isinstance(key, ChoiceKey):
                lead = "Type their letters: " if key.type == "select" else "Type its letter: "
        pieces.append(fragments.answer(f"[{blank}]", lead))
        blanks.append(Blank(entries, blank, place))
    kind = "multiple_dropdowns_question" if with_menus else "fill_in_multiple_blanks_question"
    return kind, "\n".join(pieces), blanks


def _check_choice_forms(variant: Variant) -> None:
    has_number = any(part.key.type == "number" for part in variant.item.parts)
    if has_number and not variant.question.request.choice_forms:
        raise InputError(
            f"Canvas needs the parts of question {variant.question.number} as multiple choice, and "
            "this quiz was made without those forms. Make a new quiz with --format canvas."
        )


def menu(key: ChoiceKey) -> dict[str, tuple[Option, ...]]:
    """Each entry names its part, because a download leaves out a menu that was not answered."""
    if _fits_a_menu(key):
        return {f"({key.part}) {option.text}": (option,) for option in key.options}
    sizes = range(1, len(key.options) + 1) if key.type == "select" else [1]
    return {
        f"({key.part}) {' + '.join([option.label for option in chosen])}": chosen
        for size in sizes
        for chosen in combinations(key.options, size)
    }


def _fits_a_menu(key: ChoiceKey) -> bool:
    """A menu shows one short line of plain text."""
    return key.type == "choice" and all(_FITS_A_MENU.fullmatch(o.text) for o in key.options)


def _entry(key: ChoiceKey, text: str, chosen: tuple[Option, ...], wording: Wording) -> BlankAnswer:
    is_right = chosen == tuple([option for option in key.options if option.correct])
    explained = chosen if key.type == "choice" else [o for o in chosen if not o.correct]
    return BlankAnswer(text, is_right, " ".join(map(wording.why, explained)))


def _spellings(key: Asked) -> list[str]:
    if isinstance(key, NumberKey):
        low, high = [scaled(end, key.decimals) for end in bands(key)[0].ends(key.decimals)]
        middle, texts = scaled(key.value, key.decimals), [key.answer]
        for units in range(max(low, middle - MAX_UNITS), min(high, middle + MAX_UNITS) + 1):
            value = units * unit_of(key.decimals)
            texts += [
                printed(value, key.decimals),
                printed_briefly(value, key.decimals),
                key.precision.printed(value),
            ]
        texts += [re.sub(r"^(-?)0\.", r"\1.", text) for text in texts]
        return list(dict.fromkeys(texts + [f"{text}%" for text in texts if key.percent]))
    if isinstance(key, ChoiceKey):
        return list(dict.fromkeys([key.answer.replace(", ", gap) for gap in (", ", ",", " ", "")]))
    return [key.model]
