import json
from typing import Any

import click

from cli.parameters import exactly_one, game_argument, json_option, seed_option
from games.decks import parse_deck
from games.engine import Status, deal, replay
from games.errors import GameError, MoveError
from games.game import Game
from games.shuffle import shuffle
from games.view import position_view


@click.command()
@game_argument
@seed_option
@click.option("--deck", metavar="CARDS", help="The cards, in dealing order.")
@json_option
@click.argument("moves", nargs=-1)
def verify(
    game: Game, seed: str | None, deck: str | None, as_json: bool, moves: tuple[str, ...]
) -> None:
    """Replay MOVES. The exit status is 0 for a win, and 1 otherwise."""
    exactly_one(seed=seed, deck=deck)
    report: dict[str, Any]
    try:
        cards = shuffle(game, seed or "") if deck is None else parse_deck(game, deck)
        report = dict(position_view(game, replay(game, deal(game, cards), " ".join(moves))))
    except GameError as fault:
        report = {"code": fault.code, "detail": str(fault)}
        if isinstance(fault, MoveError):
            report |= {"index": fault.index, "move": fault.move}
    click.echo(json.dumps(report) if as_json else _in_words(report))
    raise SystemExit(0 if report.get("status") == Status.WON else 1)


def _in_words(report: dict[str, Any]) -> str:
    match report:
        case {"index": index, "detail": detail}:
            return f"Refused at move {index + 1} (index {index}), {detail}"
        case {"detail": detail}:
            return f"Refused: {detail}"
        case {"status": Status.WON, "move_count": count, "score": score}:
            return f"Won in {count} moves" + ("." if score is None else f", for {score} points.")
        case {"status": Status.STUCK}:
            return "Not won: there are no more moves."
    return f"Not won yet. Legal moves: {' '.join(report['legal_moves'])}"
