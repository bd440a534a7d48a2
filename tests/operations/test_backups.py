import json
import sqlite3
from contextlib import closing

import pytest

from tests.live import winning_moves
from tests.processes import pazienza, private_postgres, serving

pytestmark = [pytest.mark.xdist_group("backups"), pytest.mark.slow, pytest.mark.once]


def manage(home, *arguments, **variables):
    return pazienza("manage", *map(str, arguments), PAZIENZA_HOME=home, **variables)


def rows_in(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


@pytest.fixture(scope="module")
def lived_in(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with serving(home, "--no-background") as service:
        player = service.sign_up("nonna")
        deal = player("GET", "daily/today/three-hills")
        player("POST", f"deals/{deal['id']}/results", winning_moves(deal))
        player("POST", f"deals/{deal['id']}/challenges")
        player("POST", "clubs", {"name": "Più ☕"}), player("POST", "races", {"game": "klondike"})
        yield home, service, player


def test_a_backup_of_a_running_server_restores_all_of_it(lived_in, tmp_path):
    home, _, player = lived_in
    live, backup = home / "pazienza.sqlite3", tmp_path / "città backup.sqlite3"
    assert manage(home, "backup", backup).returncode == 0
    before = rows_in(live)
    assert (rows_in(backup), backup.stat().st_mode & 0o777) == (before, 0o600)
    player("DELETE", "me")
    replaced = rows_in(live)
    assert manage(home, "restore", backup).returncode == 0
    assert rows_in(live) == before != replaced
    assert player("GET", "me/streaks")["current"] == 1
    assert rows_in(next(home.glob("before-restore-*"))) == replaced

    (cut_short := tmp_path / "cut short").write_bytes(backup.read_bytes()[:100_000])
    assert "malformed" in manage(home, "restore", cut_short).stderr
    assert "already there" in manage(home, "backup", backup).stderr
    assert rows_in(live) == before


def test_a_backup_is_restored_over_a_ruined_database(lived_in, tmp_path):
    manage(lived_in[0], "backup", backup := tmp_path / "backup")
    (live := tmp_path / "pazienza.sqlite3").write_bytes(b"junk" * 5000)
    assert manage(tmp_path, "restore", backup).stdout.startswith("Restored.")
    assert rows_in(live) == rows_in(backup)


def test_one_command_moves_everything_to_postgresql(lived_in):
    home, *_ = lived_in
    with private_postgres() as postgres:
        assert "Copied" in manage(home, "move_to_postgres", postgres.url).stdout
        old, new = (
            sorted(map(str, json.loads(manage(home, "dumpdata", DATABASE_URL=url).stdout)))
            for url in ("", postgres.url)
        )
        assert len(old) > 400
        assert old == new
        one_more = "Group.objects.create(name='needs the next id')"
        assert manage(home, "shell", "-c", one_more, DATABASE_URL=postgres.url).returncode == 0
        assert "already has" in manage(home, "move_to_postgres", postgres.url).stderr
