"""The rules for marking a number. The first that fits decides."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from operator import truediv

from grader.early_rounding import rounded_early
from grader.expression import Call
from grader.key import Mistake, NumberKey
from grader.marking.explanation import explanation
from grader.marking.follow_through import Carried
from grader.program import evaluate, evaluate_stored, parse_stored
from grader.reading.number import Reading
from grader.rounding import is_coarse_form, printed, printed_briefly, rounded, those_within, within
from grader.verdict import Status, Verdict, verdict


@dataclass(slots=True)
class _Answer:
    key: NumberKey
    value: Fraction
    read_as: str
    has_percent_sign: bool
    carried: Carried | None
    is_bracketed: bool = False
    nearby: list[Mistake] | None = None

    def near(self, target: Fraction) -> bool:
        return within(self.value, target, self.key.tolerance)

    def miss(self, target: Fraction) -> Fraction:
        return abs(self.value - target)

    def nearest(self, targets: list[Fraction]) -> Fraction:
        return min(targets, key=self.miss) if targets[1:] else targets[0]

    def coarsely(self, target: Fraction) -> bool:
        return is_coarse_form(self.value, target, self.key.decimals)

    def mistakes_near(self) -> list[Mistake]:
        return [mistake for mistake in self._nearby() if self.near(mistake.value)]

    def mistakes_rounded(self) -> list[Mistake]:
        return [mistake for mistake in self._nearby() if self.coarsely(mistake.value)]

    def _nearby(self) -> list[Mistake]:
        """A quick sieve. A coarse form has two digits, so is within a twentieth of its source."""
        if self.nearby is None:
            value, tolerance = truediv(*self.value.as_integer_ratio()), float(self.key.tolerance)
            reach = 1.01 * max(tolerance, abs(value) / 20)
            self.nearby = [
                mistake
                for mistake in self.key.mistakes
                if abs(truediv(*mistake.value.as_integer_ratio()) - value) <= reach
            ]
        return self.nearby

    def gets(
        self,
        status: Status,
        feedback: str,
        credit: float = 0.0,
        named: tuple[str, ...] = (),
        in_full: Fraction | None = None,
    ) -> Verdict:
        value = None if status == "review" else self.value
        return verdict(
            self.key,
            status,
            feedback,
            credit=credit,
            read_as=self.read_as,
            mistakes=named,
            value=value,
            in_full=in_full,
        )

    def blamed_on(self, mistakes: list[Mistake], lead: str = "") -> Verdict | None:
        if not mistakes:
            return None
        feedback = f"{lead}{explanation(mistakes)} The answer is {self.key.answer}."
        named = tuple([mistake.id for mistake in mistakes])
        # After a slip on their own earlier answer, the key's mistakes hold other values.
        in_full = None if lead else self.nearest([mistake.value for mistake in mistakes])
        return self.gets("mistake", feedback, min([m.credit for m in mistakes]), named, in_full)


def mark_number(key: NumberKey, readings: list[Reading], carried: Carried | None) -> Verdict:
    answers = [_answer(key, reading, carried) for reading in readings]
    for rule in RULES:
        for answer in answers:
            if found := rule(answer):
                return found
    return answers[0].gets("incorrect", _unexplained(answers[0]))


def _correct(answer: _Answer) -> Verdict | None:
    if not answer.near(answer.key.value):
        return None
    return answer.gets("correct", "Correct.", 1, in_full=_followed(answer) or answer.key.value)


def _follow_through(answer: _Answer) -> Verdict | None:
    if not answer.carried or (expected := _followed(answer)) is None:
        return None
    feedback = (
        f"Right, given {answer.carried.source}. From the exact value it is {answer.key.answer}."
    )
    return answer.gets("follow-through", feedback, 1, in_full=expected)


def _followed(answer: _Answer) -> Fraction | None:
    """What the student's own earlier answers give, as typed or in full, if this answer is that."""
    key, carried = answer.key, answer.carried
    if not carried or not carried.are_usable:
        return None
    for values in (carried.values, carried.in_full):
        expected = evaluate_stored(key.method, values)
        if expected is None or not answer.near(expected) or not evaluate_stored(key.domain, values):
            continue
        # Neither rounding a right answer nor unrounding one may open the way for a listed mistake.
        rivals: list[Fraction | None] = [m.value for m in key.mistakes if carried.were_right]
        rivals += carried.own  # Nor does repeating an earlier answer earn anything.
        if values is carried.in_full:
            rivals += [evaluate_stored(m.method, carried.values) for m in key.mistakes]
        if all(rival is None or answer.miss(rival) > answer.miss(expected) for rival in rivals):
            return expected
    return None


def _sign_in_doubt(answer: _Answer) -> Verdict | None:
    """In accounts, (0.149) is -0.149."""
    size = -answer.key.value
    if answer.is_bracketed and size > 0 and (answer.near(size) or answer.coarsely(size)):
        return answer.gets("review", "This answer needs a look: its brackets may mean a minus.")
    return None


def _too_few_decimals(answer: _Answer) -> Verdict | None:
    return _as_coarse_form(answer) if answer.coarsely(answer.key.value) else None


def mark_coarse_form(key: NumberKey, form: Fraction) -> Verdict:
    """The verdict on a coarse form of the key that lies outside the key's band."""
    return _as_coarse_form(_Answer(key, form, "", False, None))


def _as_coarse_form(answer: _Answer) -> Verdict:
    key = answer.key
    asked = f"The question asks for {key.decimals} decimals: {key.answer}."
    if answer.mistakes_near() or answer.mistakes_rounded():
        reason = "The digits are too few to tell the right method from a wrong one."
        return answer.gets("imprecise", f"{reason} {asked}")
    return answer.gets("imprecise", f"Right, but rounded too far. {asked}", key.imprecise_credit)


def _one_mistake(answer: _Answer) -> Verdict | None:
    return answer.blamed_on(answer.mistakes_near())


def _one_mistake_rounded(answer: _Answer) -> Verdict | None:
    return answer.blamed_on(answer.mistakes_rounded())


def _mistake_on_own_answer(answer: _Answer) -> Verdict | None:
    if not answer.carried or not answer.carried.are_usable:
        return None
    expected = evaluate_stored(answer.key.method, answer.carried.values)
    if expected is None or answer.near(expected):
        return None
    results = [(m, evaluate_stored(m.method, answer.carried.values)) for m in answer.key.mistakes]
    made = [mistake for mistake, value in results if value is not None and answer.near(value)]
    return answer.blamed_on(made, f"This starts from {answer.carried.source}, then slips. ")


def _two_mistakes(answer: _Answer) -> Verdict | None:
    key = answer.key
    pairs = [pair.mistakes for pair in key.pairs if answer.near(pair.value)]
    if not pairs or answer.value == rounded(key.value, max(key.decimals - 1, 0)):
        return None
    titles = {mistake.id: mistake.title for mistake in key.mistakes}
    ways = " Or these two: ".join([f"{titles[a]}; {titles[b]}." for a, b in pairs])
    feedback = f"Two slips together give this value: {ways} The answer is {key.answer}."
    return answer.gets("mistake", feedback, 0, tuple(dict.fromkeys(sum(pairs, ()))))


def _rounded_early(answer: _Answer) -> Verdict | None:
    key = answer.key
    if not key.tolerance or not answer.value:
        return None
    half_unit = Fraction(1, 2 * 10**key.decimals)
    if not those_within(rounded_early(key.method, key.values), answer.value, half_unit):
        return None
    feedback = (
        "The right method gives this value when a step is rounded early. "
        f"Keep every digit until the end: {key.answer}."
    )
    return answer.gets("imprecise", feedback, key.imprecise_credit)


def _count_left_unrounded(answer: _Answer) -> Verdict | None:
    key = answer.key
    if key.tolerance or rounded(answer.value, 0) != key.value:
        return None
    method = parse_stored(key.method)
    if not (isinstance(method, Call) and method.function == "round"):
        return None
    exact = evaluate(method.arguments[0], key.values)
    if exact is None or not within(answer.value, exact, Fraction(1, 10)):
        return None
    feedback = f"The method is right, but a count is a whole number: {key.answer}."
    return answer.gets("imprecise", feedback, key.imprecise_credit)


def _percent_in_doubt(answer: _Answer) -> Verdict | None:
    key = answer.key
    if key.percent != answer.has_percent_sign:
        meant, targets = answer.value * 100, [key.value]
    elif not key.percent and abs(key.value) <= 1 < abs(answer.value * 100):
        meant, targets = answer.value / 100, [key.value, *[m.value for m in key.mistakes]]
    else:
        return None
    if any(
        within(meant, t, key.tolerance) or is_coarse_form(meant, t, key.decimals) for t in targets
    ):
        return answer.gets("review", "This answer needs a look: is it a percentage or a share?")
    return None


def _decimal_mark_lost(answer: _Answer) -> Verdict | None:
    """A spreadsheet that expects decimal commas reads 0.541 as 541."""
    key = answer.key
    if answer.value.denominator != 1 or not key.decimals or abs(answer.value) < 10:
        return None
    meant = [answer.value / 10**places for places in {key.decimals, 3}]
    targets = [key.value, *[mistake.value for mistake in key.mistakes]]
    if any(within(value, target, key.tolerance) for value in meant for target in targets):
        return answer.gets("review", "This answer needs a look: its decimal point may be missing.")
    return None


RULES: tuple[Callable[[_Answer], Verdict | None], ...] = (
    _correct,
    _follow_through,
    _sign_in_doubt,
    _too_few_decimals,
    _one_mistake,
    _one_mistake_rounded,
    _mistake_on_own_answer,
    _two_mistakes,
    _rounded_early,
    _count_left_unrounded,
    _percent_in_doubt,
    _decimal_mark_lost,
)


def _answer(key: NumberKey, reading: Reading, carried: Carried | None) -> _Answer:
    value, decimals = reading.value, reading.decimals
    if key.percent and reading.percent and decimals is not None:
        value, decimals = value * 100, decimals - 2
    read_as = (
        printed_briefly(value, key.decimals + 4) if decimals is None else printed(value, decimals)
    )
    return _Answer(key, value, read_as, reading.percent, carried, reading.bracketed)


def _follows_from(answer: _Answer, carried: Carried) -> bool:
    """For an answer that follow-through has already turned down."""
    method = answer.key.method
    results = [evaluate_stored(method, values) for values in (carried.values, carried.in_full)]
    return any(result is not None and answer.near(result) for result in results)


def _unexplained(answer: _Answer) -> str:
    key = answer.key
    low, high = key.possible
    if (carried := answer.carried) and _follows_from(answer, carried):
        reason = (
            f"This follows from {carried.source}, which is out of range for that quantity or "
            "leaves nothing to work out, so it cannot be followed through."
        )
    elif answer.near(-key.value):
        reason = "The size is right but the sign is not."
    elif low is not None and answer.value < low:
        reason = f"This quantity cannot be below {printed_briefly(low, key.decimals)} here."
    elif high is not None and answer.value > high:
        reason = f"This quantity cannot be above {printed_briefly(high, key.decimals)} here."
    else:
        reason = "No known slip gives this value, so compare each step with the working."
    return f"{reason} The answer is {key.answer}."
