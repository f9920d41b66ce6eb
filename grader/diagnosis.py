"""Which mistakes a student is counted as having made, in a class's results and in a drill.

A verdict names every mistake that fits the answer. Where several give the same answer, the student
made only one of them, so the answer is counted once.
"""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass

from grader.verdict import Verdict


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """One mistake that was made: a known one, or one of several that cannot be told apart."""

    candidates: tuple[str, ...]

    @classmethod
    def among(cls, mistakes: Iterable[str]) -> "Diagnosis":
        return cls(tuple(sorted(mistakes)))

    @property
    def is_certain(self) -> bool:
        return len(self.candidates) == 1

    @property
    def id(self) -> str:
        return " or ".join(self.candidates)

    def title(self, titles: Mapping[str, str]) -> str:
        own = [titles.get(name, name) for name in self.candidates]
        if self.is_certain:
            return own[0]
        return "Either " + " or ".join([f"“{title.rstrip('.')}”" for title in own])

    def given(self, known: Container[str]) -> "Diagnosis":
        """Narrowed to the mistakes that the student's other answers show, if they show any."""
        shown = tuple([name for name in self.candidates if name in known])
        return Diagnosis(shown) if shown else self


def diagnoses(verdict: Verdict) -> list[Diagnosis]:
    """What this answer shows by itself."""
    if verdict.together:
        return [Diagnosis((name,)) for name in verdict.mistakes]
    return [Diagnosis.among(verdict.mistakes)] if verdict.mistakes else []
