"""Keeping numbers left to right within Hebrew, Arabic and other right-to-left text.

Left alone, a sign or an operator takes the direction of the words around it, so −7 is shown as 7−
and 5 − 3 as 3 − 5. Each output finds such stretches here, and marks them in its own way.
"""

import re
import unicodedata

_SCRIPTS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
RIGHT_TO_LEFT_LETTER = f"[{_SCRIPTS}]"

#: Unseen characters. Text from an opening one up to `END_OF_ISOLATE` has a direction of its own.
LEFT_TO_RIGHT_ISOLATE, RIGHT_TO_LEFT_ISOLATE, END_OF_ISOLATE = "\u2066", "\u2067", "\u2069"
#: Unseen letters, one of each direction. They are older than isolates, and more widely understood.
LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"

_LETTER = re.compile(RIGHT_TO_LEFT_LETTER)
_STRETCH = re.compile(
    r"""
    {term} (?: (?: \ *{operator}\ * | \ + | [,;:.]\ (?=[A-Za-z]) ) {term} )*
    # An English label or instruction keeps the mark that ends it.
    (?: (?<=[A-Za-z]) [.?:] (?= $ | \ \( ) )?
    """.format(
        operator="[-−–+±×·*/÷=≠≈<>≤≥^]",
        term=rf"""
        # Straight after a letter a hyphen joins a prefix to the number, and is no minus sign.
        (?: (?<!{RIGHT_TO_LEFT_LETTER}) - | [−+±] )?
        (?: [$€£₪√]? (?: (?<!\w) \. )? [^\W{_SCRIPTS}]++ (?: [.,:] [0-9]++ )* [%°]?
          | [(\[] (?: [^()\[\]{_SCRIPTS}] | \( [^(){_SCRIPTS}]*+ \) )++ [)\]]
        )++
        """,
    ),
    re.VERBOSE,
)


def is_right_to_left(text: str) -> bool:
    """Going by its first letter."""
    directions = (unicodedata.bidirectional(character) for character in text)
    return next((found for found in directions if found in ("L", "R", "AL")), "L") != "L"


def has_right_to_left(text: str) -> bool:
    return bool(_LETTER.search(text))


def with_numbers_marked(text: str, before: str, after: str) -> str:
    """With each number, or each piece of arithmetic, between the two marks."""

    def marked(stretch: re.Match[str]) -> str:
        # From one left-to-right letter onwards, digits and signs follow that letter's direction.
        found = stretch[0]
        is_arithmetic = not found[0].isalpha() and any(map(str.isdigit, found))
        return f"{before}{found}{after}" if is_arithmetic or found[-1] in ".?:" else found

    return _STRETCH.sub(marked, text)
