"""Units and money. Every expected value is worked by hand from the unit's definition."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.key import Mistake, NumberKey
from grader.marking import mark
from grader.reading.number import read_number
from grader.reading.spelling import UnreadableError
from grader.units.asked import UnitError, asked_unit

CART = "A cart of mass 0.31 kg accelerates at 1.7 m/s². What is the net force?"
LOAN = "You borrow $16,500 for 5 years at 6%, compounded monthly. Find the monthly payment."
PROFIT = "A firm with 40 workers sells 3 million units. What is its annual profit?"


def key_of(answer, unit, exact=None, **more):
    decimals = len(answer.partition(".")[2])
    return NumberKey(
        part="a",
        marks=1,
        value=Fraction(exact or answer),
        decimals=decimals,
        tolerance=Fraction(1, 10**decimals) if decimals else Fraction(0),
        method=exact or answer,
        unit=unit,
        **more,
    )


FORCE = key_of("0.527", "N")
MONEY = key_of("4.63", "million dollars")
CASES = {
    (CART, "0.527", "N"): {
        "correct": "0.527|527 mN|0.527 kg m/s²|0.527 newtons|0.527N|0.527 n|0.000527 kN|0.527 J/m"
        "|0.527 kg·m·s⁻²|0.527 kgms^-2|0.527 kg/s^2 m|0.527 kilogram metres per second squared"
        r"|$0.527\,\text{N}$|F (N) = 0.527|F = ma = 0.31 kg × 1.7 m/s² = 0.527 N|0.527 N (527 mN)"
        "|310 × 1.7 = 527 mN|527 milli newtons|0.527 N on the cart|5.27 × 10⁻¹ N|0,527 N (3 s.f.)",
        "imprecise": "530 mN|0.12 lbf",
        "incorrect": "0.527 kg|0.527 (kg)|0.527 in kg|0.527 N m|0.527 m/s²|52.7%|$0.527|0.527 mN"
        "|527 MN|527 N|0.527 kN|0.527 (in kN)|(0.527) kg|0.31*1.7 kg|0.527 = 0.527 kg",
        "review": "527 mn|0.527 KG|0.527 blorps|0.527 cart|0.527, kg|kg 0.527|F in mN = 0.527"
        "|0.527 N or 0.527 kg|0.527 N or 0.527 kN|0.31 kg × 1.7 kg|0.527 N^5|0.527 N/cart"
        "|0.5 N 27 mN|0.527\ue000",
    },
    (PROFIT, "4.63", "million dollars"): {
        "correct": "4.63|$4.63m|4.63 million|$4,630,000|US$4.63 M|4630k|$4.63 million dollars"
        "|4.63 millions of dollars|USD 4.63 mn|$4.63 × 10^6|$0.00463bn|$4.63m a year|4 630 000 $",
        "imprecise": "$4,600,000",
        "incorrect": "4.63 dollars|$4.63|$4.63bn|$4.63k|4630000|4.63 kg|-$4.63m|4.63 years",
        "review": "4.63m|4.63M|€4.63m|4.63 million euros|$4.63m per month|($4.63m)|$4.63 euros"
        "|4.63 workers|4.63 million workers",
    },
    ("", "25.0", "°C"): {
        "correct": r"25 °C|25°|25 C|298.15 K|77 °F|77F|25 degrees|25ºC|25℃|$25^\circ C$",
        "imprecise": "298 K",
        "incorrect": "248.15 K|25 °F|25 rad",
        "review": "25 K",
    },
    ("", "12.5", "°C difference"): {"correct": "12.5 K|22.5 °F", "incorrect": "285.65 K"},
    ("", "90.0", "km/h"): {
        "correct": "25 m/s|90 kph|90 KM/H|90 km per hour|25 ms-1|90 kmh^-1|1500 m/min|55.92 mph",
        "incorrect": "90 km|90 m/s|90 km h",
    },
    ("", "5.20", "kJ/mol"): {
        "correct": "5200 J/mol|5.2 kJ mol⁻¹|5.2 J/mmol",
        "incorrect": "5.2 kJ",
    },
    ("", "4180.0", "J/(kg K)"): {"correct": "4.18 J/g°C|4.18 kJ/(kg·K)|1000*4.18 J/kg K"},
    ("", "1.50", "years"): {"correct": "18 months|1.5 yrs", "review": "547.5 days|1 year 6 months"},
    ("", "12.00", "dollars per hour"): {"correct": "$12|$12/h|$12 an hour|20 cents per minute"},
    ("", "5.0", "percent per year"): {"correct": "5%|5.0%|5% a year", "incorrect": "5% a month"},
    (LOAN, "318.99", "dollars"): {
        "correct": "$318.99 per month|318.99/month|$318.99/mo|318.99 a month|$318.99 monthly",
        "review": "$318.99 per year|$318.99 yearly|$318.99 p.a.|$318.99 a week|318.99 mo",
    },
    (LOAN.replace("the monthly payment", "the sum of the monthly payments"), "9.99", "dollars"): {
        "review": "$9.99 per month|$9.99 monthly"
    },
    ("It pays 42 for each of four years. Find the rate of return.", "17.1", "percent"): {
        "correct": "17.1% p.a.|17.1% annually|17.1% yearly|17.1% p.a. (1 d.p.)",
        "review": "17.1% monthly|17.1% semi-annually|17.1% compounded annually",
    },
    ("It grows 2% a month for three years. Find the rate of growth.", "17.1", "percent"): {
        "review": "17.1% p.a.|17.1% annually"
    },
    ("A rate of 6% is compounded monthly. Find the annual yield.", "6.17", "percent"): {
        "correct": "6.17% p.a.|6.17% a year",
        "review": "6.17% monthly|6.17% a month",
    },
    ("", "27.4", "mA"): {"correct": "27.4ma", "incorrect": "27.4 MA|27.4 mV", "review": "27.4 Ma"},
    ("", "8.45", "minutes"): {"review": "8.45m", "incorrect": "8.45 mm|8.45 kg|8.45 m²"},
    ("", "8.45", "L/min"): {"review": "8.45 L/m", "incorrect": "8.45 m|8.45 kg/m"},
    ("", "159.0", "g"): {"correct": "159 gm"},
    ("", "328.0", "ohms"): {"correct": "0.328 kohm", "incorrect": "328 kohms"},
    ("Find the pH of 0.018 M NaOH.", "12.26", ""): {
        "correct": "pH 12.26|12.26 pH|ph 12.26",
        "review": "pOH 12.26|12.26 mH|pH 12.26 or 1.74|pH above 12.26|12.26/pH|12.26 pH^2",
    },
    ("A solution has a pH of 1.74. Find the pOH.", "12.26", ""): {"review": "pH 12.26|12.26 pH"},
    ("Find the probability that at least 3 of the seeds sprout.", "0.6627", ""): {
        "correct": r"P(X ≥ 3) = 0.6627|P(X>=3)=0.6627|Pr(2 < X <= 11) is 0.6627|P(X \geq 3) = .6627"
        "|P(X ≥ 3) = 1 - P(X ≤ 2) = 1 - 0.3373 = 0.6627",
        "review": "P(X ≥ 3) ≥ 0.6627|P(X ≥ 3) >= 0.6627|P(X = 0.6627)|P(X ≥ 3) ≠ 0.6627"
        "|P(X ≥ 3) = 0.6627, P(X < 3) = 0.3373|0.6627 P(X ≥ 3)|1 - P(X ≥ 3) = 0.6627",
    },
    ("", "180.0", "degrees"): {"correct": "π rad|180°"},
    ("How much does it eat each day?", "5.0", "kg"): {"review": "5 kg per day"},
    ("It goes at 3 m/s. How far does it go?", "6.0", "m"): {"incorrect": "6 metres per second"},
    ("There are 4 teachers. How many others are there?", "2000", "students"): {
        "correct": "2000 students|2k students|2 thousand|students = 2000",
        "review": "2000 teachers|2000 kg|2m",
    },
}


@pytest.mark.parametrize(
    ("question", "answer", "unit", "text", "status"),
    [
        (*case, text, status)
        for case, typed in CASES.items()
        for status, texts in typed.items()
        for text in texts.split("|")
    ],
)
def test_verdicts(question, answer, unit, text, status):
    key = key_of(answer, unit, percent=unit == "percent")
    assert mark([key], [text], [question])[0].status == status


@pytest.mark.parametrize(
    ("key", "text", "words"),
    [
        (FORCE, "0.527 kg", "measures a mass, but the question asks for a force, in newtons"),
        (FORCE, "0.527 kg", "The answer is 0.527 N."),
        (FORCE, "0.527 mN", "The digits are right, but not in that unit: you gave 0.000527 N."),
        (FORCE, "527 N", "1,000 times too large"),
        (FORCE, "0.0527", "10 times too small"),
        (FORCE, "0.9 N", "No known mistake"),
        (MONEY, "4.63 dollars", "you gave 4.63 × 10⁻⁶ million dollars"),
        (MONEY, "4630000", "1,000,000 times too large"),
    ],
)
def test_feedback(key, text, words):
    assert words in mark([key], [text])[0].feedback


def test_a_percentage_key_of_format_1_takes_no_other_unit():
    key = key_of("5.2", "", percent=True)
    typed = [
        "5.2",
        "5.2%",
        "5.2 percentage points",
        "5.2% a year",
        "5.2 kg",
        "$5.2",
        "5.2% a month",
    ]
    marks = [
        mark([key], [text], ["It weighs 3 kg. Find its annual growth."])[0].marks for text in typed
    ]
    assert marks == [1, 1, 1, 1, 0, 0, 0]


def test_rounding_in_another_unit_is_judged_like_any_rounding():
    key = key_of("90.7", "km/h", exact="90.72")  # This is 25.2 m/s.
    assert [mark([key], [t])[0].marks for t in ("25.2 m/s", "25 m/s", "25.0 m/s")] == [1, 0.5, 0]
    wrong = Mistake(id="wrong", title="", value=Fraction("88.56"), why="")  # This is 24.6 m/s.
    rivalled = replace(key, mistakes=(wrong,))
    assert mark([rivalled], ["25 m/s"])[0].marks == 0
    assert mark([rivalled], ["24.6 m/s"])[0].mistakes == ("wrong",)


@pytest.mark.parametrize(
    ("question", "read", "unread"),
    [
        (CART, "5 N|5 newtons|5 kg m/s^2", "5 kg|5 m/s^2|5 kN|$5|5 (kg)|5 KG|5 g m/s^2"),
        ("It goes 250 km in 3 hours. Find its speed.", "5 km/h", "5 km|5 hours|5 m/s"),
        ("A circle's radius is 3 cm. What is its area?", "5 cm²", "5 cm|5 m²"),
        ("It goes 3 km and then 500 m. How far does it go?", "5", "5 km|5 m"),
        ("It weighs 3 kg. What is its mass in grams?", "5 g", "5 kg"),
        (r"It costs \$9 and lasts 2 years. What will it fetch?", "$5|5 dollars", "5 years|€5|$5m"),
        (r"It earns \$9 a year. How many years does it take?", "5 years", "$5|5 months"),
        ("What is the profit, in millions of dollars?", "$5m|5 million", "5 dollars|$5"),
        (r"Sales are \$9 million. What is the profit?", "$5m", "$5|5 dollars"),
        ("There are 3 students in a class. What is the mean?", "5 students|5 points", "$5|5 kg"),
    ],
)
def test_with_no_unit_asked_for_only_the_question_can_vouch_for_one(question, read, unread):
    for text in read.split("|"):
        assert [reading.value for reading in read_number(text, question)] == [5]
    for text in unread.split("|"):
        with pytest.raises(UnreadableError):
            read_number(text, question)


@pytest.mark.parametrize(
    ("written", "printed", "in_words"),
    [
        ("N", "2 N", "newtons"),
        ("m/s^2", "2 m/s²", "m/s²"),
        ("% per year", "2 percent per year", "percent per year"),
        ("N*m", "2 N·m", "N·m"),
        ("degC", "2 °C", "degrees Celsius"),
        ("$m", "2 million dollars", "millions of dollars"),
        ("thousands of €", "2 thousand euros", "thousands of euros"),
        ("dollars per share", "2 dollars per share", "dollars per share"),
        ("number of degrees of freedom", "2 degrees of freedom", "degrees of freedom"),
    ],
)
def test_how_a_unit_is_printed(written, printed, in_words):
    unit = asked_unit(written)
    assert (unit.after("2"), unit.in_words) == (printed, in_words)


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        ("newtns", "Did you mean newtons"),
        ("Kg", "Did you mean kg"),
        ("pounds", "pounds sterling"),
        *[(text, "not a unit") for text in ("kg of water", "Sv", "N/", "m^7", "<b>", "", "*a*")],
        ("m " * 40, "60 characters"),
    ],
)
def test_a_unit_that_is_neither_known_nor_a_noun_is_refused(written, advice):
    with pytest.raises(UnitError, match=advice):
        asked_unit(written)


PIECES = [
    *"0123456789.,-*/^()%=$€° ",
    "0.527",
    "kg",
    "m",
    "N",
    "K",
    "per ",
    "of ",
    "million",
    "in ",
]


@given(
    text=st.lists(st.sampled_from(PIECES), max_size=14).map("".join),
    unit=st.sampled_from(["", "N", "°C", "million dollars", "students", "percent per year"]),
)
def test_any_text_gives_a_verdict(text, unit):
    assert 0 <= mark([key_of("0.527", unit)], [text], [CART])[0].marks <= 1


def test_a_comma_cannot_turn_a_mistake_of_scale_into_the_key():
    joules = Mistake(id="joules", title="", value=Fraction(1903), why="")
    key = key_of("1.903", "kJ", mistakes=(joules,))
    statuses = [mark([key], [text])[0].status for text in ("1,903", "1,903 J", "1.903", "1903")]
    assert statuses == ["review", "correct", "correct", "mistake"]
