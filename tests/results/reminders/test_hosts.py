"""The list of push services, tried on text alone: nothing here is looked up or sent."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from config.environment import push_hosts
from results.reminders.hosts import listed_origin

pytestmark = pytest.mark.once

CHROMES = "https://fcm.googleapis.com/fcm/send/dQ:APA91b-x_y"


@pytest.fixture
def allows(monkeypatch):
    def check(endpoint, setting=""):
        monkeypatch.setenv("PAZIENZA_PUSH_HOSTS", setting)
        return listed_origin(endpoint, push_hosts()) is not None

    return check


@pytest.mark.parametrize(
    "endpoint",
    [
        CHROMES,
        "https://fcm.googleapis.com:443/wp/x",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB-_x==",
        "https://web.push.apple.com/QGx-y_z",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2bx%2fy%3d",
    ],
)
def test_the_browsers_services_are_listed(allows, endpoint):
    assert allows(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "fcm.googleapis.com/x",
        "http://fcm.googleapis.com/x",
        "http://fcm.googleapis.com:443/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com:99999/x",
        "https://sub.fcm.googleapis.com/x",
        "https://fcm.googleapis.com.example.org/x",
        "https://fcm.googleapis.com@example.org/x",
        "https://example.org\\@fcm.googleapis.com/x",
        "https://example.org#.push.apple.com/x",
        "https://example.org/.push.apple.com/x",
        "https://notpush.apple.com/x",
        "https://*.push.apple.com/x",
        "https://wéb.push.apple.com/x",
        "https://web.push.apple.com/x\r\nHost: example.org",
        "https://web.push.apple.com/x\n",
        "https://127.0.0.1/x",
        "https://[::1]/x",
    ],
)
def test_nothing_else_is(allows, endpoint):
    assert not allows(endpoint)


def test_the_operator_replaces_the_list_adds_to_it_or_empties_it(allows):
    own = "https://push.example.org/x"
    settings = ["Push.Example.org", "default, *.example.org", "off"]
    verdicts = [(allows(own, setting), allows(CHROMES, setting)) for setting in settings]
    assert verdicts == [(True, False), (True, True), (False, False)]


def test_plain_http_and_another_port_have_to_be_spelt_out(allows):
    settings = ["http://127.0.0.1:8123", "127.0.0.1:8123", "http://127.0.0.1"]
    assert [allows("http://127.0.0.1:8123/x", one) for one in settings] == [True, False, False]


@pytest.mark.parametrize("setting", ["*", "example.org/push", "ftp://example.org", "a.org:0"])
def test_a_bad_entry_is_named(allows, setting):
    with pytest.raises(ImproperlyConfigured, match="PAZIENZA_PUSH_HOSTS"):
        allows(CHROMES, setting)
