"""A quiz's questions as Moodle holds them, whether they reach it as XML or in a backup."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Literal

from grader.key import ChoiceKey, NumberKey
from question_bank.lms.asking import Asked, FreeText, in_moodle
from question_bank.lms.moodle_answers import MoodleAnswer, choice_answers, number_answers
from question_bank.lms.variants import Variant, essay_note, marks_of, quiz_code
from question_bank.lms.wording import Wording, as_tex, fitted_to_page, preamble
from question_bank.quiz.quiz import Question, Quiz
from question_bank.rendering.html import to_html
from question_bank.rendering.solution import marks_text
from question_bank.watcher import Watcher

#: Moodle's importer and its editor accept only these percentages and their negatives.
PERCENTAGES = (
    *("100", "90", "83.33333", "80", "75", "70", "66.66667", "60", "50", "40", "33.33333"),
    *("30", "25", "20", "16.66667", "14.28571", "12.5", "11.11111", "10", "5", "0"),
)
#: What starts the address of a file that a text carries.
OWN_FILES = "@@PLUGINFILE@@/"
_SLACK = 0.0005
_TITLE_LENGTH = 150
_BY_HAND = "Moodle cannot mark this part. Your instructor will."


@dataclass(frozen=True, slots=True, kw_only=True)
class Box:
    """The place where one part is answered."""

    type: Literal["numerical", "multichoice", "shortanswer", "essay"]
    prompt: str
    #: Its marks. Among other parts, a whole number in proportion to them.
    weight: float
    answers: list[MoodleAnswer]
    is_select: bool = False
    #: For whoever marks an essay.
    scheme: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class MoodleQuestion:
    """One variant. With more than one box it is a cloze question."""

    name: str
    code: str
    stem: str
    boxes: list[Box]
    solution: str
    #: By name, each file that one of its texts refers to.
    files: dict[str, bytes]


def moodle_question(variant: Variant, watcher: Watcher) -> MoodleQuestion:
    wording = Wording(variant, OWN_FILES)
    is_cloze = len(variant.item.parts) > 1
    return MoodleQuestion(
        name=f"{variant.code} {variant.item.title[:_TITLE_LENGTH]}",
        code=variant.code,
        stem=wording.stem(),
        boxes=_cloze_boxes(wording, watcher) if is_cloze else [_only_box(wording, watcher)],
        solution=wording.solution(),
        files=wording.files,
    )


def _only_box(wording: Wording, watcher: Watcher) -> Box:
    ((column, part),) = wording.variant.parts.items()
    asked, marks, prompt = in_moodle(part.key, wording.item), part.key.marks, wording.prompt(part)
    if isinstance(asked, FreeText):
        if asked.lacking:
            watcher.note(essay_note("Moodle", column, asked.lacking))
        scheme = wording.scheme(part)
        return Box(type="essay", prompt=prompt, weight=marks, answers=[], scheme=scheme)
    box = _marked_box(asked, prompt, marks, wording)
    for credit in {answer.credit for answer in box.answers}:
        if abs(float(allowed := percentage(credit)) - 100 * credit) > _SLACK:
            watcher.note(
                f"Moodle has no {100 * credit:.4g}% credit, so in {column} it gives {allowed}%."
            )
    return box


def _cloze_boxes(wording: Wording, watcher: Watcher) -> list[Box]:
    parts = wording.variant.parts
    marks = [part.key.marks for part in parts.values()]
    whole = whole_weights(marks)
    if whole != marks:
        watcher.note(
            f"Moodle needs whole weights, so the parts of q{wording.variant.question.number} "
            f"weigh {' : '.join(map(str, whole))}. Each keeps its share of the marks."
        )
    boxes = []
    for (column, part), weight in zip(parts.items(), whole, strict=True):
        asked = in_moodle(part.key, wording.item)
        boxes.append(_marked_box(asked, wording.prompt(part), weight, wording))
        if isinstance(asked, FreeText):
            watcher.note(
                f"Moodle cannot mark {column}, because it cannot hold {asked.lacking} and this "
                "quiz has no choice form of it. It gets a text box, where only the key's exact "
                "text scores. Take its mark from qbank grade."
            )
    return boxes


def _marked_box(asked: Asked, prompt: str, weight: float, wording: Wording) -> Box:
    if isinstance(asked, NumberKey):
        answers = number_answers(asked, wording)
        return Box(type="numerical", prompt=prompt, weight=weight, answers=answers)
    if isinstance(asked, ChoiceKey):
        answers, is_select = choice_answers(asked, wording), asked.type == "select"
        return Box(
            type="multichoice", prompt=prompt, weight=weight, answers=answers, is_select=is_select
        )
    # A part needs a right answer, and in a short answer * would match anything.
    answers = [
        MoodleAnswer(1.0, asked.model.replace("*", r"\*"), "", "Correct."),
        MoodleAnswer(0, "*", "", _BY_HAND),
    ]
    return Box(type="shortanswer", prompt=prompt, weight=weight, answers=answers)


def whole_weights(marks: list[float]) -> list[int]:
    """The marks if they are whole, or else the least whole numbers in their proportions."""
    units = [round(mark * 10_000) for mark in marks]
    common = math.gcd(10_000, *units)
    return [unit // common for unit in units]


@cache
def percentage(credit: float) -> str:
    """The nearest that Moodle allows outside a cloze question, towards zero."""
    size = next(p for p in PERCENTAGES if float(p) <= abs(100 * credit) + _SLACK)
    return f"-{size}" if credit < 0 else size


def instructions(quiz: Quiz) -> str:
    """The instructions and the formula sheet. It is empty if the quiz has neither."""
    return fitted_to_page(to_html(preamble(quiz.plan), maths=as_tex))


def quiz_category(quiz: Quiz) -> str:
    return f"{as_name(quiz.plan.title)} ({quiz_code(quiz)})"


def question_category(question: Question) -> str:
    return f"Q{question.number:02} {as_name(question.title)} ({marks_text(marks_of(question))})"


def as_name(title: str) -> str:
    """Moodle limits a name's length, and reads < with no space after it as the start of a tag."""
    return " ".join(title[:_TITLE_LENGTH].replace("<", "< ").split())
