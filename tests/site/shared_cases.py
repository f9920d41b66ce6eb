"""Each typed answer in tests/cases, with its item and the same as arguments to `qbank mark`."""

from typing import NamedTuple

from question_bank import Item, Request, generate
from tests.test_cases import DEMANDS, MARKING, load


class Case(NamedTuple):
    item: Item
    answers: list[str]
    arguments: list[str]


def typed_cases(bank):
    for case in load("typed-answers.toml")["question"]:
        for texts in case["typed"].values():
            yield from (_case(bank, case, text) for text in texts)
    for case in load("marking/cases.toml")["case"]:
        # Its pinned key would print as zero, so it is refused before anything can be typed.
        if case["template"] != "charge.yaml":
            yield from (_case(bank, case, text) for kind in DEMANDS for text in case.get(kind, []))


def _case(bank, case, text):
    name, pins, decimals = case["template"], case.get("set", {}), case.get("decimals")
    name = str(MARKING / name) if name.endswith(".yaml") else name
    answers = [*case.get("before", []), text]
    arguments = [name, "--seed=1", *[f"--set={pin}={value}" for pin, value in pins.items()]]
    arguments += [f"--decimals={decimals}"] if decimals else []
    arguments += [f"--answer={answer}" for answer in answers]
    item = generate(bank.template(name), 1, Request(pins=pins, decimals=decimals))
    return Case(item, answers, arguments)
