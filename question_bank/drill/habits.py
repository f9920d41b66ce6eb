"""Noticing that a student keeps making one mistake which no template lists."""

from grader.discovery.evidence import WrongAnswer
from grader.discovery.search import Search
from grader.discovery.wording import explanation_of, nearest_route
from grader.key import NumberKey
from question_bank.drill.records import AskedQuestion
from question_bank.drill.store import History
from question_bank.model.item import Part

_ATTEMPTS_REMEMBERED, _MOST_QUESTIONS = 300, 40
#: One student gives few answers, which are enough to show a single edit and no more.
_SEARCH = Search(with_pairs=False, least=2, most_screened=12)


def unlisted_habit(history: History, question: AskedQuestion, part: Part) -> str:
    """Markdown, if this answer and earlier ones to the same formula all fit one small change."""
    latest = _wrong_answer(question, part)
    if latest is None:
        return ""
    numbers = history.unexplained(_ATTEMPTS_REMEMBERED)[:_MOST_QUESTIONS]
    earlier = filter(None, [history.question(number) for number in numbers if number < question.id])
    wrong = filter(
        None, [_wrong_answer(each, part) for each in earlier for part in each.item.parts]
    )
    answers = [latest, *[answer for answer in wrong if answer.key.method == latest.key.method]]
    for found in _SEARCH.discoveries(answers):
        if 0 in found.fitted:
            right = nearest_route(latest.key, found.formula)
            words = explanation_of(right, found.formula, latest.values)
            return f"**{len(found.fitted)} of your answers show the same pattern.** {words}"
    return ""


def _wrong_answer(question: AskedQuestion, part: Part) -> WrongAnswer | None:
    verdict, key = question.verdicts.get(part.id), part.key
    if not verdict or verdict.status != "incorrect" or verdict.value is None:
        return None
    if not isinstance(key, NumberKey):
        return None
    return WrongAnswer(key, question.item.numbers_for(key), verdict.value)
