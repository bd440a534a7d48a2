from datetime import date

import pytest
from django.db import IntegrityError, transaction
from django.db.models import ProtectedError

from deals.calendar import dates_from
from deals.models import Daily, Deal, Shelf, Unchangeable
from deals.reserve import reserve_of
from deals.tasks import sweep
from games.catalog import DAILY_GAMES, GAMES
from games.engine import verify_win
from tests.clients import QUICK_GAME, Caller, at_once

pytestmark = pytest.mark.usefixtures("clock", "hasty_solver")

GAME = GAMES[QUICK_GAME]
HORIZON = dates_from(date(2027, 3, 9), date(2027, 3, 25))  # three open dates and 14 more


def scheduled():
    return dict(Daily.objects.order_by("date").values_list("date", "deal"))


@pytest.mark.parametrize("game", DAILY_GAMES, ids=lambda game: game.slug)
def test_a_sweep_readies_fourteen_days_of_winnable_deals_and_a_reserve(db, game):
    sweep(game.slug)
    assert list(scheduled()) == HORIZON
    assert sorted(deal.difficulty for deal in reserve_of(game)) == ["easy", "hard", "medium"]
    for deal in Deal.objects.all():
        assert verify_win(game, deal.opening, deal.line).move_count == deal.par


def test_the_week_runs_from_easy_on_monday_to_hard_at_the_weekend(db):
    sweep(GAME.slug)
    week = Daily.objects.filter(date__range=("2027-03-15", "2027-03-21")).order_by("date")
    curve = "easy easy medium medium medium hard hard"
    assert " ".join(week.values_list("deal__difficulty", flat=True)) == curve


def test_a_date_dealt_on_request_keeps_to_the_curve_unless_time_is_short(stranger, monkeypatch):
    assert stranger.daily()["winnable"]
    monkeypatch.setattr("deals.schedule.LONGEST_WAIT_FOR_CURVE", 600)
    curve = [stranger.daily(day)["difficulty"] for day in ("2027-03-09", "2027-03-11")]
    assert curve == ["easy", "medium"]


def test_a_second_sweep_changes_nothing_and_the_next_days_takes_from_the_reserve(db, clock):
    sweep(GAME.slug)
    before, reserve = scheduled(), set(reserve_of(GAME).values_list("id", flat=True))
    sweep(GAME.slug)
    assert (scheduled(), Deal.objects.count()) == (before, len(HORIZON) + 3)
    clock("2027-03-11 14:00")
    sweep(GAME.slug)
    after = scheduled()
    assert after.pop(date(2027, 3, 26)) in reserve
    assert after == before


def test_racing_workers_and_requests_agree_and_lose_no_deal(transactional_db):
    *_, asked = at_once(*[lambda: sweep(GAME.slug)] * 4, Caller().daily)
    assert list(scheduled()) == HORIZON
    assert asked["id"] == scheduled()[date(2027, 3, 10)]
    assert Deal.objects.exclude(shelf=Shelf.RESERVE).count() == len(HORIZON)


def test_a_sweep_cut_off_between_taking_a_deal_and_scheduling_it_loses_nothing(db, monkeypatch):
    def die(*args, **kwargs):
        raise SystemExit

    with monkeypatch.context() as patched:
        patched.setattr(Daily, "save", die)
        with pytest.raises(SystemExit):
            sweep(GAME.slug)
    taken = reserve_of(GAME).get()
    sweep(GAME.slug)
    assert scheduled()[date(2027, 3, 10)] == taken.id


def test_a_sweep_deals_today_then_the_other_open_dates_then_the_coming_ones(db):
    sweep(GAME.slug)
    dealt = Daily.objects.order_by("pk").values_list("date__day", flat=True)
    assert list(dealt[:5]) == [10, 11, 9, 12, 13]


def test_a_sweep_stops_when_its_time_is_up(db, monkeypatch):
    monkeypatch.setattr("deals.tasks.SWEEP_SECONDS", 0)
    sweep(GAME.slug)
    assert not Deal.objects.exists()


def test_no_deck_is_stored_twice_or_is_a_daily_twice(stranger):
    deal = Deal.objects.get(pk=stranger.daily()["id"])
    with pytest.raises(IntegrityError), transaction.atomic():
        Deal.objects.create(game=deal.game, seed="another", deck=deal.deck)
    with pytest.raises(IntegrityError), transaction.atomic():
        Daily.objects.create(date=date(2030, 1, 1), game=deal.game, deal=deal)


def test_a_published_deal_cannot_be_edited_replaced_or_removed(db):
    sweep(GAME.slug)
    daily = Daily.objects.get(date=date(2027, 3, 11))
    deal = daily.deal
    deal.deck = " ".join(reversed(deal.deck.split()))
    daily.deal = reserve_of(GAME).first()
    for change in (deal.save, daily.save, daily.delete):
        with pytest.raises(Unchangeable):
            change()
    with pytest.raises(ProtectedError):
        deal.delete()
