"""Which of a bank's subjects a drill asks, and which blueprints it offers as mock exams."""

from collections.abc import Sequence
from pathlib import Path

from question_bank.authoring.bank import Bank
from question_bank.authoring.subjects import Subject
from question_bank.drill.bank_items import BankItems, BlueprintExam
from question_bank.drill.engine import EVERYTHING
from question_bank.drill.syllabus import Filters, Syllabus
from question_bank.errors import InputError
from question_bank.quiz.blueprint import read_blueprint


def exams_offered(
    bank: Bank, subjects: Sequence[Subject], mocks: Sequence[str]
) -> list[BlueprintExam]:
    """Those that are named, then the blueprints of those subjects."""
    offered = [path for subject in subjects for path in subject.paths("quizzes").values()]
    names: list[str | Path] = [*mocks, *offered]
    exams = [BlueprintExam(read_blueprint(name, bank), bank) for name in names]
    return list({exam.id: exam for exam in exams}.values())


def items_wanted(bank: Bank, subjects: tuple[str, ...], filters: Filters = EVERYTHING) -> BankItems:
    """The subjects that are named, or else the user's own banks, or else all there are."""
    if subjects:
        return BankItems(bank, tuple([bank.subject(name).id for name in subjects]))
    own = own_banks(bank)
    if filters.template or filters.skill or filters.outcome:
        try:
            _ = Syllabus(own.listings(), filters).listings
        except InputError:  # What is asked for by name may be built in.
            return BankItems(bank)
    return own


def own_banks(bank: Bank) -> BankItems:
    own = [s.id for s in bank.subjects if s.role != "built-in" and s.paths("questions")]
    return BankItems(bank, tuple(own))
