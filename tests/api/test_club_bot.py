import subprocess
import sys
from urllib.request import urlopen

import pytest

from games.catalog import GAMES
from games.guide import guide_to
from tests.live import todays_win
from tests.processes import CHECKOUT, environment


@pytest.mark.slow
def test_it_prints_the_days_picture_and_the_standings_or_says_why_not(installation):
    def bot(token, *language):
        command = [sys.executable, CHECKOUT / "examples" / "club_bot.py", installation.url]
        variables = environment() | {"PAZIENZA_TOKEN": token}
        return subprocess.run([*command, *language], env=variables, capture_output=True, text=True)

    anna = installation.named("Anna")
    for token, reason in (("", "Set PAZIENZA_TOKEN"), ("x", "revoked"), (anna.token, "no club")):
        assert (refused := bot(token)).returncode == 1
        assert reason in refused.stderr
    anna("POST", "clubs", {"name": "Circolo"}), anna(*todays_win(installation))
    assert "🥇 Anna · 1 win" in bot(anna.token).stdout

    heading, picture, _, title, leader, _ = bot(anna.token, "it").stdout.splitlines()
    [deal] = [deal for deal in anna("GET", "daily")["deals"] if deal["id"] in picture]
    assert guide_to(GAMES[deal["game"]], "it").name in heading
    assert "Circolo" in title
    assert leader.startswith("🥇 Anna · 1 vittoria")
    with urlopen(picture) as response:
        assert response.read(4) == b"\x89PNG"
