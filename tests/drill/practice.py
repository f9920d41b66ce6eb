"""A small bank about triangles, a clock that tests move, and simulated answers."""

from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from pathlib import Path

from grader.key import ChoiceKey, WrittenKey
from question_bank import Bank, Request, generate
from question_bank.drill.bank_items import BankItems, BlueprintExam
from question_bank.drill.engine import Drill
from question_bank.drill.sqlite.store import OWNER
from question_bank.quiz.blueprint import read_blueprint

FOLDER = Path(__file__).with_name("shapes")
SAVINGS = Path(__file__).with_name("savings")
SHAPES = Bank([FOLDER])
EXAM = BlueprintExam(read_blueprint("shapes", SHAPES), SHAPES)
SKILLS = {"area", "algebra", "angles", "sides", "perimeter"}
#: Its area is 130, and 260 without the half.
SAIL = {"b": "20", "h": "13"}


@dataclass
class Clock:
    now: datetime = datetime(2030, 3, 4, 20, tzinfo=timezone(timedelta(hours=-8)))

    def __call__(self):
        return self.now

    def advance(self, **time):
        self.now += timedelta(**time)


def drill_on(store, bank=SHAPES, learner=OWNER):
    return Drill(learner=learner, source=BankItems(bank), store=store, clock=Clock(), seed="test")


def pose(drill, name="sail", pins=SAIL, bank=SHAPES):
    """A question of the test's choosing."""
    item = generate(bank.template(name), 1, Request(pins=pins))
    return drill.history.add_question(item, "practice")


def answer_rightly(drill, question):
    for part in question.item.parts:
        question = drill.answer(question, part, part.answer)
        if isinstance(part.key, WrittenKey):
            question = drill.self_mark(question, part, [True] * len(part.key.scheme))
    return question


def answer_wrongly(drill, question):
    """The first wrong option, or where there are no options, no answer."""
    for part in question.item.parts:
        options = part.key.options if isinstance(part.key, ChoiceKey) else ()
        wrong = next((option.label for option in options if not option.correct), "")
        question = drill.answer(question, part, wrong)
    return question
