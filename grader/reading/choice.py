"""Reading which options were chosen: by letter, by their words, or by their value."""

import re
from functools import lru_cache

from grader.key import ChoiceKey, Option
from grader.reading.clause import is_neutral
from grader.reading.number import read_number
from grader.reading.spelling import MAX_LENGTH, UnreadableError, plain, respelled
from grader.reading.wording import is_loaded

_PREAMBLE = re.compile(
    r"^(?:(?:i(?:'d|'ll| would| will)? (?:think|believe|say|choose|chose|pick|select|go with)"
    r"|it'?s|it is|the|my|final|correct|right|answers?|ans|options?|choices?|letters?|is|are"
    r"|so|both|only)\b[ :=.]*)+"
)
_CLOSING = re.compile(
    r"(?:,? (?:only|i think|(?:is|are) (?:the |my )?(?:(?:correct|right|best)(?: answers?| option"
    r"| one)?|answers?|choice)))[.!]?$"
)
_BETWEEN_LETTERS = re.compile(r"(?:[ ,;:/&+.()'\"!]|\b(?:and|also|as well as|option)\b)+")
_REASON = re.compile(r"(?:because|since|as)\b(.*)")
_LETTER_THEN_MORE = re.compile(r"\(?([a-z])(?: ?[).:,=]| -(?= )| )(.+)")
_LETTER_LAST = re.compile(r"(.+) \(([a-z])\)")
_SHORT_FORMS = {"t": ["true"], "yes": ["true"], "y": ["yes", "true"]}
_SHORT_FORMS |= {"f": ["false"], "no": ["false"], "n": ["no", "false"]}
#: The many ways to word the decision of a test.
_DECISION_WORDS = [
    (re.compile(r"\b(?:don'?t|can'?t|can ?not|fail(?:s|ed)? to) reject"), "do not reject"),
    (re.compile(r"^(?:(?:so|therefore|we|i),? )+(?=(?:do not )?reject)"), ""),
    (re.compile(r"(?<=\w) at (?:the )?\d+ ?%(?: significance)?(?: level)?\.?$"), ""),
    (
        re.compile(r"reject (?:the )?(?:null(?: hypothesis)?|h_?(?:[0o]|\(0\)))(?!\w)"),
        "reject null",
    ),
]
#: Letters of other scripts that look like A, B, C or E on screen.
_LOOK_ALIKES = str.maketrans("авсеαβε", "abceabe")


def read_choice(text: str, key: ChoiceKey) -> list[Option]:
    if chosen := [option for option in key.options if option.label == text.strip().upper()]:
        return chosen
    if chosen := [option for option in key.options if option.text == text]:
        return chosen
    text = plain(text).lower()
    if len(text.strip("(). ")) > 1 and (by_words := _by_words(text, key)):
        return [by_words]
    text = _CLOSING.sub("", _PREAMBLE.sub("", text))
    chosen = _by_letters(text, key) or _by_letter_and_content(text, key)
    if not chosen:
        first, *between, last = [option.label for option in key.options]
        labels = f"{first} {'to' if between else 'and'} {last}"
        raise UnreadableError(f"it matches none of the options {labels}")
    if key.type == "choice" and len(chosen) > 1:
        raise UnreadableError("it names more than one option")
    return chosen


def _by_letters(text: str, key: ChoiceKey) -> list[Option]:
    words = _BETWEEN_LETTERS.split(text.translate(_LOOK_ALIKES))
    letters = "".join(words)
    chosen = [option for option in key.options if option.label.lower() in letters]
    # "bad" is a word; "abd" is three ticks.
    in_order = all(list(word) == sorted(word) or len(word) == 2 for word in words)
    return chosen if len(chosen) == len(set(letters)) and in_order else []


def _by_letter_and_content(text: str, key: ChoiceKey) -> list[Option]:
    """A value alone, or a letter beside its option's words or value."""
    if found := _LETTER_THEN_MORE.fullmatch(text):
        letter, content = found.groups()
    elif found := _LETTER_LAST.fullmatch(text):
        content, letter = found.groups()
    else:
        letter, content = "", text
    lettered = _by_letters(letter, key) if letter else []
    content = content.strip()
    if lettered and (reason := _REASON.fullmatch(content)):
        return lettered if _only_supports(reason[1], lettered[0]) else []
    option = _by_words(content, key) or _by_value(content, key) or _by_number(content, key)
    if lettered and option and option is not lettered[0]:
        raise UnreadableError("its letter and its words or value name different options")
    return [option] if option else []


def _only_supports(reason: str, option: Option) -> bool:
    """Whether a reason has no words but neutral ones and the option's own, and no other letter."""
    own = set(re.findall(r"[\w']+", respelled(option.text).lower()))
    words = re.findall(r"[\w']+", reason)
    if any(len(word) == 1 and word.isalpha() and word not in own for word in words):
        return False
    return all(is_neutral(word) or (word in own and not is_loaded(word)) for word in words)


def _by_words(text: str, key: ChoiceKey) -> Option | None:
    wanted = _gist(text)
    for words in (wanted, *_longer_forms(wanted, key)):
        found = [o for o in key.options if words in map(_gist_of_option, (o.text, *o.also))]
        if len(found) == 1:
            return found[0]
    return None


def _longer_forms(gist: str, key: ChoiceKey) -> list[str]:
    """A bare "reject" is of the null hypothesis, unless an option rejects something else."""
    if not gist.endswith("reject"):
        return _SHORT_FORMS.get(gist, [])
    gists = [_gist_of_option(option.text) or "" for option in key.options]
    return [] if any(re.search("reject(?!null)", each) for each in gists) else [f"{gist}null"]


@lru_cache(maxsize=4096)
def _gist_of_option(text: str) -> str | None:
    return _gist(plain(text).lower()) if len(text) <= MAX_LENGTH else None


def _gist(text: str) -> str:
    for pattern, usual in _DECISION_WORDS:
        text = pattern.sub(usual, text)
    text = re.sub(r"\^ ?\((\d)\)|\^", r"\1", text)  # x², x^2 and x2 are one word.
    return text.removeprefix("the ").replace(" ", "").rstrip(".")


def _by_number(text: str, key: ChoiceKey) -> Option | None:
    """3 for Plan 3, where every option is such a label."""
    labels = [re.fullmatch(r"[^\W\d]+ (\d)\.?", option.text) for option in key.options]
    numbers = [label[1] for label in labels if label]
    is_clear = len(set(numbers)) == len(key.options) and text in numbers
    return key.options[numbers.index(text)] if is_clear else None


def _by_value(text: str, key: ChoiceKey) -> Option | None:
    if key.precision is None or not re.search(r"\d", text):
        return None
    for reading in read_number(text, unit=key.unit):
        for option in () if reading.unit_fault else key.options:
            if option.value == key.precision.rounded(reading.value):
                return option
    return None
