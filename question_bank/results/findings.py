"""What the instructor is told about a row or a student while a class is graded."""

from dataclasses import dataclass
from typing import Literal

from question_bank.quiz.roster import Student


@dataclass(frozen=True, slots=True)
class Finding:
    kind: Literal["absent", "not graded", "no answers", "unknown", "repeated", "version"]
    student: Student
    #: Completes a sentence that starts with the student.
    text: str

    def __str__(self) -> str:
        return f"{self.student} {self.text}"
