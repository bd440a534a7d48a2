import json
from collections import Counter
from hashlib import sha256

import pytest

from curation.seeds import SHIPPED, load_seeds, make_seeds, retry_seeds
from deals.models import Deal, opening_of
from games.appraisal import rate
from games.careful import play_carefully
from games.catalog import GAMES
from tests import quick_fairness
from tests.clients import QUICK_GAME, answer, shipped
from tests.games.tables import every_game


def rows_of(slug, folder=SHIPPED):
    return [json.loads(line) for line in (folder / f"{slug}.jsonl").read_text().splitlines()]


def test_every_game_serves_thirty_deals_whose_solutions_win_in_par(player):
    assert load_seeds() == 30 * len(GAMES)
    for slug in GAMES:
        deals = player.read(f"games/{slug}/numbered")["results"]
        assert [deal["number"] for deal in deals] == list(range(1, 31))
        assert Counter(deal["difficulty"] for deal in deals) == Counter(easy=10, medium=10, hard=10)
        for deal in deals:
            solution = player.read(f"deals/{deal['id']}/solution")
            end = answer(player.post(f"deals/{deal['id']}/position", solution))
            assert (end["status"], end["move_count"]) == ("won", deal["par"])


@every_game
def test_the_shipped_figures_are_those_that_the_novice_gives_today(db, game):
    for number in (1, 15, 30):
        deal = shipped(game.slug, number)
        assert rate(game, deal.opening) == (deal.difficulty, deal.quick_wins)


@pytest.mark.once
@pytest.mark.slow
@every_game
def test_the_shipped_fairness_is_what_the_careful_player_finds_today(game):
    mend = f"run `pazienza manage make_seeds --fairness --game {game.slug}`"
    rows = rows_of(game.slug)
    assert all(None not in (row.get("fair"), row.get("chance")) for row in rows), mend
    for row in (rows[0], rows[-1]):
        played = play_carefully(game, opening_of(game.slug, row["deck"]))
        assert (played.won, played.chance) == (row["fair"], row["chance"]), mend


def test_no_shipped_number_has_changed_its_deck():
    slugs = sorted(list(GAMES)[:12])  # a new game goes at the end of the catalog
    decks = [(row["number"], row["deck"]) for slug in slugs for row in rows_of(slug)[:30]]
    assert sha256(json.dumps(decks).encode()).hexdigest()[:16] == "09f11f5ac7b7ad43"


def test_loading_again_undoes_nothing_that_an_admin_did(db):
    load_seeds()
    assert Deal.objects.filter(number=3).update(retired=True, note="too dull", difficulty="hard")
    before = list(Deal.objects.order_by("id").values())
    assert load_seeds() == 0
    assert list(Deal.objects.order_by("id").values()) == before


def test_a_line_that_does_not_win_is_not_loaded(db, tmp_path, caplog):
    good, bad = rows_of(QUICK_GAME)[:2]
    bad["line"] = bad["line"].rpartition(" ")[0]
    (tmp_path / f"{QUICK_GAME}.jsonl").write_text(f"{json.dumps(good)}\n{json.dumps(bad)}")
    assert load_seeds(tmp_path) == 1
    assert "line 2, is skipped: line: The moves are legal, but they do not win" in caplog.text


def test_a_deal_that_a_player_had_by_its_seed_takes_its_number(player):
    seed = rows_of(QUICK_GAME)[0]["seed"]
    free = answer(player.post(f"games/{QUICK_GAME}/deals", {"seed": seed}), 201)
    load_seeds()
    assert player.read(f"games/{QUICK_GAME}/numbered/1")["id"] == free["id"]


def test_fairness_is_written_afresh_and_reaches_deals_that_were_loaded_without(
    db, tmp_path, monkeypatch
):
    monkeypatch.setattr("curation.seeds.play_carefully", quick_fairness.fair_by_halves)
    untried = {"fair": None, "chance": None}
    before = [row | untried for row in rows_of(QUICK_GAME)]
    (tmp_path / f"{QUICK_GAME}.jsonl").write_text("\n".join(map(json.dumps, before)))
    load_seeds(tmp_path)
    Deal.objects.filter(number=30).delete()
    assert 0 < retry_seeds(GAMES[QUICK_GAME], tmp_path) < 30
    rows = rows_of(QUICK_GAME, tmp_path)
    assert [row | untried for row in rows] == before
    assert load_seeds(tmp_path) == 1
    stored = Deal.objects.order_by("number").values_list("fair", "chance")
    assert list(stored) == [(row["fair"], 0.5) for row in rows]


def test_making_seeds_keeps_those_that_are_there(tmp_path, monkeypatch):
    monkeypatch.setattr("curation.seeds.play_carefully", quick_fairness.always_fair)
    assert make_seeds(GAMES[QUICK_GAME], tmp_path, of_each=1) == 3
    first = rows_of(QUICK_GAME, tmp_path)
    assert [row["difficulty"] for row in first] == ["easy", "medium", "hard"]
    assert make_seeds(GAMES[QUICK_GAME], tmp_path, of_each=2) == 3
    rows = rows_of(QUICK_GAME, tmp_path)
    assert (rows[:3], [row["number"] for row in rows]) == (first, [1, 2, 3, 4, 5, 6])
