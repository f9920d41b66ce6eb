"""The codec. Expected JSON is written by hand, or was written by the release of format 1."""

import json
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from fractions import Fraction
from pathlib import Path
from typing import Literal

import pytest

from grader.key import NumberKey
from question_bank.model.codec import DamagedError, from_data, from_json, to_json
from question_bank.model.item import Item

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "quiz-format-1" / "key.json"


@dataclass(frozen=True, kw_only=True)
class Square:
    type: Literal["square"] = "square"
    side: Fraction


@dataclass(frozen=True, kw_only=True)
class Round:
    type: Literal["circle", "ring"] = "circle"
    side: Fraction


@dataclass(frozen=True, kw_only=True)
class Drawing:
    shapes: tuple[Square | Round, ...] = ()
    seed: int | str = 0
    scale: float = 1.0
    is_flat: bool = True
    limits: tuple[Fraction | None, Fraction | None] = (None, None)
    sizes: dict[str, Fraction | tuple[Fraction, ...]] = field(default_factory=dict)
    visits: dict[date, int] = field(default_factory=dict)
    made: datetime | None = None
    picture: bytes = b""
    inset: "Drawing | None" = None


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (Drawing(), "{}"),
        (Drawing(seed=7, scale=0.5, is_flat=False), '{"seed":7,"scale":0.5,"is_flat":false}'),
        (Drawing(seed="7"), '{"seed":"7"}'),
        (Drawing(seed="Zoë"), '{"seed":"Zoë"}'),
        (Drawing(limits=(Fraction(-1, 3), None)), '{"limits":["-1/3",null]}'),
        (Drawing(sizes={"a": Fraction(2), "b": (Fraction(2),)}), '{"sizes":{"a":"2","b":["2"]}}'),
        (Drawing(visits={date(2027, 5, 14): 2}), '{"visits":{"2027-05-14":2}}'),
        (Drawing(made=datetime(2027, 5, 14, tzinfo=UTC)), '{"made":"2027-05-14T00:00:00+00:00"}'),
        (Drawing(picture=b"\x89PNG"), '{"picture":"iVBORw=="}'),
        (Drawing(inset=Drawing(inset=Drawing())), '{"inset":{"inset":{}}}'),
        (
            Drawing(shapes=(Round(side=Fraction(1)), Square(side=Fraction(1)))),
            '{"shapes":[{"type":"circle","side":"1"},{"type":"square","side":"1"}]}',
        ),
        (
            Drawing(shapes=(Round(type="ring", side=Fraction(1)),)),
            '{"shapes":[{"type":"ring","side":"1"}]}',
        ),
    ],
)
def test_what_is_written_and_read(value, text):
    assert to_json(value) == text
    assert from_json(Drawing, text) == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"seed":', "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        pytest.param("[" * 100_000, "not JSON", id="deep"),
        ("[]", "expected an object"),
        ('{"sead":1}', "no field 'sead'"),
        ('{"seed":true}', "seed: expected"),
        ('{"scale":"1"}', "scale: expected a number"),
        ('{"scale":NaN}', "scale: expected a number"),
        ('{"is_flat":1}', "is_flat: expected true or false"),
        ('{"limits":["1"]}', "limits: expected a list of 2"),
        ('{"limits":["1/0",null]}', "limits: "),
        ('{"limits":["1e999999999",null]}', "limits: "),
        ('{"visits":{"May":1}}', "visits: "),
        ('{"picture":"?"}', "picture: "),
        ('{"shapes":"ab"}', "shapes: expected a list"),
        ('{"shapes":[{"type":"star"}]}', "found 'star'"),
        ('{"shapes":[{"type":[]}]}', "shapes: "),
        ('{"shapes":[{"type":"ring"}]}', "side"),
        ('{"inset":{"shapes":[{"type":"ring","side":0.5}]}}', "inset: shapes: side: expected a"),
    ],
)
def test_damaged_data_is_refused_with_its_place(text, message):
    with pytest.raises(DamagedError, match=message):
        from_json(Drawing, text)


def test_items_of_every_kind_survive_being_stored_again():
    stored = json.loads(FORMAT_1.read_bytes())["versions"][0]["items"]
    items = from_data(tuple[Item, ...], stored)
    assert items[0].parts[0].key.value == 1 - Fraction("0.38") * 29 / 24
    kinds = {part.key.type for item in items for part in item.parts}
    assert kinds == {"number", "choice", "select", "formula", "written"}
    assert tuple([from_json(Item, to_json(item)) for item in items]) == items


def test_the_defaults_that_decide_marks_never_change():
    """Stored keys leave these out, so a new default would change the marks of old quizzes."""
    mistake = {"id": "m", "title": "M", "value": "2", "why": ""}
    stored = {"part": "a", "marks": 1, "value": "1", "decimals": 2, "tolerance": "1/100"}
    key = from_data(NumberKey, stored | {"method": "1", "mistakes": [mistake]})
    assert (key.imprecise_credit, key.follows_any, key.mistakes[0].credit) == (0.5, True, 0)
    assert (key.domain, key.possible, key.percent, key.unit) == ("1", (None, None), False, "")
