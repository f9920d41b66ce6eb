"""Drawing values until the template's rules hold and every mistake can be told from the key."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple, assert_never

from grader.effort import TooMuchWorkError, allowance, spend
from grader.expression import has_root
from grader.precision import Precision
from grader.program import evaluate
from grader.rounding import rounded, scaled
from question_bank.authoring.calculation import Calculation
from question_bank.authoring.parts import (
    FormulaPart,
    NumberPart,
    PartTemplate,
    StatementPart,
    WrittenPart,
)
from question_bank.authoring.parts.statements import PartWithStatements, Statement
from question_bank.authoring.scope import Rule
from question_bank.authoring.template import Template
from question_bank.errors import InputError
from question_bank.generation.outcome import (
    TOO_SMALL,
    Outcome,
    drawn_outcome,
    is_lost_in_rounding,
    pinned_outcome,
)
from question_bank.generation.rejection import Reason, RejectedError
from question_bank.generation.request import Request
from question_bank.generation.rounding_room import check_room, check_routes, widened
from question_bank.generation.rule_order import legs_of
from question_bank.generation.stream import Stream
from question_bank.generation.values import Values, add_values, no_values, read_pins
from question_bank.generation.work_limits import DRAWING, check_route_lengths, too_much_work

MAX_TRIES = 3_000
#: When the work allowed runs out after this many tries, their failures are the cause to name.
_TELLING_TRIES = 20
#: After this many failures, a draw no longer insists on room to round, and widens the tolerance.
_PATIENCE = 60
#: With pins, the tries before one more demand is given up.
_PINNED_TRIES = 250
#: With pins, the draws compared to leave out as few mistakes as can be.
_PINNED_RIVALS = 12


class Draw(NamedTuple):
    values: Values
    #: By part, for parts that calculate.
    outcomes: dict[str, Outcome]
    #: By part, the true and the false statements that may be offered.
    statements: dict[str, tuple[list[Statement], list[Statement]]]


@dataclass
class Drawer:
    """Draws for one item, and keeps the reasons for the tries that it threw away."""

    template: Template
    request: Request
    stream: Stream
    rejected: list[Reason] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.pins = read_pins(self.template, self.request.pins) if self.request.pins else {}
        self.rounding_failures = 0
        check_route_lengths(self.template)

    def draw(self) -> Draw:
        try:
            with allowance(DRAWING.steps):
                return self.search()
        except TooMuchWorkError:
            if len(self.rejected) < _TELLING_TRIES:
                raise too_much_work(self.template, DRAWING) from None
            raise self._failure() from None

    def search(self) -> Draw:
        """A draw, within whatever allowance of work the caller has set."""
        template = self.template
        # Outcomes are chosen first, because redrawing would favour the easier ones.
        chosen = [self.stream.pick(group) for group in template.balance]
        if not self.pins:
            if found := self._first({*template.prefer, *chosen}, MAX_TRIES):
                return found
            raise self._failure()
        prefer = {rule for rule in template.prefer if not self._is_pinned(rule.roots)}
        balance = {rule for rule in chosen if not self._is_pinned(rule.roots)}
        for wishes in [prefer | balance, prefer] if balance else [prefer]:
            if found := self._first(wishes, _PINNED_TRIES):
                return found
        for wishes, tries in [(prefer | balance, _PINNED_TRIES), (set(), MAX_TRIES)]:
            self.rejected.clear()
            if found := self._first(wishes, tries, as_pinned=True):
                rivals = [self._first(wishes, 20, as_pinned=True) for _ in range(_PINNED_RIVALS)]
                return min([found, *filter(None, rivals)], key=_left_out)
        raise self._failure()

    def _first(self, wishes: set[Rule], tries: int, *, as_pinned: bool = False) -> Draw | None:
        for attempt in range(tries):
            try:
                draw = Draw(self._values_within_rules(wishes), {}, {})
                for part in self.template.parts:
                    self._settle(part, draw, as_pinned, attempt)
            except RejectedError as rejection:
                self.rejected.append(rejection.reason)
            else:
                return draw
        return None

    def _settle(self, part: PartTemplate, draw: Draw, as_pinned: bool, attempt: int) -> None:
        """Add what the part comes to with these values, or reject them."""
        match part:
            case NumberPart() | FormulaPart():
                self._work(part, draw, as_pinned, attempt)
            case StatementPart() | WrittenPart():
                if part.statements:
                    draw.statements[part.id] = sorted_statements(part, draw.values)
            case _:
                assert_never(part)

    def _is_pinned(self, roots: frozenset[str]) -> bool:
        return bool(self.pins) and roots <= self.pins.keys()

    def _values_within_rules(self, wishes: set[Rule]) -> Values:
        template, values = self.template, no_values(self.template)
        for leg in legs_of(template):
            add_values(values, template, leg.parameters, self.pins, self.stream)
            results = leg.program.ratios(values.exact) if leg.rules else []
            for rule, (holds, _) in zip(leg.rules, results, strict=True):
                if not holds and (rule in wishes or rule in template.require):
                    raise self._broken(rule)
        return values

    def _broken(self, rule: Rule) -> Exception:
        if self._is_pinned(rule.roots) and rule.roots:
            pins = ", ".join([f"{n} = {e.label}" for n, e in self.pins.items() if n in rule.roots])
            return InputError(
                f"{self.template.id} cannot be asked with {pins}: it needs {rule.source} "
                f"({rule.place}). Set other values."
            )
        message = f"the rule '{rule.source}' fails. Loosen it or change the ranges"
        return RejectedError(rule.place, message)

    def _work(
        self, part: NumberPart | FormulaPart, draw: Draw, as_pinned: bool, attempt: int
    ) -> None:
        values, request, calculation = draw.values, self.request, part.calculation
        spend(200 + 20 * len(calculation.mistakes))
        in_domain, value, *wrong = calculation.screen.run(values.exact)
        if not in_domain:
            broken = [r for r in calculation.domain if not evaluate(r.condition, values.exact)]
            raise self._broken(broken[0])
        if value is None:
            message = "the answer is undefined. Add a rule under 'require' that rules this out"
            if has_root(calculation.value):
                message += ", and see that the sides of root(...) cross between its ends"
            raise RejectedError(calculation.place, message, undefined=True)
        stated = request.decimals if part.type == "number" else None
        precision = part.precision if stated is None else Precision(stated)
        mistakes = applicable(calculation, value, wrong, precision)
        is_pinned = as_pinned or self._is_pinned(calculation.roots)
        if is_pinned:
            outcome = pinned_outcome(part, value, mistakes, precision)
        else:
            # A fifth digit is more than the paper tells students to keep.
            is_free = stated is None and not precision.is_significant
            has_digits_to_spare = is_free and abs(scaled(value, precision.digits)) < 1000
            may_extend = has_digits_to_spare or attempt > _PATIENCE * (1 if stated is None else 5)
            outcome = drawn_outcome(part, value, mistakes, precision, may_extend=may_extend)
        if part.type == "number":
            if is_lost_in_rounding(outcome):
                raise self._too_small(calculation)
            outcome = self._safe_to_round(part, outcome, draw, is_pinned=is_pinned)
        if request.type_of(part) == "choice":
            _check_enough_mistakes(part, outcome, request)
        draw.outcomes[part.id] = outcome
        if part.name:
            values.set_exact(part.name, value)

    def _too_small(self, calculation: Calculation) -> Exception:
        if self._is_pinned(calculation.roots):
            return calculation.place.error(f"with these values {TOO_SMALL}.")
        return RejectedError(calculation.place, TOO_SMALL)

    def _safe_to_round(
        self, part: NumberPart, outcome: Outcome, draw: Draw, *, is_pinned: bool
    ) -> Outcome:
        """Other values are preferred to a wider tolerance, unless the user fixed the decimals."""
        calculation, exact = part.calculation, draw.values.exact
        if is_pinned:
            return widened(calculation, outcome, exact)
        check_routes(calculation, outcome, exact)
        if self.has_given_up_on_rounding or self.request.decimals is not None:
            outcome = widened(calculation, outcome, exact)
        if not self.has_given_up_on_rounding:
            earlier = {name: draw.outcomes[source] for name, source in part.carries.items()}
            carried = {name: o.precision.rounded(o.value) for name, o in earlier.items()}
            try:
                check_room(calculation, outcome, exact, carried)
            except RejectedError:
                self.rounding_failures += 1
                raise
        return outcome

    @property
    def has_given_up_on_rounding(self) -> bool:
        return self.rounding_failures >= _PATIENCE

    def _failure(self) -> InputError:
        counts = Counter([(str(reason.place), reason.message) for reason in self.rejected])
        (place, message), count = counts.most_common(1)[0]
        pins = ", ".join([f"{name} = {entry.label}" for name, entry in self.pins.items()])
        return InputError(
            f"{place}: no draw of {self.template.id} works{' with ' if pins else ''}{pins}. "
            f"In {count:,} of {len(self.rejected):,} tries {message}."
        )


def applicable(
    calculation: Calculation, key: Fraction, results: list[Fraction | None], precision: Precision
) -> dict[str, Fraction]:
    """The mistakes that have a value. A student who expects a count rounds whatever comes out."""
    is_count = precision.is_whole and key.denominator == 1
    return {
        mistake.id: rounded(result, 0) if is_count else result
        for mistake, result in zip(calculation.mistakes, results, strict=True)
        if result is not None
    }


def _check_enough_mistakes(
    part: NumberPart | FormulaPart, outcome: Outcome, request: Request
) -> None:
    for mistake in part.calculation.mistakes if request.distractors else ():
        if mistake.id in request.distractors and mistake.id not in outcome.mistakes:
            raise RejectedError(mistake.place, f"'{mistake.id}' does not apply. Ask for another")
    count = request.option_count(part)
    different: set[int | Fraction] = set()
    for wrong in outcome.mistakes.values():
        different.add(outcome.in_units(wrong))
        if len(different) >= count - 1:
            break
    else:
        raise RejectedError(
            part.place / "answer",
            f"{count} options need {count - 1} mistakes with different values, and there are "
            f"{len(different)}. Add a mistake, set 'options' lower, or ask it as a typed question",
        )


def sorted_statements(
    part: PartWithStatements, values: Values
) -> tuple[list[Statement], list[Statement]]:
    spend(8 * len(part.statements))
    results = part.truths.run(values.exact)
    true: list[Statement] = []
    false: list[Statement] = []
    for statement, offered, holds in zip(part.statements, results[::2], results[1::2], strict=True):
        if offered is None or (offered and holds is None):
            message = f"a condition of '{statement.id}' is undefined. Add a rule or a 'when'"
            raise RejectedError(part.place / "statements" / statement.id, message, undefined=True)
        if offered:
            (true if holds else false).append(statement)
    if not true or not false:
        message = f"no statement is {'false' if true else 'true'}. Add one"
        raise RejectedError(part.place / "statements", message)
    return true, false


def _left_out(draw: Draw) -> int:
    return sum([len(outcome.left_out) for outcome in draw.outcomes.values()])
