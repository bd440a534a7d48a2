"""The admin's first page, read as a host reads it."""

import re
from datetime import date, timedelta
from html import unescape

import pytest
from django.contrib.auth.models import Permission
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from django.utils.html import strip_tags

from accounts.models import Player, ResetMail
from config.celery import app
from curation.curators import curators_group
from deals.models import Daily, Deal
from deals.tasks import sweep
from games.catalog import DAILY_GAMES
from operations.models import Tally, TaskFailures
from operations.overview.charts import HEIGHT, bar_chart
from operations.overview.counting import count_day
from operations.tasks import take_stock
from results.models import Attempt, Result
from tests.clients import QUICK_GAME, answer

pytestmark = pytest.mark.usefixtures("db", "clock", "hasty_solver")

FIGURES = ("players", "newcomers", "players_back", "newcomers_back", "wins", "daily_wins")


@pytest.fixture
def look(client, admin_user):
    """The page's words. Sessions expire as the clock moves, so each look logs in."""

    def look(viewer=admin_user):
        client.force_login(viewer)
        look.html = client.get(reverse("admin:index")).text
        return " ".join(unescape(strip_tags(look.html.replace("<", " <"))).split())

    return look


@pytest.fixture
def ready(settings):
    """Every date has its dailies. The page never reads their cards."""
    settings.DAYS_AHEAD = 4
    for day in (date(2027, 3, 9) + timedelta(days) for days in range(7)):
        for game in DAILY_GAMES:
            deal = Deal.objects.create(game=game.slug, deck=str(day))
            Daily.objects.create(date=day, game=game.slug, deal=deal)
    take_stock()


def start(player, deal):
    answer(player.post(f"deals/{deal['id']}/start"))


def figures_of(day):
    return Tally.objects.values_list(*FIGURES).get(date=day)


def test_days_of_real_play_are_counted_as_they_happened(stranger, alleys, clock, look):
    ada, bea, cleo, _never_plays = (stranger.sign_up() for _ in range(4))
    daily = ada.daily()
    start(ada, daily), start(bea, daily)
    ada.win(), ada.play(alleys)
    assert "Players today 2 2 new Wins today 2 1 of dailies" in look()

    clock("2027-03-10 23:59:59")
    cleo.win()  # with no start, as from a device that was offline
    clock("2027-03-11 00:00")
    start(bea, alleys), stranger.sign_up().play(alleys)
    assert "Players today 2 1 new Wins today 1 0 of dailies" in look()
    assert "Back the next day – too early to say" in look()

    clock("2027-03-12 08:00")
    bea.win("2027-03-10"), start(stranger.sign_up(), daily)  # in the archive
    page = look()
    assert figures_of("2027-03-10") == (3, 3, 1, 1, 3, 2)
    assert figures_of("2027-03-11") == (2, 1, 1, 0, 1, 0)
    assert "Back the next day 33% 1 of 3, over a week" in page
    assert re.search(r"Wed 10 Mar (no deal ){4}67% 2/3", page)
    assert reverse("admin:deals_deal_change", args=[daily["id"]]) in look.html
    assert "Wed 10 Mar: players 3, back the next day 1" in page


def test_a_closed_day_is_counted_once(player, clock, look):
    player.win()
    clock("2027-03-12 00:00")
    look()
    Result.objects.all().delete()
    assert "Wed 10 Mar: wins 1" in look()
    Tally.objects.all().delete()
    assert "Wed 10 Mar: wins 0" in look()


def test_a_crowd_is_left_to_the_task_until_that_falls_silent(stranger, clock, look, monkeypatch):
    monkeypatch.setattr("operations.overview.tallies.FEW_PLAYERS", 1)
    stranger.sign_up().win(), take_stock(), stranger.sign_up().win()
    clock("2027-03-10 14:05")
    with CaptureQueriesContext(connection) as queries:
        assert "Players today 1 " in look()
    assert not [query for query in queries if "results_" in query["sql"]]
    take_stock(), stranger.sign_up().win()
    assert "Players today 2 " in look()
    clock("2027-03-10 14:21")
    assert "Players today 3 " in look()


def test_a_page_that_runs_out_of_time_shows_today_and_carries_on(player, look, monkeypatch):
    monkeypatch.setattr("operations.overview.tallies.PAGE_SECONDS", 0)
    player.win()
    page = look()
    assert "Players today 1 " in page
    assert "27 earlier days are still to be counted" in page
    assert "26 earlier days" in look()


def test_the_page_shows_when_nothing_can_be_stored(player, look):
    def disk_is_full(execute, sql, *rest):
        if re.search(r"INSERT INTO .operations_tally", sql):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    player.win()
    with connection.execute_wrapper(disk_is_full):
        assert "Players today 1 " in look()
    assert not Tally.objects.exists()


def test_a_count_reads_no_table_of_play_from_end_to_end(player):
    player.win()
    with CaptureQueriesContext(connection) as queries:
        count_day(date(2027, 3, 10), timezone.now())
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET LOCAL enable_seqscan = off")
        for query in queries:
            cursor.execute(f"{connection.ops.explain_prefix} {query['sql']}")
            plan = str(cursor.fetchall())
            for model, index in ((Result, "wins_by_day"), (Attempt, "starts_by_day")):
                if model._meta.db_table in query["sql"] and "deal_id" not in query["sql"]:
                    assert index in plan
            assert not re.search(r"SCAN (results_|U0)|Seq Scan on results_", plan)


def test_a_service_that_is_well_says_so(ready, look):
    page = look()
    assert "Is it well? Yes Days ready ✓ 4 of 4 Background work ✓ Running" in page
    assert "Recent actions" in page


def test_a_new_installation_says_what_it_lacks(look):
    page = look()
    assert "2 things to look at Days ready ✗ 0 of 14 Today has no deal yet of Hillside" in page
    assert "✗ Silent It has not run yet." in page
    assert "EMAIL_URL is not set" in page


def test_a_gap_in_the_schedule_and_a_silent_worker_are_trouble(ready, look, clock):
    Daily.objects.filter(date="2027-03-14", game=QUICK_GAME).delete()
    clock("2027-03-10 14:20")
    page = look()
    assert "Days ready ✗ 2 of 4" in page
    assert "✗ Silent It last ran 20 minutes ago." in page


def test_a_failed_task_is_trouble_for_a_day_and_its_message_is_not_shown(ready, look, clock):
    TaskFailures.objects.create(task="accounts.tasks.send_mail", count=3)  # from an old release
    assert app.tasks[sweep.name].apply(["chess"]).failed()
    clock("2027-03-10 14:10")
    page = look()
    assert "1 thing to look at" in page
    assert "send_mail: 3 in all. sweep: 1 in all, the last 10 minutes ago (" in page
    assert "chess" not in page
    clock("2027-03-11 14:00")
    assert "Failed tasks ✓ None in the last day" in look()


def test_mail_is_trouble_only_once_it_is_stuck(ready, player, look):
    ResetMail.objects.create(player_id=player.id)
    assert "Mail ✓ None stuck" in look()
    late = timezone.now() - timedelta(hours=1)
    for state in ({"due_at": None, "fault": "550"}, {"fault": "451"}, {"due_at": late}):
        ResetMail.objects.create(player_id=player.id, **state)
    assert "Mail ✗ 3 stuck 1 given up on. 1 to be tried again. 1 overdue." in look()


PARTS = ["Days ready", "Failed tasks", "stuck", "Players today", "each daily"]


@pytest.mark.parametrize(
    ("right", "parts"),
    [
        ("", []),
        ("curator", ["Days ready", "each daily"]),
        ("view_deal", ["Days ready", "each daily"]),
        ("view_taskfailures", ["Failed tasks"]),
        ("change_resetmail", ["stuck"]),
        ("view_player", ["Players today"]),
        ("view_result", ["Players today", "each daily"]),
    ],
)
def test_staff_see_the_parts_that_their_rights_cover(player, look, client, right, parts):
    player.win()
    viewer = Player.objects.create(username="staff", is_staff=True)
    viewer.user_permissions.set(Permission.objects.filter(codename=right))
    viewer.groups.set([curators_group()] if right == "curator" else [])
    page = look(viewer)
    assert [part for part in PARTS if part in page] == parts
    ours = look.html.partition('id="first-page"')[2].partition('id="content-main"')[0]
    assert all(client.get(link).status_code == 200 for link in re.findall(r'href="(/.*?)"', ours))


@pytest.mark.parametrize(("highest", "top"), [(0, 2), (3, 4), (10, 10), (11, 20), (50_001, 60_000)])
def test_bars_are_to_the_scale_of_a_round_top(highest, top):
    days = [date(2027, 3, day) for day in (1, 2, 3)]
    chart = bar_chart("", "", "", dict(zip(days, [(0, 0), None, (highest, 0)], strict=True)))
    assert (chart.top, [bar.x for bar in chart.bars]) == (top, [0, 20])
    assert chart.bars[1].whole_height / HEIGHT == pytest.approx(highest / top, abs=0.001)
