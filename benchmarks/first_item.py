"""Every built-in template's first item, as a whole process, against importing sympy."""

from statistics import median

from measure import python, qbank, report

from question_bank import InputError, Request, generate, load_bank

#: One run is a noisy figure, so this many of the slowest are each run with `SEEDS` in turn.
SLOWEST = 8
SEEDS = range(1, 6)
TARGET = 3


def commands() -> list[tuple[str, ...]]:
    """Each template as written, and as multiple choice where that is possible and differs."""
    bank, found = load_bank(), []
    for listing in bank.listings():
        template = bank.template(listing.id)
        found.append((listing.id,))
        try:
            if generate(template, 1, Request(form="choice")) != generate(template, 1):
                found.append((listing.id, "--as", "choice"))
        except InputError:
            continue
    return found


def ratio(command: tuple[str, ...], seed: int) -> float:
    """The two run side by side, so that a machine's changes of pace fall on both."""
    ours = qbank("show", *command, "--seed", seed).cpu_seconds
    return ours / python("-c", "import sympy").cpu_seconds


def run() -> None:
    once = {command: ratio(command, 0) for command in commands()}
    slowest = sorted(once, key=once.__getitem__, reverse=True)[:SLOWEST]
    ratios = once | {command: median([ratio(command, s) for s in SEEDS]) for command in slowest}
    for command in sorted(ratios, key=ratios.__getitem__, reverse=True)[:SLOWEST]:
        report(f"show {' '.join(command)} / import sympy", ratios[command], f"<= {TARGET}")
    over = sum([figure > TARGET for figure in ratios.values()])
    detail = f"{over} of {len(ratios)} are over {TARGET}"
    report("first item, the median / import sympy", median(ratios.values()), "", detail)
