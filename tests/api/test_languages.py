"""`Accept-Language` on any route."""

import ast
import gettext
import re
import shutil
from contextlib import chdir

import polib
import pytest
from django.core.management import call_command
from django.test import Client

from api.bodies import MAX_BODY
from games.catalog import GAMES
from games.guide import guide_to
from tests.api.operations import LAST, operations
from tests.clients import QUICK_GAME, Caller, answer, line_of, problem, shipped
from tests.gatherings import found
from tests.processes import CHECKOUT
from web.management.commands.translate import PACKAGES

ITALIAN = {"HTTP_ACCEPT_LANGUAGE": "it-IT,it;q=0.9,en;q=0.8"}


@pytest.mark.parametrize(
    ("header", "language"),
    [
        *((header, "it") for header in ("it", "IT-ch", "it_IT", "de, it;q=0.5", "en;q=0.4, it")),
        *((header, "en") for header in ("", "*", "de", "it;q=0", "en-GB, it;q=0.9", "\0;;=")),
    ],
)
def test_the_header_chooses(client, header, language):
    response = client.get("/api/v1/games/seven-alleys", HTTP_ACCEPT_LANGUAGE=header)
    assert answer(response)["name"] == {"en": "Seven Alleys", "it": "Sette Vicoli"}[language]
    assert response["Content-Language"] == language
    assert "Accept-Language" in response["Vary"]


def test_the_sites_cookie_does_not(client):
    client.cookies["django_language"] = "it"
    assert client.get("/api/v1/games/seven-alleys").json()["name"] == "Seven Alleys"


def test_a_games_words_change_and_nothing_else(stranger):
    italian = answer(stranger.get("games", **ITALIAN))["results"]
    for before, after in zip(stranger.read("games")["results"], italian, strict=True):
        assert after["rules"] == guide_to(GAMES[after["slug"]], "it").rules != before["rules"]
        assert all(" di " in card["name"] for card in after["deck"]["cards"])
        changed = {name for name in before if before[name] != after[name]} - {"name", "deck"}
        assert changed == {"summary", "rules", "tips", "tip_headings", "questions"}


def test_texts_to_share(player, hasty_solver):
    deal, club = player.daily(), found(player)
    win = player.post(f"deals/{deal['id']}/results", {"moves": line_of(deal)}, **ITALIAN).json()
    figures = f"{deal['par']} mosse (par {deal['par']}) · serie di 1 giorno"
    assert win["share"] == f"Pazienza · Tre Colli · 2027-03-10\n{figures}"
    assert "🔥 1 giorno di fila" in answer(player.get("me/days/today", **ITALIAN))["share"]
    assert "1 vittoria" in answer(player.get(f"{club['route']}/standings", **ITALIAN))["share"]


def test_what_a_worker_keeps_is_right_for_the_next_caller(stranger, hasty_solver):
    for route in ("daily", "daily?tz=Roma", "schema"):
        first, second = stranger.get(route, **ITALIAN), stranger.get(route)
        assert (first.content == second.content) is (first.status_code == 200)
        assert first["Content-Language"] == ("en" if route == "schema" else "it")
        assert second["Content-Language"] == "en"
    unchanged = stranger.get("daily", HTTP_IF_NONE_MATCH=stranger.get("daily")["ETag"], **ITALIAN)
    assert (unchanged.status_code, unchanged["Content-Language"]) == (304, "it")
    assert {"Accept-Language", "Authorization"} <= {*unchanged["Vary"].split(", ")}


def test_every_operation_refuses_in_italian(world, stranger):
    outsider, seen = stranger.sign_up(), set()
    astray = dict.fromkeys(world.ids, "0")
    for name, (method, path) in operations(stranger).items():
        callers = [stranger, Caller("revoked"), *([] if name in LAST else [outsider])]
        for caller, ids in ((one, ids) for one in callers for ids in (world.ids, astray)):
            request = (method, path.format(**ids), world.bodies.get(name))
            if (italian := caller.send(*request, **ITALIAN)).status_code >= 400:
                assert italian.json()["detail"] != caller.send(*request).json()["detail"], request
                assert italian["Content-Language"] == "it"
                seen.add(italian.json()["code"])
    assert len(seen) >= 12


@pytest.mark.parametrize("value", [None, "", "1", "x" * 3000, "\0", "\ud800", 1.5, -1, [], {}])
def test_so_does_every_field(world, stranger, value):
    """In turn, since a field that is shared by requests might keep its first message."""
    schema, seen = stranger.read("schema"), 0
    for name, (method, path) in operations(stranger).items():
        operation = schema["paths"][f"/api/v1/{path}"][method]
        if name in LAST or not (body := operation.get("requestBody")):
            continue
        shape = body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
        fields = dict.fromkeys(schema["components"]["schemas"][shape]["properties"], value)
        request = (method, path.format(**world.ids), fields)
        if (english := world.owner.send(*request)).status_code == 400:
            italian = world.owner.send(*request, **ITALIAN).json()
            for field, messages in english.json().get("errors", {}).items():
                assert not {*messages} & {*italian["errors"][field]}, (name, field)
                seen += 1
    assert seen >= 5


@pytest.mark.parametrize(
    ("send", "said"),
    [
        (lambda client: client.get("/api/v1/nothing"), "Non c’è nulla"),
        (lambda client: client.get("/nothing"), "Non c’è nulla"),
        (lambda client: client.delete("/api/v1/games"), "non consentito"),
        (lambda client: client.get("/api/v1/games", HTTP_HOST="other.test"), "non risponde"),
        (lambda client: client.put("/api/v1/me", " " * (MAX_BODY + 1)), "al massimo 256 KB"),
        (lambda client: client.get("/readyz"), "non ha ancora una partita"),
        (lambda client: client.post("/device"), "Solo le pagine"),
    ],
)
def test_so_does_whatever_answers_before_a_view(db, send, said):
    response = send(Client(**ITALIAN))
    assert said in response.json()["detail"]
    assert response["Content-Language"] == "it"


def test_so_does_the_referee(stranger):
    route = f"deals/{shipped().id}/position"
    refused = stranger.post(route, {"moves": "draw redeal"}, **ITALIAN)
    document = problem(refused, 422, "illegal_move")
    assert document["detail"] == "redeal: in Tre Colli il tallone si gira una volta sola"
    assert (document["move"], document["index"]) == ("redeal", 1)
    assert GAMES[QUICK_GAME].name in stranger.post(route, {"moves": "redeal"}).json()["detail"]
    refused = stranger.post("games/klondike/deals", {"deck": "AS\nZZ"}, **ITALIAN)
    assert "'ZZ' non è una carta di Klondike" in problem(refused, 422, "bad_deck")["detail"]


def bare_words(node):
    """The texts in an expression that pass through no translation."""
    if isinstance(node, ast.Call) and re.fullmatch(r"_|\w*gettext", ast.unparse(node.func)):
        return []
    if isinstance(node, ast.Constant):
        return re.findall(r".*[a-z]{2} .*|.* [a-z]{2}.*", str(node.value))
    return [text for child in ast.iter_child_nodes(node) for text in bare_words(child)]


@pytest.mark.once
def test_no_refusal_is_worded_only_in_english():
    raising = r"Refusal|super\(\).__init__|serializers.ValidationError"
    raising += "|UnknownGame|NotWon|TooManyMoves|BadDeck|_not_a_card"
    worded = []
    for path in (path for name in [*PACKAGES, "web"] for path in (CHECKOUT / name).rglob("*.py")):
        source = path.read_text()
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Call() if re.fullmatch(raising, ast.unparse(node.func)):
                    worded += [(path, argument) for argument in node.args]
                case ast.Assign(targets=[ast.Name("detail")]) if "Refusal" in source:
                    worded.append((path, node.value))
                case ast.FunctionDef() if node.name.endswith(("objection", "_missing_cards")):
                    worded += [(path, one) for one in node.body if not isinstance(one, ast.Expr)]
    assert len(worded) > 200
    assert [(path.name, text) for path, node in worded for text in bare_words(node)] == []


@pytest.mark.once
@pytest.mark.parametrize("package", PACKAGES)
def test_every_message_is_translated_and_compiled(tmp_path, package):
    if not shutil.which("xgettext"):
        pytest.skip("gettext is not installed")
    unwanted = shutil.ignore_patterns("*.so", "__pycache__")
    with chdir(shutil.copytree(CHECKOUT / package, tmp_path / package, ignore=unwanted)):
        call_command("makemessages", locale=["it"], no_obsolete=True, verbosity=0)
        messages = polib.pofile("locale/it/LC_MESSAGES/django.po")
    assert messages
    assert [entry.msgid for entry in messages if not entry.translated()] == []
    compiled = gettext.translation("django", CHECKOUT / package / "locale", ["it"])
    for entry in messages:
        key = f"{entry.msgctxt}\x04{entry.msgid}" if entry.msgctxt else entry.msgid
        italian = entry.msgstr or entry.msgstr_plural[0]
        assert compiled.gettext(key) == italian
        assert {*re.findall(r"{\w+}", italian)} == {*re.findall(r"{\w+}", entry.msgid)}
