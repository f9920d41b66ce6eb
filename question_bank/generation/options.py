"""The options of one part: chosen, worded, shuffled and lettered."""

import re
from dataclasses import replace
from functools import lru_cache
from string import ascii_uppercase

from grader.formula import ALWAYS
from grader.key import Option
from grader.marking.explanation import explanation
from question_bank.authoring.parts import PartTemplate
from question_bank.authoring.template import Template
from question_bank.authoring.text import Context
from question_bank.errors import InputError
from question_bank.generation.chooser import Calibration
from question_bank.generation.draw import Draw, Drawer
from question_bank.generation.fields import Candidate, candidates, worded
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream
from question_bank.generation.values import printed_forms
from question_bank.generation.worked import Worked

PILOT_DRAWS = 240


def pick_one_right(
    template: Template, part: PartTemplate, draw: Draw, request: Request, stream: Stream
) -> list[Candidate]:
    """The right option, then the wrong ones."""
    calibration = calibration_of(template, part.id, request.options, request.decimals)
    found = candidates(part, draw, request, stream, watched=calibration.penalties)
    right, wrong = calibration.choose(found.field, stream)
    return [found.right[right], *[found.wrong[index] for index in wrong]]


@lru_cache(maxsize=1024)
def calibration_of(
    template: Template, part_id: str, options: int | None, decimals: int | None
) -> Calibration:
    from question_bank.generation.calibration import calibrate

    part = next(part for part in template.parts if part.id == part_id)
    request, stream = Request(options=options, decimals=decimals), Stream("pilot", part_id)
    try:
        draws = _pilot_draws(template, decimals)
    except InputError:  # The template works with its pins alone, so there is nothing to learn.
        return Calibration()
    fields = [candidates(part, draw, request, stream).field for draw in draws]
    usable = [field for field in fields if field.wanted]
    return calibrate(usable, stream) if usable else Calibration()


@lru_cache(maxsize=2)
def _pilot_draws(template: Template, decimals: int | None) -> list[Draw]:
    request, stream = Request(form="number", decimals=decimals), Stream("pilot")
    return [Drawer(template, request, stream).draw() for _ in range(PILOT_DRAWS)]


def calculated_options(
    part: PartTemplate, chosen: list[Candidate], worked: Worked, decimals: int, lead: str = ""
) -> list[Option]:
    """Numbers or formulas. `lead` opens each explanation."""
    options = []
    for candidate, label in zip(chosen, ascii_uppercase, strict=False):
        made = worked.mistakes(candidate.ids)
        text, value = candidate.text, None
        if not text:
            value, number, text = printed_forms(candidate.units, decimals)
            text += "%" * part.percent
            if part.option:
                text = part.option.render(worked.context | {"value": number})
        options.append(
            Option(
                label=label,
                text=text,
                correct=not made,
                value=value,
                mistakes=candidate.ids,
                titles=tuple([mistake.title for mistake in made]),
                why=lead + explanation(made) if made else "",
                credit=min([mistake.credit for mistake in made], default=0.0),
            )
        )
    return options


def statement_option(candidate: Candidate, context: Context, *, correct: bool) -> Option:
    statement = candidate.statement
    assert statement
    # The `why` of a statement that can go either way speaks of its being false.
    explained = statement.why and (not correct or statement.holds == ALWAYS)
    return Option(
        label="",
        text=candidate.text,
        correct=correct,
        mistakes=() if correct else candidate.ids,
        titles=() if correct else (statement.title or candidate.text,),
        why=statement.why.render(context) if statement.why and explained else "",
        also=statement.also,
        statement=statement.id,
        holds=statement.carried_condition,
    )


def select_options(
    part: PartTemplate, draw: Draw, request: Request, stream: Stream
) -> list[Option]:
    """At least one true and one false statement; how many of each is left to chance."""
    true, false = [stream.shuffled(worded(s, draw, stream)) for s in draw.statements[part.id]]
    count = min(request.option_count(part), len(true) + len(false))
    true_count = stream.pick(range(max(1, count - len(false)), min(len(true), count - 1) + 1))
    shown = draw.values.shown
    return [
        *[statement_option(c, shown, correct=True) for c in true[:true_count]],
        *[statement_option(c, shown, correct=False) for c in false[: count - true_count]],
    ]


def true_false_options(part: PartTemplate, draw: Draw, stream: Stream) -> tuple[str, list[Option]]:
    """A statement, true half of the time, and the two options in their usual order."""
    is_true = not stream.below(2)
    pool = draw.statements[part.id][0 if is_true else 1]
    (candidate,) = worded([stream.pick(pool)], draw, stream)
    return candidate.text, judged_true_or_false(candidate, draw.values.shown, is_true=is_true)


def judged_true_or_false(candidate: Candidate, context: Context, *, is_true: bool) -> list[Option]:
    judged = statement_option(candidate, context, correct=is_true)
    why = f"The statement is {'true' if is_true else 'false'}. {judged.why}".strip()
    names = (f"denies-{candidate.ids[0]}",) if is_true else judged.mistakes
    titles = (f"Denied that: {candidate.text}",) if is_true else judged.titles
    right = replace(judged, correct=True, mistakes=(), titles=(), also=(), why=why)
    wrong = replace(right, correct=False, mistakes=names, titles=titles)
    yes, no = (right, wrong) if is_true else (wrong, right)
    opposite = judged.holds and f"not ({judged.holds})"
    return [replace(yes, text="True"), replace(no, text="False", holds=opposite)]


def ordered(options: list[Option], stream: Stream) -> list[Option]:
    """Shuffled, unless they are labels such as Model 1 to Model 4, which read better in order."""
    labels = [re.fullmatch(r"(\D+)\d\.?", option.text) for option in options]
    if len({label and label[1] for label in labels}) == 1 and labels[0]:
        return sorted(options, key=lambda option: option.text)
    return stream.shuffled(options)


def lettered(options: list[Option]) -> tuple[Option, ...]:
    labelled = zip(options, ascii_uppercase, strict=False)
    return tuple([o if o.label == label else replace(o, label=label) for o, label in labelled])
