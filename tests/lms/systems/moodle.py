"""Moodle's importer, its restore, its marking and its Responses download."""

import html
import json
import re
import zipfile
from dataclasses import dataclass
from xml.etree import ElementTree

from tests.lms.systems.asked import Box, code_of, without_tags

ALLOWED = [0, 5, 10, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90, 100, 12.5]
ALLOWED += [100 / 9, 100 / 7, 100 / 6, 100 / 3, 200 / 3, 500 / 6]
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
KINDS = {
    "NUMERICAL": "number",
    "MULTICHOICE_V": "choice",
    "MULTIRESPONSE": "select",
    "SHORTANSWER": "text",
    "SA": "text",
}


@dataclass
class Answer:
    fraction: float
    text: str
    tolerance: float
    feedback: str


@dataclass
class Question:
    element: ElementTree.Element
    stem: str
    boxes: list
    marks: float

    def share(self, responses):
        earned = [b.weight * box_share(b, r) for b, r in zip(self.boxes, responses, strict=True)]
        return sum(earned) / sum(box.weight for box in self.boxes)

    def feedback(self, place, response):
        box = self.boxes[place]
        return (
            matched(box, response) if box.kind == "number" else box.answers[response[0]]
        ).feedback

    def cell(self, responses):
        """As the HTML download has it."""
        texts = [
            "; ".join(flattened(box.answers[i].text) for i in given[::-1])
            if isinstance(given, list)
            else given or ""
            for box, given in zip(self.boxes, responses, strict=True)
        ]
        if len(texts) == 1:
            return texts[0] or "-"
        return "; ".join(f"part {n}: {text}" for n, text in enumerate(texts, 1)).strip()


def imported(folder):
    """The questions of each category that has any."""
    categories = {}
    for element in parsed((folder / "lms/moodle.xml").read_text(encoding="utf-8")):
        if element.get("type") == "category":
            category = element.findtext("category/text")
        elif element.get("type") != "description":
            categories.setdefault(category, []).append(question(element))
    return categories


def parsed(xml):
    """The parser gives a text in pieces, cut at each entity, and the importer drops blank ones."""
    pieces = re.split(r"(?s)(<!\[CDATA\[.*?\]\]>)", xml)
    pieces[::2] = [re.sub(r"(&#?\w+;)\s+(?=&)", r"\1", piece) for piece in pieces[::2]]
    return ElementTree.fromstring("".join(pieces))


def question(element):
    kind, stem = element.get("type"), element.findtext("questiontext/text")
    assert 0 < len(element.findtext("name/text")) <= 255
    if kind == "cloze":
        boxes = cloze_boxes(stem)
        return Question(element, stem, boxes, sum(box.weight for box in boxes))
    answers = []
    for answer in element.findall("answer"):
        percent = float(answer.get("fraction"))
        assert any(abs(abs(percent) - allowed) < 0.001 for allowed in ALLOWED), percent
        tolerance, why = float(answer.findtext("tolerance", "0")), answer.findtext("feedback/text")
        answers.append(Answer(percent / 100, answer.findtext("text"), tolerance, why))
    several = element.findtext("single") == "false"
    kinds = {"numerical": "number", "multichoice": "select" if several else "choice"}
    box = Box("essay" if kind == "essay" else kinds[kind], 1, answers)
    return Question(element, stem, [box], float(element.findtext("defaultgrade")))


def backup_file(folder, name):
    with zipfile.ZipFile(folder / "lms/moodle.mbz") as archive:
        content = archive.read(name)
    return ElementTree.fromstring(content) if name.endswith(".xml") else content


def restored(folder):
    """For each random slot of the backup's quiz, the questions that it can draw, at its mark."""
    directory = backup_file(folder, "moodle_backup.xml").findtext(".//activity/directory")
    named = {i.text for i in backup_file(folder, f"{directory}/inforef.xml").iter("id")}
    bank = backup_file(folder, "questions.xml")
    # Moodle restores only the categories that the activity names.
    categories = {each.get("id"): each for each in bank if each.get("id") in named}
    slots = {}
    for slot in backup_file(folder, f"{directory}/quiz.xml").iter("question_instance"):
        if condition := slot.findtext("question_set_reference/filtercondition"):
            (category,) = json.loads(condition)["filter"]["category"]["values"]
            records = {q.get("id"): q for q in categories[str(category)].findall(".//questions/*")}
            slots[slot.findtext("slot")] = [
                stored_question(record, records, float(slot.findtext("maxmark")))
                for record in records.values()
                if record.findtext("parent") == "0"
            ]
    return slots


def stored_question(record, records, marks):
    stem, parts = record.findtext("questiontext"), [record]
    if record.findtext("qtype") == "multianswer":
        parts = [records[part] for part in record.findtext(".//sequence").split(",")]
        assert {part.findtext("parent") for part in parts} == {record.get("id")}
        assert re.findall(r"\{#(\d+)\}", stem) == [str(n + 1) for n in range(len(parts))]
    return Question(record, stem, list(map(stored_box, parts)), marks)


def stored_box(record):
    kind = record.findtext("qtype")
    own = record.find(f"plugin_qtype_{kind}_question")
    tolerances = {
        each.findtext("answer"): each.findtext("tolerance") for each in own.iter("numerical_record")
    }
    answers = [
        Answer(
            float(answer.findtext("fraction")),
            answer.findtext("answertext"),
            float(tolerances[answer.get("id")] or 0) if kind == "numerical" else 0,
            answer.findtext("feedback"),
        )
        for answer in own.findall("answers/answer")
    ]
    choice = "select" if own.findtext("multichoice/single") == "0" else "choice"
    kinds = {"numerical": "number", "multichoice": choice, "shortanswer": "text", "essay": "essay"}
    return Box(kinds[kind], float(record.findtext("defaultmark")), answers)


def cloze_boxes(stem):
    assert not re.search(r"\{#\d+\}", stem)
    boxes = []
    for weight, kind, body in re.findall(r"(?s)\{(\d*):([A-Z_]+):(.*?)(?<!\\)\}", stem):
        answers = [cloze_answer(text, KINDS[kind]) for text in re.split(r"(?<!\\)~", body)]
        assert any(answer.fraction == 1 for answer in answers)
        if kind == "MULTIRESPONSE":
            total = sum(answer.fraction for answer in answers if answer.fraction > 0)
            for answer in answers:
                answer.fraction /= total if answer.fraction > 0 else 1
        boxes.append(Box(KINDS[kind], int(weight), answers))
    return boxes


def cloze_answer(source, kind):
    def decoded(text):
        return html.unescape(text).replace(r"\}", "}").replace(r"\#", "#")

    mark, percent, rest = re.fullmatch(r"(?s)(=|%(-?[\d.]+)%)?(.*)", source).groups()
    text, why = [*re.split(r"(?<![\\&])(?<!&amp;)#", rest, maxsplit=1), ""][:2]
    tolerance = 0
    if kind == "number" and text != "*":
        text, tolerance = re.fullmatch(f"({NUMBER}):({NUMBER})", text).groups()
    fraction = 1 if mark == "=" else float(percent or 0) / 100
    return Answer(fraction, decoded(text), float(tolerance), decoded(why))


def matched(box, typed):
    """The first answer that fits, which need not be the best."""
    if box.kind == "text":
        return next(a for a in box.answers if a.text in ("*", typed.replace("*", r"\*")))
    number = re.match(NUMBER, typed.replace(",", "").replace(" ", ""))
    for answer in box.answers if number else ():
        if answer.text == "*":
            return answer
        centre = float(answer.text)
        if abs(float(number[0]) - centre) <= answer.tolerance + 1e-14 * max(abs(centre), 1e-14):
            return answer
    return Answer(0, "", 0, "")


def box_share(box, response):
    if not response or box.kind == "essay":
        return 0
    if isinstance(response, list):
        return min(1, max(0, sum(box.answers[place].fraction for place in response)))
    return matched(box, response).fraction


def flattened(markup):
    markup = re.sub(r"(?s)<(strong|b|th)\b[^>]*>(.*?)</\1>", lambda m: m[2].upper(), markup)
    markup = re.sub(r'<img[^>]*alt="([^"]*)"[^>]*>', r"[\1]", re.sub("</?em>", "_", markup))
    return without_tags(markup).replace("\n", "   ")


def cut(text):
    return re.sub(r"(?s)<(?!\s).*?(>|$)", "", text)


def download(attempts, marks):
    """The rows of a CSV file or a workbook."""
    return [list(map(cut, row)) for row in whole_download(attempts, marks)]


def save_page(path, rows):
    """As the download that Moodle calls HTML table."""
    cells = ["".join(f"<td>{html.escape(cell)}</td>" for cell in row) for row in rows]
    table = "".join(f"<tr>{row}</tr>" for row in cells)
    path.write_text(f"<!DOCTYPE html><html><body><table>{table}</table></body></html>", "utf-8")
    return path


def whole_download(attempts, marks):
    """Each attempt is a name, when it started, and pairs of a question and its responses."""
    header = ["Last name", "First name", "Email address", "State", "Started on", "Completed"]
    header += ["Time taken", "Grade/10.00"]
    for number in range(1, len(attempts[0][2]) + 1):
        header += [f"Question {number}", f"Response {number}"]
    rows = [header]
    for name, started, sat in attempts:
        earned = sum(marks[int(code_of(q.stem)[1]) - 1] * q.share(r) for q, r in sat)
        row = ["Simulated", name, f"{name}@example.com", "Finished", started, started, "1 min"]
        row.append(f"{10 * earned / sum(marks):.2f}")
        for asked, responses in sat:
            stem = re.sub(r"(?s)\{\d+:[A-Z_]+:.*?\}|\{#\d+\}", "_____", asked.stem)
            row += [flattened(stem), asked.cell(responses)]
        rows.append(row)
    return rows
