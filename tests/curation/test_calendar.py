import math
from datetime import date
from itertools import count

import pytest
from django.contrib.auth.models import Group

from curation.candidates import add_candidate, candidates
from curation.dailies import pin
from deals.mix import Level, lacking, level_of, levels_on
from deals.models import Daily, Deal
from deals.schedule import dailies_on, schedule
from deals.solving import thorough
from deals.tasks import sweep
from games.catalog import DAILY_GAMES, GAMES
from games.shuffle import shuffle
from tests.clients import QUICK_GAME, answer, problem, shipped
from tests.curation.pages import CALENDAR, CANDIDATES, logged, send, solved_candidate

GAME = GAMES[QUICK_GAME]
COMING = date(2027, 3, 12)


def test_only_a_date_that_has_not_opened_is_swapped(curator):
    sweep(QUICK_GAME)
    chosen = Daily.objects.filter(date__in=["2027-03-11", COMING]).order_by("date")
    opened, coming = (daily.deal for daily in chosen)
    assert "2027-03-11 has opened" in send(curator, f"{CALENDAR}{opened.id}/swap/")
    send(curator, f"{CALENDAR}{coming.id}/swap/")
    assert "no longer a daily" in send(curator, f"{CALENDAR}{coming.id}/swap/")
    kept, fresh = (daily.deal for daily in chosen.all())
    assert (kept, fresh.difficulty) == (opened, coming.difficulty)
    assert not Deal.objects.filter(pk=coming.id).exists()
    assert logged() == [("curatrice", f"Swapped in for {coming.id} on 2027-03-12.")]


@pytest.mark.parametrize("day", ["2027-03-12", "2027-12-25"], ids=["dealt", "far off"])
def test_a_pinned_deal_stays_secret_and_in_place_until_its_date(curator, stranger, clock, day):
    sweep(QUICK_GAME)
    deal = solved_candidate()
    assert "is the daily of" in send(
        curator, f"{CALENDAR}pin/{QUICK_GAME}/", deal=deal.id, date=day
    )
    problem(stranger.get(f"deals/{deal.id}"), 404, "not_found")
    problem(stranger.post(f"games/{QUICK_GAME}/deals", {"seed": deal.seed}), 404, "not_found")
    clock(day)
    sweep(QUICK_GAME)
    assert stranger.daily()["id"] == deal.id


def warned(curator, deal, day=COMING, **more):
    form = {"deal": deal.id, "date": day, **more}
    page = curator.post(f"{CALENDAR}pin/{deal.game}/", form, follow=True)
    return " ".join(page.context.get("warnings") or [])


@pytest.mark.parametrize(("fair", "warning"), [(False, "is not fair"), (None, "may not be fair")])
def test_an_unfair_deal_is_pinned_only_after_a_warning(curator, fair, warning):
    deal, other = solved_candidate(), solved_candidate("2")
    candidates().update(fair=fair)
    assert warning in warned(curator, deal)
    assert warning in warned(curator, other, warned_of=f"{deal.id} {COMING}")
    assert not Daily.objects.exists()
    assert not warned(curator, deal, warned_of=f"{deal.id} {COMING}")
    schedule(COMING, GAME, thorough(), math.inf)
    assert Daily.objects.get().deal == deal
    assert {False: "unfair", None: "not tried"}[fair] in curator.get(CALENDAR).text


def medium_candidate(game):
    deals = (solved_candidate(str(seed), game) for seed in count())
    return next(deal for deal in deals if deal.difficulty == "medium")


def test_another_game_makes_up_for_a_pin_until_it_is_swapped_out(curator, monkeypatch):
    def levels():
        return {daily.game: level_of(daily.deal) for daily in dailies_on(COMING)}

    monkeypatch.setattr("curation.dailies.LONGEST_WAIT", 600)
    for game in DAILY_GAMES:
        schedule(COMING, game, thorough(), math.inf)
    usual = levels_on(COMING, {})
    deal = medium_candidate(GAMES[next(slug for slug in usual if usual[slug] is Level.GENTLE)])
    assert not warned(curator, deal)
    assert (levels()[deal.game], lacking(levels().values())) == ("medium", {})
    send(curator, f"{CALENDAR}{deal.id}/swap/")
    assert levels() == usual


def test_pins_that_leave_no_room_for_the_mix_are_warned_of_and_shown(curator):
    deals = [medium_candidate(game) for game in DAILY_GAMES]
    assert [warned(curator, deal) for deal in deals[:4]] == [""] * 4
    assert "2027-03-12 would have too few" in warned(curator, deals[4])
    for deal in deals[4:]:
        pin(deal, COMING)
    assert "too few gentle deals" in curator.get(CALENDAR).text


def test_a_pinned_deal_that_is_swapped_out_is_a_candidate_again(curator):
    pin(deal := solved_candidate(), COMING)
    send(curator, f"{CALENDAR}{deal.id}/swap/")
    assert candidates().get() == deal


def test_neither_an_open_date_nor_a_deal_that_players_have_seen_is_pinned(curator, stranger):
    deal, page = solved_candidate(), f"{CALENDAR}pin/{QUICK_GAME}/"
    assert "has opened" in send(curator, page, deal=deal.id, date="2027-03-11")
    answer(stranger.post(f"games/{QUICK_GAME}/deals", {"seed": deal.seed}), 201)
    solved_candidate("2")
    assert "Select a valid choice" in send(curator, page, deal=deal.id, date=COMING)
    assert not Daily.objects.exists()


@pytest.mark.parametrize("start", ["0001-01-01", "9999-12-31", "soon"])
def test_the_calendar_opens_at_any_date(curator, start):
    assert curator.get(CALENDAR, {"from": start}).status_code == 200


def test_the_calendar_jumps_to_a_date_or_says_that_it_is_none(curator):
    assert (
        str(curator.get(CALENDAR, {"from": "2027-12-25"}).context["days"][0].date) == "2027-12-25"
    )
    assert "with the year first" in curator.get(CALENDAR, {"from": "25/12/2027"}).text


def test_a_pin_leads_back_to_its_date_even_if_it_is_sent_twice(curator):
    deal = solved_candidate()
    for _ in range(2):
        form = {"deal": deal.id, "date": "2027-12-25"}
        page = curator.post(f"{CALENDAR}pin/{QUICK_GAME}/", form, follow=True)
        assert page.redirect_chain == [(f"{CALENDAR}?from=2027-12-25", 302)]
        assert "is the daily of 2027-12-25" in page.text
    assert logged() == [("curatrice", "Pinned to 2027-12-25.")]


@pytest.mark.parametrize(("day", "dealt"), [(COMING, 1), (date(2027, 12, 25), 0)])
def test_a_listed_pin_is_unpinned_and_its_date_dealt_as_usual(curator, day, dealt):
    pin(deal := solved_candidate(), day)
    unpin = f"{CALENDAR}{deal.id}/unpin/"
    assert unpin in curator.get(CALENDAR, {"from": "2028-06-01"}).text
    assert unpin in curator.get(f"{CALENDAR}{deal.id}/change/").text
    assert "is a candidate again" in send(curator, unpin)
    assert "no longer pinned" in send(curator, unpin)
    assert (candidates().get(), candidates().get().secret) == (deal, True)
    assert [daily.pinned for daily in dailies_on(day)] == [False] * dealt
    assert logged() == [("curatrice", f"Unpinned from {day}.")]


def test_a_pin_whose_date_has_opened_stays(curator, clock):
    pin(deal := solved_candidate(), COMING)
    clock("2027-03-11 10:00")
    page = send(curator, f"{CALENDAR}{deal.id}/unpin/")
    assert ("2027-03-12 has opened" in page, "Unpin" in page) == (True, False)
    assert "too late to swap or pin" in page
    assert Daily.objects.get().deal == deal


def test_a_missing_pin_button_says_why(curator):
    def page_of(deal):
        return curator.get(f"{CANDIDATES}{deal.id}/change/").text

    deal, seen = solved_candidate(), solved_candidate("2")
    candidates().filter(pk=seen.pk).update(secret=False)
    never_daily = shipped("spider-one")
    Deal.objects.filter(pk=never_daily.pk).update(number=None, shelf="candidate", secret=True)
    assert "Pin to a date" in page_of(deal)
    assert "pinned to a date: players have already seen it" in page_of(seen)
    assert "Spider, One Suit has no dailies" in page_of(never_daily)
    rights = Group.objects.get().permissions
    rights.remove(rights.get(codename="change_dailydeal"))
    assert "no right to pin" in page_of(deal)
    assert "no right to change the calendar" in curator.get(CALENDAR).text


def test_a_pin_with_nothing_to_choose_from_says_why(curator):
    page = f"{CALENDAR}pin/{QUICK_GAME}/"
    assert "Three Hills has no candidates" in curator.get(page).text
    assert "has no dailies" in curator.get(f"{CALENDAR}pin/spider-one/").text
    solved_candidate(), solved_candidate("2"), candidates().update(secret=False)
    add_candidate(GAME, shuffle(GAME, "3"))
    assert "For 2, players have already seen it." in curator.get(page).text
    assert "For 1, the solver has not finished" in curator.get(page).text
