"""How often an unlisted mistake is found, and how often one is reported that nobody made.

Every class is simulated. Each typed number part of the built-in and example banks takes its turn.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from measure import report

from grader.discovery.evidence import WrongAnswer
from grader.discovery.search import FALSE_ALARM, Search, places_fitted
from grader.key import NumberKey
from grader.marking import mark
from question_bank import Item, Request, load_bank
from question_bank.generation.generate import generate_each
from question_bank.generation.stream import Stream

EXAMPLES = Path(__file__).parents[1] / "examples"
BANK = load_bank(EXAMPLES / "bonds", EXAMPLES / "mechanics")
#: For each size of class, how many make the mistake and how many answer at random.
CLASSES = {100: (8, 15), 30: (3, 5)}
#: The allowance of false alarms is shared as in a quiz with this many number parts.
PARTS_IN_A_QUIZ = 6
SEARCH = Search(false_alarm=FALSE_ALARM / PARTS_IN_A_QUIZ)
#: A discovery counts only if it gives the removed mistake on this share of all the papers.
SAME_MISTAKE = 0.9
RANDOM_CLASSES = 3

#: Each gives a wrong answer from the key and a number between 0 and 1.
AT_RANDOM: dict[str, Callable[[float, float], float]] = {
    "within half of the key": lambda key, u: key * (0.5 + u),
    "within a twentieth": lambda key, u: key * (0.95 + u / 10),
    "from a tenth to ten times": lambda key, u: key * 10 ** (2 * u - 1),
    "round guesses": lambda key, u: float(f"{key * 2 * u:.1e}"),
}

Paper = tuple[Item, NumberKey]


def run(every: int = 1) -> None:
    with ProcessPoolExecutor() as processes:
        totals = sum(processes.map(_trials, sorted(BANK.paths)[::every]), Counter())
    for size in CLASSES:
        found, detail = (
            totals["found", size],
            f"of {totals['mistakes']}; {totals['other', size]} got another",
        )
        target = ">= 0.75" if size == 100 else ""
        report(f"mistakes found in a class of {size}", found / totals["mistakes"], target, detail)
    for name in AT_RANDOM:
        # A class gets a report if any part of its quiz does.
        rate = 1 - (1 - totals["alarms", name] / totals["searches", name]) ** PARTS_IN_A_QUIZ
        detail = f"{totals['alarms', name]} in {totals['searches', name]} parts"
        report(f"classes with a false report: {name}", rate, "<= 0.01", detail)


def _trials(template: str) -> Counter[object]:
    totals: Counter[object] = Counter()
    for papers in _parts(template):
        for name in dict.fromkeys([m.id for _, key in papers for m in key.mistakes]):
            totals["mistakes"] += 1
            for size in CLASSES:
                totals[_outcome(papers, name, size), size] += 1
        for name in AT_RANDOM:
            for turn in range(RANDOM_CLASSES):
                stream = Stream(template, name, turn)
                answers = _at_random(stream.shuffled(papers)[: sum(CLASSES[100])], name, stream)
                totals["searches", name] += 1
                totals["alarms", name] += bool(SEARCH.discoveries(answers))
    return totals


def _parts(template: str) -> Iterator[list[Paper]]:
    seeds = [f"discovery {number}" for number in range(100)]
    items = list(generate_each(BANK.template(template), seeds, Request(form="number")))
    for index, part in enumerate(items[0].parts):
        if isinstance(part.key, NumberKey):
            yield [(item, item.parts[index].key) for item in items]


def _outcome(papers: list[Paper], name: str, size: int) -> str:
    making, guessing = CLASSES[size]
    stream, made, others = Stream(papers[0][0].template, name, size), [], []
    for item, key in stream.shuffled(papers):
        bare = replace(
            key,
            mistakes=tuple([mistake for mistake in key.mistakes if mistake.id != name]),
            pairs=tuple([pair for pair in key.pairs if name not in pair.mistakes]),
        )
        others.append((item, bare))
        made += [(item, bare, mistake.value) for mistake in key.mistakes if mistake.id == name]
    answers = [answer for each in made[:making] for answer in _if_unexplained(*each)]
    answers += _at_random(others[-guessing:], "within half of the key", stream)
    found = SEARCH.discoveries(stream.shuffled(answers))
    truth = [WrongAnswer(key, item.numbers_for(key), value) for item, key, value in made]
    if any(len(places_fitted(each.formula, truth)) >= SAME_MISTAKE * len(truth) for each in found):
        return "found"
    return "other" if found else "missed"


def _at_random(papers: list[Paper], way: str, stream: Stream) -> list[WrongAnswer]:
    values = [Fraction(AT_RANDOM[way](float(key.value), stream.random())) for _, key in papers]
    typed = zip(papers, values, strict=True)
    return [answer for (item, key), value in typed for answer in _if_unexplained(item, key, value)]


def _if_unexplained(item: Item, key: NumberKey, value: Fraction) -> list[WrongAnswer]:
    """It is typed to the digits that are asked for, and goes through the real marker."""
    (verdict,) = mark([replace(key, carries={})], [key.precision.printed(value)])
    if verdict.status != "incorrect" or verdict.value is None:
        return []
    return [WrongAnswer(key, item.numbers_for(key), verdict.value)]
