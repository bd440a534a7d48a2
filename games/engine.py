"""The referee. The moves it offers and the moves it accepts pass the same check."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import islice

from games.cards import Card
from games.errors import IllegalMove, NotWon, TooManyMoves
from games.game import Game
from games.language import _, name_of, thousands_mark
from games.moves import Action, Move, parse_move, split_moves
from games.table import FOUNDATION, STOCK, WASTE, Position

MAX_MOVES = 5000

Moves = str | Iterable[str | Move]


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


def deal(game: Game, cards: Sequence[Card]) -> Position:
    """The opening position for a deck in dealing order."""
    return Position(game.lay_out(cards), score=game.opening_score)


def legal_moves(game: Game, position: Position) -> list[Move]:
    return [] if game.is_won(position) else list(_allowed(game, position))


def has_choice(game: Game, position: Position) -> bool:
    """Whether there is more than one legal move, without the cost of listing them all."""
    return not game.is_won(position) and len(list(islice(_allowed(game, position), 2))) == 2


def status(game: Game, position: Position) -> Status:
    if game.is_won(position):
        return Status.WON
    return Status.PLAYING if any(_allowed(game, position)) else Status.STUCK


def play(game: Game, position: Position, move: Move, index: int = 0) -> Position:
    """The position after a move. `index` is the move's place in a list, for the error."""
    reason = _("the game is already won") if game.is_won(position) else None
    if reason := reason or _objection(game, position, move):
        raise IllegalMove(str(move), reason, index)
    piles = dict(position.piles)
    game.apply(piles, move)
    score = position.score
    if score is not None:
        score = max(0, score + game.points(position, move, piles))
    redeals = position.redeals + (move.action is Action.REDEAL)
    return Position(piles, redeals, position.move_count + 1, score)


def replay(game: Game, position: Position, moves: Moves) -> Position:
    """Play a list or a string of moves, and raise at the first unreadable or illegal one."""
    return played(game, position, moves)[0]


def played(game: Game, position: Position, moves: Moves) -> tuple[Position, list[Move]]:
    """Like `replay`, with the moves as they were read."""
    line = []
    for index, move in enumerate(listed(moves)):
        line.append(_read(move, index))
        position = play(game, position, line[-1], index)
    return position, line


def trail(game: Game, position: Position, moves: Moves) -> list[Position]:
    """Like `replay`, with every position on the way: the one after `n` moves is at `n`."""
    positions = [position]
    for index, move in enumerate(listed(moves)):
        positions.append(play(game, positions[-1], _read(move, index), index))
    return positions


def verify_win(game: Game, position: Position, moves: Moves) -> Position:
    """Replay the moves, and raise unless they end in a win."""
    return check_won(game, replay(game, position, moves))


def check_won(game: Game, end: Position) -> Position:
    if not game.is_won(end):
        if status(game, end) is Status.STUCK:
            raise NotWon(_("The moves are legal, but they do not win: the game has no more moves."))
        raise NotWon(_("The moves are legal, but they do not win: the game is still going."))
    return end


def listed(moves: Moves) -> list[str | Move]:
    """The moves one by one, still unread, if there are not too many."""
    entries = list(islice(split_moves(moves) if isinstance(moves, str) else moves, MAX_MOVES + 1))
    if len(entries) > MAX_MOVES:
        most = f"{MAX_MOVES:,}".replace(",", thousands_mark())
        raise TooManyMoves(_("A list holds at most {most} moves.").format(most=most))
    return entries


def parsed(moves: Moves) -> tuple[Move, ...]:
    return tuple(_read(move, index) for index, move in enumerate(listed(moves)))


def _read(move: str | Move, index: int) -> Move:
    return parse_move(move, index) if isinstance(move, str) else move


def _allowed(game: Game, position: Position) -> Iterator[Move]:
    return (move for move in game.candidates(position) if not _objection(game, position, move))


def _objection(game: Game, position: Position, move: Move) -> str | None:
    return _missing_cards(game, position, move) or game.objection(position, move)


def _missing_cards(game: Game, position: Position, move: Move) -> str | None:
    """What stands against a move in any game: its piles or its cards are not there."""
    piles = position.piles
    if move.action is Action.DRAW or move.action is Action.REDEAL:
        if STOCK not in piles:
            return _("{game} has no stock").format(game=name_of(game))
        if move.action is Action.DRAW and not piles[STOCK].cards:
            return _("the stock is empty")
        return None
    if move.source not in piles:
        return _("{game} has no pile {pile}").format(game=name_of(game), pile=move.source)
    if move.target not in piles and move.target != FOUNDATION:
        return _("{game} has no pile {pile}").format(game=name_of(game), pile=move.target)
    if move.source == move.target:
        return _("a move needs two different piles")
    pile = piles[move.source]
    if move.length <= len(pile.cards) - pile.hidden:
        return None
    name = {STOCK: _("the stock"), WASTE: _("the waste")}.get(move.source, move.source)
    if not pile.cards:
        return _("{pile} is empty").format(pile=name)
    if not pile.face_up:
        if move.source == STOCK:
            return _("the card on the stock is still face down; write draw to turn it")
        return _("the card on {pile} is still face down").format(pile=name)
    return _("{pile} has fewer than {count} face-up cards").format(pile=name, count=move.length)
