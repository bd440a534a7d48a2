"""Small positions of the building games, each with its true distance from a win."""

from collections import defaultdict

from games.engine import legal_moves, play
from games.families.building import foundation_of
from games.solvers import Budget, Unwinnable, solve
from games.solvers.meter import Meter
from games.table import Pile, Position
from tests.games.tables import table

AMPLE = Budget(nodes=1_000_000, seconds=None)


def position_of(game, piles):
    """The position with these piles, and every other card at home."""
    out = {card for cards, _ in piles.values() for card in cards}
    laid = {slot.id: Pile() for slot in game.slots()} | piles
    for card in game.ordered_deck:
        if card not in out:
            laid[foundation_of(card.suit)] = laid[foundation_of(card.suit)].plus((card,))
    return Position(laid)


def written(game, text):
    """A position from text such as `t1: 4H | 2S, w: 3C`, with every other card at home."""
    piles = dict(part.split(": ") for part in text.split(", "))
    return position_of(game, table(game, **piles).piles)


def late_cards(game, rng, count):
    """The cards that are left, shuffled, when the foundations have grown at random."""
    suits = [[card for card in game.ordered_deck if card.suit == suit] for suit in game.deck.suits]
    cards = [rng.choice([suit for suit in suits if suit]).pop() for _ in range(count)]
    rng.shuffle(cards)
    return cards


def cut(cards, rng, count):
    """The cards in `count` heaps of random sizes."""
    owners = [rng.randrange(count) for _ in cards]
    return [
        tuple(card for card, owner in zip(cards, owners, strict=True) if owner == heap)
        for heap in range(count)
    ]


def distances(game, start, limit):
    """Every position that play can lead to, with its fewest moves to a win or None.

    This is `reference.fewest_moves` for a whole game at once, and prunes as little: it only takes
    tables that differ in the order of their columns for one. Past `limit` positions it gives none.
    """

    def identity(position):
        columns = sorted(position.piles[name] for name in game.tableau)
        return (*columns, *(p for name, p in position.piles.items() if name not in game.tableau))

    positions, numbers, parents = [start], {identity(start): 0}, defaultdict(list)
    for number, position in enumerate(positions):
        for move in legal_moves(game, position):
            child = play(game, position, move)
            child_number = numbers.setdefault(identity(child), len(positions))
            if child_number == len(positions):
                positions.append(child)
            parents[child_number].append(number)
        if len(positions) > limit:
            return []

    nearest_first = [number for number, position in enumerate(positions) if game.is_won(position)]
    distance = dict.fromkeys(nearest_first, 0)
    for number in nearest_first:
        for parent in parents[number]:
            if parent not in distance:
                distance[parent] = distance[number] + 1
                nearest_first.append(parent)
    return [(p, distance.get(n)) for n, p in enumerate(positions) if distance.get(n) != 0]


def late_positions(starts, limit, sample):
    """Games, positions and distances from the play that follows each start, wins and losses."""
    found = []
    for game, start in starts:
        every = distances(game, start, limit)
        stride = len(every) // sample + 1
        found += [(game, position, fewest) for position, fewest in every[::stride]]
    losses = sum(fewest is None for _, _, fewest in found)
    assert 50 < losses < len(found) - 50
    return found


def assert_solved_exactly(game, position, fewest, search_class):
    quick, proven = solve(game, position, AMPLE, first=True), solve(game, position, AMPLE)
    # With no win to start from, A* leans on its bound and its pruning alone.
    alone = search_class(Meter(AMPLE), game, position)
    alone.exact()
    assert alone.proven
    if fewest is None:
        assert quick == proven == Unwinnable()
        assert alone.steps is None
    else:
        assert len(quick.line) == fewest or not quick.shortest
        assert (len(proven.line), proven.shortest) == (fewest, True)
        assert alone.floor <= alone.length == fewest
