"""LaTeX to MathML. Every output that cannot take LaTeX walks this."""

import re
from xml.etree import ElementTree

from math_core import LatexError, LatexToMathML

from question_bank.errors import InputError

#: Chromium draws a macron inside the letter, which makes adjusted R² look like R².
OVERLINE = "\u203e"
FUNCTION_APPLICATION = "\u2061"
#: What `\left.` and `\right.` become.
NO_BRACKET = "\u2063"
#: Each accent as MathML writes it, and as a combining character.
ACCENTS = {
    OVERLINE: "\u0304",
    **dict.fromkeys("ˆ^\u0302", "\u0302"),
    **dict.fromkeys("˜~\u0303", "\u0303"),
    **dict(zip("`´˘˙¨˚ˇ\u20d7", "\u0300\u0301\u0306\u0307\u0308\u030a\u030c\u20d7", strict=True)),
}

_CONVERTER = LatexToMathML(fancy_error=False)
_BAR = re.compile("<mo[^>]*>[\u00af\u0304\u0305\u0332]</mo></mover>")
#: WebKit draws such an accent far above its letter, so that adjusted R² reads as R⁻².
_RIGID_ACCENT = re.compile('stretchy="false"(?=>.</mo></mover>)')
_BARE_PERCENT = re.compile(r"(?<!\\)%")


def with_percent_escaped(latex: str) -> str:
    """In LaTeX a bare % would hide the rest of the line."""
    return _BARE_PERCENT.sub(r"\\%", latex) if "%" in latex else latex


def mathml(latex: str, display: bool = False) -> str:
    source = with_percent_escaped(latex)
    try:
        markup = _CONVERTER.convert_with_local_state(source, displaystyle=display)
    except LatexError as error:
        reason = str(error).strip().rstrip(".")
        raise InputError(
            f"the maths ${latex.strip()[:80]}$ cannot be typeset ({reason})."
        ) from None
    markup = markup.replace("&ApplyFunction;", FUNCTION_APPLICATION).replace("&nbsp;", "\u00a0")
    markup = _BAR.sub(f'<mo stretchy="false">{OVERLINE}</mo></mover>', markup)
    return _RIGID_ACCENT.sub('stretchy="true"', markup)


def mathml_tree(latex: str, *, display: bool = False) -> ElementTree.Element:
    return ElementTree.fromstring(mathml(latex, display=display))
