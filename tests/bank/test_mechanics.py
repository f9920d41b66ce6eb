"""The example bank in mechanics, whose units go through every stage. Keys are worked by hand."""

import json
import zipfile
from pathlib import Path

import pytest

from question_bank import Request, generate, load_bank

FOLDER = Path(__file__).parents[2] / "examples" / "mechanics"
TROLLEY = "grams=310 u=0.5 v=3.9 t=2"
RUNNER = "d=50 t=8 dd=0.5 dt=0.3"
RAMP = "angle=30 mu=0.2 L=1"


@pytest.fixture(scope="module")
def pinned():
    bank = load_bank(FOLDER)

    def item(name, values, **request):
        pins = dict(pair.split("=") for pair in values.split())
        return generate(bank.template(name), 1, Request(pins=pins, **request))

    return item


@pytest.mark.parametrize(
    ("name", "values", "keys"),
    [
        ("net-force", TROLLEY, ["0.527 N"]),  # 0.31 × 3.4 / 2
        ("kinetic-energy", "m=80 speed=27", ["2.25 kJ"]),  # 40 × 7.5²
        ("stopping-distance", "speed=72 t=0.8 a=5", ["56.0 m"]),  # 20 × 0.8 + 400 / 10
        ("attraction", "M=20 m=2.5 cm=40", ["2.09 × 10⁻⁸ N"]),  # 6.674e-11 × 50 / 0.16
        ("speed-bounds", RUNNER, ["[5.96, 6.56] m/s"]),  # 49.5 / 8.3, and 50.5 / 7.7
        ("ramp", RAMP, ["3.21 m/s²", "2.53 m/s"]),  # 9.81 × (0.5 - 0.1732), and √6.412
    ],
)
def test_keys(pinned, name, values, keys):
    item = pinned(name, values)
    assert [part.key.stated for part in item.parts] == keys
    assert {verdict.status for verdict in item.mark(*keys)} == {"correct"}


def test_a_converted_answer_is_carried_in_the_asked_unit(pinned):
    # With no friction a is 4.905 m/s², and then v is √9.81 = 3.132 m/s, or 11.28 km/h.
    first, second = pinned("ramp", RAMP).mark("490.5 cm/s²", "11.28 km/h")
    assert (first.mistakes, first.read_as) == (("no-friction",), "4.905 m/s²")
    assert (second.status, second.marks) == ("follow-through", 1)


def test_both_ends_of_an_interval_are_converted(pinned):
    typed = ["21.47 to 23.61 km/h", "[596, 656] cm/s", "5.96 to 6.56 km/h", "[5.96, 6.56] m"]
    assert [pinned("speed-bounds", RUNNER).mark(text)[0].marks for text in typed] == [1, 1, 0, 0]


def test_options_show_the_unit_and_may_be_chosen_by_value(pinned):
    item = pinned("net-force", TROLLEY, form="choice")
    assert all(option.text.endswith(" N") for option in item.parts[0].key.options)
    assert [item.mark(text)[0].marks for text in ("0.527 N", "0.527", "0.527 kg")] == [1, 1, 0]


def test_the_bank_passes_its_check(qbank):
    qbank("check", *sorted(FOLDER.glob("*/*.yaml")), "--draws", 20)


def test_json_gives_the_number_and_the_unit_apart(qbank):
    pins = [word for pin in TROLLEY.split() for word in ("--set", pin)]
    (part,) = json.loads(qbank("show", "net-force", "--bank", FOLDER, "--json", *pins).stdout)[
        "parts"
    ]
    assert (part["answer"], part["unit"]) == ("0.527", "N")
    assert part["text"] == "Give your answer in newtons, to 3 significant figures."


@pytest.fixture
def quiz(qbank, write):
    write(
        "force.yaml", "title: F\nquestion: It is 2 m long. Find the force.\nanswer: 0.527\nunit: N"
    )
    write("quiz.yaml", "title: Q\nquestions: [force.yaml]")
    formats = ["--format", "html", "--format", "moodle", "--format", "canvas"]
    qbank("quiz", "quiz.yaml", "--versions", 1, "--out", "quiz", *formats)
    return Path("quiz")


def test_papers_show_the_unit_and_exports_ask_for_a_bare_number(quiz):
    (paper,) = (quiz / "papers").glob("*.html")
    assert "</span> N</p>" in paper.read_text("utf-8")
    (moodle,), (canvas,) = (quiz / "lms").glob("*.xml"), (quiz / "lms").glob("*.zip")
    with zipfile.ZipFile(canvas) as archive:
        packed = b"".join(map(archive.read, archive.namelist())).decode()
    for text in (moodle.read_text("utf-8"), packed):
        assert "in newtons, to 3 decimal places. Type the number alone" in text


def graded(qbank, write, rows_of, quiz, *answers):
    (code,) = [row["version"] for row in rows_of(quiz / "answers.csv")]
    rows = [f"s{number},{code},{answer}" for number, answer in enumerate(answers)]
    sheet = write("typed.csv", "\n".join(["student,version,q1", *rows]))
    records = qbank("grade", quiz, sheet, "--json").records
    return [record["answers"]["q1"]["marks"] for record in records]


def test_an_accepted_answer_may_have_a_unit(qbank, write, rows_of, quiz):
    write("quiz/amendments.yaml", "accept: [{question: q1, answer: 600 mN}]")
    typed = ["527 mN", "0.600", "0.6 N", "0.6 kg", "600", "527 mn"]
    assert graded(qbank, write, rows_of, quiz, *typed) == [1, 1, 1, 0, 0, 0]
    assert [row["expected"] for row in rows_of(quiz / "review.csv")] == ["0.527 N"]


def test_a_corrected_template_keeps_the_printed_unit(qbank, write, quiz):
    write("new.yaml", "title: F\nquestion: It is 2 m long. Find the force.\nanswer: 527\nunit: mN")
    write("quiz/amendments.yaml", "rekey: {q1: ../new.yaml}")
    assert "with the unit N" in qbank("grade", quiz, quiz / "answers.csv", status=2).stderr
