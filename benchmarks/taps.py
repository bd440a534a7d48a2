"""How soon a tap starts its card moving, on a phone whose CPU is slowed four times."""

from contextlib import ExitStack
from statistics import median, quantiles

import click

from benchmarks.browsing import beside_option, make_move, phone, sit_down
from benchmarks.running import PAZIENZA, games_argument, print_heading, print_row
from benchmarks.service import Client, serving
from games.catalog import GAMES

SLOWDOWN = 4
# From the finger's lifting to the end of the first frame in which a card has another place.
STOPWATCH = """() => {
    const elements = [...document.querySelectorAll(".card")];
    const cards = () => elements.map(card => card.dataset.pile).join();
    window.waits = [];
    addEventListener("pointerup", ({timeStamp}) => {
        const [before, moves] = [cards(), document.querySelector("#moves").textContent];
        const look = () => {
            if (cards() !== before) {
                const channel = new MessageChannel();
                channel.port1.onmessage = () => waits.push(performance.now() - timeStamp);
                channel.port2.postMessage(null);
            } else if (document.querySelector("#moves").textContent !== moves) {
                requestAnimationFrame(look);
            }
        };
        requestAnimationFrame(look);
    }, {capture: true});
}"""


def waits_in(port: int, slug: str, moves: int) -> list[float]:
    """In milliseconds, along the solver's line for the game's first numbered deal."""
    client = Client(port)
    token = client.call("players", {})["token"]
    deal = client.sign_up().call(f"games/{slug}/numbered/1")
    line = client.call(f"deals/{deal['id']}/solution")["moves"]
    with phone(port, token) as page:
        sit_down(page, f"/play/{deal['id']}")
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN}
        )
        page.evaluate(STOPWATCH)
        for move in line[:-1][:moves]:
            make_move(page, move)
        return list(page.evaluate("waits"))


@click.command()
@games_argument
@beside_option
@click.option("--moves", default=30, show_default=True, help="In each game.")
def main(slugs: tuple[str, ...], beside: str | None, moves: int) -> None:
    programs = [PAZIENZA, *filter(None, [beside])]
    print_heading("Game", "Median", "90th percentile", *(["Beside", "Ratio"] if beside else []))
    with ExitStack() as stack:
        ports = [stack.enter_context(serving("--no-background", program=one)) for one in programs]
        for slug in slugs or GAMES:
            ours, *others = (waits_in(port, slug, moves) for port in ports)
            cells = [f"{median(ours):.0f} ms", f"{quantiles(ours, n=10)[-1]:.0f} ms"]
            for theirs in others:
                cells += [f"{median(theirs):.0f} ms", f"{median(ours) / median(theirs):.2f}×"]
            print_row(GAMES[slug].name, *cells)


if __name__ == "__main__":
    main()
