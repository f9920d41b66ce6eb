"""Questions as the numbered records of a Moodle backup, with the files that they refer to."""

import hashlib
import mimetypes
from itertools import count
from typing import NamedTuple

from question_bank.lms import cloze
from question_bank.lms.markup import Package, render
from question_bank.lms.moodle_questions import Box, MoodleQuestion, moodle_question, percentage
from question_bank.lms.variants import Variant
from question_bank.quiz.quiz import Question
from question_bank.watcher import Watcher

#: The layouts give 1 to the top category, and this to the one that holds the others.
_QUIZ_CATEGORY = 2
#: Python's own table, because that of Windows calls a CSV file an Excel workbook.
_TYPES = mimetypes.MimeTypes()


class StoredFile(NamedTuple):
    name: str
    digest: str
    size: int
    mimetype: str
    component: str
    area: str
    #: The id of the question or answer whose text refers to it.
    owner: int


def category_id(question: Question) -> int:
    return _QUIZ_CATEGORY + question.number


class Records:
    """Writes entries of the question bank. Ids count from 1, and Moodle replaces them."""

    def __init__(self, backup: Package, quiz_code: str, watcher: Watcher) -> None:
        self._backup, self._quiz_code, self._watcher = backup, quiz_code, watcher
        self._ids = count(1)
        self._digests: set[str] = set()
        self.files: list[StoredFile] = []

    def description(self, name: str, text: str) -> str:
        own = next(self._ids)
        return self._entry(own, _QUIZ_CATEGORY, type="description", name=name, text=text, marks=0)

    def variant(self, variant: Variant) -> str:
        question = moodle_question(variant, self._watcher)
        own, category, boxes = next(self._ids), category_id(variant.question), question.boxes
        if len(boxes) == 1:
            text, parts = question.stem + boxes[0].prompt, []
            credits = [float(percentage(answer.credit)) / 100 for answer in boxes[0].answers]
            fields = self._box_fields(question, boxes[0], own, credits)
        else:
            # Each part is a question of its own, and the text keeps only its place.
            text = cloze.text(question, [f"{{#{n}}}" for n in range(1, len(boxes) + 1)])
            ids = [next(self._ids) for _ in boxes]
            parts = [
                self._part(question, box, part, own, category)
                for box, part in zip(boxes, ids, strict=True)
            ]
            fields = {"type": "multianswer", "marks": sum([b.weight for b in boxes]), "parts": ids}
        self._attach(question, text, "questiontext", own)
        self._attach(question, question.solution, "generalfeedback", own)
        fields |= {"name": question.name, "code": question.code, "solution": question.solution}
        return self._entry(own, category, text=text, **fields) + "".join(parts)

    def _part(
        self, question: MoodleQuestion, box: Box, own: int, parent: int, category: int
    ) -> str:
        fields = self._box_fields(question, box, own, [answer.credit for answer in box.answers])
        # Moodle's editor rebuilds the whole question from the source of each part.
        source = cloze.source(box)
        return self._entry(own, category, name=question.name, text=source, parent=parent, **fields)

    def _box_fields(
        self, question: MoodleQuestion, box: Box, own: int, credits: list[float]
    ) -> dict[str, object]:
        answers = []
        shown = [answer.text for answer in box.answers]
        if len(question.boxes) > 1:
            # In a cloze review, Moodle looks for the right option's pictures under the last option.
            shown[-1] += "".join([answer.text for answer in box.answers if answer.credit == 1])
        for answer, credit, html in zip(box.answers, credits, shown, strict=True):
            answer_id = next(self._ids)
            self._attach(question, html, "answer", answer_id)
            self._attach(question, answer.feedback, "answerfeedback", answer_id)
            answers.append((answer_id, f"{credit:.7f}", answer))
        self._attach(question, box.scheme, "graderinfo", own, component="qtype_essay")
        return {"type": box.type, "marks": box.weight, "box": box, "answers": answers}

    def _entry(self, own: int, category: int, **fields: object) -> str:
        unless_given = {"parent": 0, "code": "", "solution": "", "answers": []}
        stamp = f"qbank+{self._quiz_code}+{own}"
        return render(
            "moodle-backup/entry.xml",
            id=own,
            category=category,
            stamp=stamp,
            **unless_given | fields,
        )

    def _attach(
        self,
        question: MoodleQuestion,
        html: str,
        area: str,
        owner: int,
        component: str = "question",
    ) -> None:
        """Each text lists its own files. Their content is stored once, under its SHA-1."""
        for name, content in question.files.items():
            if name not in html:
                continue
            digest = hashlib.sha1(content, usedforsecurity=False).hexdigest()
            if digest not in self._digests:
                self._digests.add(digest)
                self._backup.add(f"files/{digest[:2]}/{digest}", [content])
            mimetype = _TYPES.guess_type(name)[0] or "text/plain"
            self.files.append(
                StoredFile(name, digest, len(content), mimetype, component, area, owner)
            )
