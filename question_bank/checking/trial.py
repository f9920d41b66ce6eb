"""Drawing a template many times, to find its faults and to measure it."""

import re
from collections import Counter
from fractions import Fraction
from statistics import fmean

from grader.expression import has_root, names
from grader.key import ChoiceKey
from grader.lists import stored
from grader.precision import Precision, exponent_of
from grader.program import evaluate
from grader.rounding import rounded, within
from question_bank.authoring.filters import PLAIN_POWERS
from question_bank.authoring.parameters import Derived
from question_bank.authoring.parts import NumberPart, calculated_in, numbers_in
from question_bank.authoring.parts.common import CalculatedPart
from question_bank.authoring.schema import MAX_DECIMALS
from question_bank.authoring.template import Template
from question_bank.checking.guessing import best_guesses
from question_bank.checking.marks import check_marks
from question_bank.checking.report import Report, Spread
from question_bank.checking.typesetting import check_typesetting
from question_bank.errors import InputError
from question_bank.generation.draw import Draw, Drawer
from question_bank.generation.generate import generate, item_from
from question_bank.generation.rejection import Reason, RejectedError
from question_bank.generation.request import Request
from question_bank.generation.rounding_room import ROUNDING_MISSES, ROUTE_DIFFERS
from question_bank.generation.stream import Stream
from question_bank.generation.values import draw_values
from question_bank.model.item import Item, Part
from question_bank.rendering.illustrations import as_picture
from question_bank.rendering.solution import full_solution

_LOOSE_MINUS = re.compile(r"(?m)[\w)}] [-+] -\d|[$=(] ?-[\d.]+\^")
_ITEMS_TYPESET = 12
#: Roots and logarithms keep 13 digits, so two routes through them agree to about this share.
_IRRATIONAL_ERROR = Fraction(1, 10**9)


def try_template(template: Template, count: int, report: Report) -> None:
    request, stream = Request(form="number"), Stream("check")
    rejected: list[Reason] = []
    draws, items = [], []
    for seed in range(count):
        drawer = Drawer(template, request, stream)
        draws.append(drawer.draw())
        rejected += drawer.rejected
        items.append(item_from(template, draws[-1], seed, request))
        has_given_up = drawer.keying.has_given_up_on_rounding
        if has_given_up and drawer.rejected[-1].message == ROUNDING_MISSES:
            report.fault(drawer.rejected[-1].place.error(f"{ROUNDING_MISSES}."))
            break  # Every further draw would be as slow, and would say the same.
    report.draws, report.kept = len(draws), len(draws) / (len(draws) + len(rejected))
    report.variants = len({(i.text, i.files, i.figures, *map(_asked, i.parts)) for i in items})
    report.spreads = _spreads(template, draws)
    _check_rejections(rejected, len(draws), report)
    _check_printed_values(template, draws, report)
    for calculated in calculated_in(template.parts):
        _check_mistakes_apply(calculated, draws, report)
    for part in numbers_in(template.parts):
        _check_routes(part, draws, report)
        if part.percent and all(abs(draw.keyed[part.id].value) < 1 for draw in draws):
            message = "every key is under 1%. If the answer is a share, multiply it by 100."
            report.warn((part.place / "unit").error(message))
    if any(_LOOSE_MINUS.search(item.text) for item in items):
        message = "a negative value follows a sign or takes a power. Print it with '| bracketed'."
        report.warn(template.question.place.error(message))
    _check_texts(template, report)
    check_marks(template, items, report)
    if not report.faults:
        report.guesses = best_guesses(template, draws, items, report)


def _asked(part: Part) -> tuple[str, ...]:
    options = part.key.options if isinstance(part.key, ChoiceKey) else ()
    return (part.text, *sorted([option.text for option in options]))


def _check_rejections(rejected: list[Reason], kept: int, report: Report) -> None:
    counts = Counter([(str(reason.place), reason.message, reason.undefined) for reason in rejected])
    for (place, message, undefined), count in counts.items():
        if undefined or (message == ROUTE_DIFFERS and count > kept):
            report.fault(f"{place}: in {count:,} of {kept + len(rejected):,} tries {message}.")


def _check_routes(part: NumberPart, draws: list[Draw], report: Report) -> None:
    """A route from the answer's own numbers must equal it exactly, not only to its decimals."""
    calculation = part.calculation
    for draw in draws:
        key, results = draw.keyed[part.id].value, calculation.route_values.run(draw.values.exact)
        for route, result in zip(calculation.routes, results, strict=True):
            is_equal = result is not None and within(result, key, abs(key) * _IRRATIONAL_ERROR)
            if not is_equal and set(names(route.value)) <= set(calculation.inputs):
                report.fault(route.place.error(f"{ROUTE_DIFFERS}."))


def _check_printed_values(template: Template, draws: list[Draw], report: Report) -> None:
    """A key must come from the values as printed, which an endless decimal cannot be."""
    for parameter in template.parameters:
        if isinstance(parameter, Derived) and parameter.name in template.question.printed_bare:
            values = [v for draw in draws for v in _numbers(parameter.name, draw.values.exact)]
            if not all(map(_prints_exactly, values)):
                report.fault(
                    parameter.place.error(
                        f"the question prints '{parameter.name}' rounded, but answers would use "
                        "it unrounded. Write it as {value: ..., decimals: 3}."
                    )
                )


def _prints_exactly(value: Fraction) -> bool:
    if value and exponent_of(value) not in PLAIN_POWERS:
        return value == Precision(MAX_DECIMALS, is_significant=True).rounded(value)
    return value == rounded(value, MAX_DECIMALS)


def _check_mistakes_apply(part: CalculatedPart, draws: list[Draw], report: Report) -> None:
    for mistake in part.calculation.mistakes:
        lacking = [draw for draw in draws if mistake.id not in draw.keyed[part.id].all_mistakes]
        # A student whose equation has no solution reaches no number, so there is none to name.
        if has_root(mistake.wrong.value):
            if len(lacking) == len(draws):
                message = f"the mistake '{mistake.id}' has no root between the ends in any draw."
                report.warn(mistake.place.error(f"{message} Widen them, or ignore it."))
        elif any(evaluate(mistake.wrong.when, draw.values.exact) != 0 for draw in lacking):
            message = f"the mistake '{mistake.id}' is undefined in some draws. Give it a 'when'."
            report.fault(mistake.place.error(message))


def _check_texts(template: Template, report: Report) -> None:
    """Each text by itself, so that a fault has its line; then whole items, for all the rest."""
    remarks = [m.why for p in calculated_in(template.parts) for m in p.calculation.mistakes]
    for text in [*template.scope.texts, *[remark.text for remark in remarks]]:
        check_typesetting(text.skeleton, text.place, report)
    for seed in range(0 if report.faults else _ITEMS_TYPESET):
        item = generate(template, seed, Request(form="written" if seed % 2 else None))
        check_typesetting(item.text, template.question.place, report)
        if item.figures and not seed:
            _check_figures(item, template, report)
        for written, part in zip(template.parts, item.parts, strict=True):
            for markdown in (part.prompt, full_solution(part), *part.hints):
                check_typesetting(markdown, written.place, report)


def _check_figures(item: Item, template: Template, report: Report) -> None:
    places = {parameter.name: parameter.place for parameter in template.parameters}
    for figure in item.figures:
        try:
            as_picture(figure)
        except InputError as error:
            report.fault(f"{places[figure.name]}: {error}")


def _spreads(template: Template, draws: list[Draw]) -> list[Spread]:
    stream, tried = Stream("check", "unchecked"), []
    for _ in draws:
        try:
            tried.append(draw_values(template, {}, stream).exact)
        except RejectedError:
            continue

    def summary(values: list[float]) -> tuple[float, float, float]:
        return min(values), fmean(values), max(values)

    return [
        Spread(
            name,
            summary([float(v) for exact in tried for v in _numbers(name, exact)]),
            summary([float(v) for draw in draws for v in _numbers(name, draw.values.exact)]),
        )
        for name in [p.name for p in template.parameters if not isinstance(p, Derived)]
        if tried and template.scope.origins.get(name)
    ]


def _numbers(name: str, exact: dict[str, Fraction]) -> list[Fraction]:
    """The one number of this name, or each entry of the list."""
    return [*stored([name], exact).values()]
