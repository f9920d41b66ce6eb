"""A simulated class, for the demo and the benchmarks. No real student's work is in it."""

from collections import Counter
from collections.abc import Mapping

from grader.key import Key, NumberKey
from grader.listed import listed_answers
from grader.rounding import printed
from grader.stored import evaluate_stored
from question_bank.generation.stream import Stream
from question_bank.quiz.quiz import Quiz

#: A simulated student leans to one of this many mistakes, or to none.
_HABITS, _WITHOUT_HABIT = 4, 3
_ONE_IN = 4


def simulated_roster(size: int) -> list[list[str]]:
    rows = [[f"s{number:02}", f"Student {number}"] for number in range(1, size + 1)]
    return [["student", "name"], *rows]


def simulated_responses(quiz: Quiz, unlisted: Mapping[str, str] = {}) -> list[list[str]]:
    """`unlisted` gives a wrong formula for some columns, which every fourth student uses."""
    rows = [["student", "version", *quiz.plan.columns]]
    habits = _habits(quiz)
    for index, version in enumerate(quiz.versions):
        stream = Stream("simulated", version.code)
        habit, care = habits[index % len(habits)], 0.55 + 0.45 * stream.random()
        keys = [part.key for item in version.items() for part in item.parts]
        answers = [simulated_answer(key, habit, care, stream) for key in keys]
        for place, column in enumerate(quiz.plan.columns):
            if column in unlisted and index % _ONE_IN == _ONE_IN - 1:
                answers[place] = answer_by(unlisted[column], keys[place])
        rows.append([version.student.id if version.student else "", version.code, *answers])
    return rows


def answer_by(formula: str, key: Key) -> str:
    result = evaluate_stored(formula, key.values)
    return key.precision.printed(result) if isinstance(key, NumberKey) and result else ""


def _habits(quiz: Quiz) -> list[str]:
    """The mistakes that the most parts of the quiz allow. The first is twice as common."""
    keys = [part.key for item in quiz.versions[0].items() for part in item.parts]
    counts = Counter([name for key in keys for name in _wrong_answers(key)])
    widespread = [name for name, _ in counts.most_common(_HABITS)]
    return [*widespread[:1], *widespread, *[""] * _WITHOUT_HABIT]


def simulated_answer(key: Key, habit: str, care: float, stream: Stream) -> str:
    """`care` is the chance of a right answer where the habit does not strike."""
    wrong = _wrong_answers(key)
    if habit in wrong and stream.random() < 0.75:
        return wrong[habit]
    if stream.random() < care:
        spellings = [key.answer] * 7
        if isinstance(key, NumberKey):
            spellings += [key.answer.replace(".", ","), f"about {key.answer}", f"= {key.answer}"]
        return stream.pick(spellings)
    others = [""]
    if isinstance(key, NumberKey):
        short = printed(key.value, key.decimals - (not key.precision.is_whole))
        others += [short, short, printed(key.value * 7 / 8, key.decimals), "not sure"]
    return stream.pick(list(wrong.values()) if wrong and stream.random() < 0.6 else others)


def _wrong_answers(key: Key) -> dict[str, str]:
    return {listed.id: listed.text for listed in listed_answers(key)}
