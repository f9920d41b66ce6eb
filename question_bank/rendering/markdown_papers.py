"""The md format."""

from pathlib import Path

from question_bank.files import write_text
from question_bank.model.item import FIGURE, Picture
from question_bank.quiz.quiz import Quiz
from question_bank.rendering.illustrations import as_picture, shown_in
from question_bank.rendering.markdown import escaped
from question_bank.rendering.paper import Paper, PaperPart, papers_of, write_data_files
from question_bank.watcher import Watcher

_BLANK = r"\_" * 20


def write(quiz: Quiz, folder: Path, watcher: Watcher) -> None:
    for version in watcher.each(quiz.versions, len(quiz.versions), "Writing Markdown"):
        for paper in papers_of(quiz.plan, version):
            (folder / paper.stem).parent.mkdir(exist_ok=True)
            write_text(folder / f"{paper.stem}.md", "\n\n".join(_sections(paper, folder)) + "\n")
        write_data_files(paper, folder)


def _sections(paper: Paper, folder: Path) -> list[str]:
    sections = [
        f"# {escaped(paper.title)}{': solutions' if paper.is_solution else ''}",
        f"Name: {escaped(paper.name) or _BLANK} · Student: {escaped(paper.student) or _BLANK} · "
        f"Version: **{paper.code}** · {paper.total}",
        paper.instructions,
    ]
    for question in paper.questions:
        text = "\n\n".join([question.text, *[_part(part) for part in question.parts]])
        for shown in shown_in(text, question.illustrations):
            picture, stem = as_picture(shown), folder / paper.stem
            # An author's picture is the same on every paper, so they share one file.
            own_name = f"{stem.name}-q{question.number}-{shown.name}.png"
            name = picture.file_name if isinstance(shown, Picture) else own_name
            stem.with_name(name).write_bytes(picture.content)
            text = text.replace(f"({FIGURE}{shown.name})", f"({name})")
        files = [f"Data file: `{file.name}`" for file in question.files]
        sections += [f"## Question {question.number} ({question.marks})", *files, text]
    if paper.formula_sheet:
        formulas = [f"{title}\n\n$${latex}$$" for title, latex in paper.formula_sheet]
        sections += ["## Formula sheet", *formulas]
    return [section for section in sections if section]


def _part(part: PaperPart) -> str:
    prompt = f"**{part.label}** {part.prompt} \\[{part.marks}\\]" if part.label else part.prompt
    options = "\n".join([f"- **{label}.** {text}" for label, text in part.options])
    return "\n\n".join(filter(None, [prompt, options, part.solution]))
