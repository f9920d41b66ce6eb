"""What the terminal and the browser both say."""

import re
from datetime import date

from grader.diagnosis import diagnoses
from grader.verdict import Status
from question_bank.drill.learner import Learner
from question_bank.drill.progress import Progress
from question_bank.drill.records import Question, possible_mistakes
from question_bank.model.item import Part

HEADLINES: dict[Status, str] = {
    "correct": "Correct",
    "follow-through": "Right method",
    "imprecise": "Check your rounding",
    "partial": "Partly right",
    "mistake": "A known slip",
    "incorrect": "Not right",
    "blank": "Not answered",
    "review": "Could not be marked",
}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or f"{count:,} times"


def skill_name(skill: str) -> str:
    """An id as words. A lone letter with a 2 after it is a square."""
    words = re.sub(r"\b([a-z])2\b", lambda found: f"{found[1].upper()}²", skill.replace("-", " "))
    return words[:1].upper() + words[1:]


def when(day: date, today: date) -> str:
    ahead = (day - today).days
    return "today" if ahead <= 0 else "tomorrow" if ahead == 1 else f"in {ahead} days"


def slips_made(question: Question, part: Part) -> list[str]:
    """The titles, as Markdown, of the mistakes that the part's verdict names."""
    titles, verdict = possible_mistakes(part.key), question.verdicts.get(part.id)
    return [found.title(titles) for found in diagnoses(verdict)] if verdict else []


def slip_avoided(question: Question, learner: Learner) -> str:
    """Markdown: where the hunted mistake stands, if this question got past it."""
    slip = learner.slips.get(question.hunts)
    if question.open_part or not slip or not slip.right_on:
        return ""
    hunted = [p.id for p in question.item.parts if slip.is_possible_among(possible_mistakes(p.key))]
    verdicts = [question.verdicts[part] for part in hunted]
    if question.hints.keys() & hunted or any(v.marks < v.out_of for v in verdicts):
        return ""
    title = slip.title.rstrip(".")
    if not slip.days_to_clear:
        return f"**Mistake cleared:** {title}."
    days = counted(slip.days_to_clear, "more day")
    return f"**You avoided an earlier slip:** {title}. Do so on {days} to clear it."


def exam_plan(progress: Progress) -> str:
    if progress.exam_date is None:
        return ""
    opening = f"Your exam is {when(progress.exam_date, progress.today)}."
    if not progress.skills_a_day:
        return f"{opening} Every skill has been reached and reviewed."
    daily = counted(progress.skills_a_day, "skill")
    return f"{opening} Practise {daily} a day to reach and review them all in time."
