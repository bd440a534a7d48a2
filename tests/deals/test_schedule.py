import math
from datetime import date
from itertools import count

import pytest
from django.db import IntegrityError, transaction
from django.db.models import ProtectedError

from curation.dailies import pin
from deals.calendar import dates_from
from deals.mix import lacking, level_of, levels_on
from deals.models import Daily, Deal, Shelf, Unchangeable
from deals.reserve import reserve_of
from deals.schedule import dailies_on, schedule
from deals.solving import solved_deal, thorough
from deals.tasks import sweep
from games.appraisal import Wish
from games.catalog import DAILY_GAMES, GAMES
from games.engine import verify_win
from tests import quick_fairness
from tests.clients import QUICK_GAME, Caller, at_once
from tests.overtaking import overtaken

pytestmark = pytest.mark.usefixtures("clock", "hasty_solver")

GAME = GAMES[QUICK_GAME]
HORIZON = dates_from(date(2027, 3, 9), date(2027, 3, 25))  # three open dates and 14 more
COMING = date(2027, 3, 12)
FAIR = Wish(fair=True)


def scheduled():
    return dict(Daily.objects.order_by("date").values_list("date", "deal"))


def is_as_planned(daily):
    return daily.deal.fair and level_of(daily.deal) is levels_on(daily.date, {})[daily.game]


def as_released(day, pinned=False):
    """A daily that the careful player has not tried."""
    deals = (solved_deal(GAME, f"{day} {number}", thorough()) for number in count())
    deal = next(deal for deal in deals if deal.winnable)
    deal.shelf, deal.secret = Shelf.DAILY, True
    deal.save()
    return Daily.objects.create(date=day, game=GAME.slug, deal=deal, pinned=pinned)


@pytest.mark.parametrize("game", DAILY_GAMES, ids=lambda game: game.slug)
def test_a_sweep_readies_the_coming_days_with_winnable_deals_and_a_reserve(db, game, settings):
    settings.DAYS_AHEAD = 4
    sweep(game.slug)
    assert list(scheduled()) == HORIZON[:7]
    assert all(map(is_as_planned, Daily.objects.all()))
    for stock in (reserve_of(game), reserve_of(game, FAIR)):
        assert sorted(deal.difficulty for deal in stock) == ["easy", "hard", "medium"]
    for deal in Deal.objects.all():
        assert verify_win(game, deal.opening, deal.line).move_count == deal.par


def test_no_deal_that_the_careful_player_loses_is_kept(db, monkeypatch):
    quick_fairness.use(monkeypatch, quick_fairness.fair_by_halves)
    sweep(GAME.slug)
    assert list(scheduled()) == HORIZON
    for deal in Deal.objects.exclude(pk__in=reserve_of(GAME)):
        assert (deal.fair, deal.chance) == (True, 0.5)
        assert quick_fairness.fair_by_halves(GAME, deal.opening).won


def test_a_date_dealt_on_request_is_fair_and_with_a_compiler_keeps_its_mix(stranger, monkeypatch):
    assert stranger.daily()["fair"]
    monkeypatch.setattr("deals.schedule.LONGEST_WAIT_FOR_LEVEL", math.inf)
    stranger.read("daily/2027-03-11")
    assert [is_as_planned(daily) for daily in Daily.objects.filter(date="2027-03-11")] == [True] * 7


def test_a_date_is_mixed_even_if_there_is_no_time_for_each_games_own_level(stranger):
    for day in HORIZON[:3]:
        stranger.read(f"daily/{day}")
        assert not lacking(level_of(daily.deal) for daily in dailies_on(day))


def test_without_a_compiler_fairness_is_not_tried_until_there_is_one(stranger, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr("games.appraisal.is_compiled", lambda: False)
        assert (stranger.daily()["fair"], stranger.daily()["chance"]) == (None, None)
        sweep(GAME.slug)
        before = scheduled()
        sweep(GAME.slug)
    assert scheduled() == before
    assert set(Deal.objects.values_list("fair", flat=True)) == {None}
    sweep(GAME.slug)
    assert [daily.deal.fair for daily in Daily.objects.order_by("date")] == 3 * [None] + 14 * [True]


def test_an_upgrade_deals_again_all_but_the_opened_dates_and_the_pins(db):
    opened, coming = as_released(date(2027, 3, 11)), as_released(COMING)
    pinned = as_released(date(2027, 3, 13), pinned=True)
    sweep(GAME.slug)
    for daily in (opened, pinned):
        assert scheduled()[daily.date] == daily.deal_id
    assert is_as_planned(Daily.objects.get(date=COMING))
    assert not Deal.objects.filter(pk=coming.deal_id).exists()


def test_a_date_that_opens_while_it_is_being_dealt_again_stays_as_it_was(db, clock, monkeypatch):
    def until_it_opens(*arguments):
        clock("2027-03-11 10:00")
        return quick_fairness.always_fair()

    before = as_released(COMING)
    quick_fairness.use(monkeypatch, until_it_opens)
    assert schedule(COMING, GAME, thorough(), math.inf)
    assert scheduled() == {COMING: before.deal_id}


def test_dealing_a_date_again_never_undoes_a_pin(transactional_db):
    for step in count():
        Daily.objects.all().delete()
        Deal.objects.all().delete()
        as_released(COMING)
        chosen = solved_deal(GAME, "1", thorough())
        chosen.shelf, chosen.secret = Shelf.CANDIDATE, True
        chosen.save()
        if not overtaken(
            lambda: schedule(COMING, GAME, thorough(), math.inf),
            lambda deal=chosen: pin(deal, COMING),
            step,
        ):
            break
        assert scheduled() == {COMING: chosen.id}
    assert step > 1


def test_a_second_sweep_changes_nothing_and_the_next_days_takes_from_the_reserve(db, clock):
    sweep(GAME.slug)
    before, reserve = scheduled(), set(reserve_of(GAME, FAIR).values_list("id", flat=True))
    sweep(GAME.slug)
    assert (scheduled(), Deal.objects.count()) == (before, len(HORIZON) + 6)
    reserve_of(GAME, FAIR).update(quick_wins=0.9)  # so that the easy one is gentle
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
    taken = reserve_of(GAME, FAIR).get()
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
