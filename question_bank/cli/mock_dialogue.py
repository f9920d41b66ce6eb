"""A mock exam in a terminal."""

import math

import click

from question_bank.cli.dialogue import HINT, SKIP, Dialogue
from question_bank.drill.engine import AskAgainError
from question_bank.drill.mock_exams import MockExams
from question_bank.drill.records import AskedQuestion, Sitting
from question_bank.drill.sittings import Edit, final_verdict
from question_bank.drill.wording import counted
from question_bank.model.item import Part
from question_bank.rendering.solution import marks_text
from question_bank.rendering.terminal import printable


def sit(dialogue: Dialogue, mock: Sitting) -> None:
    exams = MockExams(dialogue.drill)
    dialogue.heading(f"{mock.terms.title} · {marks_text(mock.terms.marks)}")
    rules = "Marks and feedback come at the end. Type `skip` to leave a part out."
    dialogue.say(f"{mock.terms.instructions}\n\n{rules}")
    for title, latex in mock.terms.formula_sheet:
        dialogue.say(f"{title}\n\n$${latex}$$")
    try:
        _ask_paper(dialogue, exams, mock)
    except (EOFError, KeyboardInterrupt):
        if exams.seconds_left(mock):
            dialogue.say(
                f"Your answers are stored, and the clock is running: {_time_left(exams, mock)}. "
                "Give the same command to carry on."
            )
            return
    exams.hand_in(mock)
    _report(dialogue, mock)


def _time_left(exams: MockExams, mock: Sitting) -> str:
    return f"{counted(math.ceil(exams.seconds_left(mock) / 60), 'minute')} left"


def _ask_paper(dialogue: Dialogue, exams: MockExams, mock: Sitting) -> None:
    questions = dialogue.drill.history.questions_in(mock.id)
    for number, question in enumerate(questions, 1):
        parts = [part for part in question.item.parts if part.id not in question.answers]
        if parts:
            dialogue.heading(f"Question {number} of {len(questions)} · {_time_left(exams, mock)}")
            dialogue.show_item(question.item)
        for part in parts:
            dialogue.show_part(question.item, part)
            if not _take_answer(dialogue, exams, mock, question, part):
                dialogue.say("Time is up, so that answer does not count.")
                return


def _take_answer(
    dialogue: Dialogue, exams: MockExams, mock: Sitting, question: AskedQuestion, part: Part
) -> bool:
    while True:
        text = dialogue.read("> ")
        try:
            if text.lower() in SKIP:
                text = ""
            elif text.lower() in HINT:
                raise AskAgainError("A mock exam has no hints.")
            elif doubt := exams.doubt(question, part, text):
                raise AskAgainError(doubt)
            return exams.save(mock, [Edit(question.id, part.id, text)])
        except AskAgainError as error:
            click.echo(f"\n{printable(str(error))} Try again.")


def _report(dialogue: Dialogue, mock: Sitting) -> None:
    history = dialogue.drill.history
    can_ask = True
    for number, asked in enumerate(history.questions_in(mock.id), 1):
        question = asked
        dialogue.heading(f"Question {number} · {question.item.title}")
        dialogue.say_about(question.item, question.item.text)
        for part in question.item.parts:
            dialogue.show_part(question.item, part)
            if part.id in question.answers:
                click.echo(f"\nYour answer: {printable(question.answers[part.id])}")
            if question.awaits_self_marking(part) and can_ask:
                try:
                    question = dialogue.self_mark(question, part)
                except (EOFError, KeyboardInterrupt):
                    can_ask = False
            if question.awaits_self_marking(part):
                dialogue.say("Not marked yet. You can mark it under *Mock exam* in `qbank serve`.")
            else:
                dialogue.show_verdict(question, part, final_verdict(question, part))
    marks = sum([question.marks for question in history.questions_in(mock.id)])
    dialogue.heading("Result")
    dialogue.say(f"{marks:g} of {marks_text(mock.terms.marks)} ({marks / mock.terms.marks:.0%}).")
