"""Planning a quiz and drawing its versions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from question_bank.authoring.template import Template
from question_bank.errors import InputError
from question_bank.generation.generate import generate, generate_each
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream
from question_bank.model.item import Item, columns
from question_bank.quiz.codes import new_code
from question_bank.quiz.quiz import Plan, Question, Quiz, Version, packer_for
from question_bank.quiz.repeats import Barred, without_repeats
from question_bank.quiz.room import Room
from question_bank.quiz.roster import Student
from question_bank.watcher import Watcher

MAX_VERSIONS = 50_000
#: This many unpacked parts take about 150 MB of memory.
_PARTS_KEPT_UNPACKED = 20_000


def plan_questions(
    chosen: list[tuple[Template, Request]], rooms: list[Room], seed: str
) -> tuple[Question, ...]:
    questions = []
    for number, ((template, request), room) in enumerate(zip(chosen, rooms, strict=True), 1):
        parts = generate(template, seed, request).parts
        marks = {name: p.key.marks for name, p in zip(columns(number, parts), parts, strict=True)}
        questions.append(
            Question(
                number=number,
                template=template.id,
                title=template.title,
                request=request,
                marks=marks,
                room=room,
            )
        )
    return tuple(questions)


def with_versions(
    quiz: Quiz,
    templates: Sequence[Template],
    students: Sequence[Student | None],
    watcher: Watcher,
    is_barred: Barred | None = None,
) -> Quiz:
    """The quiz with a further version for each student, or for each None an unnamed one."""
    if not students:
        return quiz
    if len(quiz.versions) + len(students) > MAX_VERSIONS:
        raise InputError(f"A quiz may have at most {MAX_VERSIONS:,} versions.")
    plan, versions = quiz.plan, dict(quiz.by_code)
    # Codes depend on these too, so two quizzes with one seed cannot grade each other's sheets.
    identity = [plan.title, *[question.template for question in plan.questions]]
    # A student's version rests on their id alone, not on their place in the roster.
    owners = [
        f"student {student.id}" if student else f"version {number}"
        for number, student in enumerate(students, len(versions) + 1)
    ]
    drawn = zip(students, owners, _items_for(owners, plan, templates), strict=True)
    asked = list(zip(templates, [question.request for question in plan.questions], strict=True))
    packer = None
    for student, owner, first_draw in watcher.each(drawn, len(students), "Drawing versions"):
        stream = Stream(plan.seed, owner, "code", *identity)
        while (code := new_code(stream)) in versions:
            pass
        items, repeat = without_repeats(first_draw, asked, is_barred)
        # A new blueprint with too few variants is refused. A quiz already sat must take latecomers.
        if repeat is not None:
            watcher.note(
                f"Version {code} repeats a question, because {items[repeat].template} has too few "
                "different variants."
            )
        for item, question in zip(items, plan.questions, strict=True):
            if [part.key.marks for part in item.parts] != list(question.marks.values()):
                raise InputError(f"{item.template} no longer has the parts and marks of this quiz.")
            for note in item.notes:
                watcher.note(note)
        versions[code] = Version.of(code, student, items)
        if len(versions) * len(plan.columns) > _PARTS_KEPT_UNPACKED:
            packer = packer or packer_for([*versions.values()])
            versions[code] = replace(versions[code], content=packer.pack(items))
    return Quiz(plan, tuple(versions.values()))


def _items_for(
    owners: list[str], plan: Plan, templates: Sequence[Template]
) -> Iterator[tuple[Item, ...]]:
    def column(template: Template, question: Question) -> Iterator[Item]:
        seeds = (f"{plan.seed}/{owner}/{question.number}" for owner in owners)
        return generate_each(template, seeds, question.request)

    return zip(*map(column, templates, plan.questions), strict=True)
