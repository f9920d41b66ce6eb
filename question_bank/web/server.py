"""Serving an application over HTTP."""

import io
import socket
import threading
import time
from collections.abc import Iterable
from typing import Any

from cheroot import wsgi
from flask import Flask

#: A connection keeps a thread while its request is arriving, which on a phone can take long.
_THREADS_FOR_EACH_AT_WORK = 25
_SECONDS_OF_SILENCE = 10
_BACKLOG = 2048
_MOST_HEADER_BYTES = 65_536
#: The server refuses more without reading it. Below this, a page gives the clearer refusal.
_MOST_BODY_BYTES = 10_000_000


class Server(wsgi.Server):
    """The application works on only `at_once` requests at a time, each once it has all arrived."""

    def __init__(self, app: Flask, listener: socket.socket, *, at_once: int) -> None:
        super().__init__(
            listener.getsockname()[:2],
            self._in_turn,
            numthreads=at_once * _THREADS_FOR_EACH_AT_WORK,
            server_name="qbank",
            request_queue_size=_BACKLOG,
            timeout=_SECONDS_OF_SILENCE,
            shutdown_timeout=1,
        )
        self.max_request_header_size = _MOST_HEADER_BYTES
        self.max_request_body_size = _MOST_BODY_BYTES
        self._app, self._listener, self._turn = app, listener, threading.Semaphore(at_once)

    def bind(self, family: Any, type: Any, proto: int = 0) -> socket.socket:
        self.socket = self._listener
        return self._listener

    def run(self) -> None:
        """Until it is interrupted."""
        # An interrupt in the middle of the server's own loop can leave a worker waiting for ever.
        serving = threading.Thread(target=self.start, daemon=True)
        serving.start()
        try:
            while serving.is_alive():
                time.sleep(1)
        finally:
            self.stop()

    def _in_turn(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        body = environ["wsgi.input"].read()
        # A connection that drops half way must not leave half an answer saved.
        if len(body) < int(environ.get("CONTENT_LENGTH") or 0):
            start_response("400 Bad Request", [])
            return []
        environ["wsgi.input"] = io.BytesIO(body)
        with self._turn:
            return self._app(environ, start_response)
