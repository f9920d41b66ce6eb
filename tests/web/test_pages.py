import csv
import html
import re
from dataclasses import replace
from fractions import Fraction

import pytest

from question_bank import generate
from question_bank.web.app import create_app
from question_bank.web.guard import MAX_REQUEST_BYTES
from tests.drill.practice import SHAPES, answer_rightly, answer_wrongly, drill_on, pose

MARKUP = "<b id=typed>$x$ {{ 7 * 7 }} **"


def with_another_key(part):
    key = part.key
    if key.type == "number":
        key = replace(key, value=Fraction(7), method="7", mistakes=(), tolerance=Fraction(3))
    elif key.type == "formula":
        key = replace(key, answer="7", method="7", mistakes=())
    elif key.type == "written":
        key = replace(key, answer="Another.", scheme=())
    else:
        options = [replace(o, correct=not o.correct, why="Another.") for o in key.options]
        key = replace(key, options=tuple(options))
    return replace(part, key=key, solution="Another.", hints=("Another.",) * len(part.hints))


@pytest.mark.parametrize("name", sorted(SHAPES.paths))
def test_until_it_is_answered_a_page_is_the_same_whatever_the_key(client, post, drill, name):
    post("/mock", blueprint=0)
    item = generate(SHAPES.template(name), "secret-seed")
    pages = []
    for variant in (item, replace(item, parts=tuple(map(with_another_key, item.parts)), seed=2)):
        number = drill.history.add_question(variant, "new").id
        page = client.get(f"/practise/{number}").text
        pages.append(re.sub(rf'(?<=[" ]q){number}|(?<=practise/){number}', "N", page))
    assert pages[0] == pages[1]


def test_a_running_mock_shows_no_key_by_any_address(client, post, drill):
    post("/mock", blueprint=0)
    post("/mock/1/answer", **{"answer-1-a": "260", "answer-3-c": "Mine."})
    replies = [post("/practise/1/a", skip=""), post("/practise/3/c/points", point=0)]
    addresses = ["/mock/1", "/practise/1", "/mock", "/progress", "/progress/answers.csv"]
    replies += [client.get(address, follow_redirects=True) for address in addresses]
    for reply in replies:
        assert reply.status_code == 200
        assert not re.search(r"130\.0|Forgot|parallelogram", reply.text)


def test_the_same_question_waits_until_it_is_answered(client, drill):
    assert client.get("/").location == client.get("/practise").location == "/practise/1"
    answer_rightly(drill, drill.history.question(1))
    assert client.get("/").location == "/practise/2"


def test_the_practise_tab_keeps_the_chosen_skill_and_its_question(client):
    assert client.get("/practise").location == "/practise/1"
    assert client.get("/practise?skill=area&tier=").location == "/practise/2?skill=area"
    assert client.get("/practise").location == "/practise/2?skill=area"
    assert client.get("/practise?all").location == client.get("/practise").location == "/practise/1"


def test_a_remembered_skill_that_has_left_the_bank_is_forgotten(client, drill):
    drill.history.put_setting("filters", "skill=gone")
    assert client.get("/practise").location == "/practise/1"


def test_filters_are_shown_in_words(client):
    page = client.get("/practise?template=sail&skill=area&tier=easy", follow_redirects=True).text
    assert "Only: A sail, Area, easy tier<" in page


def test_filters_that_match_nothing_lead_back_to_the_bank(client):
    reply = client.get("/practise?skill=angles&tier=exam", follow_redirects=True)
    assert (reply.status_code, reply.request.path) == (200, "/bank")
    assert "No question matches" in reply.text
    assert client.get("/practise").location == "/practise/1"


def test_a_new_student_can_ask_to_type(client):
    page = client.get("/practise?template=sail", follow_redirects=True).text
    assert 'type="radio"' in page
    address = html.unescape(re.search(r'href="([^"]+)">Type where possible', page)[1])
    assert 'class="typed number"' in client.get(address, follow_redirects=True).text


def test_an_example_is_answered_as_it_was_shown_or_else_worked(client, post, drill):
    shown = client.get("/bank/sail?example=7").text
    base, height = map(int, re.search(r"base (\d+) and height (\d+)", shown).groups())
    assert "Answer:" not in shown
    assert f"{base * height / 2:.1f}" in client.get("/bank/sail?example=7&worked").text
    assert 'class="typed number"' in post("/bank/sail", example=7).text
    assert 'data-status="correct"' in post("/practise/1/a", answer=base * height / 2).text
    assert 'class="typed number"' in client.get("/practise", follow_redirects=True).text


def test_a_form_sent_twice_counts_once(post, drill):
    pose(drill)
    post("/practise/1/a", answer="260")
    assert "Forgot the half" in post("/practise/1/a", answer="130").text
    assert (drill.history.answers_stored(), drill.history.standing().questions) == (1, 1)


@pytest.mark.parametrize("text", ["", "no idea", "-", "–"])
def test_an_empty_or_unreadable_answer_is_asked_again(post, drill, text):
    pose(drill)
    page = post("/practise/1/a", answer=text).text
    assert 'role="alert"' in page
    assert f'value="{text}"' in page
    assert drill.history.answers_stored() == 0


def test_what_a_student_types_stays_text(client, post, drill):
    pose(drill, "gable")
    pages = [post("/practise/1/a", answer=f'">{MARKUP}')]
    post("/practise/1/a", skip="")
    post("/practise/1/b", skip="")
    pages += [post("/practise/1/c", answer=MARKUP), post("/practise/1/c/points", point=0)]
    post("/mock", blueprint=0)
    pages.append(post("/mock/1", **{"answer-2-a": MARKUP, "answer-4-c": f"</textarea>{MARKUP}"}))
    pages += [post("/mock/1", finish=""), client.get("/bank", query_string={"skill": MARKUP})]
    for page in pages:
        assert "<b id=typed>" not in page.text
        assert "&lt;b id=typed&gt;$x$ {{ 7 * 7 }} **" in page.text


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.test"},
        {"Host": "localhost.other.test"},
        {"Origin": "http://other.test"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
def test_other_sites_can_neither_read_nor_post(client, post, drill, headers):
    pose(drill)
    for reply in (
        client.get("/practise/1", headers=headers),
        post("/practise/1/a", headers, skip=1),
    ):
        assert reply.status_code == 403
        assert drill.history.setting("form-token") not in reply.text
    assert drill.history.answers_stored() == 0


@pytest.mark.parametrize("token", ["", "guessed", "é"])
def test_a_form_needs_the_token(post, drill, token):
    pose(drill)
    assert post("/practise/1/a", token=token, answer="130").status_code == 403


def test_a_form_outlives_a_restart(client, drill):
    pose(drill)
    token = re.search(r'name="token" value="(.+?)"', client.get("/practise/1").text)[1]
    create_app(drill, []).test_client().post("/practise/1/a", data={"token": token, "answer": 130})
    assert drill.history.question(1).marks == 1


def test_a_request_past_the_limit_is_refused(post, drill):
    pose(drill)
    reply = post("/practise/1/a", answer="1" * MAX_REQUEST_BYTES)
    assert (reply.status_code, "at most 500,000 bytes" in reply.text) == (413, True)


def test_an_answer_that_cannot_be_stored_gets_no_feedback(post, drill):
    pose(drill)
    drill.store.database.connection.execute("PRAGMA query_only = ON")
    reply = post("/practise/1/a", answer="260")
    assert (reply.status_code, "That was not stored" in reply.text) == (503, True)
    drill.store.database.connection.execute("PRAGMA query_only = OFF")
    assert "Forgot the half" in post("/practise/1/a", answer="260").text


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/practise/9", 404),
        (f"/practise/{10**30}", 404),
        ("/mock/9", 404),
        ("/bank/pyproject.toml", 404),
        ("/practise?template=pyproject.toml", 400),
    ],
)
def test_a_bad_address_gets_a_page_that_says_so(client, address, status):
    reply = client.get(address)
    assert (reply.status_code, 'role="alert"' in reply.text) == (status, True)


@pytest.mark.parametrize(
    "fields",
    [{"blueprint": "shapes"}, {"blueprint": 0, "minutes": 0}, {"blueprint": 0, "minutes": "x"}],
)
def test_a_bad_mock_form_starts_nothing(post, drill, fields):
    assert (post("/mock", **fields).status_code, drill.history.sittings()) == (400, [])


def test_an_old_tab_does_not_wipe_a_mock_answer(post, drill):
    post("/mock", blueprint=0)
    post("/mock/1/answer", **{"answer-1-a": "130"})
    assert "1 of 6 marks" in post("/mock/1", finish="", **{"answer-1-a": ""}).text


def test_a_page_that_showed_an_older_answer_does_not_put_it_back(post):
    post("/mock", blueprint=0)
    post("/mock/1/answer", **{"answer-1-a": "130"})
    old_tab = {"answer-1-a": "260", "shown-answer-1-a": "260"}
    assert "1 of 6 marks" in post("/mock/1", finish="now", **old_tab).text


def test_an_edit_that_arrives_late_yields_to_a_newer_one(post, drill):
    post("/mock", blueprint=0)
    early = drill.clock().isoformat()
    drill.clock.advance(seconds=30)
    post("/mock/1/answer", **{"answer-1-a": "130"})
    late = {"answer-1-a": "260", "at-answer-1-a": early, "answer-3-a": "1", "at-answer-3-a": early}
    answers = post("/mock/1/answer", **late).json["answers"]
    assert (answers["answer-1-a"]["text"], answers["answer-3-a"]["text"]) == ("130", "1")


@pytest.mark.parametrize("fields", [{"paper": "1 2001-01-01"}, {"at-answer-1-a": "soon"}])
def test_an_edit_for_another_paper_or_with_no_real_time_is_refused(post, drill, fields):
    post("/mock", blueprint=0)
    assert post("/mock/1/answer", **{"answer-1-a": "130"}, **fields).status_code == 400
    assert drill.history.answers_stored() == 0


def test_unticking_every_option_clears_the_answer_without_a_script(post, drill):
    post("/mock", blueprint=0)
    post("/mock/1", **{"answer-2-a": "A", "shown-answer-2-a": ""})
    assert drill.history.answers_stored() == 1
    post("/mock/1", **{"shown-answer-2-a": "A"})
    assert drill.history.answers_stored() == 0


def test_handing_in_names_the_blanks_and_what_cannot_be_read(post, drill):
    post("/mock", blueprint=0)
    answers = {"answer-1-a": "130)", "answer-2-a": "A", "answer-3-a": "1", "answer-3-c": "Mine."}
    page = post("/mock/1", finish="check", **answers).text
    named = re.findall(r">(Question [^<]+)<small>(\w+ \w+)", page)
    assert named == [("Question 1", "This cannot"), ("Question 3 (b)", "Not answered")]
    assert not drill.history.sittings()[0].is_handed_in
    post("/mock/1", finish="check", **{"answer-1-a": "130", "answer-3-b": "1"})
    assert drill.history.sittings()[0].is_handed_in


def test_progress_leads_with_an_open_mistake_one_tap_away(client, post, drill):
    pose(drill)
    post("/practise/1/a", answer="260")
    page = client.get("/progress").text
    assert page.index("Forgot the half") < page.index("Skills started")
    start, in_list = re.findall(r'href="(/practise\?mistake=[^"]+)"', page)
    assert client.get(start).location == client.get(in_list).location == "/practise/2"
    assert drill.history.question(2).hunts == "shapes/no-half"


def test_progress_lists_the_weakest_skill_first_and_every_mock(client, post, drill):
    answer_rightly(drill, pose(drill))
    answer_wrongly(drill, pose(drill, "perimeter", {}))
    post("/mock", blueprint=0)
    post("/mock/1", finish="now")
    post("/mock", blueprint=0)
    page = client.get("/progress").text
    assert re.findall(r'class="skill">(\w+)', page) == ["Perimeter", "Area"]
    assert ("0 of 6" in page, 'href="/mock/2">Carry on' in page) == (True, True)


def test_progress_takes_an_exam_date_and_gives_the_log(client, post, drill):
    pose(drill)
    post("/practise/1/a", answer="=260")
    page = post("/progress/exam-date", date="2030-03-25").text
    assert "Your exam is in 21 days" in page
    assert "Forgot the half" in page
    assert "4 Mar: 1 answer, 0 right" in page
    (row,) = csv.DictReader(client.get("/progress/answers.csv").text.splitlines(keepends=True))
    assert (row["answer"], row["mistakes"]) == ("'=260", "no-half")


def test_the_bank_is_filtered(client):
    page = client.get("/bank?tier=easy&skill=area&outcome=").text
    assert re.findall(r'href="/bank/(.+?)"', page) == ["sail"]


def test_every_built_in_template_has_its_pages(drill, bank, template):
    drill = drill_on(drill.store, bank)
    client = create_app(drill, []).test_client()
    question = drill.history.add_question(generate(template, 1), "new")
    assert client.get(f"/bank/{template.id}").status_code == 200
    assert 'name="answer"' in client.get("/practise/1").text
    answer_rightly(drill, question)
    assert client.get("/practise/1").text.count('"correct"') == len(question.item.parts)
