"""Dead ends: positions from which no sequence of legal moves makes progress.

Progress is a tableau card turned up, a card of the stock or the waste played, a card cleared from
the tableau in golf and pairs, or more cards at home than at the start. Every win needs some.
Turning the stock is none, but dealing Spider's is.
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import combinations, pairwise, product

from games.cards import ACE, Card
from games.engine import legal_moves
from games.families.building import builds_on, foundation_of
from games.families.golf import Golf
from games.families.klondike import Klondike
from games.families.pairs import Pairs
from games.families.spider import Spider
from games.families.talon import talon
from games.game import Game
from games.moves import DRAW, Action
from games.table import FOUNDATION, STOCK, WASTE, Pile, Position

# The search gives up beyond these. A table with many shifts leads to too many others.
MOST_SHIFTS_AT_ONCE = 12
MOST_SHIFTS_IN_ALL = 200
MOST_SHIFTS_IN_SPIDER = 1000  # its many runs go to and fro independently


def is_dead_end(game: Game, position: Position) -> bool:
    """True is a proof. False may mean that there was too much to search."""
    if game.is_won(position):
        return False
    if isinstance(game, Golf):
        return not _can_play_on_waste(game, position)
    if isinstance(game, Pairs):
        return not _can_remove(game, position)
    return _only_goes_to_and_fro(game, position)


def _can_play_on_waste(game: Golf, position: Position) -> bool:
    piles = position.piles
    free = [piles[name].top for name in game.tableau if piles[name].face_up]
    coming = (piles[WASTE].top, *piles[STOCK].cards)
    return any(game.are_neighbours(top.rank, card.rank) for top, card in product(coming, free))


def _can_remove(game: Pairs, position: Position) -> bool:
    """Cards of the talon are free in turn, each with the next. The last pass buries them."""
    piles = position.piles
    free = [piles[name].top.rank for name in game.free_piles(position) if name in game.tableau]
    buried = 0 if position.redeals < game.passes - 1 else max(0, len(piles[WASTE].cards) - 1)
    coming = [card.rank for card in talon(position)[buried:]]
    pairs = (product(free, coming), combinations(free, 2), pairwise(coming))
    return game.total in (*free, *coming) or any(game.total in map(sum, some) for some in pairs)


def _only_goes_to_and_fro(game: Game, start: Position) -> bool:
    """Try every shift, from every table that shifts lead to. The talon stays as it is."""
    can_use_stock = _stock_test(game, start)
    if can_use_stock(start):
        return False
    home, hidden = _cards_at_home(start), _cards_face_down(game, start)
    left = MOST_SHIFTS_IN_SPIDER if isinstance(game, Spider) else MOST_SHIFTS_IN_ALL
    spelled = _spelled(start.piles, game.piles_to_clear)
    seen, reached = {_in_any_order(spelled)}, [(start, spelled)]
    for position, spelled in reached:
        shifts = [move for move in legal_moves(game, position) if move.action is Action.SHIFT]
        left -= len(shifts)
        if len(shifts) > MOST_SHIFTS_AT_ONCE or left < 0:
            return False
        for move in shifts:
            game.apply(piles := dict(position.piles), move)
            respelled = spelled | _spelled(piles, spelled.keys() & (move.source, move.target))
            if (key := _in_any_order(respelled)) in seen:
                continue
            after = Position(piles)
            gains = _cards_at_home(after) > home or _cards_face_down(game, after) < hidden
            if gains or can_use_stock(after):
                return False
            seen.add(key)
            reached.append((after, respelled))
    return True


def _stock_test(game: Game, start: Position) -> Callable[[Position], bool]:
    """Whether a card of the stock or the waste can be brought into play, by draws alone."""
    if isinstance(game, Spider):
        return lambda table: bool(table.piles[STOCK].cards) and not game.objection(table, DRAW)
    cards = _waste_tops(game, start) if isinstance(game, Klondike) else []
    return lambda table: any(_has_place(game, table, card) for card in cards)


def _waste_tops(game: Klondike, position: Position) -> list[Card]:
    """The cards that come to the top of the waste, in the rest of this pass and in the next."""
    cards, drawn = talon(position), len(position.piles[WASTE].cards)
    counts = {*range(drawn, len(cards), game.turn), *range(0, len(cards), game.turn), len(cards)}
    return [cards[count - 1] for count in counts if count]


def _has_place(game: Game, position: Position, card: Card) -> bool:
    columns = (position.piles[name] for name in game.tableau)
    return len(position.piles[foundation_of(card.suit)].cards) + ACE == card.rank or any(
        builds_on(card, column.top) if column.cards else card.rank == game.deck.top_rank
        for column in columns
    )


def _cards_at_home(position: Position) -> int:
    return sum(len(pile.cards) for name, pile in position.piles.items() if name[0] == FOUNDATION)


def _cards_face_down(game: Game, position: Position) -> int:
    return sum(position.piles[name].hidden for name in game.tableau)


def _spelled(piles: Mapping[str, Pile], names: Iterable[str]) -> dict[str, str]:
    """Piles as text, which is quick to compare. It has their kind, and not their number."""
    return {
        name: f"{name[0]}{piles[name].hidden} {''.join([card.code for card in piles[name].cards])}"
        for name in names
    }


def _in_any_order(spelled: dict[str, str]) -> tuple[str, ...]:
    """Tables that differ only in which column or cell holds what are the same to the search."""
    return tuple(sorted(spelled.values()))
