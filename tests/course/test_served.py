"""Real server processes: killed, doubled, and behind a proxy."""

import re
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from http.client import HTTPException
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.course_load import Phone, RefusedError, Server
from benchmarks.postgres import free_port


@pytest.fixture
def room(room):
    room.clock.now = datetime.now(UTC)
    room.assign()
    return room


def phones_on(room, *ports):
    phones = [
        Phone(port).sign_in(room.link(who))
        for port, who in zip(ports, ["ann", "bo", "cy"], strict=False)
    ]
    for phone in phones:
        phone.start("week1")
    return phones


def save_until_it_fails(phone):
    with suppress(RefusedError, OSError, HTTPException):
        while True:
            phone.save()


def wait_for_saves(phones, count):
    deadline = time.monotonic() + 60
    while min([phone.saves for phone in phones]) < count and time.monotonic() < deadline:
        time.sleep(0.01)


def test_a_kill_loses_no_answer_that_was_shown_as_saved(room):
    with ThreadPoolExecutor() as threads, Server(room.course.folder) as server:
        assert server.address.startswith("http://127.0.0.1:")
        phones = phones_on(room, *[server.port] * 3)
        threads.map(save_until_it_fails, phones)
        wait_for_saves(phones, 20)
        server.kill()
    with Server(room.course.folder, server.port):
        assert [(phone.saves >= 20, phone.lost()) for phone in phones] == [(True, 0)] * 3


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_request_that_stalls_or_is_cut_short_holds_nobody_up_and_saves_nothing(room):
    with Server(room.course.folder) as server, ExitStack() as stalled:
        (phone,) = phones_on(room, server.port)
        body = f"token={phone.token}&answer-1-a=13"
        head = (
            f"POST {phone.paper}/answer HTTP/1.1\r\nHost: localhost\r\nCookie: {phone.cookie}\r\n"
        )
        head += (
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body) + 1}"
        )
        for _ in range(30):
            connection = stalled.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            connection.sendall(f"{head}\r\n\r\n{body}".encode())
        phone.request("/quizzes")
        connection.shutdown(socket.SHUT_WR)
        assert b" 400 " in connection.recv(100)
        assert 'value="13"' not in phone.request(phone.paper)[1]


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_two_servers_share_a_course_and_outlive_a_crash_of_its_database(room, postgres):
    folder = room.course.folder
    with ThreadPoolExecutor() as threads, Server(folder) as one, Server(folder) as other:
        phones = phones_on(room, one.port, other.port)
        saving = threads.map(save_until_it_fails, phones)
        wait_for_saves(phones, 20)
        postgres.crash()
        try:
            list(saving)
            with pytest.raises(RefusedError, match="503"):
                phones[0].request("/quizzes")
        finally:
            postgres.start()
        phones[0].port, phones[1].port = other.port, one.port
        assert [(phone.saves >= 20, phone.lost()) for phone in phones] == [(True, 0)] * 2


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_the_manuals_recipe_for_https(room, browser, program, tmp_path, rows_of):
    """Its certificate is from Caddy's own authority, where a real host's would be a public one."""
    manual = (Path(__file__).parents[2] / "docs/course-hosting.md").read_text(encoding="utf-8")
    recipe, public = re.search(r"(?s)```caddyfile\n(.*?)```", manual)[1], f"localhost:{free_port()}"
    offline = "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\n"
    offline += "default_bind 127.0.0.1\n}\n"
    with Server(room.course.folder, 0, "--public-url", f"https://{public}") as server:
        own = recipe.replace("stats.example.edu", public).replace("8766", str(server.port))
        (tmp_path / "Caddyfile").write_text(offline + own, encoding="utf-8")
        options = {"cwd": tmp_path, "env": {"HOME": str(tmp_path)}, "stderr": subprocess.PIPE}
        with subprocess.Popen([program("caddy"), "run"], text=True, **options) as caddy:
            try:
                next(line for line in caddy.stderr if "certificate obtained" in line)
                with browser.new_context(ignore_https_errors=True) as context:
                    page = context.new_page()
                    page.goto(rows_of(room.course.folder / "links.csv")[1]["link"])
                    page.get_by_role("button", name="Start").click()
                    page.get_by_label("Your answer").first.fill("130")
                    expect(page.locator("#saving")).to_have_text("Saved")
                    (cookie,) = context.cookies()
                    assert page.url.startswith(f"https://{public}/papers/")
            finally:
                caddy.kill()
    assert (cookie["secure"], cookie["httpOnly"], cookie["sameSite"]) == (True, True, "Lax")
