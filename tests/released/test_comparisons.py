"""The comparisons refuse each kind of break, and allow each kind of growth."""

import shutil

import click
import pytest

from tests.processes import CHECKOUT
from tests.released import migrations, openapi, surface
from tests.released.releases import RELEASES, losses, recorded

pytestmark = pytest.mark.once

FIRST = next(release for release in RELEASES if release.name == "2dcd550")
GONE = object()


def test_an_answer_may_gain_fields_at_any_depth():
    assert losses({"rows": [{"rank": 1}]}, {"rows": [{"rank": 1, "over_par": 0}], "x": 1}) == []


@pytest.mark.parametrize(
    "rows",
    [[], [{}], [{"rank": 2}], [{"rank": True}], [{"rank": "1"}], [{"rank": 1}] * 2, None],
    ids=str,
)
def test_an_answer_may_not_lose_or_change_one(rows):
    assert losses({"rows": [{"rank": 1}]}, {"rows": rows})


def test_a_migration_may_be_added_but_not_edited_or_removed(tmp_path):
    released = recorded(FIRST, "migrations")
    for name in released:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CHECKOUT / name, tmp_path / name)
    edited, removed, *_ = (tmp_path / name for name in released)
    edited.with_name("0002_more.py").touch()
    assert losses(released, migrations.digests(tmp_path)) == []
    edited.write_bytes(edited.read_bytes() + b"\n")
    removed.unlink()
    assert len(losses(released, migrations.digests(tmp_path))) == 2


def breaks_after(path, value):
    """`path` is keys with spaces between. It starts at a route, or at a schema's name."""
    document = recorded(FIRST, "openapi")
    first, *keys = (int(key) if key.startswith("-") else key for key in path.split())
    if first.startswith("/"):
        owner, keys = document["paths"], [f"/api/v1{first}", *keys]
    else:
        owner, keys = document["components"]["schemas"], [first, *keys]
    for key in keys[:-1]:
        owner = owner[key]
    if value is GONE:
        del owner[keys[-1]]
    else:
        owner[keys[-1]] = value(owner[keys[-1]]) if callable(value) else value
    return openapi.breaks(recorded(FIRST, "openapi"), document)


def plus(entry):
    return lambda entries: [*entries, entry]


USERNAME = "SignUpRequest properties username"
PARAMETER = {"in": "query", "name": "new", "schema": {"type": "string"}}
BREAKS = [
    ("/me/results", GONE, "GET /api/v1/me/results is gone"),
    ("/me patch", GONE, "PATCH /api/v1/me is gone"),
    ("/me get operationId", "whoami", "has another name"),
    ("/games get security", [{"token": []}], "other credentials"),
    ("/me/results get parameters -1", GONE, "query:limit is gone"),
    ("/me/results get parameters -1 required", True, "query:limit is now required"),
    ("/me/results get parameters -1 schema maximum", 10, "stricter maximum"),
    ("/me/results get parameters", plus(PARAMETER | {"required": True}), "new is now required"),
    ("/players post requestBody required", True, "body is now required"),
    ("/players post requestBody content application/json", GONE, "no longer application/json"),
    ("/deals/{deal_id}/results post responses 200", GONE, "200 is gone"),
    (USERNAME, GONE, "username is gone"),
    (f"{USERNAME} maxLength", 49, "stricter maxLength"),
    (f"{USERNAME} minLength", 2, "stricter minLength"),
    (f"{USERNAME} pattern", "^[A-Za-z0-9_.@+-]+$", "stricter pattern"),
    (f"{USERNAME} pattern", r"^[\w.@+-]{1,30}$", "stricter pattern"),
    (f"{USERNAME} format", "email", "stricter format"),
    (f"{USERNAME} enum", ["nonna"], "now one of a list"),
    (f"{USERNAME} type", "integer", "can no longer be string"),
    ("SignUpRequest properties password pattern", "[0-9]", "stricter pattern"),
    ("SignUpRequest required", ["email"], "email is now required"),
    ("SignUpRequest additionalProperties", False, "refuses unknown fields"),
    ("MovesRequest properties moves oneOf -1", GONE, "moves can no longer be string"),
    ("MovesRequest properties moves oneOf -2 maxItems", 1000, "stricter maxItems"),
    ("MovesRequest properties moves oneOf -2 items maxLength", 5, "moves[] has a stricter"),
    ("NewDealRequest properties only_winnable default", False, "another default"),
    ("NewDealRequest properties difficulty", {"type": "string"}, "can no longer be null"),
    ("GameEnum enum -1", GONE, "body.game can no longer be spider-four"),
    ("DifficultyEnum enum -1", GONE, "200.difficulty can no longer be hard"),
    ("Deal properties par", GONE, "200.deals[].par is gone"),
    ("Deal properties id nullable", True, "id can now be null"),
    ("Deal properties deck items type", "integer", "deck[] can now be integer"),
    ("Deal properties piles additionalProperties", GONE, "piles[] can no longer be array"),
    ("Deal required", [], "id may now be missing"),
    ("Problem properties code", GONE, "default.code is gone"),
    ("Result properties created_at format", "date", "another format"),
]
GROWTH = [
    ("/new", {"get": {}}),
    ("/me/results get parameters", plus(PARAMETER)),
    ("/me get security", plus({})),
    ("/me get responses 304", {}),
    ("SignUpRequest properties display_name", {"type": "string", "maxLength": 40}),
    (f"{USERNAME} pattern", GONE),
    (f"{USERNAME} pattern", r"^\S+$"),
    (f"{USERNAME} maxLength", 254),
    (f"{USERNAME} nullable", True),
    (f"{USERNAME} description", "In any script."),
    ("MovesRequest required", GONE),
    ("GameEnum enum", plus("scopa")),
    ("Deal properties fair", {"type": "boolean", "nullable": True}),
    ("Deal required", plus("fair")),
]


@pytest.mark.parametrize(("path", "value", "sign"), BREAKS, ids=[sign for *_, sign in BREAKS])
def test_a_break_in_the_api_is_named(path, value, sign):
    assert sign in "\n".join(breaks_after(path, value))


@pytest.mark.parametrize(("path", "value"), GROWTH, ids=[path for path, _ in GROWTH])
def test_the_api_may_grow(path, value):
    assert breaks_after(path, value) == []


def call_breaks(old, new):
    return list(surface.breaks({"it": old}, {"it": new}))


@pytest.mark.parametrize(
    ("function", "named"),
    [
        (lambda game, seconds=1, more=0, *, first=False, last=False: None, []),
        (lambda game=None, seconds=2, first=False: None, []),
        (lambda game, seconds=1: None, ["it no longer takes first"]),
        (lambda game, seconds, *, first=False: None, ["it now requires seconds"]),
        (lambda game, seconds=1, *, first=False, last: None, ["it now requires last"]),
        (lambda game, /, seconds=1, *, first=False: None, ["it no longer takes game"]),
        (lambda game, first=False, seconds=1: None, ["it no longer begins with game, seconds"]),
        (lambda game, *, first=False, seconds=1: None, ["it no longer begins with game, seconds"]),
    ],
)
def test_a_function_may_only_gain_optional_arguments(function, named):
    released = surface.python_call(lambda game, seconds=1, *, first=False: None)
    assert call_breaks(released, surface.python_call(function)) == named


def test_a_command_may_only_gain_optional_arguments():
    def command(*parameters):
        return surface.click_call(click.Command("it", params=list(parameters)))

    seed, flag = click.Argument(["seed"]), click.Option(["--json"], is_flag=True)
    released = command(seed, flag)
    grown = command(click.Argument(["seed"], required=False), flag, click.Option(["--new"]))
    assert call_breaks(released, grown) == []
    assert call_breaks(released, command(click.Option(["--seed"]), flag))
    assert call_breaks(released, command(seed, click.Option(["--json"])))
    assert call_breaks(released, command(seed, flag, click.Option(["--new"], required=True)))


def test_whatever_is_taken_out_of_the_code_is_missed(monkeypatch):
    from config.celery import app
    from config.cli import main

    app.loader.import_default_modules()
    monkeypatch.delattr("games.engine.trail")
    monkeypatch.delattr("games.adviser.Adviser.rejoin")
    monkeypatch.setattr("games.cards.ACE", lambda: 1)
    monkeypatch.delitem(main.commands, "survey")
    monkeypatch.delitem(app.tasks, "deals.tasks.sweep")
    make_seeds = "curation.management.commands.make_seeds.Command"
    monkeypatch.setattr(f"{make_seeds}.add_arguments", lambda self, parser: None)
    today = surface.surface(imported_names=True)
    assert set(surface.breaks(recorded(FIRST, "surface"), today)) == {
        "games.engine.trail is gone",
        "games.adviser.Adviser.rejoin is gone",
        "games.cards.ACE was a value, and is callable",
        "pazienza survey is gone",
        "task deals.tasks.sweep is gone",
        "manage make_seeds no longer takes --game VALUE",
        "manage make_seeds no longer takes --of-each VALUE",
    }
