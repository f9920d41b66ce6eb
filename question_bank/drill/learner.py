"""What the log says about a student. It is a fold over the attempts, so it can be rebuilt."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from datetime import date

from grader.diagnosis import Diagnosis, diagnoses
from question_bank.drill.records import Attempt
from question_bank.drill.schedule import Skill, reviewed

#: Raise it when `after` or its records change, and each store replays its log.
RULES = 2
#: Right answers on this many later days clear a mistake that was made once, and a habit.
DAYS_TO_CLEAR, DAYS_TO_CLEAR_A_HABIT = 2, 3
DAYS_TALLIED = 21
RIGHT = ("correct", "follow-through")


@dataclass(frozen=True, slots=True, kw_only=True)
class Slip:
    """A named mistake that the student has made, or one of several that gave the same answer."""

    diagnosis: Diagnosis
    title: str
    #: Unrelated subjects may use one id, so it is hunted and cleared only within these skills.
    skills: tuple[str, ...]
    tier: str
    times: int
    made_on: date
    made_in_choice: bool
    #: The days since it was last made on which it was avoided with no hint.
    right_on: tuple[date, ...] = ()
    #: The last question in which it was possible: its number, template and setting.
    last_question: int
    last_template: str
    last_setting: str

    def is_possible_among(self, mistakes: Container[str]) -> bool:
        return all(name in mistakes for name in self.diagnosis.candidates)

    def shares_a_skill(self, attempt: Attempt) -> bool:
        return not set(self.skills).isdisjoint(attempt.skills)

    @property
    def days_avoided(self) -> int:
        """An answer on the day of the explanation shows too little to count."""
        return sum([day > self.made_on for day in self.right_on])

    @property
    def days_to_clear(self) -> int:
        return (DAYS_TO_CLEAR if self.times == 1 else DAYS_TO_CLEAR_A_HABIT) - self.days_avoided


@dataclass(frozen=True, slots=True)
class Tally:
    answers: int = 0
    right: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Learner:
    #: How many questions are finished. Every "last question" counts in these.
    questions: int = 0
    skills: dict[str, Skill] = field(default_factory=dict)
    slips: dict[str, Slip] = field(default_factory=dict)
    #: For each template, and each reason for asking, the last question that had it.
    last_template: dict[str, int] = field(default_factory=dict)
    last_reason: dict[str, int] = field(default_factory=dict)
    days: dict[date, Tally] = field(default_factory=dict)

    @property
    def open_slips(self) -> dict[str, Slip]:
        return {name: slip for name, slip in self.slips.items() if slip.days_to_clear}

    def level(self, skill: str) -> int:
        return self.skills[skill].level if skill in self.skills else 0

    def after(self, attempt: Attempt) -> "Learner":
        number, day = self.questions + 1, attempt.at.date()
        learner = self
        if attempt.verdict.status != "review":
            learner = replace(self, slips=self._slips(attempt), days=self._days(attempt))
        if attempt.score is None:
            return learner
        skills = {
            name: reviewed(self.skills.get(name), attempt.score, attempt.tier, day, number)
            for name in attempt.skills
        }
        return replace(
            learner,
            questions=number,
            skills=self.skills | skills,
            last_template=self.last_template | {attempt.template: number},
            last_reason=self.last_reason | {attempt.reason: number},
        )

    def _slips(self, attempt: Attempt) -> dict[str, Slip]:
        slips, day, number = dict(self.slips), attempt.at.date(), self.questions + 1
        avoided = attempt.verdict.status in RIGHT and not attempt.hints
        for name, slip in self.open_slips.items():
            # Where it is not known which mistake was made, only avoiding them all counts.
            if slip.is_possible_among(attempt.possible) and slip.shares_a_skill(attempt):
                slips[name] = replace(
                    slip,
                    right_on=tuple(sorted({*slip.right_on, day})) if avoided else slip.right_on,
                    last_question=number,
                    last_template=attempt.template,
                    last_setting=attempt.setting,
                )
        known = {name for name, slip in self.slips.items() if slip.shares_a_skill(attempt)}
        for found in diagnoses(attempt.verdict):
            made = found.given(known)
            # A mistake that is certain also settles earlier answers that it was one reading of.
            earlier = [
                slips.pop(name)
                for name, slip in list(slips.items())
                if name == made.id
                or (made.id in slip.diagnosis.candidates and slip.shares_a_skill(attempt))
            ]
            slips[made.id] = Slip(
                diagnosis=made,
                title=made.title(attempt.possible),
                skills=tuple(sorted(set(attempt.skills).union(*[slip.skills for slip in earlier]))),
                tier=attempt.tier,
                times=1 + sum([slip.times for slip in earlier]),
                made_on=day,
                made_in_choice=attempt.is_choice,
                last_question=number,
                last_template=attempt.template,
                last_setting=attempt.setting,
            )
        return slips

    def _days(self, attempt: Attempt) -> dict[date, Tally]:
        day = attempt.at.date()
        tally = self.days.get(day, Tally())
        tally = Tally(tally.answers + 1, tally.right + (attempt.verdict.status in RIGHT))
        return dict(sorted((self.days | {day: tally}).items())[-DAYS_TALLIED:])
