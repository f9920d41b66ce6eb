import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner

from question_bank.cli import qbank
from question_bank.site.runtime import VERSION


@pytest.fixture(scope="session")
def runtime(npm_package):
    return npm_package("pyodide", VERSION)


@pytest.fixture(scope="session")
def write_site(runtime):
    def write(folder, *options):
        arguments = ["site", "--out", folder, "--runtime", runtime, *options]
        result = CliRunner().invoke(qbank, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return folder

    return write


class PlainHost(SimpleHTTPRequestHandler):
    """It compresses nothing, lets nothing be cached, and notes what it is asked for."""

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path.endswith(".bin"):
            self.server.may_send_runtime.wait()
        super().do_GET()

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def hosted():
    @contextmanager
    def host(folder):
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=folder)) as server:
            server.asked, server.may_send_runtime = [], threading.Event()
            server.may_send_runtime.set()
            server.address = f"http://127.0.0.1:{server.server_port}/"
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield server
            finally:
                server.may_send_runtime.set()
                server.shutdown()

    return host
