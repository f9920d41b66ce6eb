"""Drawing a drill's item: in the form that suits a level, or so that a mistake is possible."""

from contextlib import suppress

from question_bank.authoring.schema import Form
from question_bank.authoring.template import Template
from question_bank.drill.learner import Slip
from question_bank.drill.records import possible_mistakes, setting_of
from question_bank.errors import InputError
from question_bank.generation.generate import generate
from question_bank.generation.request import Request
from question_bank.model.item import Item

#: How a true-false option names the mistake of rejecting a true statement.
DENIES = "denies-"
#: A true-false part shows one statement of many, and no request can force which.
DRAWS = 60
DRAWS_FOR_A_NEW_SETTING = 8
_EXAM_LEVEL = 4
_AS_CHOICE = Request(form="choice")


def item_at_level(template: Template, level: int, seed: str) -> Item:
    if not level and _has_options(template):
        with suppress(InputError):  # Its mistakes may never all apply at once.
            return generate(template, seed, _AS_CHOICE)
    return generate(template, seed, Request(form="number" if level < _EXAM_LEVEL else "written"))


def item_showing(template: Template, name: str, slip: Slip, seed: str) -> Item | None:
    """An item in which the mistake can be made, if the template has one."""
    listed = _listed_mistakes(template)
    if name not in listed:
        return None
    # A mistake that was picked from a list is typed once it has been avoided there.
    forms: list[Form] = ["choice", "number"] if _has_options(template) else ["number"]
    for form in forms if slip.made_in_choice and not slip.right_on else reversed(forms):
        request = Request(form=form, distractors=(name,) if listed[name] else ())
        with suppress(InputError):  # The template cannot be asked in this form.
            if item := _search(template, request, name, slip.last_setting, seed):
                return item
    return None


def _has_options(template: Template) -> bool:
    """Asked beforehand, since the generator finds out only after thousands of draws."""
    return all(
        len(part.mistake_ids) >= (_AS_CHOICE.option_count(part) - 1 if part.calculated else 1)
        for part in template.parts
    )


def _listed_mistakes(template: Template) -> dict[str, bool]:
    """Each mistake that the template can show, and whether a request can ask for it."""
    listed: dict[str, bool] = {}
    for part in template.parts:
        if part.type == "true-false":
            listed |= {DENIES + statement.id: False for statement in part.statements}
        listed |= dict.fromkeys(part.mistake_ids, True)
    return listed


def _search(
    template: Template, request: Request, name: str, old_setting: str, seed: str
) -> Item | None:
    found = None
    for draw in range(DRAWS):
        item = generate(template, f"{seed}/{draw}", request)
        if any(name in possible_mistakes(part.key) for part in item.parts):
            found = item
            if not old_setting or setting_of(item) != old_setting:
                break
        if found and draw >= DRAWS_FOR_A_NEW_SETTING:
            break
    return found
