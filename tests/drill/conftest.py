from contextlib import closing

import pytest

from question_bank.drill.sqlite.store import SqliteStore
from tests.drill.practice import drill_on


@pytest.fixture
def drill():
    with closing(SqliteStore(None)) as store:
        yield drill_on(store)
