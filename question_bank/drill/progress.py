"""A student's progress: mastery by skill, open mistakes and what is due."""

import math
from dataclasses import dataclass, replace
from datetime import date, timedelta

from grader.diagnosis import Diagnosis
from question_bank.drill.engine import EVERYTHING, Drill
from question_bank.drill.next_question import pace
from question_bank.drill.schedule import LEVELS
from question_bank.drill.skill_titles import skill_titles
from question_bank.drill.standing import DAYS_TALLIED, Standing, Tally, TrackedMistake
from question_bank.drill.syllabus import Filters, Syllabus
from question_bank.model.ids import shortest_ids, subject_of


@dataclass(frozen=True, slots=True, kw_only=True)
class SkillProgress:
    #: Its short id, or its full id if another subject has the same.
    skill: str
    subject: str
    title: str
    #: From 0 to 1: the share of its levels that are passed, times the chance of recall.
    mastery: float
    level: str
    due: date | None
    answers: int
    right: int


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenMistake:
    #: Short or full, as for a skill.
    id: str
    full_id: str
    subject: str
    title: str
    times: int
    last_made: date
    days_avoided: int
    days_to_clear: int
    is_avoided_today: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Day:
    day: date
    answers: int
    right: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Progress:
    attempts: int
    today: date
    exam_date: date | None
    #: What it takes to reach and review every skill before the exam.
    skills_a_day: int
    #: The weakest first, and last those that are not started.
    skills: list[SkillProgress]
    due: list[str]
    open_mistakes: list[OpenMistake]
    cleared_mistakes: int
    days: list[Day]


def progress_of(
    drill: Drill, filters: Filters = EVERYTHING, *, whole_history: bool = False
) -> Progress:
    """It covers what the drill may ask, and with `whole_history` all else that was practised."""
    syllabus, standing = drill.syllabus(filters), drill.history.standing()
    today, exam = drill.clock().date(), drill.exam_date
    covered = dict.fromkeys([*syllabus.skills, *(standing.skills if whole_history else ())])
    # A skill is named and measured alike whichever subjects are being practised.
    loaded = Syllabus(drill.source.all_listings(), EVERYTHING)
    known = [*drill.syllabus().skills, *standing.skills]
    names, titles = shortest_ids(known), skill_titles(known, loaded.offered)
    skills = []
    for full in covered:
        skill = SkillProgress(
            skill=names[full],
            subject=subject_of(full),
            title=titles[full],
            mastery=0,
            level="not started",
            due=None,
            answers=standing.tally(full).answers,
            right=standing.tally(full).right,
        )
        if full in standing.skills:
            tops = (each.top_level(full) for each in (syllabus, loaded) if full in each.skills)
            top = next(tops, len(LEVELS) - 1)
            known_skill = standing.skills[full]
            skill = replace(
                skill,
                mastery=round(standing.mastery(full, today, top), 3),
                level=LEVELS[known_skill.level if known_skill.level < top else -1],
                due=known_skill.due_by(exam),
            )
        skills.append(skill)
    mistakes = [
        mistake
        for mistake in standing.mistakes.values()
        if whole_history or covered.keys() & mistake.skills
    ]
    open_mistakes = _open(mistakes, standing, today)
    recent = [today - timedelta(ago) for ago in reversed(range(DAYS_TALLIED))]
    tallies = {day: standing.days.get(day, Tally()) for day in recent}
    return Progress(
        attempts=drill.history.answers_stored(),
        today=today,
        exam_date=exam,
        skills_a_day=math.ceil(pace(syllabus, standing, today, exam)),
        skills=sorted(skills, key=lambda skill: (skill.due is None, skill.mastery)),
        due=[skill.skill for skill in skills if skill.due and skill.due <= today],
        open_mistakes=open_mistakes,
        cleared_mistakes=len(mistakes) - len(open_mistakes),
        days=[Day(day=day, answers=t.answers, right=t.right) for day, t in tallies.items()],
    )


def _open(mistakes: list[TrackedMistake], standing: Standing, today: date) -> list[OpenMistake]:
    """The most frequent come first."""
    made = [full for each in standing.mistakes.values() for full in each.diagnosis.candidates]
    names = shortest_ids(made)
    return [
        OpenMistake(
            id=Diagnosis.among([names[full] for full in mistake.diagnosis.candidates]).id,
            full_id=mistake.diagnosis.id,
            subject=subject_of(mistake.diagnosis.candidates[0]),
            title=mistake.title,
            times=mistake.times,
            last_made=mistake.made_on,
            days_avoided=mistake.days_avoided,
            days_to_clear=mistake.days_to_clear,
            is_avoided_today=today in mistake.right_on,
        )
        for mistake in sorted(mistakes, key=lambda mistake: -mistake.times)
        if mistake.days_to_clear
    ]
