"""A prepared statement gives what the ORM gives, on either database."""

from datetime import date, timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from accounts.models import Player
from common.prepared import Blank, Prepared, store
from deals.models import Daily, Deal
from results.models import StreakEntry
from tests.clients import shipped

pytestmark = pytest.mark.usefixtures("db", "clock")

PLAYER = Prepared(Player.objects.filter(pk=Blank("id")))


def fields_of(row):
    return row and [getattr(row, field.attname) for field in row._meta.fields]


def test_models_come_with_their_types_and_their_relations(django_assert_num_queries):
    plain, daily = shipped(number=1), shipped(number=2)
    Daily.objects.create(date="2027-03-10", game=daily.game, deal=daily)
    Deal.objects.filter(pk=daily.pk).update(par_by=Player.objects.create())

    def whole(deal):
        return fields_of(deal), fields_of(deal.par_by), deal.date

    by_id = Prepared(Deal.objects.with_details().filter(pk=Blank("deal")))
    expected = [whole(Deal.objects.get(pk=deal.pk)) for deal in (plain, daily)]
    with django_assert_num_queries(3):
        assert [whole(by_id.one(deal=deal)) for deal in (plain, daily)] == expected
        assert by_id.one(deal="' OR '%s' <> '") is None


def test_blanks_take_dates_and_times():
    deal, now = shipped(), timezone.now()
    Daily.objects.create(date="2027-03-10", game=deal.game, deal=deal)
    rows = Deal.objects.filter(daily__date=Blank("day"), created_at=Blank("at"), secret=False)
    found = Prepared(rows.values_list("daily__date", "created_at"))
    Deal.objects.update(created_at=now)
    day = date(2027, 3, 10)
    assert found.all(day=day, at=now) == [(day, now)]
    assert found.all(day=day, at=now + timedelta(microseconds=1)) == []


def test_storing_overwrites_unless_it_is_told_not_to():
    player = Player.objects.create()
    sendings = [(1, False), (2, True), (3, False)]
    stored = [
        store(StreakEntry(player=player, current=days, best=9), "player", overwrite=overwrite)
        for days, overwrite in sendings
    ]
    assert (stored, StreakEntry.objects.get().current) == ([True, True, False], 2)


@pytest.mark.postgresql
@pytest.mark.parametrize(("is_pooled", "plans"), [(False, 1), (True, 0)])
def test_plans_are_kept_only_without_a_pooler(transactional_db, monkeypatch, is_pooled, plans):
    connection.close()
    if is_pooled:
        monkeypatch.setattr("psycopg.ConnectionInfo.backend_pid", -1)
    player = Player.objects.create()
    assert [PLAYER.one(id=player.id) for _ in range(3)] == [player] * 3
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_prepared_statements")
        assert cursor.fetchone() == (plans,)
    connection.close()


@pytest.mark.postgresql
def test_a_lost_connection_is_djangos_error_and_the_next_one_works(transactional_db):
    player = Player.objects.create()
    PLAYER.one(id=player.id)
    connection.connection.close()
    with pytest.raises(OperationalError):
        PLAYER.one(id=player.id)
    connection.close()
    assert PLAYER.one(id=player.id) == player
