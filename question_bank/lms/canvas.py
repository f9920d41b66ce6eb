"""The canvas format: a QTI 1.2 package with one quiz, and a group of variants for each question."""

from pathlib import Path
from tempfile import TemporaryFile

from grader.bands import bands
from grader.explanation import explanation
from grader.key import ChoiceKey, Key, Mistake, NumberKey
from grader.listed import listed_answers
from grader.rounding import printed
from question_bank.lms import canvas_parts
from question_bank.lms.asking import CANVAS_DECIMALS, in_canvas
from question_bank.lms.canvas_options import as_inline_tex, exported_options
from question_bank.lms.canvas_parts import Blank, BlankAnswer
from question_bank.lms.markup import (
    Package,
    Resource,
    export_path,
    fragments,
    package,
    render,
    stream,
)
from question_bank.lms.variants import (
    Variant,
    by_question,
    essay_note,
    marks_of,
    quiz_code,
    variants,
)
from question_bank.lms.wording import Wording, fitted_to_page, preamble
from question_bank.quiz.quiz import Quiz
from question_bank.rendering.html import to_html
from question_bank.rendering.markdown import with_minus_signs
from question_bank.watcher import Watcher

_SETTINGS_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"


def write(quiz: Quiz, folder: Path, watcher: Watcher) -> None:
    plan, ident = quiz.plan, f"quiz_{quiz_code(quiz)}"
    questions, settings = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
    with package(export_path(folder, "canvas.zip"), f"{ident}_zip", "IMS Content", "1.1.3") as made:
        made.resources += [
            Resource(ident, "imsqti_xmlv1p2", (questions,), needs=(f"{ident}_meta",)),
            Resource(f"{ident}_meta", _SETTINGS_TYPE, (settings,)),
        ]
        groups = by_question(
            variants("Canvas", quiz, watcher), lambda v: _item(v, ident, made, watcher)
        )
        marked = ((question, marks_of(question), items) for question, items in groups)
        # Items add their files as they are made, which cannot be done inside another entry.
        with TemporaryFile() as spool:
            xml = stream("canvas.xml", ident=ident, title=plan.title, groups=marked)
            spool.writelines(map(str.encode, xml))
            spool.seek(0)
            made.add(questions, spool)
        description = to_html(preamble(plan), maths=as_inline_tex)
        made.add(
            settings, [render("canvas-settings.xml", ident=ident, plan=plan, text=description)]
        )


def _item(variant: Variant, ident: str, made: Package, watcher: Watcher) -> str:
    wording = Wording(variant, f"%24IMS-CC-FILEBASE%24/{ident}_files/", as_inline_tex)
    (column, part), *others = variant.parts.items()
    key, accepted, if_wrong = in_canvas(part.key, variant.item), None, ""
    blanks: list[Blank] = []
    if others:
        kind, text, blanks = canvas_parts.question(wording, watcher)
    else:
        text = wording.stem() + wording.prompt(part)
        if isinstance(key, NumberKey):
            kind, accepted = "numerical_question", _accepted(key, column, watcher)
        elif isinstance(key, ChoiceKey):
            kind = f"multiple_{'answers' if key.type == 'select' else 'choice'}_question"
            offered = zip(
                map(fitted_to_page, exported_options(key, wording)), key.options, strict=True
            )
            blanks = [Blank([BlankAnswer(html, o.correct, wording.why(o)) for html, o in offered])]
        else:
            kind = "essay_question"
            if key.lacking:
                watcher.note(essay_note("Canvas", column, key.lacking))
    for its_column, its_part in variant.parts.items() if kind != "essay_question" else ():
        _note_scoring(its_part.key, its_column, kind, watcher)
        if_wrong += _mistakes_explained(its_part.key, wording)
    xml = render(
        "canvas-item.xml",
        ident=ident,
        variant=variant,
        type=kind,
        text=text,
        accepted=accepted,
        blanks=blanks,
        solution=wording.scheme(part) if kind == "essay_question" else wording.solution(),
        if_wrong=if_wrong,
    )
    for name, content in wording.files.items():
        path = f"{ident}_files/{name}"
        if path not in made:
            resource = Resource(f"{ident}_file{len(made.resources)}", "webcontent", (path,))
            made.resources.append(resource)
            made.add(path, [content])
    return xml


def _accepted(key: NumberKey, column: str, watcher: Watcher) -> list[str]:
    """The ends of the key's band alone, because Canvas gives full marks to all that is listed."""
    decimals = max(CANVAS_DECIMALS, key.decimals)
    low, high = bands(key)[0].ends(decimals)
    if decimals > CANVAS_DECIMALS:
        watcher.note(
            f"{column} can ask for more than {CANVAS_DECIMALS} decimals. Do not open it in "
            "Canvas's question editor, which may round its answer."
        )
    if low <= 0 <= high:
        watcher.note(f"Canvas reads any text as 0, which is right in some variants of {column}.")
    return [printed(low, decimals), printed(high, decimals)]


def _mistakes_explained(key: Key, wording: Wording) -> str:
    if not isinstance(key, NumberKey) or not key.mistakes:
        return ""
    by_value: dict[str, list[Mistake]] = {}
    for mistake in key.mistakes:
        by_value.setdefault(key.precision.shown(mistake.value), []).append(mistake)
    entries = [(with_minus_signs(v), wording.inline(explanation(m))) for v, m in by_value.items()]
    where = f" to ({key.part})" if wording.item.parts[1:] else ""
    html: str = fragments.mistakes(f"If your answer{where} is one of these, here is why.", entries)
    return html


def _note_scoring(key: Key, column: str, kind: str, watcher: Watcher) -> None:
    if kind == "multiple_answers_question":
        watcher.note(
            f"In {column} Canvas takes off as much for a wrong tick as it gives for a right one, "
            "so its partial marks can differ from those of qbank grade."
        )
    elif isinstance(key, NumberKey) and key.imprecise_credit:
        watcher.note("Canvas gives nothing for a number rounded too far. qbank grade gives credit.")
    if any(wrong.credit for wrong in listed_answers(key)) or (
        key.type == "select" and "answers" not in kind
    ):
        watcher.note(f"Canvas gives no partial marks in {column}. qbank grade does.")
