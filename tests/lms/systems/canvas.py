"""The importer of Canvas's Classic Quizzes, its marking and its Student Analysis."""

import html
import re
import zipfile
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from string import ascii_uppercase
from xml.etree import ElementTree

from tests.lms.systems.asked import Box, without_tags


@dataclass
class Answer:
    text: str
    is_right: bool
    feedback: str


@dataclass
class Question:
    element: ElementTree.Element
    type: str
    stem: str
    boxes: list
    marks: float
    feedbacks: dict

    def share(self, responses):
        """Every blank weighs the same."""
        shares = [self.box_share(b, r) for b, r in zip(self.boxes, responses, strict=True)]
        return sum(shares) / len(shares)

    def box_share(self, box, response):
        if not response or box.kind == "essay":
            return 0
        if box.kind == "number":
            return any(low <= decimal(response) <= high for low, high in box.answers)
        if box.kind == "text":
            return response.strip().lower() in [answer.text.lower() for answer in box.answers]
        ticks = [1 if answer.is_right else -1 for answer in self.picked(box, response)]
        return max(0, sum(ticks)) / sum(answer.is_right for answer in box.answers)

    def picked(self, box, response):
        if box.kind == "select" and len(self.boxes) > 1:
            letters = " + ".join(ascii_uppercase[place] for place in response)
            return [next(a for a in box.answers if a.text.partition(" ")[2] == letters)]
        return [box.answers[place] for place in response]

    def feedback(self, place, response):
        if isinstance(response, list):
            return self.picked(self.boxes[place], response)[0].feedback
        return self.feedbacks["general_incorrect_fb"]

    def cell(self, responses):
        texts = []
        for box, given in zip(self.boxes, responses, strict=True):
            if box.kind in ("choice", "select"):
                picked = self.picked(box, given) if given else []
                texts += [a.text if len(self.boxes) > 1 else stored_text(a.text) for a in picked]
            else:
                texts.append(given or "")
        is_list = len(self.boxes) > 1 or self.type == "multiple_answers_question"
        cell = ",".join(text.replace(",", r"\,") if is_list else text for text in texts)
        return cell if self.type == "essay_question" else read_as_html(cell)

    def menu_names(self):
        """New Quizzes names each menu after the option in the first condition that tests it."""
        return [
            self.element.findtext(f".//response_label[@ident='{first}']//mattext")
            for menu in self.element.iter("response_lid")
            for first in [self.element.findtext(f".//varequal[@respident='{menu.get('ident')}']")]
        ]


def stored_text(markup):
    """The importer drops tags, decodes numbered entities, and then deletes named ones."""
    text = re.sub(r"</?[^>\n]*>", "", markup)
    text = re.sub(r"&#(\d+);", lambda found: chr(int(found[1])), text)
    return " ".join(re.sub(r"&[A-Za-z0-9_]+;", "", text).split())


def read_as_html(cell):
    """The report takes every cell for HTML, in which a < before a letter opens a tag."""
    return html.unescape(re.sub(r"<[A-Za-z/!?][^>]*>?", "", cell))


def decimal(typed):
    try:
        return Decimal(typed.replace(",", ""))
    except InvalidOperation:
        return 0


def imported(folder):
    """The questions of each group."""
    with zipfile.ZipFile(folder / "lms/canvas.zip") as archive:
        manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
        path = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
        root = ElementTree.fromstring(re.sub(b' xmlns="[^"]*"', b"", archive.read(path), count=1))
    groups = {}
    for group in root.findall("assessment/section/section"):
        assert group.findtext(".//selection_number") == "1"
        marks = float(group.findtext(".//points_per_item"))
        groups[group.get("title")] = [question(item, marks) for item in group.findall("item")]
    return groups


def question(item, marks):
    fields = {f[0].text: f[1].text for f in item.iter("qtimetadatafield")}
    kind, (stem,) = fields["question_type"], item.findall("presentation/material/mattext")
    feedbacks = {f.get("ident"): f.findtext(".//mattext") for f in item.iter("itemfeedback")}
    conditions = item.findall("resprocessing/respcondition")
    assert {link.get("linkrefid") for link in item.iter("displayfeedback")} == set(feedbacks)
    if kind == "numerical_question":
        # Whatever is listed is accepted, whatever its score.
        listed = [c for c in conditions if c.find("conditionvar/other") is None]
        ends = [[Decimal(c.findtext(f".//{end}")) for end in ("vargte", "varlte")] for c in listed]
        boxes = [Box("number", 1, ends)]
    elif kind == "essay_question":
        boxes = [Box("essay")]
    else:
        boxes = [box(b, kind, stem.text, conditions, feedbacks) for b in item.iter("response_lid")]
    return Question(item, kind, stem.text, boxes, marks, feedbacks)


def box(blank, kind, stem, conditions, feedbacks):
    scoring = [c for c in conditions if float(c.findtext("setvar", "0")) > 0]
    paths = ("conditionvar/varequal", "conditionvar/and/varequal")
    right = {equal.text for c in scoring for path in paths for equal in c.findall(path)}
    answers = [
        Answer(
            label.findtext(".//mattext"),
            label.get("ident") in right,
            feedbacks.get(f"{label.get('ident')}_fb", ""),
        )
        for label in blank.iter("response_label")
    ]
    assert all(label.get("ident").isdigit() for label in blank.iter("response_label"))
    if kind in ("multiple_dropdowns_question", "fill_in_multiple_blanks_question"):
        assert stem.count(f"[{blank.get('ident').removeprefix('response_')}]") == 1
    if kind == "fill_in_multiple_blanks_question":
        return Box("text", 1, answers)
    several = kind == "multiple_answers_question" or any("A + B" in a.text for a in answers)
    return Box("select" if several else "choice", 1, answers)


def download(attempts, marks):
    """Each attempt, oldest first, is a name, a time, and pairs of a question and its responses."""
    drawn = list({id(q): q for _, _, sat in attempts for q, _ in sat}.values())
    header = ["name", "id", "sis_id", "section", "section_id", "section_sis_id", "submitted"]
    for number, asked in enumerate(drawn, 500):
        header += [f"{number}: {without_tags(asked.stem)}", asked.marks]
    rows, names = [], [name for name, _, _ in attempts]
    for name, submitted, sat in attempts:
        row = [name, 9000 + names.index(name), f"s-{name}", "Simulated", 7, "", submitted]
        given = {id(asked): responses for asked, responses in sat}
        for asked in drawn:
            own = given.get(id(asked))
            row += [asked.cell(own), round(asked.marks * asked.share(own), 2)] if own else ["", ""]
        rows.append([*row, 0, 0, round(sum(q.marks * q.share(r) for q, r in sat), 2)])
    return [[*header, "n correct", "n incorrect", "score"], *rows[::-1]]
