"""Times reviews as a client meets them: over HTTP, part by part."""

import random
import time
from statistics import median
from typing import Any, NamedTuple

import click

from benchmarks.running import games_argument, print_heading, print_row
from benchmarks.service import Client, serving
from games.careful import play_carefully
from games.catalog import GAMES
from games.decks import parse_deck
from games.engine import deal, legal_moves, play, replay
from games.game import Game
from games.moves import Move


class Sitting(NamedTuple):
    moves: int
    seconds: list[float]  # of each part


def strayed_game(game: Game, deck: list[str], dice: random.Random) -> list[str]:
    """The careful player's, but for a move at random after each of two parts of it."""
    position = deal(game, parse_deck(game, " ".join(deck)))
    moves: list[Move] = []
    for _ in range(2):
        line = play_carefully(game, position).moves
        moves += (part := line[: dice.randint(0, len(line) // 2)])
        position = replay(game, position, part)
        if legal := legal_moves(game, position):
            moves.append(dice.choice(legal))
            position = play(game, position, moves[-1])
    return [str(move) for move in (*moves, *play_carefully(game, position).moves)]


def sit_through(client: Client, deal_id: str, moves: list[str]) -> Sitting:
    body: dict[str, Any] = {"moves": moves}
    seconds: list[float] = []
    while not seconds or body["resume"]:
        started = time.perf_counter()
        body["resume"] = client.call(f"deals/{deal_id}/review", body)["resume"]
        seconds.append(time.perf_counter() - started)
    return Sitting(len(moves), seconds)


@click.command()
@games_argument
@click.option("--reviews", type=click.IntRange(min=1), default=20, show_default=True)
def main(slugs: tuple[str, ...], reviews: int) -> None:
    """Print the time of a whole review, that of the slowest part, and how many need only one."""
    print_heading("Game", "Median moves", "Median", "Longest", "Longest part", "In one part")
    with serving("--no-background") as port:
        for slug in slugs or GAMES:
            client, dice = Client(port).sign_up(), random.Random(slug)
            sittings = []
            for number in range(1, reviews + 1):
                dealt = client.call(f"games/{slug}/numbered/{number}")
                moves = strayed_game(GAMES[slug], dealt["deck"], dice)
                sittings.append(sit_through(client, dealt["id"], moves))
            wholes = [sum(one.seconds) for one in sittings]
            times = median(wholes), max(wholes), max(max(one.seconds) for one in sittings)
            print_row(
                GAMES[slug].name,
                f"{median(one.moves for one in sittings):.0f}",
                *(f"{seconds:.2f} s" for seconds in times),
                f"{sum(len(one.seconds) == 1 for one in sittings)} of {reviews}",
            )


if __name__ == "__main__":
    main()
