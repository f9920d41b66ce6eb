"""The 'general' number format of Stata and Excel: as many digits as a cell has room for."""


def general(value: float, room: int, *, leading_zero: bool) -> str:
    """In at most `room` characters, with a power of ten if it is too large or below 0.0001."""
    if isinstance(value, int) or not value:
        return str(int(value))
    for decimals in range(room, -1, -1) if abs(value) >= 1e-4 else ():
        text = f"{value:.{decimals}f}"
        if not leading_zero and text.lstrip("-").startswith("0."):
            text = text.replace("0.", ".", 1)
        if len(text) <= room:
            return text.rstrip("0").rstrip(".") if decimals else text
    spare = room - len(f"{value:.0e}") - 1
    return f"{value:.{max(1, spare)}e}"
