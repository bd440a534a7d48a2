from collections.abc import Sequence
from statistics import fmean

import click

from benchmarks.advice import Step, careful_steps, choices, rule_for
from benchmarks.running import deals_option, games_argument, print_heading, print_row
from games.catalog import GAMES
from games.game import Game
from games.guide import guide_to


def verdict(game: Game, subject: str, steps: Sequence[Step]) -> str:
    if not (rule := rule_for(game, subject)):
        return "not checked"
    if not (met := list(choices(game, rule, steps))):
        return "never arose"
    followed, at_random = map(fmean, zip(*met, strict=True))
    return f"{followed:.0%}, {at_random:.0%} of {len(met):,}"


@click.command()
@games_argument
@deals_option
def main(slugs: tuple[str, ...], deals: int) -> None:
    """For each tip, print the share of choices that followed it, then the share by chance."""
    print_heading("Game", "Deals", *(f"Tip {number}" for number in range(1, 6)))
    for game in (GAMES[slug] for slug in slugs or GAMES):
        steps = [step for seed in range(1, deals + 1) for step in careful_steps(game, seed)]
        cells = (f"`{tip}` {verdict(game, tip, steps)}" for tip in guide_to(game).advice)
        print_row(game.name, deals, *cells)


if __name__ == "__main__":
    main()
