"""One skill's spaced review and level, and how a question changes them."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from fsrs import Card, Rating, Scheduler, State

from question_bank.drill.records import Score
from question_bank.model.listing import TIERS

#: Level 0 is multiple choice. Levels 1 to 4 are the tiers, typed, and 5 has passed them all.
LEVELS = ("multiple choice", *[f"{tier} tier" for tier in TIERS], "all passed")

# Students practise daily, so reviews fall on whole days; mistakes see to the same day's repeats.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class Skill:
    level: int
    stability: float
    difficulty: float
    last_day: date
    due: date
    #: On how many different days it was practised.
    days: int
    #: The number of the last question that practised it.
    last_question: int

    def recall(self, today: date) -> float:
        """The chance, by FSRS, that it is still remembered."""
        return float(_SCHEDULER.get_card_retrievability(_card(self), _noon(today)))

    def due_by(self, exam: date | None) -> date:
        """With an exam ahead, a skill waits at most half of the time that is left."""
        if exam is None or exam <= self.last_day:
            return self.due
        return min(self.due, self.last_day + timedelta(max(1, (exam - self.last_day).days // 2)))


def rating(score: Score) -> Rating:
    """A second hint gives the method away, so a right answer after it shows no recall."""
    if score.share < 0.5 or score.hints >= 2:
        return Rating.Again
    return Rating.Good if score.share == 1 and not score.hints else Rating.Hard


def level_after(tier: str) -> int:
    """The highest level to which questions of this tier can lead."""
    return [*map(str, TIERS)].index(tier) + 2


def reviewed(skill: Skill | None, score: Score, tier: str, day: date, question: int) -> Skill:
    rated, level = rating(score), skill.level if skill else 0
    if rated == Rating.Again:
        level = max(level - 1, 0)
    elif rated == Rating.Good and level < level_after(tier):
        level += 1
    day = max(day, skill.last_day) if skill else day  # A clock can be put back.
    card, _ = _SCHEDULER.review_card(_card(skill) if skill else Card(card_id=0), rated, _noon(day))
    assert card.stability is not None
    assert card.difficulty is not None
    return Skill(
        level=level,
        stability=card.stability,
        difficulty=card.difficulty,
        last_day=day,
        due=card.due.date(),
        days=skill.days + (day != skill.last_day) if skill else 1,
        last_question=question,
    )


def _card(skill: Skill) -> Card:
    return Card(
        card_id=0,
        state=State.Review,
        stability=skill.stability,
        difficulty=skill.difficulty,
        due=_noon(skill.due),
        last_review=_noon(skill.last_day),
    )


def _noon(day: date) -> datetime:
    return datetime.combine(day, time(12), UTC)
