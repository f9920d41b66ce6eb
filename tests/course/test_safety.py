"""Roles, links, limits, and people's data."""

import io
import json
import re

import pytest
from sqlalchemy import select

from question_bank.course import tables
from question_bank.course.people import person_called
from question_bank.course.web import access
from question_bank.course.web.app import create_app
from question_bank.web.guard import MAX_REQUEST_BYTES
from tests.course.classroom import RIGHT, Visitor, hidden_fields, text_of

MARKUP = "<b id=typed>{{ 7 * 7 }}"
#: The first word of each address that a role may use. It is kept apart from the product's own list.
DRILL = {"practise", "mock", "progress", "bank"}
OPEN_TO = {
    "stranger": {"", "enter", "leave", "static"},
    "student": {"", "enter", "leave", "static", "quizzes", "papers", *DRILL},
    "marker": {"", "enter", "leave", "static", "marking", *DRILL},
}


def everything_stored(course):
    return {
        table.name: course.database.rows(select(table)) for table in tables.metadata.sorted_tables
    }


def every_route(app, paper):
    values = {"name": "week1", "number": paper, "column": "q3c", "part_id": "a"}
    addresses = app.url_map.bind("localhost")
    for rule in app.url_map.iter_rules():
        for method in rule.methods & {"GET", "POST"}:
            given = {name: values[name] for name in rule.arguments}
            yield method, addresses.build(rule.endpoint, given, method=method)


@pytest.mark.parametrize("role", OPEN_TO)
def test_every_route_checks_the_role(room, course, role):
    room.assign()
    paper = int(room.ann.sit(RIGHT | {"3-c": "Mine."}).split("/")[-1])
    visitor = {"stranger": Visitor(room.app), "student": room.bo, "marker": room.max}[role]
    shut = [
        route
        for route in every_route(room.app, paper)
        if route[1].split("/")[1] not in OPEN_TO[role]
    ]
    before = everything_stored(course)
    for method, address in shut:
        reply = visitor.get(address) if method == "GET" else visitor.post(address)
        assert reply.status_code == 403, (method, address)
    assert everything_stored(course) == before
    assert len(shut) > 25


@pytest.mark.parametrize("who", ["bo", "instructor"])
def test_every_route_of_a_paper_checks_its_owner(room, course, who):
    room.assign()
    paper, other = int(room.ann.start().split("/")[-1]), getattr(room, who)
    routes = [route for route in every_route(room.app, paper) if route[1].startswith("/papers")]
    before = everything_stored(course)
    for method, address in routes:
        fields = {"answer-1-a": "1", "finish": "now"}
        reply = other.get(address) if method == "GET" else other.post(address, **fields)
        assert reply.status_code == 404, (method, address)
    assert (len(routes), everything_stored(course)) == (4, before)


def test_every_form_needs_its_own_sessions_token(room, course):
    room.assign()
    posts = [address for method, address in every_route(room.app, 1) if method == "POST"]
    tokens, before = ["", room.ann.token], (room.instructor, everything_stored(course))[1]
    for address in posts:
        for token in tokens:
            assert "out of date" in room.instructor.post(address, token=token).text, address
    assert everything_stored(course) == before


def test_a_link_is_long_stored_hashed_and_outside_the_address(room, course):
    address, _, secret = room.link("ann").partition("#")
    assert (address, len(secret)) == ("http://127.0.0.1:8766/enter", 43)
    assert secret not in repr(everything_stored(course))
    for _ in range(2):
        assert "Ann" in Visitor(room.app, room.link("ann")).read("/")


def test_a_replaced_link_ends_its_sessions_and_links_csv_follows(room, course, rows_of):
    old, session = room.link("ann"), room.ann
    page = room.instructor.post("/people/2/link", how="show", replace="").text
    (new,) = re.findall(r"http://\S+/enter#[\w-]+", page)
    assert session.get("/quizzes").status_code == 403
    assert Visitor(room.app).post("/enter", link=old).status_code == 403
    assert "Ann" in Visitor(room.app, new).read("/")
    assert rows_of(course.folder / "links.csv")[1]["link"] == new
    assert (course.folder / "links.csv").stat().st_mode & 0o077 == 0


def test_links_csv_is_not_written_again_once_it_is_deleted(room, course):
    instructor = room.instructor
    (course.folder / "links.csv").unlink()
    assert instructor.post("/people/1/link", how="slips").text.count("<svg") == 1
    assert instructor.get("/people").status_code == 200
    assert not (course.folder / "links.csv").exists()


def test_a_second_server_honours_the_firsts_sessions(room, course):
    room.assign()
    paper = room.ann.start()
    room.ann.client.application = create_app(course)
    assert room.ann.save(paper, RIGHT)["saved"]


def test_limits_are_for_each_person_and_never_shut_out_a_right_link(room, monkeypatch):
    monkeypatch.setattr(access, "REQUESTS_A_MINUTE", 5)
    monkeypatch.setattr(access, "WRONG_LINKS_A_MINUTE", 2)
    stranger = Visitor(room.app)
    assert [stranger.post("/enter", link="x").status_code for _ in range(3)] == [403, 403, 429]
    assert [room.ann.get("/quizzes").status_code for _ in range(5)] == [200] * 4 + [429]
    assert room.bo.get("/quizzes").status_code == 200
    room.clock.advance(minutes=1)
    assert room.ann.get("/quizzes").status_code == 200


def test_too_much_or_odd_text_is_refused_or_kept_as_text(room):
    room.assign()
    paper = room.ann.start()
    for size, status in [(5001, 400), (MAX_REQUEST_BYTES, 413)]:
        assert room.ann.post(f"{paper}/answer", **{"answer-3-c": "x" * size}).status_code == status
    assert (
        room.ann.save(paper, {"3-c": "a\0b", "9-a": "1"})["answers"]["answer-3-c"]["text"] == "ab"
    )
    assert room.ann.get("/practise?form=%00").status_code == 200
    for address in ("/practise/99999999999", "/mock/99999999999", "/papers/99999999999"):
        assert room.ann.get(address).status_code == 404


def test_what_people_type_stays_text(room):
    room.assign(feedback="at-once")
    person = room.instructor.post("/people", student="di", name=MARKUP, role="student").request.path
    paper = room.di.sit({"1-a": MARKUP, "3-c": MARKUP})
    marking = room.max.get("/marking/week1/q3c")
    room.max.post(marking.request.path, **hidden_fields(marking), marks="1", comment=MARKUP)
    pages = [marking, room.di.get(paper), room.instructor.post(f"{person}/link", how="slips")]
    addresses = ["/teach/week1", f"/teach/week1{paper}", "/term", "/people", person]
    for page in [*pages, *map(room.instructor.get, addresses)]:
        assert "<b id=typed>" not in page.text
        assert "&lt;b id=typed&gt;{{ 7 * 7 }}" in page.text


def test_a_newer_roster_adds_students_and_removes_none_unasked(room, course):
    def upload(**fields):
        roster = (io.BytesIO("Class list\nStudent;Name\nANN;Änn\ndi;Di".encode()), "list.csv")
        return text_of(room.instructor.post("/people/roster", roster=roster, **fields))

    assert "1 student joined. These are not on it, and stay in the course: bo, cy." in upload()
    assert (person_called(course, "ann").name, person_called(course, "bo").is_active) == (
        "Änn",
        True,
    )
    upload(**{"others-leave": ""})
    assert [person_called(course, who).is_active for who in ("bo", "di", "max")] == [
        False,
        True,
        True,
    ]


def test_a_students_data_is_exported_and_then_wholly_erased(room, course):
    room.assign(feedback="at-once")
    room.instructor.post("/teach/week1/extend", student="cy", minutes=9)
    room.ann.sit(RIGHT)
    room.cy.sit({"1-a": "260", "3-c": "A private thought."})
    room.cy.get("/progress")
    marking = room.max.get("/marking/week1/q3c")
    room.max.post(
        marking.request.path, **hidden_fields(marking), marks="1", comment="A private note."
    )
    data = json.loads(room.instructor.get("/people/4/data.json").text)
    answer = data["papers"][0]["answers"]["q3c"]
    assert (answer["text"], answer["comment"]) == ("A private thought.", "A private note.")
    assert (data["extensions"], data["drill"][0]["answer"]) == ({"week1": {"minutes": 9}}, "260")

    assert room.instructor.post("/people/4/erase", student="ann").status_code == 400
    room.instructor.post("/people/4/erase", student="cy")
    stored = everything_stored(course)
    assert not re.search(r"cy@|A private", repr(stored))
    assert not any(stored[table.name] for table in tables.DRILL_TABLES)
    for path in course.folder.iterdir():
        assert not re.search(rb"cy@|A private", path.read_bytes()), path
    assert room.cy.get("/quizzes").status_code == 403
    assert "ann@example.edu,3" in room.instructor.get("/term/gradebook.csv").text


def test_the_instructor_cannot_shut_themselves_out(room):
    assert room.instructor.post("/people/1/standing", active="no").status_code == 400
    assert room.instructor.post("/people/1/erase", student="instructor").status_code == 400
