"""How many honest typed answers go to review, and how many others earn marks.

The answers are simulated: a language model wrote and labelled them.
"""

import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from question_bank import Request, Verdict, generate, load_bank

FOLDER = Path(__file__).parent / "typed_answers"
CORPORA = ("first", "second")


def marked(corpus: str) -> Iterator[tuple[str, str, Verdict]]:
    """Each answer's label, its text and its verdict."""
    bank = load_bank()
    for case in tomllib.loads((FOLDER / f"{corpus}.toml").read_text("utf-8"))["question"]:
        name = case["template"]
        template = bank.template(FOLDER / name if name.endswith(".yaml") else name)
        request = Request(
            pins=case.get("set", {}), decimals=case.get("decimals"), form=case.get("form")
        )
        item = generate(template, 1, request)
        index = case.get("part", 0) % len(item.parts)
        key = item.parts[index].key
        wrong = [option.label for option in getattr(key, "options", ()) if not option.correct]
        for label in ("honest", "none"):
            for pattern in case[label]:
                text = pattern.replace("@", key.answer.lstrip("-")).replace("#", "".join(wrong[:1]))
                yield label, text, item.mark(*[""] * index, text)[index]


def run() -> None:
    for corpus in CORPORA:
        counts: Counter[str] = Counter()
        for label, _, verdict in marked(corpus):
            counts[label] += 1
            if label == "none":
                counts["credited"] += verdict.marks > 0
            elif verdict.status == "review":
                counts["review"] += 1
            else:
                counts["marked down"] += verdict.marks < verdict.out_of
        print(
            f"{corpus} corpus: of {counts['honest']} honest answers, {counts['review']} "
            f"({counts['review'] / counts['honest']:.1%}) go to review and "
            f"{counts['marked down']} are marked down; "
            f"of {counts['none']} others, {counts['credited']} earn marks"
        )
