import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from config.cli import main
from games.catalog import GAMES
from games.decks import format_deck
from games.shuffle import shuffle
from tests.games.tables import every_game
from tests.processes import pazienza

GOLF = GAMES["hillside-steps"]


def run(*arguments, stdin=None, status=0):
    result = CliRunner().invoke(main, arguments, stdin, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def read(*arguments, **options):
    return [json.loads(line) for line in run(*arguments, "--json", **options).stdout.splitlines()]


@pytest.fixture(scope="module")
def win():
    """A winnable seed of Hillside Steps, and its line."""
    answers = ((str(n), read("solve", GOLF.slug, "--seed", str(n))[0]) for n in range(20))
    return next((seed, answer["moves"]) for seed, answer in answers if answer["winnable"])


@every_game
def test_deal_draws_every_pile_and_no_hidden_card(game):
    [dealt] = read("deal", game.slug, "[red]7")
    assert dealt["deck"] == format_deck(shuffle(game, "[red]7")).split()
    drawn = run("deal", game.slug, "[red]7").stdout
    shown = {card for cards in dealt["piles"].values() for card in cards if card}
    assert set(drawn.split()) & set(dealt["deck"]) == shown
    assert set(drawn.split()) >= {*dealt["piles"], *dealt["legal_moves"]}


@pytest.mark.parametrize("seed", ["7", "", "-1"])
def test_deal_takes_its_seed_as_an_option_or_as_an_argument(seed):
    [dealt] = read("deal", GOLF.slug, "--seed", seed)
    assert (dealt["seed"], dealt["deck"]) == (seed, format_deck(shuffle(GOLF, seed)).split())
    assert json.loads(run("deal", GOLF.slug, "--json", "--", seed).stdout) == dealt


def answers_in_order(command, seeds):
    """Without their times. A file of the decks must give what each seed gives alone."""
    decks = "\n".join(format_deck(shuffle(GOLF, seed)) for seed in seeds)
    together = read(command, GOLF.slug, "--decks", "-", stdin=decks)
    singly = [read(command, GOLF.slug, "--seed", seed)[0] for seed in seeds]
    assert all(answer.pop("ms") > 0 for answer in together + singly)
    assert together == singly
    return together


def test_solve_answers_each_deck_in_order():
    together = answers_in_order("solve", [str(number) for number in range(1, 9)])
    assert {"winnable": False, "moves": None, "par_proven": False} in together
    assert {answer["winnable"] for answer in together} == {True, False}
    assert all(answer["par_proven"] == answer["winnable"] for answer in together)


def test_play_answers_each_deck_in_order_and_the_same_every_time():
    seeds = [str(number) for number in range(1, 9)]
    together = answers_in_order("play", seeds)
    assert {answer["won"] for answer in together} == {True, False}
    for seed, answer in zip(seeds, together, strict=True):
        assert answer.keys() == {"won", "moves", "chance"}
        assert 0 <= answer["chance"] <= 1
        status = 0 if answer["won"] else 1
        assert (
            "code"
            not in read("verify", GOLF.slug, "--seed", seed, *answer["moves"], status=status)[0]
        )
        words = run("play", GOLF.slug, "--seed", seed).stdout
        assert words.startswith("Won in" if answer["won"] else "Gave up after")
        assert " ".join(answer["moves"]) in words


@pytest.mark.parametrize("command", ["solve", "play"])
def test_every_deck_is_checked_before_one_is_used(command):
    deck = format_deck(shuffle(GOLF, "1"))
    decks = f"{deck}\n{deck.replace('RS', 'RB')}"
    result = run(command, GOLF.slug, "--decks", "-", stdin=decks, status=1)
    assert "line 2: missing: RS (Re of Swords); repeated: RB" in result.stderr
    assert result.stdout == ""


def test_verify_exits_0_only_for_a_win(win):
    seed, line = win
    deck = format_deck(shuffle(GOLF, seed))
    assert f"Won in {len(line)} moves." in run("verify", GOLF.slug, "--seed", seed, *line).stdout
    assert read("verify", GOLF.slug, "--deck", deck, ",".join(line))[0]["status"] == "won"
    [short] = read("verify", GOLF.slug, "--seed", seed, *line[:-1], status=1)
    assert short["status"] == "playing"
    assert line[-1] in short["legal_moves"]


@pytest.mark.parametrize(("move", "code"), [("t9-w", "illegal_move"), ("?", "unreadable_move")])
def test_verify_names_the_bad_move(move, code):
    [report] = read("verify", GOLF.slug, "--seed", "1", "draw", move, status=1)
    assert (report["code"], report["index"], report["move"]) == (code, 1, move)


def test_survey_prints_the_share_and_its_interval():
    [tally] = read("survey", GOLF.slug, "--deals", "40")
    assert (tally["winnable"] + tally["unwinnable"], tally["undecided"]) == (40, 0)
    assert 0 < tally["low"] < tally["share"] < tally["high"] < 1
    words = run("survey", GOLF.slug, "--deals", "40").stdout
    assert f"{tally['share']:.2%} winnable (95% interval {tally['low']:.2%} to " in words


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("deal golf 1", "The games are hillside-steps"),
        ("deal marina-golf \udcff", "UTF-8"),
        ("deal marina-golf --seed \udcff", "UTF-8"),
        ("deal marina-golf", "either SEED or --seed"),
        ("deal marina-golf 1 --seed 2", "either SEED or --seed"),
        ("solve marina-golf", "either --seed or --decks"),
        ("solve marina-golf --decks nowhere.txt", "No such file"),
        ("solve marina-golf --seed 1 --seconds nan", "above 0"),
        ("verify marina-golf --seed 1 --deck AS", "either --seed or --deck"),
        ("survey marina-golf --deals 0", "--deals"),
    ],
    ids=ascii,
)
def test_a_wrong_command_names_its_cause(command, cause):
    assert cause in run(*command.split(), status=2).stderr


def test_four_commands_need_no_django():
    script = """
import sys
from config.cli import main
for command in ("deal three-hills 1", "solve three-hills --seed 1", "survey three-hills --deals 2",
                "verify three-hills --seed 1"):
    try:
        main(command.split())
    except SystemExit as end:
        print("exit", end.code, "django" in sys.modules)
"""
    lines = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert [line for line in lines if "exit" in line] == [*["exit 0 False"] * 3, "exit 1 False"]


def test_manage_makes_an_admin_before_the_first_start(tmp_path):
    done = pazienza(
        "manage", "createsuperuser", "--username=a", "--noinput", PAZIENZA_HOME=tmp_path
    )
    assert "created successfully" in done.stdout


@pytest.mark.parametrize(
    "setting",
    [
        "PAZIENZA_THROTTLE=maybe",
        "PAZIENZA_DAYS_AHEAD=-1",
        "DATABASE_URL=db",
        "REDIS_URL=redis:1",
        "REDIS_URL=redis://127.0.0.1:abc",
        "DATABASE_URL=postgres://127.0.0.1",
    ],
)
def test_a_bad_setting_stops_the_start_with_its_name(tmp_path, setting):
    name, value = setting.split("=")
    done = pazienza("manage", "check", PAZIENZA_HOME=tmp_path, **{name: value})
    assert done.returncode == 1
    assert done.stderr.startswith(f"Error: {name} ")
