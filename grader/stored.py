"""Expressions as a key stores them: as text, which is compiled when it is first needed."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from grader.expression import Expression, parse
from grader.program import Program

_STORED_TOKENS = 6_000


def parse_stored(text: str) -> Expression:
    """Read an expression from a key, where formulas are written out in full."""
    return parse(text, max_tokens=_STORED_TOKENS)


@lru_cache(maxsize=2048)
def stored_program(*texts: str) -> Program:
    return Program(map(parse_stored, texts))


def evaluate_stored(text: str, values: Mapping[str, Fraction]) -> Fraction | None:
    return stored_program(text).run(values)[0]
