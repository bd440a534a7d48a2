"""The pinned time zone database decides, whatever the system's says."""

import subprocess
import sys
from importlib.resources import files

import pytest

from accounts.models import Player
from accounts.zones import stored_zone
from tests.processes import environment, serving

OFFSET_OF_ROME = """
import datetime, zoneinfo
rome = zoneinfo.ZoneInfo("Europe/Rome")  # a library may have asked before the settings are read
import {module}
{start}
print(zoneinfo.ZoneInfo("Europe/Rome").utcoffset(datetime.datetime(2027, 1, 1)))
"""


@pytest.fixture
def wrong_system(tmp_path):
    """A system whose database puts Rome in Japan, and has a zone of its own there."""
    tokyo = (files("tzdata") / "zoneinfo" / "Asia" / "Tokyo").read_bytes()
    (europe := tmp_path / "zoneinfo" / "Europe").mkdir(parents=True)
    for name in ("Rome", "Atlantis"):
        (europe / name).write_bytes(tokyo)
    return {"PYTHONTZPATH": europe.parent}


@pytest.mark.once
@pytest.mark.parametrize(
    ("module", "start"),
    [
        ("config.celery", ""),
        ("config.wsgi", ""),
        ("cli.startup", "cli.startup.load_django()"),
    ],
    ids=["celery", "wsgi", "commands"],
)
def test_every_kind_of_process_reads_the_pinned_zones(wrong_system, tmp_path, module, start):
    script = OFFSET_OF_ROME.format(module=module, start=start)
    variables = environment(PAZIENZA_HOME=tmp_path, **wrong_system)
    assert subprocess.check_output([sys.executable, "-c", script], env=variables) == b"1:00:00\n"


def test_a_zone_of_the_system_alone_is_not_offered_but_serves_those_who_have_it(
    wrong_system, database_url, tmp_path
):
    with serving(tmp_path, "--no-background", DATABASE_URL=database_url, **wrong_system) as service:
        assert service.call("/api/v1/daily?tz=Europe/Rome")[1]["next_at"][-6:] < "+03:00"
        assert service.call("/api/v1/daily?tz=Europe/Atlantis")[0] == 400
        player = service.sign_up()
        Player.objects.update(timezone="Europe/Atlantis")
        assert player("GET", "daily")["next_at"].endswith("+09:00")
        assert player("PATCH", "me", {"listed": False})["timezone"] == "Europe/Atlantis"


@pytest.mark.once
def test_a_stored_zone_that_no_database_has_counts_as_utc():
    assert [stored_zone(name).key for name in ("Europe/Atlantis", "Asia/Calcutta")] == [
        "UTC",
        "Asia/Calcutta",
    ]


def test_a_player_whose_zone_has_gone_plays_on_in_utc(player):
    Player.objects.update(timezone="Atlantis/Poseidonia")
    player.move_to("Europe/Rome")
    assert player.win()["streak"]["current"] == 1
    Player.objects.update(timezone="Atlantis/Poseidonia")
    assert player.streak()[0] == 1
