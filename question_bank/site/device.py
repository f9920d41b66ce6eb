"""The drill on a student's device. The site's worker hands it each request that a page makes."""

import secrets
from collections.abc import Callable
from datetime import datetime
from typing import TypedDict
from urllib.parse import urldefrag

from werkzeug.test import Client

from question_bank.drill.engine import Drill
from question_bank.drill.sqlite.store import OWNER, SqliteStore
from question_bank.site import record
from question_bank.site.stock import Stock
from question_bank.web.drill_pages import drill_pages
from question_bank.web.visit import Visit


class Reply(TypedDict):
    #: Where it came from, after any redirects.
    address: str
    status: int
    content: bytes
    #: The name to save it under, if it is a download.
    file_name: str
    #: The whole store, if the request changed it. It must be kept before the reply is shown.
    store: bytes | None


class Device:
    def __init__(self, read: Callable[[str], bytes]) -> None:
        """`read` gives one of the stock's files by its name."""
        stock = Stock(read)
        self.drill = Drill(
            learner=OWNER,
            source=stock.items,
            store=(store := SqliteStore(None)),
            clock=lambda: datetime.now().astimezone(),
            seed=secrets.token_hex(8),
        )
        self.database = store.database
        self.drill.history.add_question(stock.catalogue.opening, "new", bookmark="")
        self.newcomers_store = self.database.content()
        self.app = drill_pages(lambda: Visit(self.drill, stock.exams), stock.catalogue.maths.mathml)
        self.app.register_blueprint(record.pages(self.database))
        self.client = Client(self.app, use_cookies=False)

    def load(self, store: bytes) -> None:
        """Carry on from what the device has kept, which at first is nothing."""
        self.database.replace_with(store or self.newcomers_store)

    def request(self, address: str, body: bytes | None = None, body_type: str = "") -> Reply:
        """With a body, it is a POST."""
        changes = self.database.changes
        method = "GET" if body is None else "POST"
        response = self.client.open(
            urldefrag(address).url, method=method, data=body, content_type=body_type or None
        )
        while response.location:
            address = response.location
            response = self.client.get(urldefrag(address).url)
        return Reply(
            address=address,
            status=response.status_code,
            content=response.data,
            file_name=response.headers.get("Content-Disposition", "").partition("filename=")[2],
            store=None if self.database.changes == changes else self.database.content(),
        )
