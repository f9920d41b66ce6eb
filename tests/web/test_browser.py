"""The real server, driven by Chromium."""

import re
import socket
import subprocess
import sys
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from question_bank import Request, generate
from question_bank.drill.item_source import DrawnPaper
from question_bank.drill.mock_exams import MockExams
from question_bank.drill.sittings import Edit
from tests.drill.practice import FOLDER, SHAPES, answer_wrongly, pose


@pytest.fixture
def address(browser, drill):
    """The server shares its store with the test's own drill, as it would with a terminal."""
    command = [sys.executable, "-m", "question_bank", "serve", "--port", "0", "--bank", FOLDER]
    command += ["--store", drill.store.database.path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


@pytest.fixture
def page(browser, address):
    """No page may raise an error or ask anything of another host."""
    faults, requests = [], []
    with browser.new_context(base_url=address) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda request: requests.append(request.url))
        yield page
    assert faults == []
    assert [url for url in requests if not url.startswith(address)] == []


def test_a_drill_by_keyboard_alone(page, address, drill):
    assert re.fullmatch(r"http://127\.0\.0\.1:[1-9]\d+/", address)
    page.goto("/practise?template=sail")
    page.keyboard.press(drill.history.question(1).open_part.answer.lower())
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("Correct")
    expect(page.get_by_role("link", name="Next question")).to_be_focused()
    page.keyboard.press("Enter")

    box = page.get_by_label("Your answer")
    expect(box).to_be_focused()
    page.keyboard.type("54,1%")
    expect(page.locator("output")).to_have_text("Read as 0.541")
    page.keyboard.press("?")
    expect(page.locator(".hint math").first).to_be_visible()
    expect(box).to_have_value("54,1%")

    base, height = re.findall(r"\d+", page.locator(".text").first.inner_text())
    box.fill(f"{base} * {height}")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("Forgot the half")
    expect(page.locator(".verdict")).to_contain_text(f"rectangle of {base} by {height}")

    page.reload()
    page.go_back()
    page.go_back()
    expect(page.locator(".verdict")).to_be_visible()
    assert drill.history.answers_stored() == 2
    page.get_by_role("link", name="Progress").click()
    expect(page.get_by_role("link", name="Forgot the half")).to_be_visible()


def start_mock(page):
    page.goto("/mock")
    page.get_by_label("Shapes").check()
    page.get_by_role("button", name="Start the clock").click()
    expect(page.locator("#answered")).to_have_text("0 of 5 answered")


def hand_in(page):
    page.get_by_role("button", name="Hand in").click()
    page.get_by_role("button", name="Hand in anyway").click()


def cut_off(page):
    page.evaluate("window.fetch = () => Promise.reject(new TypeError()), null")


def test_a_reload_keeps_answers_whose_save_has_not_arrived(page, drill):
    start_mock(page)
    page.evaluate("window.fetch = () => new Promise(() => {}), null")
    page.get_by_role("checkbox", name="two acute").check()
    page.get_by_label("Your answer").nth(3).fill("Two copies.")
    page.reload()
    expect(page.get_by_label("Your answer").nth(3)).to_have_value("Two copies.")
    expect(page.get_by_role("checkbox", name="two acute")).to_be_checked()
    expect(page.locator("#saving")).to_have_text("Saved")
    assert (drill.history.answers_stored(), page.evaluate("localStorage.length")) == (2, 0)


def test_an_answer_given_while_the_server_is_down_outlives_its_tab(page, drill):
    start_mock(page)
    cut_off(page)
    page.get_by_label("Your answer").first.fill("130")
    expect(page.locator("#saving")).to_contain_text("Not saved")
    page.close()
    later = page.context.new_page()
    with later.expect_response("**/answer"):
        later.goto("/progress")
    assert drill.history.question(1).answers == {"a": "130"}


def test_a_clock_that_is_put_back_loses_no_answer(page, drill):
    start_mock(page)
    page.wait_for_timeout(2100)
    box = page.get_by_label("Your answer").first
    box.fill("111")
    expect(page.get_by_text("Read as 111")).to_be_visible()
    page.evaluate("{ const now = Date.now; Date.now = () => now() - 120000; }")
    box.fill("222")
    expect(page.get_by_text("Read as 222")).to_be_visible()


def test_a_long_backlog_is_sent(page, drill):
    item = generate(SHAPES.template("gable"), 1)
    exams = MockExams(replace(drill, clock=lambda: datetime.now().astimezone()))
    exams.begin("gables", DrawnPaper(title="Three", items=(item,) * 3), timedelta(minutes=9))
    page.goto("/mock/1")
    cut_off(page)
    for box in page.locator("textarea").all():
        box.fill("ж" * 4900)
    page.reload()
    expect(page.locator("#saving")).to_have_text("Saved")
    assert drill.history.answers_stored() == 3


def test_a_result_owns_up_to_an_answer_that_came_too_late(page, drill):
    start_mock(page)
    cut_off(page)
    page.get_by_label("Your answer").first.fill("130")
    MockExams(drill).hand_in(drill.history.sittings()[0])
    page.reload()
    expect(page.locator("#unsent")).to_contain_text("Question 1: 130")


@pytest.mark.parametrize("ending", ["hand-in", "time-out"])
def test_an_older_tab_does_not_overwrite_newer_answers(page, ending):
    page.clock.install()
    start_mock(page)
    page.get_by_label("Your answer").first.fill("260")
    expect(page.locator("#saving")).to_have_text("Saved")
    newer = page.context.new_page()
    newer.goto("/mock/1")
    newer.get_by_label("Your answer").first.fill("130")
    expect(newer.locator("#saving")).to_have_text("Saved")
    newer.close()
    if ending == "hand-in":
        hand_in(page)
    else:
        page.clock.fast_forward("15:01")
    expect(page.locator(".score")).to_contain_text("1 of 6 marks")


def test_a_mock_asks_about_an_unreadable_answer_and_lets_a_choice_be_cleared(page, drill):
    item = generate(SHAPES.template("sail"), 1, Request(form="choice"))
    paper = DrawnPaper(title="Two sails", items=(item, generate(SHAPES.template("sail"), 2)))
    MockExams(replace(drill, clock=lambda: datetime.now().astimezone())).begin(
        "sails", paper, timedelta(minutes=9)
    )
    page.goto("/mock/1")
    page.get_by_role("radio").first.check()
    page.get_by_label("Your answer").fill("130)")
    expect(page.locator(".doubt")).to_contain_text("cannot be marked yet")
    assert drill.history.answers_stored() == 2
    page.get_by_label("Clear my choice").click()
    expect(page.locator("#saving")).to_have_text("Saved")
    assert drill.history.question(1).answers == {}


def test_a_draft_outlives_a_reload_and_a_visit_to_another_tab(page):
    page.goto("/practise?template=sail&form=typed")
    page.get_by_label("Your answer").fill("20 * 13 /")
    page.reload()
    page.get_by_role("link", name="Progress").click()
    page.get_by_role("link", name="Practise", exact=True).click()
    expect(page.get_by_label("Your answer")).to_have_value("20 * 13 /")


def test_recording_one_written_answer_keeps_the_ticks_on_another(page, drill):
    item = generate(SHAPES.template("gable"), 1)
    exams = MockExams(drill)
    mock = exams.begin("gables", DrawnPaper(title="Two", items=(item, item)), timedelta(minutes=9))
    exams.save(mock, [Edit(1, "c", "Mine."), Edit(2, "c", "Mine too.")])
    exams.hand_in(mock)
    page.goto("/mock/1")
    page.get_by_role("checkbox", name="two copies").last.check()
    page.get_by_role("button", name="Record my marks").first.click()
    expect(page.get_by_role("button", name="Record my marks")).to_have_count(1)
    expect(page.get_by_role("checkbox", name="two copies")).to_be_checked()


@pytest.mark.parametrize(("name", "button"), [("gable", "Show the working"), ("sail", "Check")])
def test_the_second_click_of_a_double_click_does_nothing(page, drill, name, button):
    pose(drill, name)
    page.goto("/practise/1")
    page.get_by_label("Your answer").fill("1")
    page.get_by_role("button", name=button).click()
    page.locator(".verdict").wait_for()
    # The page is held in its first moment, and the click is aimed at what it would spoil.
    page.evaluate("""() => {
        const card = document.querySelector("article");
        const classes = card.className;
        card.className = ""; card.offsetWidth; card.className = classes;
        for (const animation of document.getAnimations()) animation.pause();
    }""")
    following = page.locator("[name=skip], #next")
    following.scroll_into_view_if_needed()
    following.click(force=True)
    page.wait_for_timeout(300)
    assert (drill.history.answers_stored(), drill.history.questions_asked()) == (1, 1)


def test_a_mock_exam_survives_a_reload(page, drill):
    page.goto("/mock")
    page.get_by_label("Shapes").check()
    page.get_by_role("spinbutton", name="Minutes").fill("20")
    page.get_by_role("button", name="Start the clock").click()
    boxes = page.get_by_label("Your answer")
    boxes.nth(0).fill("260")
    page.keyboard.press("Enter")
    for statement in ("180 degrees", "two acute"):
        page.get_by_role("checkbox", name=statement).check()
    boxes.nth(1).fill("165")
    boxes.nth(3).fill("Two copies.")
    expect(page.locator("#saving")).to_have_text("Saved")

    page.reload()
    expect(boxes.nth(0)).to_have_value("260")
    expect(page.locator("#answered")).to_have_text("4 of 5 answered")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"19:\d\d"))
    expect(page.locator(".verdict")).to_have_count(0)

    hand_in(page)
    expect(page.locator(".score")).to_contain_text("2 of 6 marks")
    expect(page.locator(".verdict").first).to_contain_text("Forgot the half")
    page.get_by_role("checkbox", name="two copies").check()
    page.get_by_role("button", name="Record my marks").click()
    expect(page.locator(".score")).to_contain_text("3 of 6 marks")


def test_a_mock_exam_is_handed_in_when_its_time_is_up(page):
    page.clock.install()
    start_mock(page)
    page.get_by_label("Your answer").first.fill("130")
    page.clock.fast_forward("15:01")
    expect(page.locator(".score")).to_contain_text("1 of 6 marks")


SMALL_TARGETS = """() => [...document.querySelectorAll(
    "a[href]:not(.skip), button, summary, select, textarea, input:not([type=hidden])"
)].filter((one) => one.checkVisibility() && one.getBoundingClientRect().height < 42)
  .filter((one) => !one.matches("p > a:not([class])") || one.matches(".chosen a"))
  .map((one) => one.outerHTML)"""


def test_every_page_suits_a_phone_and_a_screen_reader(page, drill, serious_faults):
    answer_wrongly(drill, pose(drill, "gable"))
    answer_wrongly(drill, pose(drill, "angles", {}))
    page.set_viewport_size({"width": 320, "height": 640})
    start_mock(page)
    hand_in(page)
    start_mock(page)
    addresses = ["/mock/1", "/mock/2", "/mock/2/unfinished", "/", "/practise/1", "/practise/2"]
    addresses += ["/practise?skill=area&form=typed", "/mock", "/progress", "/bank", "/bank/gable"]
    for address in addresses:
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, address
        assert page.evaluate(SMALL_TARGETS) == [], address
        assert serious_faults(page) == [], address


def test_a_port_in_use_is_explained(qbank):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = qbank("serve", "--store", "a.sqlite", "--port", taken.getsockname()[1], status=2)
    assert "--port 0" in result.stderr
