"""Version codes: six consonants, of which the last checks the others.

With no digits and no vowels, a spreadsheet sees no number or date in one, nobody mistakes
O for 0, and none spells a word. Any one wrong letter, or two swapped, fails the check.
"""

import re

from question_bank.generation.stream import Stream

ALPHABET = "BCDFGHJKLMNPRSTWX"  # A prime number of letters, which the check needs.
LENGTH = 6


def new_code(stream: Stream) -> str:
    body = [stream.below(len(ALPHABET)) for _ in range(LENGTH - 1)]
    check = sum([weight * digit for weight, digit in enumerate(body, 1)]) % len(ALPHABET)
    return "".join([ALPHABET[digit] for digit in [*body, check]])


def tidy_code(text: str) -> str:
    return re.sub(r"[\W_]|^VERSION\b", "", text.strip().upper())


def is_one_typo_from(typed: str, code: str) -> bool:
    """Whether one letter is wrong, missing or extra, or two neighbours are swapped."""

    def shortened(text: str) -> set[str]:
        return {text, *[text[:index] + text[index + 1 :] for index in range(len(text))]}

    return abs(len(typed) - len(code)) <= 1 and not shortened(typed).isdisjoint(shortened(code))
