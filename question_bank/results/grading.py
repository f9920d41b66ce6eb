"""Grading a class: submissions in, a results folder out."""

from collections.abc import Callable, Sequence
from dataclasses import astuple
from pathlib import Path

from question_bank.errors import InputError
from question_bank.files import write_csv, write_text
from question_bank.model.item import Item
from question_bank.quiz.quiz import Quiz
from question_bank.rendering.paper import PAPERS
from question_bank.results import changes
from question_bank.results.amendments import read_amendments
from question_bank.results.analysis import analyse
from question_bank.results.joining import with_parts_on_paper, written_columns
from question_bank.results.marks_table import marks_rows
from question_bank.results.other_versions import resemblances
from question_bank.results.pages import feedback_name, feedback_page, report_page
from question_bank.results.register import AttemptRule, counted_attempt, take_register
from question_bank.results.responses import Submission
from question_bank.results.review_sheet import ReviewSheet
from question_bank.results.scripts import Script, items_sat, mark_script
from question_bank.results.summary import Results
from question_bank.results.system_marks import from_system
from question_bank.results.workbook import write_workbook
from question_bank.staging import staged
from question_bank.watcher import Watcher

RESULTS, REPORT = "results", "report.html"
CHANGES, SYSTEM_DIFFERENCES = "changes.csv", "system-differences.csv"
_SHARED_VERSION = "this version was not issued to you, and a classmate handed it in too"


def grade(
    quiz: Quiz,
    folder: Path,
    submissions: list[Submission],
    *,
    out: Path,
    watcher: Watcher,
    attempt: AttemptRule = "last",
    extras: Sequence[Callable[[Results, Path], None]] = (),
) -> Results:
    """`folder` is the quiz's, with any amendments and marks. `extras` write further results."""
    if out.resolve().is_relative_to((folder / PAPERS).resolve()):
        raise InputError(f"{out} is handed to students, and results hold answers. Choose another.")
    amendments, review = read_amendments(folder, quiz), ReviewSheet(folder, quiz.plan)
    submissions = with_parts_on_paper(submissions, written_columns(quiz), quiz.plan.columns)
    register = take_register(quiz, submissions, amendments.versions)
    if not register.attempts:
        reason = next((f" {f}" for f in register.findings if f.kind == "not graded"), "")
        raise InputError(f"The responses hold no row that can be graded against this quiz.{reason}")

    def marked(submission: Submission) -> tuple[Script, tuple[Item, ...]]:
        items = amendments.rekey(as_sat := items_sat(quiz, submission))
        script = mark_script(quiz.plan, items, submission)
        amendments.apply(script, items, as_sat)
        if (script.student, script.code) in register.on_hold:
            script = script.on_hold(_SHARED_VERSION)
        review.settle(script)
        amendments.award(script)
        return script, items

    results = Results(quiz.plan, register.findings)
    notes: list[str] = []
    last = changes.read_last_run(out)
    with staged(out) as scratch:
        for attempts in watcher.each(register.attempts, len(register.attempts), "Grading"):
            every = [marked(submission) for submission in attempts]
            script, items = every[
                counted_attempt([s for s, _ in every], attempt, quiz, results.findings)
            ]
            results.add(script, items)
            notes += review.record(script)
            write_text(
                scratch / feedback_name(script.student.id), feedback_page(quiz.plan, script, items)
            )
        results.changes = changes.since(last, results.scripts) if last else None
        results.system_differences = from_system(results.scripts, quiz.plan)
        _write_for_class(quiz, results, scratch)
        for write in extras:
            write(results, scratch)
        written = changes.write_last_run(results.scripts, scratch)
        if out.resolve() != (folder / RESULTS).resolve():
            _spare_others_files(out, set(written) - set(last.files if last else ()))
        review.save()
    if last:
        changes.remove_outdated(last, written, out)
    for note in [*results.findings, *notes, *review.unmatched(), *amendments.idle()]:
        watcher.note(str(note))
    return results


def _spare_others_files(out: Path, new: set[str]) -> None:
    for name in sorted(new):
        if (out / name).exists():
            raise InputError(f"{out / name} would be overwritten. Choose another --out folder.")


def _write_for_class(quiz: Quiz, results: Results, folder: Path) -> None:
    analysis = analyse(results)
    write_csv(folder / "marks.csv", marks_rows(results))
    write_workbook(folder / "marks.xlsx", results, analysis)
    write_text(folder / REPORT, report_page(results, analysis, resemblances(quiz, results.sat)))
    if results.changes is not None:
        header = ("student", "question", "before", "after", "why")
        write_csv(folder / CHANGES, [header, *map(astuple, results.changes)])
    if any(script.submission.system_marks for script in results.scripts):
        header = ("student", "question", "system", "qbank", "why")
        write_csv(folder / SYSTEM_DIFFERENCES, [header, *map(astuple, results.system_differences)])
