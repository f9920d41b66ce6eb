"""What a text can show: a plot that is drawn from data, or an author's own picture."""

from collections.abc import Iterable

from question_bank.model.item import FIGURE, Illustration, Picture

SCREEN_DOTS_PER_INCH, PRINT_DOTS_PER_INCH = 130, 200


def at_address(address: str, illustrations: Iterable[Illustration]) -> Illustration | None:
    return next((each for each in illustrations if FIGURE + each.name == address), None)


def shown_in(markdown: str, illustrations: Iterable[Illustration]) -> list[Illustration]:
    """An item holds its solution's pictures too, and those must stay out of a student's files."""
    return [each for each in illustrations if f"({FIGURE}{each.name})" in markdown]


def as_picture(illustration: Illustration, dots_per_inch: int = SCREEN_DOTS_PER_INCH) -> Picture:
    if isinstance(illustration, Picture):
        return illustration
    # Only a plot waits for matplotlib to load.
    from question_bank.rendering.plots import png, size_in_inches

    return Picture(
        name=illustration.name,
        format="png",
        content=png(illustration, dots_per_inch),
        width=size_in_inches(illustration)[0],
    )
