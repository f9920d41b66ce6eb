"""Where a learner stands, by their log. It is a fold over the attempts, so it can be rebuilt."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from datetime import date

from grader.diagnosis import Diagnosis
from question_bank.drill.records import Attempt
from question_bank.drill.schedule import Skill, reviewed

#: Raise it when `after` or its records change, and each store replays its log.
RULES = 4
#: Right answers on this many later days clear a mistake that was made once, and a habit.
DAYS_TO_CLEAR, DAYS_TO_CLEAR_A_HABIT = 2, 3
DAYS_TALLIED = 21
RIGHT = ("correct", "follow-through")


@dataclass(frozen=True, slots=True, kw_only=True)
class TrackedMistake:
    """A named mistake that the student has made, or one of several that gave the same answer."""

    diagnosis: Diagnosis
    title: str
    #: The skills in which it was made. It is hunted and cleared only within these.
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

    def after(self, attempt: Attempt) -> "Tally":
        return Tally(self.answers + 1, self.right + (attempt.verdict.status in RIGHT))


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    #: How many questions are finished. Every "last question" counts in these.
    questions: int = 0
    skills: dict[str, Skill] = field(default_factory=dict)
    mistakes: dict[str, TrackedMistake] = field(default_factory=dict)
    #: For each template, and each reason for asking, the last question that had it.
    last_template: dict[str, int] = field(default_factory=dict)
    last_reason: dict[str, int] = field(default_factory=dict)
    days: dict[date, Tally] = field(default_factory=dict)
    skill_tallies: dict[str, Tally] = field(default_factory=dict)

    @property
    def open_mistakes(self) -> dict[str, TrackedMistake]:
        return {name: mistake for name, mistake in self.mistakes.items() if mistake.days_to_clear}

    def level(self, skill: str) -> int:
        return self.skills[skill].level if skill in self.skills else 0

    def tally(self, skill: str) -> Tally:
        return self.skill_tallies.get(skill, Tally())

    def mastery(self, skill: str, today: date, top_level: int) -> float:
        """Until the first level is passed, the share of right answers counts towards it."""
        tally = self.tally(skill)
        passed = self.level(skill) or tally.right / max(1, tally.answers)
        return min(passed / top_level, 1) * self.skills[skill].recall(today)

    def after(self, attempt: Attempt) -> "Standing":
        number, day = self.questions + 1, attempt.at.date()
        standing = self
        if attempt.verdict.status != "review":
            tallies = {name: self.tally(name).after(attempt) for name in attempt.skills}
            standing = replace(
                self,
                mistakes=self._mistakes(attempt),
                days=self._days(attempt),
                skill_tallies=self.skill_tallies | tallies,
            )
        if attempt.score is None:
            return standing
        skills = {
            name: reviewed(self.skills.get(name), attempt.score, attempt.tier, day, number)
            for name in attempt.skills
        }
        return replace(
            standing,
            questions=number,
            skills=self.skills | skills,
            last_template=self.last_template | {attempt.template: number},
            last_reason=self.last_reason | {attempt.reason: number},
        )

    def _mistakes(self, attempt: Attempt) -> dict[str, TrackedMistake]:
        mistakes, day, number = dict(self.mistakes), attempt.at.date(), self.questions + 1
        avoided = attempt.verdict.status in RIGHT and not attempt.hints
        for name, mistake in self.open_mistakes.items():
            # Where it is not known which mistake was made, only avoiding them all counts.
            if mistake.is_possible_among(attempt.possible) and mistake.shares_a_skill(attempt):
                mistakes[name] = replace(
                    mistake,
                    right_on=tuple(sorted({*mistake.right_on, day}))
                    if avoided
                    else mistake.right_on,
                    last_question=number,
                    last_template=attempt.template,
                    last_setting=attempt.setting,
                )
        known = {name for name, mistake in self.mistakes.items() if mistake.shares_a_skill(attempt)}
        for found in attempt.diagnoses:
            made = found.given(known)
            # A mistake that is certain also settles earlier answers that it was one reading of.
            earlier = [
                mistakes.pop(name)
                for name, mistake in list(mistakes.items())
                if name == made.id
                or (made.id in mistake.diagnosis.candidates and mistake.shares_a_skill(attempt))
            ]
            mistakes[made.id] = TrackedMistake(
                diagnosis=made,
                title=made.title(attempt.possible),
                skills=tuple(
                    sorted(set(attempt.skills).union(*[mistake.skills for mistake in earlier]))
                ),
                tier=attempt.tier,
                times=1 + sum([mistake.times for mistake in earlier]),
                made_on=day,
                made_in_choice=attempt.is_choice,
                last_question=number,
                last_template=attempt.template,
                last_setting=attempt.setting,
            )
        return mistakes

    def _days(self, attempt: Attempt) -> dict[date, Tally]:
        day = attempt.at.date()
        tally = self.days.get(day, Tally()).after(attempt)
        return dict(sorted((self.days | {day: tally}).items())[-DAYS_TALLIED:])
