"""Who is in a course, and in which role."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from sqlalchemy import insert, select, update

from question_bank.course.course import Course
from question_bank.course.tables import people
from question_bank.errors import InputError
from question_bank.model.codec import from_json, to_json
from question_bank.quiz.roster import Student, same_id

Role = Literal["student", "marker", "instructor"]
ROLES: tuple[Role, ...] = get_args(Role)
MAX_PEOPLE = 20_000
MAX_TEXT = 300


@dataclass(frozen=True, slots=True, kw_only=True)
class Person:
    id: int
    #: Their own id, name and address, as a roster gives them.
    student: Student
    role: Role
    #: Someone who has left cannot sign in, and their marks are kept.
    is_active: bool
    link_hash: str | None
    has_entered: bool

    @property
    def name(self) -> str:
        return self.student.name or self.student.id


#: What a query must select for `person_in`.
PERSON_COLUMNS = (people.c.id.label("person_id"), *people.c[1:])


def person_in(row: Any) -> Person:
    return Person(
        id=row.person_id,
        student=from_json(Student, row.student),
        role=row.role,
        is_active=row.is_active,
        link_hash=row.link_hash,
        has_entered=row.has_entered,
    )


def find_people(course: Course, *conditions: Any) -> list[Person]:
    """In the order in which they joined."""
    query = select(*PERSON_COLUMNS).where(*conditions).order_by(people.c.id)
    return [person_in(row) for row in course.database.rows(query)]


def find_person(course: Course, number: int) -> Person | None:
    return next(iter(find_people(course, people.c.id == number)), None)


def person_called(course: Course, typed_id: str) -> Person:
    for person in find_people(course, people.c.same_id == same_id(typed_id)):
        return person
    raise InputError(f"Nobody in this course has the id '{typed_id:.60}'.")


def students(course: Course) -> list[Person]:
    """Those who have left too."""
    return find_people(course, people.c.role == "student")


def enrol(course: Course, listed: Sequence[Student], role: Role) -> list[Person]:
    """The newcomers. Anyone who is there already gets the new details, and rejoins if they left."""
    with course.database.transaction(write=True) as connection:
        known = {same_id(person.student.id): person for person in find_people(course)}
        if len(known.keys() | {same_id(student.id) for student in listed}) > MAX_PEOPLE:
            raise InputError(f"A course may have at most {MAX_PEOPLE:,} people.")
        for student in listed:
            _check(student)
            if person := known.get(same_id(student.id)):
                _update(course, person, student, role)
            else:
                row = {"same_id": same_id(student.id), "student": to_json(student), "role": role}
                connection.execute(insert(people), row | {"is_active": True, "has_entered": False})
        return [p for p in find_people(course) if same_id(p.student.id) not in known]


def _check(student: Student) -> None:
    if not same_id(student.id):
        raise InputError("Give an id, such as a student number or a user name.")
    if max(map(len, (student.id, student.name, student.email))) > MAX_TEXT:
        raise InputError(
            f"{student.id:.40}: an id, name or address has at most {MAX_TEXT} characters."
        )


def _update(course: Course, person: Person, listed: Student, role: Role) -> None:
    if person.role != role:
        raise InputError(f"{person.student} is in the course already, with the role {person.role}.")
    old = person.student
    new = replace(
        old,
        name=listed.name or old.name,
        email=listed.email or old.email,
        system_ids=listed.system_ids or old.system_ids,
    )
    change(course, person, student=to_json(new), is_active=True)


def change(course: Course, person: Person, **values: object) -> None:
    course.database.write(update(people).where(people.c.id == person.id).values(values))


def lock(course: Course, person: int) -> None:
    """Until the transaction ends, nobody else can lock this person."""
    course.database.rows(
        select(people.c.id).where(people.c.id == person).with_for_update(key_share=True)
    )
