"""What the terminal and the browser both say."""

from datetime import date, datetime

from grader.diagnosis import diagnoses
from grader.verdict import Status
from question_bank.drill.answer_kinds import answer_kind
from question_bank.drill.progress import OpenMistake, Progress
from question_bank.drill.records import AskedQuestion, mistakes_in
from question_bank.drill.standing import Standing
from question_bank.model.item import Part

HEADLINES: dict[Status, str] = {
    "correct": "Correct",
    "follow-through": "Right method",
    "imprecise": "Check your rounding",
    "partial": "Partly right",
    "mistake": "A known mistake",
    "incorrect": "Not right",
    "blank": "Not answered",
    "review": "Could not be marked",
}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or f"{count:,} times"


def when(day: date, today: date) -> str:
    ahead = (day - today).days
    return "today" if ahead <= 0 else "tomorrow" if ahead == 1 else f"in {ahead} days"


def moment(time: datetime, now: datetime) -> str:
    """Such as "at 17:00" or "on Fri 15 Jan at 17:00", on the clock of `now`."""
    local = time.astimezone(now.tzinfo)
    year = "" if local.year == now.year else f" {local.year}"
    day = "" if local.date() == now.date() else f"on {local:%a} {local.day} {local:%b}{year} "
    return f"{day}at {local:%H:%M}"


def mistakes_made(question: AskedQuestion, part: Part) -> list[str]:
    """The titles, as Markdown, of the mistakes that the part's verdict names."""
    titles, verdict = answer_kind(part.key).mistakes, question.verdicts.get(part.id)
    return [found.title(titles) for found in diagnoses(verdict)] if verdict else []


def mistake_avoided(question: AskedQuestion, standing: Standing) -> str:
    """Markdown: where the hunted mistake stands, if this question got past it."""
    mistake = standing.mistakes.get(question.hunts)
    if question.open_part or not mistake or not mistake.right_on:
        return ""
    item = question.item
    hunted = [p.id for p in item.parts if mistake.is_possible_among(mistakes_in(item, p))]
    verdicts = [question.verdicts[part] for part in hunted]
    if question.hints.keys() & hunted or any(v.marks < v.out_of for v in verdicts):
        return ""
    title = mistake.title.rstrip(".")
    if not mistake.days_to_clear:
        return f"**Mistake cleared:** {title}."
    days = counted(mistake.days_to_clear, "more day")
    return f"**You avoided an earlier mistake:** {title}. Do so on {days} to clear it."


def mistake_title(mistake: OpenMistake) -> str:
    """Markdown. It names the subject where another has a mistake of the same id."""
    title = mistake.title.rstrip(".")
    return f"{title} ({mistake.subject})" if "/" in mistake.id else title


def exam_plan(progress: Progress) -> str:
    if progress.exam_date is None:
        return ""
    opening = f"Your exam is {when(progress.exam_date, progress.today)}."
    if not progress.skills_a_day:
        return f"{opening} Every skill has been reached and reviewed."
    daily = counted(progress.skills_a_day, "skill")
    if (progress.exam_date - progress.today).days <= 1:
        return f"{opening} {daily.capitalize()} could do with practice today."
    return f"{opening} Practise {daily} a day to reach and review them all in time."
