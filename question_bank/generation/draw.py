"""Drawing values until the template's rules hold and every mistake can be told from the key."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple, assert_never

from grader.effort import TooMuchWorkError, allowance, spend
from question_bank.authoring.parts import (
    FormulaPart,
    IntervalPart,
    NumberPart,
    PartTemplate,
    StatementPart,
    WrittenPart,
)
from question_bank.authoring.parts.statements import PartWithStatements, Statement
from question_bank.authoring.scope import Rule
from question_bank.authoring.template import Template
from question_bank.errors import InputError
from question_bank.generation.keyed import Keyed
from question_bank.generation.keying import Keying, Try
from question_bank.generation.rejection import Reason, RejectedError
from question_bank.generation.request import Request
from question_bank.generation.rule_order import values_or_broken_rule
from question_bank.generation.stream import Stream
from question_bank.generation.values import Values, read_pins
from question_bank.generation.work_limits import DRAWING, check_route_lengths, too_much_work

MAX_TRIES = 3_000
#: This many failed tries are enough to name their commonest reason as the cause.
_TELLING_TRIES = 20
#: With pins, the tries before one more demand is given up.
_PINNED_TRIES = 250
#: With pins, the draws compared to leave out as few mistakes as can be.
_PINNED_RIVALS = 12


class Draw(NamedTuple):
    values: Values
    #: By the id of each calculated part, or of each end of an interval.
    keyed: dict[str, Keyed]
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
        self.keying = Keying(self.template, self.request, self.pins)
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
        # Which way each `balance` falls is chosen first, since redrawing would favour the easier.
        chosen = [self.stream.pick(group) for group in template.balance]
        if not self.pins:
            if found := self._first({*template.prefer, *chosen}, MAX_TRIES):
                return found
            raise self._failure()
        prefer = {rule for rule in template.prefer if not self.keying.is_pinned(rule.origins)}
        balance = {rule for rule in chosen if not self.keying.is_pinned(rule.origins)}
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
        for number in range(tries):
            try:
                draw = Draw(self.values_within_rules(wishes), {}, {})
                attempt = Try(draw.values, draw.keyed, number, is_last_resort=as_pinned)
                for part in self.template.parts:
                    self._settle(part, draw, attempt)
            except RejectedError as rejection:
                self.rejected.append(rejection.reason)
            else:
                return draw
        return None

    def _settle(self, part: PartTemplate, draw: Draw, attempt: Try) -> None:
        """Add what the part comes to with these values, or reject them."""
        match part:
            case NumberPart():
                self.keying.add_number(part, attempt)
            case IntervalPart():
                self.keying.add_interval(part, attempt)
            case FormulaPart():
                self.keying.add_formula(part, attempt)
            case StatementPart() | WrittenPart():
                if part.statements:
                    draw.statements[part.id] = sorted_statements(part, draw.values)
            case _:
                assert_never(part)

    def values_within_rules(self, wishes: set[Rule]) -> Values:
        """One try, which must meet these rules as well as the required ones."""
        drawn = values_or_broken_rule(self.template, wishes, self.pins, self.stream)
        if isinstance(drawn, Rule):
            raise self.keying.broken(drawn)
        return drawn

    def _failure(self) -> InputError:
        template = self.template
        wishes = {str(rule.place) for rule in chain(template.prefer, *template.balance)}
        # If many tries met `prefer` and `balance` and still failed, those rules are not the cause.
        others = [reason for reason in self.rejected if str(reason.place) not in wishes]
        telling = others if len(others) >= _TELLING_TRIES else self.rejected
        counts = Counter([(str(reason.place), reason.message) for reason in telling])
        (place, message), count = counts.most_common(1)[0]
        pins = ", ".join([f"{name} = {entry.label}" for name, entry in self.pins.items()])
        return InputError(
            f"{place}: no draw of {self.template.id} works{' with ' if pins else ''}{pins}. "
            f"In {count:,} of {len(self.rejected):,} tries {message}."
        )


def sorted_statements(
    part: PartWithStatements, values: Values
) -> tuple[list[Statement], list[Statement]]:
    spend(8 * len(part.statements))
    results = part.truths.ratios(values.exact)
    true: list[Statement] = []
    false: list[Statement] = []
    each = zip(part.statements, results[::2], results[1::2], strict=True)
    for statement, (offered, offer_is_defined), (holds, is_defined) in each:
        if not offer_is_defined or (offered and not is_defined):
            message = f"a condition of '{statement.id}' is undefined. Add a rule or a 'when'"
            raise RejectedError(part.place / "statements" / statement.id, message, undefined=True)
        if offered:
            (true if holds else false).append(statement)
    if not true or not false:
        message = f"no statement is {'false' if true else 'true'}. Add one"
        raise RejectedError(part.place / "statements", message)
    return true, false


def _left_out(draw: Draw) -> int:
    return sum([len(keyed.left_out) for keyed in draw.keyed.values()])
