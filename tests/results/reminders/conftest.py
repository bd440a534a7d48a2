from contextlib import ExitStack

import pytest

from deals.models import Daily
from results.reminders.hosts import read_entry
from tests.clients import QUICK_GAME, shipped
from tests.push import push_service


@pytest.fixture
def new_service(settings):
    """Starts stand-ins. They alone are listed, so no push can go anywhere else."""
    settings.PUSH_HOSTS = []
    with ExitStack() as started:

        def start(tls=None):
            service = started.enter_context(push_service(tls))
            settings.PUSH_HOSTS = [*settings.PUSH_HOSTS, read_entry(service.url)]
            return service

        yield start


@pytest.fixture
def service(new_service):
    return new_service()


@pytest.fixture
def win():
    """Wins a date's daily, which is a numbered deal so that no solver has to run."""

    def win_on(caller, date):
        if not (daily := Daily.objects.filter(date=date).first()):
            deal = shipped(number=Daily.objects.count() + 1)
            daily = Daily.objects.create(date=date, game=QUICK_GAME, deal=deal)
        assert caller.submit({"id": daily.deal_id}).json()["result"]["on_time"]
        return caller

    return win_on


@pytest.fixture
def regular(stranger, clock, win):
    """Has won on 9 March. It is now 14:00 UTC on the 10th."""
    clock("2027-03-09 14:00")
    player = win(stranger.named("nonna"), "2027-03-09")
    clock("2027-03-10 14:00")
    return player
