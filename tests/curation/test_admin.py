import re
from datetime import date

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.test import Client

from accounts.models import Player
from accounts.tokens import issue_token
from curation.candidates import add_candidate, candidates
from curation.models import Batch, Candidate
from curation.tasks import curate
from deals.models import Daily, Deal
from deals.numbered import publish
from deals.tasks import sweep
from games.careful import Playthrough, play_carefully
from games.catalog import GAMES
from games.decks import format_deck
from games.shuffle import shuffle
from tests import quick_fairness
from tests.clients import QUICK_GAME, Caller, answer, at_once, page_of, problem, shipped
from tests.curation.pages import CALENDAR, CANDIDATES, NUMBERED, logged, send, solved_candidate

GAME = GAMES[QUICK_GAME]
COMING = date(2027, 3, 12)


def test_a_batch_shows_its_progress_and_makes_secret_deals_of_its_difficulty(curator, stranger):
    page = send(curator, f"{CANDIDATES}generate/", game=QUICK_GAME, difficulty="hard", wanted=3)
    assert "3 × Three Hills, hard: 0 found" in page
    curate()
    assert "<progress" in page
    assert "<progress" not in curator.get(CANDIDATES).text
    assert [deal.difficulty for deal in candidates()] == ["hard"] * 3
    problem(stranger.get(f"deals/{candidates()[0].id}"), 404, "not_found")
    assert logged() == [("curatrice", "Asked for candidates.")]


@pytest.mark.parametrize("fair", [True, False])
def test_a_batch_is_fair_or_unfair_as_asked(curator, monkeypatch, fair):
    quick_fairness.use(monkeypatch, quick_fairness.fair_by_halves)
    page = send(curator, f"{CANDIDATES}generate/", game=QUICK_GAME, fair=fair, wanted=4)
    assert f"any difficulty, {'fair' if fair else 'unfair'}: 0 found" in page
    curate()
    assert [deal.fair for deal in candidates()] == [fair] * 4


def test_a_batch_keeps_to_its_range_of_chances(curator, careful_player):
    form = {"game": "hillside-steps", "wanted": 1, "least_chance": 40}
    assert "below the least" in send(curator, f"{CANDIDATES}generate/", **form, most_chance=30)
    assert "chance 40% to 90%" in send(curator, f"{CANDIDATES}generate/", **form, most_chance=90)
    curate()
    assert 0.4 <= candidates().get().chance <= 0.9


def test_without_a_compiler_nothing_waits_for_the_careful_player(curator, monkeypatch):
    monkeypatch.setattr("games.appraisal.is_compiled", lambda: False)
    page = send(curator, f"{CANDIDATES}generate/", game=QUICK_GAME, fair=True, wanted=1)
    assert "Without compiled solvers" in page
    assert solved_candidate().fair is None
    assert "<progress" not in curator.get(CANDIDATES).text


def test_numbered_deals_and_candidates_gain_their_fairness_and_keep_the_rest(db, careful_player):
    shipped("hillside-steps")
    Deal.objects.update(fair=None, chance=None)
    before = Deal.objects.values().get()
    solved_candidate(game=GAMES["hillside-steps"])
    for deal in Deal.objects.all():
        played = play_carefully(deal.rules, deal.opening)
        assert (deal.fair, deal.chance) == (played.won, played.chance)
    assert Deal.objects.values().get(number=1) | {"fair": None, "chance": None} == before


def test_a_careful_win_decides_what_the_solver_could_not(curator, settings, monkeypatch):
    won = shipped()
    Deal.objects.all().delete()
    settings.SOLVER_NODES = 0
    quick_fairness.use(monkeypatch, lambda *_: Playthrough(True, won.line.split(), 0.5))
    deal = solved_candidate(won.seed)
    assert (deal.fair, deal.winnable, deal.line) == (True, True, won.line)
    assert deal.difficulty == won.difficulty


def test_the_lists_show_fairness_and_filter_by_it(curator):
    for number, fair, chance in ((1, True, 0.812), (2, False, 0.1), (3, None, None)):
        Deal.objects.filter(pk=shipped(number=number).pk).update(fair=fair, chance=chance)
    queries = {"fair__exact=1": 1, "fair__exact=0": 2, "fair__isnull=True": 3, "chance=75-100": 1}
    for query, number in queries.items():
        page = curator.get(f"/admin/curation/numbereddeal/?{query}")
        assert [deal.number for deal in page.context["cl"].result_list] == [number]
    assert "81.2%" in page.text


def test_a_stopped_batch_makes_nothing(curator):
    send(curator, f"{CANDIDATES}generate/", game=QUICK_GAME, wanted=3)
    send(curator, f"{CANDIDATES}stop/{Batch.objects.get().pk}/")
    curate()
    assert not Deal.objects.exists()


def test_racing_workers_make_no_more_than_was_asked_for(transactional_db, hasty_solver):
    Batch.objects.create(game=QUICK_GAME, wanted=5)
    at_once(curate, curate, curate)
    assert candidates().count() == 5


def test_a_pasted_deck_is_solved_and_published_under_the_next_number(curator, stranger):
    shipped(number=7)
    deck = format_deck(shuffle(GAME, "1"))
    pasted = deck.lower().replace("t", "10").replace(" ", ",\r\n")
    page = send(curator, f"{CANDIDATES}add/", game=QUICK_GAME, deck=pasted)
    assert "the solver has not finished" in page
    curate()
    assert "no. 8 is published" in send(curator, f"{CANDIDATES}{candidates().get().id}/publish/")
    deal = stranger.read(f"games/{QUICK_GAME}/numbered/8")
    assert (deal["deck"], deal["seed"], deal["winnable"]) == (deck.split(), None, True)
    assert logged() == [("curatrice", "Added as a candidate."), ("curatrice", "Published.")]
    assert "already Three Hills no. 8" in send(
        curator, f"{CANDIDATES}add/", game=QUICK_GAME, seed=1
    )


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({}, "Give a seed or a deck"),
        ({"seed": "1", "deck": "AS"}, "and not both"),
        ({"deck": "AS AS"}, "repeated: AS (Ace of Spades)"),
        ({"seed": "\0"}, "Null characters"),
    ],
)
def test_a_bad_candidate_is_refused_with_its_cause(curator, form, cause):
    assert cause in send(curator, f"{CANDIDATES}add/", game=QUICK_GAME, **form)
    assert not Deal.objects.exists()


@pytest.mark.parametrize("verdict", ["unwinnable", "undecided"])
def test_a_deal_without_a_win_is_not_published_and_the_page_says_why(curator, settings, verdict):
    if verdict == "undecided":
        settings.SOLVER_NODES = 0
    deals = (solved_candidate(str(seed), GAMES["marina-golf"]) for seed in range(20))
    deal = next(deal for deal in deals if not deal.winnable)
    assert (
        f"cannot be published: it is {verdict}"
        in curator.get(f"{CANDIDATES}{deal.id}/change/").text
    )
    page = send(curator, CANDIDATES, action="publish_selected", _selected_action=deal.id)
    assert f"cannot be published: it is {verdict}" in page
    assert not Deal.objects.exclude(number=None).exists()
    assert logged() == []


def test_curators_who_publish_at_once_get_a_number_each(transactional_db, hasty_solver):
    Batch.objects.create(game=QUICK_GAME, wanted=6)
    curate()
    at_once(*(lambda deal=deal: publish(deal) for deal in candidates()))
    assert sorted(Deal.objects.values_list("number", flat=True)) == [1, 2, 3, 4, 5, 6]


def test_discarding_takes_no_deal_from_a_player(curator, player):
    played = answer(player.post(f"games/{QUICK_GAME}/deals", {"seed": "1"}), 201)
    answer(player.submit(played), 201)
    ids = [solved_candidate(seed).id for seed in "12"]
    assert "Discarded: 2." in send(curator, f"{CANDIDATES}discard/", deals=" ".join(ids))
    assert (Deal.objects.get().id, Deal.objects.get().shelf) == (played["id"], "free")


def test_discard_asks_first_and_takes_only_the_candidates_that_it_named(curator):
    doomed, published = solved_candidate("1"), solved_candidate("2")
    everything = {"_selected_action": doomed.id, "select_across": 1}
    question = send(curator, CANDIDATES, action="discard_selected", **everything)
    assert (str(doomed) in question, candidates().count()) == (True, 2)
    later = solved_candidate("3")
    publish(published)
    named = re.search('name="deals" value="(.*?)"', question)[1]
    assert "left alone: 1" in send(curator, f"{CANDIDATES}discard/", deals=named)
    assert set(Deal.objects.all()) == {published, later}


def test_publish_sent_twice_publishes_once_and_tells_of_no_failure(transactional_db, curator):
    page = f"{CANDIDATES}{solved_candidate().id}/publish/"
    (twin := Client()).force_login(Player.objects.get())
    answers = at_once(lambda: send(curator, page), lambda: send(twin, page))
    for text in (*answers, send(curator, page)):
        assert ("no. 1 is published" in text, "cannot be published" in text) == (True, False)
    assert logged() == [("curatrice", "Published.")]


def test_a_page_that_refreshes_itself_uses_up_no_message(curator):
    waiting = add_candidate(GAME, shuffle(GAME, "2"))
    curator.post(NUMBERED, {"action": "retire", "_selected_action": shipped().id})
    for page in (CANDIDATES, f"{CANDIDATES}{waiting.id}/change/"):
        assert "Retired: 1" not in curator.get(page, headers={"X-Refresh": "1"}).text
    assert "Retired: 1" in curator.get(NUMBERED).text


def test_an_empty_list_of_candidates_says_why(curator):
    assert "There are no candidates" in curator.get(CANDIDATES).text
    send(curator, f"{CANDIDATES}generate/", game=QUICK_GAME, wanted=1)
    assert "has not found one yet" in curator.get(CANDIDATES).text
    curate()
    assert "No candidate fits" in curator.get(CANDIDATES, {"q": "klondike"}).text


def test_a_candidate_that_comes_while_the_list_is_read_has_its_actions(curator):
    request = curator.get(CANDIDATES).wsgi_request
    page = admin.site.get_model_admin(Candidate).changelist_view(request)
    deal = solved_candidate()  # after the count, and before the rows
    page.context_data["cl"].result_list = candidates()
    assert deal.id in page.rendered_content
    assert "discard_selected" in page.rendered_content


def test_retiring_is_logged_and_can_be_undone(curator):
    deal = shipped()
    for action, retired in (("retire", True), ("restore", False)):
        send(curator, "/admin/curation/numbereddeal/", action=action, _selected_action=deal.id)
        assert Deal.objects.get().retired is retired
    assert logged() == [("curatrice", "Retired."), ("curatrice", "Listed again.")]


def test_a_curator_sees_how_players_fare_but_not_who_they_are(curator, stranger):
    deal = {"id": shipped().id}
    winner, loser = stranger.sign_up(username="Nonna", password="re di coppe!"), stranger.sign_up()
    for player in (winner, loser):
        answer(player.post(f"deals/{deal['id']}/start"))
    answer(winner.submit(deal), 201)
    assert "1 (50%)" in curator.get("/admin/curation/numbereddeal/").text
    page = curator.get(f"/admin/curation/numbereddeal/{deal['id']}/change/").text
    assert "Real players" in page
    assert "Nonna" not in page


def test_a_curator_opens_no_page_about_players(curator, player, admin_user):
    LogEntry.objects.log_actions(admin_user.pk, Player.objects.filter(pk=player.id), 2, "Locked.")
    for model in admin.site._registry:
        allowed = model._meta.app_label in ("admin", "curation")
        page = curator.get(page_of(model, "changelist"), follow=True)
        assert page.status_code == (200 if allowed else 403)
    log = page_of(LogEntry, "changelist")
    assert "Locked." not in curator.get(log).text
    curator.force_login(admin_user)
    assert "Locked." in curator.get(log).text


def test_other_staff_cannot_curate(curator):
    sweep(QUICK_GAME)
    Player.objects.get().groups.clear()
    daily = Daily.objects.get(date=COMING).deal_id
    pages = [f"{CANDIDATES}{rest}/" for rest in ("add", "generate", "stop/1", f"{daily}/publish")]
    pages += [CALENDAR, f"{CALENDAR}{daily}/swap/", f"{CALENDAR}pin/{QUICK_GAME}/"]
    pages += [f"{CALENDAR}{daily}/unpin/", f"{CALENDAR}{daily}/change/", f"{CANDIDATES}discard/"]
    transfers = ("export.csv", "import/", "import/confirm/")
    pages += [f"/admin/curation/numbereddeal/{rest}" for rest in transfers]
    assert {curator.post(page).status_code for page in pages} == {403}


def test_a_curator_cannot_delete_their_account_and_the_log_with_it(curator):
    problem(Caller(issue_token(Player.objects.get())).delete("me"), 403, "staff_account")
