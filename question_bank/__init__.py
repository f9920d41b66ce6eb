"""Practice questions from YAML templates, graded with each mistake named.

>>> from question_bank import Request, generate, load_bank
>>> template = load_bank().template("adjusted-r2")
>>> item = generate(template, 1, Request(pins={"R2": "0.62", "n": "30", "k": "5"}))
>>> item.mark("0.559")[0].mistakes
('n-minus-k',)
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grader.verdict import Verdict
    from question_bank.authoring.bank import Bank, load_bank
    from question_bank.errors import InputError
    from question_bank.generation.generate import generate
    from question_bank.generation.request import Request
    from question_bank.model.item import Item

__all__ = ["Bank", "InputError", "Item", "Request", "Verdict", "generate", "load_bank"]

_HOMES = {
    "Bank": "question_bank.authoring.bank",
    "InputError": "question_bank.errors",
    "Item": "question_bank.model.item",
    "Request": "question_bank.generation.request",
    "Verdict": "grader.verdict",
    "generate": "question_bank.generation.generate",
    "load_bank": "question_bank.authoring.bank",
}


def __getattr__(name: str) -> object:
    """Imported on first use, so that a command starts with only what it needs."""
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(_HOMES[name]), name)
