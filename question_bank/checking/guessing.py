"""How well a student who works nothing out does on a template's options."""

import re
import shlex
from collections import Counter

from grader.key import ChoiceKey, Key, NumberKey
from grader.rounding import coarse_forms
from question_bank.authoring.parts import PartTemplate, numbers_in
from question_bank.authoring.template import Template
from question_bank.checking.report import Guess, Report
from question_bank.generation.distractors.candidates import own_candidates
from question_bank.generation.draw import Draw, Drawer
from question_bank.generation.generate import items_from
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream
from question_bank.model.item import Item, Part

#: With fewer mistakes than this, multiple choice is easy to guess.
ENOUGH_MISTAKES = 6
#: A strategy gets a warning if it beats chance by this much, so above 35% on four options.
_GUESSABLE = 0.10
#: Before a warning is given, this many more draws are taken for each one that was asked for.
_MORE_DRAWS = 4
#: A key is given away if it is printed, or is one number, in more than this share of items.
_NO_COINCIDENCE = 0.5
_NUMBER = re.compile(r"(?<![\w.^{])\d+(?:\.\d+)?")


def best_guesses(
    template: Template, draws: list[Draw], items: list[Item], report: Report
) -> list[Guess]:
    _check_given_away(template, items, report)
    _check_learnt_by_heart(template, items, report)
    for part in numbers_in(template.parts):
        if len(part.calculation.mistakes) < ENOUGH_MISTAKES and part in template.parts:
            where = f"part ({part.id})" if template.parts[1:] else "it"
            report.tips.append(
                f"{where} lists fewer than {ENOUGH_MISTAKES} mistakes, which is few for multiple "
                f"choice. For more, run: qbank suggest {shlex.quote(str(report.path))}"
            )
    guesses = _guesses(template, draws, items)
    if any(map(is_too_good, guesses)):
        # The best of so many strategies can be lucky on a few draws, so more are taken.
        request, stream = Request(form="number"), Stream("check", "again")
        more = [Drawer(template, request, stream).draw() for _ in range(_MORE_DRAWS * len(draws))]
        seeds = range(len(items), len(items) + len(more))
        more_items = items_from(template, more, seeds, request)
        guesses = _guesses(template, draws + more, items + more_items)
    parts = {part.id: part for part in template.parts}
    for guess in filter(is_too_good, guesses):
        mend = (
            "Add mistakes that differ from the key in that respect, and some that do not. "
            "'qbank suggest' proposes some."
            if parts[guess.part].calculated
            else "Add statements or wordings that differ in that respect, or a 'balance'."
        )
        message = f"as multiple choice, {guess.strategy} wins {guess.wins:.0%}. {mend}"
        report.warn(parts[guess.part].place.error(message))
    return guesses


def is_too_good(guess: Guess) -> bool:
    return guess.wins > guess.chance + _GUESSABLE


def _guesses(template: Template, draws: list[Draw], items: list[Item]) -> list[Guess]:
    # Imported here, so that other commands do not wait for numpy to load.
    from question_bank.generation.distractors.choosing import expected_leads
    from question_bank.generation.distractors.option_sets import INFORMED

    guesses = []
    parts = [part for part in template.parts if _can_be_a_choice(part, draws)]
    for part, count, leads in expected_leads(template, parts, draws):
        chance = 1 / count
        # Strategies beyond INFORMED need one part to be worked out, so they are not guessing.
        rates = {s.name: chance + float(lead) for s, lead in leads.items() if s.slack <= INFORMED}
        rates |= _fixed_answers([item.parts[template.parts.index(part)].key for item in items])
        best = max(rates, key=rates.__getitem__)
        guesses.append(Guess(part.id, best, rates[best], chance))
    return guesses


def _can_be_a_choice(part: PartTemplate, draws: list[Draw]) -> bool:
    if not part.calculated:
        return part.has_choice_form
    most = max([len(own_candidates(part, draw, Stream())[1]) for draw in draws])
    return most >= Request().option_count(part) - 1


def _check_given_away(template: Template, items: list[Item], report: Report) -> None:
    """Warn where the words of one part print the number that another part asks for."""
    given_away: Counter[tuple[int, int]] = Counter()
    for item in items if template.parts[1:] else ():
        printed = list(map(_numbers_in_words, item.parts))
        for asked, part in enumerate(item.parts):
            if isinstance(part.key, NumberKey):
                size = part.answer.removeprefix("-")
                telling = [i for i, numbers in enumerate(printed) if size in numbers and i != asked]
                given_away.update([(index, asked) for index in telling])
    for (index, asked), count in given_away.items():
        question = template.parts[index].question
        # An answer that is printed by its name was reported when the file was read.
        names = {each.name for each in template.parts[asked].calculated}
        is_named = question and names & question.printed_bare
        if count > _NO_COINCIDENCE * len(items) and not is_named:
            message = f"this part prints the answer to ({template.parts[asked].id}). Reword it."
            report.warn(template.parts[index].place.error(message))


def _check_learnt_by_heart(template: Template, items: list[Item], report: Report) -> None:
    """Warn where one typed number earns marks on most papers, as the key or a coarse form of it."""
    for index, part in enumerate(template.parts):
        keys = [key for item in items if isinstance(key := item.parts[index].key, NumberKey)]
        likely = Counter([answer for key in keys for answer in _short_answers(key)])
        for answer, _ in likely.most_common(1):
            wins = sum([item.mark(*[""] * index, answer)[index].marks > 0 for item in items])
            if wins > _NO_COINCIDENCE * len(items) > 1:
                message = f"the answer {answer} earns marks on {wins / len(items):.0%} of papers"
                report.warn(part.place.error(f"{message}, so it can be guessed. Widen the ranges."))


def _short_answers(key: NumberKey) -> set[str]:
    coarse = () if key.is_count else coarse_forms(key.value, key.decimals)
    return {key.precision.briefly(value) for value in (key.value, *coarse)}


def _numbers_in_words(part: Part) -> set[str]:
    key = (part.as_choice or part).key
    options = key.options if isinstance(key, ChoiceKey) else ()
    return set(_NUMBER.findall(" ".join([part.text, *[o.text for o in options if o.statement]])))


def _fixed_answers(keys: list[Key]) -> dict[str, float]:
    """How often each option wins if it is always chosen, where every item offers the same two."""
    choices = [key for key in keys if isinstance(key, ChoiceKey)]
    offered = {frozenset([option.text for option in key.options]) for key in choices}
    if [len(texts) for texts in offered] != [2]:
        return {}
    right = Counter([option.text for key in choices for option in key.options if option.correct])
    return {f"always '{text}'": count / len(choices) for text, count in right.items()}
