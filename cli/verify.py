import json
from typing import NoReturn

import click

from cli.parameters import exactly_one, game_argument, json_option, seed_option
from games.decks import parse_deck
from games.engine import Status, deal, replay
from games.errors import GameError, MoveError
from games.game import Game
from games.shuffle import shuffle
from games.view import PositionView, position_view


@click.command()
@game_argument
@seed_option
@click.option("--deck", metavar="CARDS", help="The cards in dealing order, or a printed board.")
@json_option
@click.argument("moves", nargs=-1)
def verify(
    game: Game, seed: str | None, deck: str | None, as_json: bool, moves: tuple[str, ...]
) -> None:
    """Replay MOVES. The exit status is 0 for a win, and 1 otherwise."""
    exactly_one(seed=seed, deck=deck)
    try:
        cards = shuffle(game, seed or "") if deck is None else parse_deck(game, deck)
        view = position_view(game, replay(game, deal(game, cards), " ".join(moves)))
    except GameError as fault:
        _refuse(fault, as_json)
    click.echo(json.dumps(view) if as_json else _in_words(view))
    raise SystemExit(0 if view["status"] == Status.WON else 1)


def _refuse(fault: GameError, as_json: bool) -> NoReturn:
    report: dict[str, object] = {"code": fault.code, "detail": str(fault)}
    words = f"Refused: {fault}"
    if isinstance(fault, MoveError):
        report |= {"index": fault.index, "move": fault.move}
        words = f"Refused at move {fault.index + 1} (index {fault.index}), {fault}"
    click.echo(json.dumps(report) if as_json else words)
    raise SystemExit(1)


def _in_words(view: PositionView) -> str:
    if view["status"] == Status.WON:
        points = "" if view["score"] is None else f", for {view['score']} points"
        return f"Won in {view['move_count']} moves{points}."
    if view["status"] == Status.STUCK:
        return "Not won: there are no more moves."
    if view["dead_end"]:
        return "Not won: no sequence of moves makes progress."
    return f"Not won yet. Legal moves: {' '.join(view['legal_moves'])}"
