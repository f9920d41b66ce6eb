"""What checking one file found."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Spread:
    """A parameter's least, mean and greatest value, in all tries and in those that are kept."""

    name: str
    tried: tuple[float, float, float]
    kept: tuple[float, float, float]


@dataclass(frozen=True, slots=True)
class Guess:
    """The way of guessing that wins most often when one part is asked as multiple choice."""

    part: str
    strategy: str
    wins: float
    chance: float


@dataclass(slots=True)
class Report:
    path: Path
    #: Each message starts with its file and line. A dictionary keeps their order and no repeats.
    faults: dict[str, None] = field(default_factory=dict)
    warnings: dict[str, None] = field(default_factory=dict)
    tips: list[str] = field(default_factory=list)
    draws: int = 0
    kept: float = 0.0
    variants: int = 0
    spreads: list[Spread] = field(default_factory=list)
    guesses: list[Guess] = field(default_factory=list)

    def fault(self, message: object) -> None:
        self.faults[str(message)] = None

    def warn(self, message: object) -> None:
        self.warnings[str(message)] = None
