"""The options of one part: worded, explained, shuffled and lettered."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from string import ascii_uppercase

from grader.explanation import explanation
from grader.key import IntervalMistake, Mistake, Option
from question_bank.authoring.inheritance import ALWAYS
from question_bank.authoring.parts import StatementPart, WrittenPart
from question_bank.authoring.text import Context
from question_bank.generation.distractors.candidates import Candidate, worded
from question_bank.generation.distractors.summaries import are_right, holds
from question_bank.generation.draw import Draw
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream

#: By part, the options of the parts already made.
EarlierOptions = Mapping[str, Sequence[Option]]

_SELECT_TRIES = 200
#: "All of the above" would be false if "None of the above" stood above it.
_LAST_ORDER = {None: 0, "all": 1, "none": 2}
_ALSO_TRUE = "That is true, but so are the other statements."


def calculated_option(
    text: str,
    made: Sequence[Mistake | IntervalMistake],
    *,
    value: Fraction | None = None,
    lead: str = "",
) -> Option:
    """The option that these mistakes give, or with none the key. `lead` opens its explanation."""
    return Option(
        label="",
        text=text,
        correct=not made,
        value=value,
        mistakes=tuple([mistake.id for mistake in made]),
        titles=tuple([mistake.title for mistake in made]),
        why=lead + explanation(made) if made else "",
        credit=min([mistake.credit for mistake in made], default=0.0),
    )


def statement_options(
    part: StatementPart | WrittenPart, offered: list[Candidate], draw: Draw
) -> list[Option]:
    """Each is judged beside the others, which "None of the above" speaks of."""
    statements = [candidate.statement for candidate in offered if candidate.statement]
    right = are_right(part, statements, draw)
    options = [
        statement_option(candidate, draw.values.shown, correct=correct)
        for candidate, correct in zip(offered, right, strict=True)
    ]
    if any(s.sums_up == "all" and r for s, r in zip(statements, right, strict=True)):
        return [
            option
            if option.correct or statement.sums_up
            else replace(option, why=_ALSO_TRUE, titles=("Chose one of several true statements",))
            for option, statement in zip(options, statements, strict=True)
        ]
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


def chosen_for_select(
    part: StatementPart, draw: Draw, request: Request, stream: Stream
) -> list[Candidate]:
    """At least one true and one false statement; how many of each is left to chance."""
    for _ in range(_SELECT_TRIES):
        true, false = [stream.shuffled(worded(s, draw, stream)) for s in draw.statements[part.id]]
        count = min(request.option_count(part), len(true) + len(false))
        true_count = stream.pick(range(max(1, count - len(false)), min(len(true), count - 1) + 1))
        chosen = true[:true_count] + false[: count - true_count]
        if (kept := _without_misfits(part, chosen, draw)) is not None:
            return kept
    raise (part.place / "statements").error(
        "no set of options has both a true and a false statement, and agrees with the 'holds' of "
        "its 'All of the above' or 'None of the above'. Add a statement, or correct 'holds'."
    )


def _without_misfits(
    part: StatementPart, chosen: list[Candidate], draw: Draw
) -> list[Candidate] | None:
    """Less each summary that the others belie. None if that leaves no true or no false option."""
    statements = [candidate.statement for candidate in chosen if candidate.statement]
    kept = [
        (candidate, right)
        for candidate, statement, right in zip(
            chosen, statements, are_right(part, statements, draw), strict=True
        )
        if not statement.sums_up or right == holds(statement, draw)
    ]
    return [candidate for candidate, _ in kept] if len({right for _, right in kept}) == 2 else None


def true_false_options(part: StatementPart, draw: Draw, stream: Stream) -> tuple[str, list[Option]]:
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


def ordered(chosen: list[Candidate], stream: Stream) -> list[Candidate]:
    """Shuffled, unless they are labels such as Model 1 to Model 4, which read better in order."""
    free = [c for c in chosen if not (c.statement and c.statement.last)]
    labels = [re.fullmatch(r"(\D+)\d\.?", candidate.text) for candidate in free]
    are_labels = len({label and label[1] for label in labels}) == 1 and labels[0]
    first = sorted(free, key=lambda c: c.text) if are_labels else stream.shuffled(free)
    # The order among the last must not depend on which of them is right.
    last = {(_LAST_ORDER[s.sums_up], s.id): c for c in chosen if (s := c.statement) and s.last}
    return first + [last[place] for place in sorted(last)]


def lettered(options: list[Option]) -> tuple[Option, ...]:
    labelled = zip(options, ascii_uppercase, strict=False)
    return tuple([o if o.label == label else replace(o, label=label) for o, label in labelled])
