"""The whole term: every quiz's marks and mistakes, whether it was sat online or elsewhere."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path

from sqlalchemy import delete, insert, select

from question_bank.course import tables
from question_bank.course.assignments import check_name, find_assignments, names_in
from question_bank.course.course import Course
from question_bank.course.people import Person, students
from question_bank.course.scoring import counted, finished_papers
from question_bank.course.tables import added_outcomes, added_quizzes
from question_bank.errors import InputError
from question_bank.model.codec import from_json, to_json
from question_bank.quiz.roster import Student, same_id
from question_bank.results.outcomes import Outcome, read_outcomes


@dataclass(frozen=True, slots=True, kw_only=True)
class TermQuiz:
    name: str
    title: str
    held: datetime
    is_online: bool
    #: The full ids of the mistakes that it can show.
    listed: frozenset[str]
    #: By person.
    outcomes: dict[int, Outcome]

    @property
    def out_of(self) -> float:
        return max([outcome.out_of for outcome in self.outcomes.values()])


@dataclass(frozen=True, slots=True)
class MistakeTrend:
    title: str
    #: By the Monday of each week in which it could be made: how many made it, and how many could.
    weeks: dict[date, tuple[int, int]]


@dataclass(frozen=True, slots=True)
class Term:
    students: list[Person]
    #: Those that someone has sat, in order of time.
    quizzes: list[TermQuiz]

    @property
    def out_of(self) -> float:
        return round(sum([quiz.out_of for quiz in self.quizzes]), 4)

    def total(self, person: Person) -> float:
        sat = [quiz.outcomes[person.id] for quiz in self.quizzes if person.id in quiz.outcomes]
        return round(sum([outcome.total for outcome in sat]), 4)

    @property
    def weeks(self) -> list[date]:
        return sorted({_monday(quiz.held) for quiz in self.quizzes})

    def trends(self) -> list[MistakeTrend]:
        """The most widespread first. A student counts once a week, however often they made it."""
        made: dict[str, dict[date, set[int]]] = defaultdict(lambda: defaultdict(set))
        titles: dict[str, str] = {}
        for quiz in self.quizzes:
            for person, outcome in quiz.outcomes.items():
                titles |= outcome.mistakes
                for name in outcome.mistakes:
                    made[name][_monday(quiz.held)].add(person)
        trends = [MistakeTrend(titles[name], self._shares(name, made[name])) for name in made]
        return sorted(trends, key=lambda trend: -sum([n for n, _ in trend.weeks.values()]))

    def _shares(self, mistake: str, made: dict[date, set[int]]) -> dict[date, tuple[int, int]]:
        could: dict[date, set[int]] = defaultdict(set)
        for quiz in self.quizzes:
            is_listed = quiz.listed.issuperset(mistake.split(" or "))
            if is_listed or any(mistake in each.mistakes for each in quiz.outcomes.values()):
                could[_monday(quiz.held)].update(quiz.outcomes)
        return {week: (len(made[week]), len(sat)) for week, sat in could.items()}

    def gradebook(self) -> list[list[object]]:
        """A quiz that a student did not sit is left empty, and adds nothing to their total."""
        headings = [f"{quiz.name} (out of {quiz.out_of:g})" for quiz in self.quizzes]
        rows: list[list[object]] = [
            ["student", "name", "email", *headings, "total", "out_of", "to_review", "note"]
        ]
        for person in self.students:
            own = [quiz.outcomes.get(person.id) for quiz in self.quizzes]
            marks = [outcome.total if outcome else None for outcome in own]
            waiting = sum([len(outcome.to_review) for outcome in own if outcome])
            who = [person.student.id, person.student.name, person.student.email]
            note = "" if person.is_active else "has left"
            rows.append([*who, *marks, self.total(person), self.out_of, waiting, note])
        return rows


def _monday(time: datetime) -> date:
    return time.date() - timedelta(days=time.weekday())


def ranked_mistakes(outcomes: Iterable[Outcome]) -> list[tuple[str, int]]:
    """Each mistake's title, and on how many of the papers it was made."""
    made = Counter([entry for outcome in outcomes for entry in outcome.mistakes.items()])
    return [(title, count) for (_, title), count in made.most_common()]


def term_of(course: Course) -> Term:
    quizzes = [quiz for quiz in [*_online(course), *_added(course)] if quiz.outcomes]
    return Term(students(course), sorted(quizzes, key=lambda quiz: quiz.held))


def _online(course: Course) -> Iterable[TermQuiz]:
    listed = dict(course.database.rows(select(*tables.assignments.c["id", "listed"])))
    for assignment in find_assignments(course):
        best = counted(finished_papers(course, assignment))
        held = assignment.rules.due or assignment.rules.opens or course.clock()
        yield TermQuiz(
            name=assignment.name,
            title=assignment.plan.title,
            held=held.astimezone(course.zone),
            is_online=True,
            listed=frozenset(from_json(list[str], listed.get(assignment.id, "[]"))),
            outcomes={person: outcome for person, (_, outcome) in best.items()},
        )


def _added(course: Course) -> Iterable[TermQuiz]:
    for quiz in course.database.rows(select(added_quizzes)):
        rows = course.database.rows(select(added_outcomes).where(added_outcomes.c.quiz == quiz.id))
        yield TermQuiz(
            name=quiz.name,
            title=quiz.title,
            held=quiz.held.astimezone(course.zone),
            is_online=False,
            listed=frozenset(from_json(list[str], quiz.listed)),
            outcomes={row.person: from_json(Outcome, row.outcome) for row in rows},
        )


def add_quiz(course: Course, results: Path, name: str, held: datetime | None) -> list[Student]:
    """The students who are not in the course. A quiz that is added again keeps its date."""
    graded = read_outcomes(results)
    enrolled = students(course)
    addresses = Counter([same_id(person.student.email) for person in enrolled])
    known = {
        same_id(p.student.email): p for p in enrolled if addresses[same_id(p.student.email)] == 1
    }
    known = {alias: p for alias, p in known.items() if alias} | {
        same_id(p.student.id): p for p in enrolled
    }
    outcomes, strangers = {}, []
    for student, outcome in graded.outcomes:
        if person := known.get(same_id(student.id)) or known.get(same_id(student.email)):
            outcomes[person.id] = to_json(outcome)
        else:
            strangers.append(student)
    if not outcomes:
        raise InputError(f"{results}: none of its students is in this course, by id or by address.")
    with course.database.transaction(write=True) as connection:
        removing = delete(added_quizzes).where(added_quizzes.c.name == name)
        old = connection.execute(removing.returning(*added_quizzes.c["title", "held"])).first()
        if old and old.title != graded.title:
            raise InputError(f"The quiz '{name}' is \"{old.title}\". Give this one another --name.")
        check_name(name, names_in(course) + names_in(course, added_quizzes))
        adding = insert(added_quizzes).values(
            name=name,
            title=graded.title,
            held=held or (old.held if old else course.clock()),
            listed=to_json(graded.listed, tuple[str, ...]),
        )
        quiz = connection.scalar(adding.returning(added_quizzes.c.id))
        rows = [{"quiz": quiz, "person": person, "outcome": o} for person, o in outcomes.items()]
        connection.execute(insert(added_outcomes), rows)
    return strangers
