"""Choosing built-in templates for a test, so that no case runs without something to assert."""

from question_bank import load_bank

BANK = load_bank()


def templates_with(condition):
    """The ids of those that have a part which meets the condition."""
    names = [name for name in sorted(BANK.paths) if any(map(condition, BANK.template(name).parts))]
    assert names, "no built-in template meets the condition"
    return names
