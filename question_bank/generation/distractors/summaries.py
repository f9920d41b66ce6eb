"""The truth of "All of the above" and "None of the above", which rests on the other options."""

from collections.abc import Sequence

from grader.program import evaluate
from question_bank.authoring.inheritance import ALWAYS
from question_bank.authoring.parts import StatementPart, WrittenPart
from question_bank.authoring.parts.statements import NEVER, Statement
from question_bank.generation.draw import Draw


def holds(statement: Statement, draw: Draw) -> bool:
    """What the template says of it."""
    if statement.holds is ALWAYS or statement.holds is NEVER:
        return statement.holds is ALWAYS
    return bool(evaluate(statement.holds, draw.values.exact))


def right_and_wrong(
    part: StatementPart | WrittenPart, draw: Draw
) -> tuple[list[Statement], list[Statement]]:
    """The statements that could be the key of a choice of one, and those to offer beside it."""
    true, false = draw.statements[part.id]
    all_hold = [s for s in false if s.sums_up == "all" and holds(s, draw)]
    wrong = [statement for statement in false if statement not in all_hold]
    if all_hold and (plain := [statement for statement in true if not statement.sums_up]):
        return all_hold, plain + [statement for statement in wrong if statement.sums_up == "none"]
    if all(statement.sums_up for statement in wrong):  # Nothing would make "All" false.
        wrong = [statement for statement in wrong if statement.sums_up != "all"]
    if not wrong:
        raise (part.place / "statements").error(
            "no statement is false. Add one, or correct the 'holds' of 'All of the above'."
        )
    return true, wrong


def are_right(
    part: StatementPart | WrittenPart, offered: Sequence[Statement], draw: Draw
) -> list[bool]:
    """For each statement that is offered, whether it is a right answer beside the others."""
    plain = {s.id: holds(s, draw) for s in offered if not s.sums_up}
    summed_up = {"all": all(plain.values()), "none": not any(plain.values())}
    if part.type != "select" and summed_up["all"] and any(s.sums_up == "all" for s in offered):
        plain = dict.fromkeys(plain, False)  # Only one may be chosen, and each alone falls short.
    return [summed_up[s.sums_up] if s.sums_up else plain[s.id] for s in offered]
