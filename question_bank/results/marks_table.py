"""The table of marks: a row for every student, graded or not."""

from question_bank.results.summary import Results


def marks_rows(results: Results) -> list[list[object]]:
    """A student who was not graded has empty marks and a note, never a zero."""
    columns, name_of = list(results.plan.columns), results.naming()
    notes: dict[str, list[str]] = {}
    for finding in results.findings:
        notes.setdefault(finding.student.id, []).append(str(finding))
    rows: list[list[object]] = [
        ["student", "name", "version", "marks", "out_of", *columns, "mistakes", "to_review", "note"]
    ]
    for script in results.scripts:
        verdicts = {name: answer.verdict for name, answer in script.answers.items()}
        made = [f"{column}: {name_of(found)}" for column, found in script.diagnoses()]
        rows.append(
            [
                *(script.student.id, script.student.name, script.code, script.marks, script.out_of),
                *[verdicts[name].marks for name in columns],
                "; ".join(made),
                " ".join(script.columns_with("review")),
                " ".join(notes.pop(script.student.id, [])),
            ]
        )
    for student in {
        f.student.id: f.student for f in results.findings if f.student.id in notes
    }.values():
        empty = [None] * (len(columns) + 5)
        rows.append([student.id, student.name, *empty, " ".join(notes[student.id])])
    return rows
