"""A served course, and simulated students who use it over HTTP on loopback."""

import json
import re
import subprocess
import sys
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode


class Server:
    """`qbank course serve` in a process of its own."""

    def __init__(self, folder: Path, port: int = 0, *options: str) -> None:
        command = [sys.executable, "-m", "question_bank", "course", "serve", str(folder)]
        self.process = subprocess.Popen(
            [*command, "--port", str(port), *options], stdout=subprocess.PIPE, text=True
        )
        self.address = self.process.stdout.readline().strip()
        self.port = int(re.search(r":(\d+)/", self.address)[1])

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *exception: object) -> None:
        self.process.terminate()
        self.process.communicate()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class RefusedError(Exception):
    pass


@dataclass
class Phone:
    """It opens a connection for each request, as one that has been idle for ten seconds must."""

    port: int
    cookie: str = ""
    token: str = ""
    paper: str = ""
    boxes: list[str] = field(default_factory=list)
    #: By field, the last answer that was shown as saved.
    saved: dict[str, int] = field(default_factory=dict)
    saves: int = 0

    def request(self, address: str, fields: dict[str, str] | None = None) -> tuple[str, str]:
        """The address and the text of the page that it leads to."""
        headers = {"Cookie": self.cookie, "Content-Type": "application/x-www-form-urlencoded"}
        body = None if fields is None else urlencode({"token": self.token} | fields)
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request("GET" if body is None else "POST", address, body, headers)
            reply = connection.getresponse()
            text = reply.read().decode()
        finally:
            connection.close()
        self.cookie = reply.getheader("Set-Cookie", self.cookie).partition(";")[0]
        if reply.status == 303:
            return self.request(reply.getheader("Location"))
        if reply.status != 200:
            raise RefusedError(f"{address}: {reply.status}")
        if token := re.search(r'name="token" value="([^"]+)"', text):
            self.token = token[1]
        return address, text

    def sign_in(self, link: str) -> "Phone":
        self.request("/enter")
        self.request("/enter", {"link": link})
        return self

    def start(self, quiz: str) -> None:
        self.paper, page = self.request(f"/quizzes/{quiz}/start", {})
        self.boxes = re.findall(r'class="typed number" id="\w+" name="([\w-]+)"', page)

    def save(self) -> None:
        """Each answer is larger than the last, so that a lost one can be noticed."""
        self.saves += 1
        box = self.boxes[self.saves % len(self.boxes)]
        _, reply = self.request(f"{self.paper}/answer", {box: str(self.saves)})
        if not json.loads(reply)["saved"]:
            raise RefusedError("not saved")
        self.saved[box] = self.saves

    def lost(self) -> int:
        """How many answers that were shown as saved the server no longer has."""
        answers = json.loads(self.request(f"{self.paper}/answer", {})[1])["answers"]
        return sum([int(answers[box]["text"] or 0) < last for box, last in self.saved.items()])
