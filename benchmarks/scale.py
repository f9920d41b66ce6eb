"""`quiz` and `grade` for simulated classes of 500 and 5,000, with 20 questions."""

import tempfile
from pathlib import Path
from statistics import fmean

from measure import Cost, qbank, report
from simulated_class import write_responses, write_roster

SMALL, LARGE, TURNS = 500, 5_000, 4
BLUEPRINT = """
questions:
  - {template: adjusted-r2, count: 3}
  - {template: adjusted-r2, as: choice, count: 2}
  - {template: adjusted-r2-from-sums, count: 2}
  - {template: r2-from-explained, count: 2}
  - {template: r2-from-correlation, count: 2}
  - {template: overall-f, count: 2}
  - {template: t-rule, count: 2}
  - adjusted-r2-after-adding
  - adjusted-r2-formula
  - overall-f-decision
  - r2-from-sums
  - nested-f
"""


def costs(size: int) -> dict[str, Cost]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "quiz.yaml").write_text(BLUEPRINT, encoding="utf-8")
        options = ["--out", "q", "--roster", write_roster(folder, size), "--seed", 1]
        made = qbank("quiz", "quiz.yaml", *options, folder=folder)
        responses = write_responses(folder / "q")
        return {"quiz": made, "grade": qbank("grade", "q", responses, folder=folder)}


def run() -> None:
    # The small class runs before and after, so that a machine's changes of pace fall on both.
    smalls = [costs(SMALL) for _ in range(TURNS)]
    large = costs(LARGE)
    smalls += [costs(SMALL) for _ in range(TURNS)]
    for command, cost in large.items():
        seconds = [small[command].cpu_seconds for small in smalls]
        detail = (
            f"{cost.cpu_seconds:.0f} against {fmean(seconds):.1f} CPU seconds "
            f"({min(seconds):.1f} to {max(seconds):.1f})"
        )
        ratio = cost.cpu_seconds / fmean(seconds)
        report(f"{command}: time for 5,000 / for 500", ratio, "<= 11", detail)
        report(f"{command}: GB for 5,000", cost.megabytes / 1024, "< 1")
    report("grade: GB for 500", smalls[0]["grade"].megabytes / 1024, "< 0.5")
