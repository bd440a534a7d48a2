"""What a release stored opens whole."""

import gzip
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.processes import CHECKOUT, LIGHT_WORK, environment, private_postgres, serving
from tests.released import migrations
from tests.released.releases import RELEASES, every_release, losses, recorded

DEALS = "/admin/curation/numbereddeal/"


def unpack(release, path):
    path.write_bytes(gzip.decompress((release / "pazienza.sqlite3.gz").read_bytes()))
    return path


def back_then(release, home, *arguments, **variables):
    command = [sys.executable, "-m", "tests.released.back_then", release / "answers.json"]
    variables = environment(PAZIENZA_HOME=home, **variables)
    return subprocess.check_output([*command, *arguments], cwd=CHECKOUT, env=variables, text=True)


def lost_answers(release, home, **variables):
    def by_question(record):
        replies = {f"{a['route']} #{n}": a["reply"] for n, a in enumerate(record["answers"])}
        return replies | {"logged in": record["username"]}

    today = json.loads(back_then(release, home, "ask", **variables))
    return losses(by_question(recorded(release, "answers")), by_question(today))


def deals_in(path):
    """The API shows neither the reserve nor the coming dailies."""
    query = """
        SELECT deals_deal.id, deals_deal.game, deck, line, shelf, number, date
        FROM deals_deal LEFT JOIN deals_daily ON deal_id = deals_deal.id
    """
    with closing(sqlite3.connect(path)) as database:
        return {deal_id: rest for deal_id, *rest in database.execute(query)}


@pytest.mark.once
@every_release
def test_its_migrations_are_as_they_were(release):
    digests = recorded(release, "migrations")
    assert digests
    assert losses(digests, migrations.digests()) == []


@pytest.mark.once
@every_release
def test_its_database_gives_the_same_answers(release, tmp_path):
    deals = deals_in(database := unpack(release, tmp_path / "pazienza.sqlite3"))
    back_then(release, tmp_path, "manage", "migrate")
    assert deals
    assert losses(deals, deals_in(database)) == []
    assert lost_answers(release, tmp_path) == []


@pytest.mark.once
@pytest.mark.slow
@every_release
def test_so_does_its_backup_when_it_is_restored(release, tmp_path):
    back_then(release, tmp_path, "manage", "migrate")
    back_then(release, tmp_path, "manage", "restore", unpack(release, tmp_path / "backup"))
    assert lost_answers(release, tmp_path) == []


@pytest.mark.once
@pytest.mark.slow
@every_release
def test_and_so_does_postgresql_after_a_move(release, tmp_path):
    unpack(release, tmp_path / "pazienza.sqlite3")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    with private_postgres() as postgres:
        back_then(release, tmp_path, "manage", "move_to_postgres", postgres.url)
        assert lost_answers(release, elsewhere, DATABASE_URL=postgres.url) == []


@pytest.mark.once
@pytest.mark.slow
@every_release
def test_a_server_that_is_started_on_it_today_has_its_players_and_their_wins(release, tmp_path):
    unpack(release, tmp_path / "pazienza.sqlite3")
    record = recorded(release, "answers")
    timeless = [one for one in record["answers"] if one["route"] in ("me", "me/results", "clubs")]
    assert timeless
    with serving(tmp_path, "--no-background", **LIGHT_WORK) as service:
        for answer in timeless:
            reply = service.caller(answer["token"])("GET", answer["route"])
            assert losses(answer["reply"], reply) == []


@pytest.mark.once
@pytest.mark.slow
def test_a_database_that_has_lost_something_is_noticed(tmp_path):
    release = RELEASES[0]
    path = unpack(release, tmp_path / "pazienza.sqlite3")
    back_then(release, tmp_path, "manage", "migrate")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE accounts_player SET password = '!'")
        database.execute("UPDATE results_attempt SET moves = 'draw' WHERE moves != ''")
        database.execute("UPDATE clubs_club SET name = 'Altro'")
    lost = "\n".join(lost_answers(release, tmp_path))
    for sign in ("/logged in was", "/moves was ['draw', 'draw']", "and is 'Altro'"):
        assert sign in lost


@pytest.mark.once
@pytest.mark.slow
def test_the_first_releases_players_have_their_achievements_at_once(tmp_path):
    record = recorded(RELEASES[0], "answers")
    players = [one for one in record["answers"] if one["route"] == "me"]
    path = unpack(RELEASES[0], tmp_path / "pazienza.sqlite3")
    with closing(sqlite3.connect(path)) as database, database:  # as if one had beaten the solver
        beat = "UPDATE deals_deal SET par_by_id = ? WHERE par = 32"
        database.execute(beat, [players[1]["reply"]["id"]])
    back_then(RELEASES[0], tmp_path, "manage", "migrate")
    questions = record | {"answers": [one | {"route": "me/achievements"} for one in players]}
    (tmp_path / "answers.json").write_text(json.dumps(questions))
    earned = [
        {one["key"]: one["earned_at"][:19] for one in answer["reply"]["results"] if one["result"]}
        for answer in json.loads(back_then(tmp_path, tmp_path, "ask"))["answers"]
    ]

    def at(second, *keys):
        return dict.fromkeys(keys, f"2026-12-25T08:35:{second:02}")

    assert earned == [
        at(5, "first-win", "first-par") | at(19, "first-crown"),
        at(21, "first-win", "first-par") | at(40, "under-par"),
        at(25, "first-win", "first-par"),
    ]


def rows_after_importing(admin_client, content):
    previewed = admin_client.post(f"{DEALS}import/", {"file": SimpleUploadedFile("deals", content)})
    assert (previewed.context["bad"], previewed.context["ignored"]) == ([], [])
    admin_client.post(f"{DEALS}import/confirm/", {"digest": previewed.context["digest"]})
    return by_deck(admin_client.get(f"{DEALS}export.jsonl").content)


def by_deck(json_lines):
    return {row["deck"]: row for row in map(json.loads, json_lines.splitlines())}


@every_release
@pytest.mark.parametrize("name", ["deals.csv", "deals.jsonl"])
def test_its_exports_import_whole(release, name, admin_client):
    exported = by_deck((release / "deals.jsonl").read_bytes())
    imported = rows_after_importing(admin_client, (release / name).read_bytes())
    assert len(imported) == len(exported) > 0
    assert losses(exported, imported) == []


def test_an_import_that_drops_a_column_is_noticed(admin_client, monkeypatch):
    monkeypatch.setattr("curation.rows._share", lambda text: None)
    content = (RELEASES[0] / "deals.jsonl").read_bytes()
    lost = losses(by_deck(content), rows_after_importing(admin_client, content))
    assert any("/quick_wins was 0.254, and is None" in loss for loss in lost)
