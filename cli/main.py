"""The `pazienza` command. Only `serve` and `manage` load Django."""

from typing import Any

import click

from cli.calibrate import calibrate
from cli.deal import deal
from cli.play import play
from cli.serve import manage, serve
from cli.solve import solve
from cli.survey import survey
from cli.verify import verify
from games.catalog import GAMES

INTERRUPTED = 130  # the shell's exit status for Ctrl-C


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)


@click.group(
    "pazienza",
    cls=Commands,
    commands=[serve, deal, solve, play, verify, survey, calibrate, manage],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
    epilog="\b\nGAME is one of:\n" + "\n".join(f"  {slug}" for slug in GAMES),
)
@click.version_option(package_name="pazienza")
def main() -> None:
    """A daily-deal solitaire service, with its engine and its solvers."""
