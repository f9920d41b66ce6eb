"""Every built-in template's steady rate, as written, against the bare loop."""

import time
from statistics import fmean, harmonic_mean

import baseline
from measure import report

from question_bank import Request, load_bank
from question_bank.generation.generate import generate_each

WARM_UP, COUNT = 32, 256


def rates() -> dict[str, tuple[float, float]]:
    """For each template, its items per CPU second and the bare loop's just after."""
    bank, found = load_bank(), {}
    for listing in bank.listings():
        template = bank.template(listing.id)
        list(generate_each(template, range(-WARM_UP, 0), Request()))
        start = time.process_time()
        for _ in generate_each(template, range(COUNT), Request()):
            pass
        found[listing.id] = COUNT / (time.process_time() - start), baseline.items_per_second(1_000)
    return found


def run() -> None:
    found = rates()
    ours, bare = map(harmonic_mean, zip(*found.values(), strict=True))
    for name, (rate, _) in sorted(found.items(), key=lambda entry: entry[1]):
        report(f"  {name} / bare loop", rate / bare, "", f"{rate:,.0f} a CPU second")
    detail = f"{ours:,.0f} against {bare:,.0f} a CPU second"
    report("whole bank, equally many items of each / bare loop", ours / bare, "", detail)
    mean = fmean([rate for rate, _ in found.values()])
    report("mean of the templates' rates / bare loop", mean / bare, "", f"{mean:,.0f} a CPU second")
