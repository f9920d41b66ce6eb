from contextlib import closing

import pytest

from question_bank.drill.sqlite.store import SqliteStore
from question_bank.web.app import create_app
from tests.drill.practice import EXAM, drill_on


@pytest.fixture
def drill(tmp_path):
    with closing(SqliteStore(tmp_path / "drill.sqlite")) as store:
        yield drill_on(store)


@pytest.fixture
def client(drill):
    return create_app(drill, [EXAM]).test_client()


@pytest.fixture
def post(client, drill):
    """Send a form as one of the site's own pages would."""

    def send(address, headers=None, **fields):
        data = {"token": drill.history.setting("form-token")} | fields
        return client.post(address, data=data, headers=headers, follow_redirects=True)

    return send
