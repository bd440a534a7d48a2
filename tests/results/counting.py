"""A streak counted one date at a time, as the docs tell it. The quick ways are held to this."""


def count(states, most_freezes=2):
    """From each date's `won`, `due`, `pardoned` or `missed`: the figures, and the calendar."""
    current = best = freezes = 0
    calendar = []
    for state in states:
        if state == "won":
            current += 1
            best = max(best, current)
            if current % 7 == 0:
                freezes = min(freezes + 1, most_freezes)
        elif state == "missed" and freezes:
            state, freezes = "frozen", freezes - 1
        elif state == "missed":
            current = 0
        calendar.append(state)
    return (current, best, freezes), calendar
