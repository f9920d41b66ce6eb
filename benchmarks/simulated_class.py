"""The roster and the response sheet of a simulated class."""

import sys
from pathlib import Path

from measure import python

_RESPONSES = "simulated.csv"


def write_roster(folder: Path, size: int) -> Path:
    path = folder / "roster.csv"
    path.write_text("student\n" + "".join([f"s{n}\n" for n in range(size)]), encoding="utf-8")
    return path


def write_responses(quiz_folder: Path) -> Path:
    """A process of its own writes them, because a later child's peak memory includes this one's."""
    python(Path(__file__).resolve(), quiz_folder)
    return quiz_folder.with_name(_RESPONSES)


if __name__ == "__main__":
    from question_bank.files import write_csv
    from question_bank.quiz.key_file import read_key_file
    from question_bank.results.simulation import simulated_responses

    quiz = Path(sys.argv[1])
    write_csv(quiz.with_name(_RESPONSES), simulated_responses(read_key_file(quiz)))
