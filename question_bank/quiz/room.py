"""How much room a printed paper leaves for working."""

from typing import Literal, get_args

MAX_LINES = 25

RoomName = Literal["none", "little", "usual"]
#: A number is a count of lines.
Room = RoomName | int


def room_from(written: object) -> object:
    """What a blueprint's `room` means. It raises a ValueError, as pydantic expects."""
    text = str(written).strip().lower().removeprefix("a ").removesuffix("s").removesuffix(" line")
    if text in get_args(RoomName):
        return text
    if text.isdecimal() and int(text) <= MAX_LINES:
        return int(text)
    raise ValueError(f"should be none, little, usual, or a number of lines up to {MAX_LINES}")


def lines_in(room: Room, *, usual: int) -> int:
    return (
        room if isinstance(room, int) else {"none": 0, "little": usual // 2, "usual": usual}[room]
    )
