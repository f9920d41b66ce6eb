"""Putting into an item the pictures that its texts name."""

import re
from dataclasses import replace
from typing import Any

from question_bank.authoring.pictures import IMAGE, file_name
from question_bank.authoring.template import Template
from question_bank.model.codec import from_data, to_data
from question_bank.model.item import FIGURE, Item, Part


def with_pictures(item: Item, template: Template) -> Item:
    """Each file's name gives way to its picture's, since confounder.png could be the answer."""
    if not template.pictures:
        return item
    used = {picture.name: picture for picture in item.pictures}

    def renamed(image: re.Match[str]) -> str:
        if image["address"] is None or image["address"].startswith(FIGURE):
            return image[0]
        name = file_name(image["address"])
        if name not in template.pictures:
            raise template.place.error(f"a text shows the picture '{name}', and there is none.")
        picture = template.pictures[name].picture
        used[picture.name] = picture
        # A learning system's download knows an option by this text, so it cannot be empty.
        return f"![{' '.join(image['alt'].split()) or 'Picture'}]({FIGURE}{picture.name})"

    def rewritten(data: Any) -> Any:
        if isinstance(data, dict):
            return {name: rewritten(value) for name, value in data.items()}
        if isinstance(data, list):
            return [rewritten(value) for value in data]
        return IMAGE.sub(renamed, data) if isinstance(data, str) and "![" in data else data

    text = rewritten(item.text)
    parts = tuple(from_data(Part, rewritten(to_data(part))) for part in item.parts)
    return replace(item, text=text, parts=parts, pictures=tuple(used.values()))
