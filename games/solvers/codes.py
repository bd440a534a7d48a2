"""Cards and steps as small numbers. Compiled code has these inline, from codes.pxd."""


def code_of(suit: int, rank: int) -> int:
    """The next card up in a suit has the next code, and no card has 0."""
    return (suit << 4) | rank


def rank_of(card: int) -> int:
    return card & 15


def shift_step(source: int, target: int, length: int) -> int:
    """A step that carries `length` cards between two piles, by their numbers."""
    return (source << 9) | (target << 4) | length


def source_of(step: int) -> int:
    return step >> 9


def target_of(step: int) -> int:
    return (step >> 4) & 31


def length_of(step: int) -> int:
    return step & 15
