"""The real server, driven by Chromium."""

import re
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.drill.practice import FOLDER, answer_wrongly, pose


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
    expect(page.locator(".hint math")).to_be_visible()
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
    expect(page.get_by_text("Forgot the half")).to_be_visible()


def test_a_reload_keeps_answers_whose_save_has_not_arrived(page):
    page.goto("/mock")
    page.get_by_label("Shapes").check()
    page.get_by_role("button", name="Start the clock").click()
    page.evaluate("window.fetch = () => new Promise(() => {}), null")
    page.get_by_role("checkbox", name="two acute").check()
    page.get_by_label("Your answer").nth(3).fill("Two copies.")
    for _ in range(2):  # From the tab's memory, then from the store.
        page.reload()
        expect(page.get_by_label("Your answer").nth(3)).to_have_value("Two copies.")
        expect(page.get_by_role("checkbox", name="two acute")).to_be_checked()
        assert _remembers_nothing_soon(page)


def _remembers_nothing_soon(page):
    for _ in range(100):
        if page.evaluate("Object.values(sessionStorage).every((kept) => kept === '{}')"):
            return True
        page.wait_for_timeout(50)
    return False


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

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Hand in").click()
    expect(page.locator(".score")).to_contain_text("2 of 6 marks")
    expect(page.locator(".verdict").first).to_contain_text("Forgot the half")
    page.get_by_role("checkbox", name="two copies").check()
    page.get_by_role("button", name="Record my marks").click()
    expect(page.locator(".score")).to_contain_text("3 of 6 marks")


def test_a_mock_exam_is_handed_in_when_its_time_is_up(page):
    page.clock.install()
    page.goto("/mock")
    page.get_by_label("Shapes").check()
    page.get_by_role("button", name="Start the clock").click()
    page.get_by_label("Your answer").first.fill("130")
    page.clock.fast_forward("15:01")
    expect(page.locator(".score")).to_contain_text("1 of 6 marks")


def test_every_page_fits_a_phone_and_labels_its_controls(page, drill):
    answer_wrongly(drill, pose(drill, "gable"))
    answer_wrongly(drill, pose(drill, "angles", {}))
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto("/mock")
    page.get_by_label("Shapes").check()
    page.get_by_role("button", name="Start the clock").click()
    for address in ["/mock/1", "/", "/practise/1", "/mock", "/progress", "/bank", "/bank/gable"]:
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, address
        controls = page.locator("input:not([type=hidden]), select, textarea")
        assert all(controls.evaluate_all("all => all.map(one => one.labels.length)")), address


def test_a_port_in_use_is_explained(qbank):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = qbank("serve", "--store", "a.sqlite", "--port", taken.getsockname()[1], status=2)
    assert "--port 0" in result.stderr
