"""What an instructor waits for: the default quiz for a simulated class of 500, start to finish."""

import tempfile
from pathlib import Path

from measure import qbank, report
from simulated_class import write_responses, write_roster

STUDENTS = 500


def run(students: int = STUDENTS) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        roster = write_roster(folder, students)
        made = qbank("quiz", "--out", "q", "--roster", roster, "--seed", 1, folder=folder)
        printed = qbank("quiz", "--out", "q", "--add", "--format", "pdf", folder=folder)
        graded = qbank("grade", "q", write_responses(folder / "q"), folder=folder)
    for work, cost in {"made": made, "printed as PDFs": printed, "graded": graded}.items():
        detail = f"{cost.cpu_seconds:.1f} CPU seconds"
        report(f"a class of {students} {work}, in seconds", cost.wall_seconds, "", detail)
