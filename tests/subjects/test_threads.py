"""A bank may be shared between threads."""

import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from question_bank import Request, generate, load_bank

THREADS = 6
#: Between them they nest formulas, solve, fit data, follow through and offer options.
NAMES = ["adjusted-r2", "r2-from-sums", "n-from-adjusted", "statsmodels-output", "what-can-fall"]


@pytest.fixture
def eager_switching():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(usual)


def together(work):
    start = Barrier(THREADS)

    def run(_):
        start.wait()
        return work()

    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(run, range(THREADS)))


@pytest.mark.usefixtures("eager_switching")
def test_threads_that_compile_at_once_all_get_the_one_template():
    for _ in range(5):
        shared = load_bank()
        assert len(set(together(lambda shared=shared: shared.template("adjusted-r2")))) == 1


def test_threads_draw_the_items_that_one_thread_draws(bank):
    def draw(source):
        items = [generate(source.template(name), seed) for name in NAMES for seed in range(3)]
        return [*items, generate(source.template("adjusted-r2"), 1, Request(form="choice"))]

    shared = load_bank()
    assert together(lambda: draw(shared)) == [draw(bank)] * THREADS
