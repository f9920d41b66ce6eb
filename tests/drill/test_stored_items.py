"""A drill on items that were drawn in advance, as where no template can be compiled."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from question_bank import Request, generate
from question_bank.drill.bank_items import BankItems
from question_bank.drill.mock_exams import MockExams
from question_bank.drill.stored_items import StoredExam, StoredItems
from question_bank.drill.syllabus import Filters
from question_bank.model.codec import to_json
from question_bank.model.item import Item
from question_bank.web.app import create_app
from tests.drill.practice import EXAM, SHAPES, answer_rightly, pose

LIGHT_DRILL = """
import json, sys
from datetime import UTC, datetime

HEAVY = "pydantic pydantic_core yaml numpy scipy sympy pint matplotlib jinja2 click markdown_it"
sys.modules.update(dict.fromkeys(HEAVY.split()))  # To import any of these is now an error.

from question_bank.drill import export, progress, read_back, wording
from question_bank.drill.engine import Drill
from question_bank.drill.item_source import DrawnPaper
from question_bank.drill.mock_exams import MockExams
from question_bank.drill.sqlite.store import SqliteStore
from question_bank.drill.stored_items import StoredExam, StoredItems
from question_bank.drill.syllabus import Filters
from question_bank.model.codec import from_json
from question_bank.model.item import Item
from question_bank.model.listing import Listing

stored, answers = json.load(sys.stdin)
items = from_json(tuple[Item, ...], stored)
drill = Drill(
    learner="ann",
    source=StoredItems(
        [Listing.of(item) for item in items],
        lambda name: [item for item in items if item.full_template == name],
    ),
    store=SqliteStore(None),
    clock=lambda: datetime(2030, 3, 4, tzinfo=UTC),
    seed="1",
)
statuses = []
for item, texts in zip(items, answers):
    question = drill.ask(Filters(template=item.template))
    for part, text in zip(item.parts, texts):
        read_back.how_it_reads(part.key, text)
        question = drill.answer(question, part, text)
    statuses.append([verdict.status for verdict in question.verdicts.values()])
exams = MockExams(drill)
papers = lambda: [DrawnPaper(title="Mock", items=items)]
exams.hand_in(exams.start(StoredExam(id="mock", title="Mock", question_count=5, papers=papers)))
mistakes = [mistake.id for mistake in progress.progress_of(drill).open_mistakes]
print(json.dumps([statuses, mistakes, len(list(export.log_rows(drill.history)))]))
"""


def test_marking_and_drilling_load_no_heavy_library(bank):
    def drawn(name, **pins):
        return generate(bank.template(name), 1, Request(pins=pins))

    p_value, facts = drawn("overall-f-p-value"), drawn("adjusted-r2-facts")
    cases = [
        (drawn("adjusted-r2", R2="0.62", n="30", k="5"), ["0.559"], ["mistake"]),
        (drawn("adjusted-r2-formula"), ["1 - (1 - R2)(n - 1)/(n - k - 1)"], ["correct"]),
        (
            drawn("overall-f-decision", R2="0.2", n="40", k="2"),
            ["0.25", "do not reject"],
            ["mistake", "follow-through"],
        ),
        (p_value, ["0.987654"] * 2, ["incorrect"] * len(p_value.parts[:2])),
        (facts, [facts.parts[0].answer], ["correct"]),
    ]
    items, answers, expected = zip(*cases, strict=True)
    ran = subprocess.run(
        [sys.executable, "-c", LIGHT_DRILL],
        input=json.dumps([to_json(items, tuple[Item, ...]), answers]),
        capture_output=True,
        text=True,
        check=False,
    )
    assert ran.stderr == ""
    rows = 1 + sum(map(len, expected))
    assert json.loads(ran.stdout) == [[*expected], ["n-minus-k", "f-without-df"], rows]


@pytest.fixture(scope="module")
def source():
    forms = {"sail": ["choice"], "field": ["choice"], "gable": ["written"]}
    items = {
        f"shapes/{name}": [
            generate(SHAPES.template(name), f"{form} {number}", Request(form=form))
            for form in ["number", *forms.get(name, [])]
            for number in range(4)
        ]
        for name in SHAPES.paths
    }
    return StoredItems(BankItems(SHAPES, ("shapes",)).listings(), items.get)


def stored_exam():
    papers = [EXAM.paper("1"), EXAM.paper("2")]
    return StoredExam(id="shapes", title="Shapes", question_count=3, papers=lambda: papers)


@pytest.fixture
def drill(drill, source):
    return replace(drill, source=source)


def test_forms_and_tiers_rise_as_they_do_with_a_bank(drill):
    asked = [answer_rightly(drill, drill.ask(Filters(skill="area"))).item for _ in range(5)]
    assert [(item.tier, item.parts[0].key.type) for item in asked] == [
        ("easy", "choice"),
        ("easy", "number"),
        ("medium", "number"),
        ("hard", "number"),
        ("exam", "number"),
    ]


def test_a_mistake_comes_back_in_another_template(drill):
    question = pose(drill)
    drill.answer(question, question.open_part, "260")
    answer_rightly(drill, drill.ask())
    hunt = drill.ask()
    assert (hunt.hunts, hunt.item.template) == ("shapes/no-half", "field")


def test_no_variant_returns_until_all_have_been_asked_and_then_the_oldest_does(drill):
    typed = Filters(template="sail", form="typed")
    seeds = [drill.ask(typed).item.seed for _ in range(8)]
    assert sorted(seeds[:4]) == [f"number {number}" for number in range(4)]
    assert seeds[4:] == seeds[:4]


def test_stored_papers_are_given_out_in_turn(drill):
    exams, exam, seeds = MockExams(drill), stored_exam(), []
    for _ in range(3):
        mock = exams.start(exam)
        exams.hand_in(mock)
        seeds.append(drill.history.questions_in(mock.id)[0].item.seed)
    assert seeds == ["1/1", "2/1", "1/1"]


def test_the_pages_need_no_bank(drill):
    exam = stored_exam()
    client = create_app(drill, [exam]).test_client()
    MockExams(drill).start(exam)
    for address, words in [
        ("/bank", "A sail"),
        ("/bank/sail", "Find its area"),
        ("/practise", "New skill"),
        ("/progress", "Area"),
        ("/mock", "3 questions"),
        ("/mock/1", "base 20 and height 13"),
    ]:
        assert words in client.get(address, follow_redirects=True).text
