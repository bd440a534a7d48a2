from typing import NamedTuple


class Outlook(NamedTuple):
    """The table just after the cheapest exit that a glance finds."""

    winnable: bool | None
    stuck: bool
    cost: int
    rows: int
    face_down: int
    spaces: int
    breaks: int
    cards: int
