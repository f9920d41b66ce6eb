"""How well a student who works nothing out does on a template's options."""

from collections import Counter, defaultdict
from statistics import fmean

from grader.key import ChoiceKey, Key
from question_bank.authoring.template import Template
from question_bank.checking.report import Guess, Report
from question_bank.generation.draw import Draw
from question_bank.generation.fields import candidates
from question_bank.generation.item import Item
from question_bank.generation.options import calibration_of
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream

#: On four options that is 35%.
_GUESSABLE = 0.10


def best_guesses(
    template: Template, draws: list[Draw], items: list[Item], report: Report
) -> list[Guess]:
    guesses, stream, request = [], Stream("check", "options"), Request()
    for index, part in enumerate(template.parts):
        if part.type in ("select", "true-false") or not (part.calculation or part.statements):
            continue
        fields = [candidates(part, draw, request, stream).field for draw in draws]
        if part.calculation and min(f.wanted for f in fields) < request.option_count(part) - 1:
            if max(field.wanted for field in fields) < request.option_count(part) - 1:
                continue  # Too few mistakes to be asked as multiple choice.
            fields = [f for f in fields if f.wanted == request.option_count(part) - 1]
        rates: dict[str, float] = defaultdict(float)
        calibration = calibration_of(template, part.id, None, None)
        for field in fields:
            for strategy, wins in calibration.expected_wins(field, stream).items():
                rates[strategy] += wins / len(fields)
        rates |= _fixed_answers([item.parts[index].key for item in items])
        best = max(rates, key=rates.__getitem__)
        guess = Guess(part.id, best, rates[best], fmean([1 / (f.wanted + 1) for f in fields]))
        guesses.append(guess)
        if guess.wins > guess.chance + _GUESSABLE:
            mend = (
                "Add mistakes on the other side of the key."
                if part.calculation
                else "Add statements or wordings that differ in that respect, or a 'balance'."
            )
            report.warn(
                part.place.error(f"as multiple choice, {best} wins {guess.wins:.0%}. {mend}")
            )
    return guesses


def _fixed_answers(keys: list[Key]) -> dict[str, float]:
    """In a decision between the same two options, always giving the same one."""
    choices = [key for key in keys if isinstance(key, ChoiceKey)]
    offered = {frozenset([option.text for option in key.options]) for key in choices}
    if [len(texts) for texts in offered] != [2]:
        return {}
    right = Counter([option.text for key in choices for option in key.options if option.correct])
    return {f"always '{text}'": count / len(choices) for text, count in right.items()}
