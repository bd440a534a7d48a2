import pytest

from accounts.lost_guests import delete_lost_guests
from accounts.models import Player
from accounts.tokens import issue_token
from results.models import PushKey, Subscription
from results.reminders.keys import public_key
from results.reminders.subscribing import MOST_DEVICES
from tests.clients import ACCOUNT, Caller, answer, at_once, problem
from tests.push import Browser

HOUR, DEVICE = "me/reminder", "me/reminder/subscription"


def state(caller):
    reminder = caller.read(HOUR)
    return reminder["time"], reminder["subscribed"], reminder["devices"]


def another_device(caller):
    return Caller(issue_token(Player.objects.get(pk=caller.id)), caller.id)


def test_it_is_off_until_asked_for_and_is_removed_from_one_device_or_all(player, service):
    assert state(player) == (None, False, 0)
    laptop = another_device(player)
    (
        service.subscribe(player),
        service.subscribe(player, "07:45"),
        service.subscribe(laptop, "07:45"),
    )
    assert state(player) == ("07:45", True, 2)
    assert player.delete(DEVICE).status_code == 204
    assert (state(player), state(laptop)) == (("07:45", False, 1), ("07:45", True, 1))
    assert player.delete(HOUR).status_code == 204
    assert state(laptop) == (None, False, 0)
    problem(laptop.put(DEVICE, Browser(service.url).subscription), 409, "no_reminder")


@pytest.mark.parametrize("time", ["24:00", "20", "20:00:30", "20:00+01:00", "", 20, None])
def test_a_bad_hour_is_refused(player, time):
    assert "time" in problem(player.put(HOUR, {"time": time}), 400, "invalid")["errors"]


@pytest.mark.parametrize(
    "keys", [{"p256dh": "B" + "A" * 86}, {"p256dh": "è"}, {"auth": "AAAA"}, {"auth": None}]
)
def test_keys_that_nothing_can_be_encrypted_for_are_refused(player, service, keys):
    sent = service.subscribe(player).subscription
    refusal = problem(player.put(DEVICE, sent | {"keys": sent["keys"] | keys}), 400, "invalid")
    assert all(isinstance(message, str) for message in refusal["errors"]["keys"])
    assert next(iter(keys)) in refusal["detail"]


def test_an_unlisted_service_is_refused(player, service, settings):
    sent = service.subscribe(player).subscription
    problem(player.put(DEVICE, Browser().subscription), 422, "unknown_push_service")
    assert Subscription.objects.get().endpoint == sent["endpoint"]
    settings.PUSH_HOSTS = []
    assert player.read(HOUR)["public_key"] is None


def test_a_player_has_only_so_many_devices(player, service):
    for device in [player, *(another_device(player) for _ in range(MOST_DEVICES - 1))]:
        service.subscribe(device)
    refused = another_device(player).put(DEVICE, Browser(service.url).subscription)
    problem(refused, 409, "too_many_devices")
    service.subscribe(player)  # in the place of its own
    assert state(player)[2] == MOST_DEVICES


def test_a_browser_belongs_to_the_last_player_who_subscribed_in_it(player, stranger, service):
    browser, other = service.subscribe(player), stranger.sign_up()
    other.put(HOUR, {"time": "09:00"}), other.put(DEVICE, browser.subscription)
    assert (state(player), state(other)) == (("20:00", False, 0), ("09:00", True, 1))


def test_a_subscription_ends_with_its_token(regular, service):
    leaving, revoked, lost = devices = [another_device(regular) for _ in range(3)]
    for device in [regular, *devices]:
        service.subscribe(device)
    leaving.delete("tokens/current")
    [token] = [one for one in revoked.read("me/tokens")["results"] if one["current"]]
    regular.delete(f"me/tokens/{token['id']}")
    assert state(lost) == ("20:00", True, 2)
    regular.patch("me", {"password": "re di coppe!", "current_password": ACCOUNT["password"]})
    assert state(regular) == ("20:00", True, 1)
    regular.delete("me")
    assert not Subscription.objects.exists()


@pytest.mark.parametrize(("accounts_hour", "kept"), [(None, "20:00"), ("09:00", "09:00")])
def test_a_guest_brings_their_hour_to_an_account_that_has_none(
    regular, player, service, accounts_hour, kept
):
    if accounts_hour:
        regular.put(HOUR, {"time": accounts_hour})
    service.subscribe(player)
    answer(player.post("tokens", ACCOUNT), 201)
    assert state(regular) == (kept, False, 0)


def test_a_reminder_does_not_keep_a_lost_guest(player, service):
    service.subscribe(player), player.delete("tokens/current")
    delete_lost_guests()
    assert not Player.objects.exists()


def test_processes_that_make_the_key_at_once_get_the_same(transactional_db, settings):
    [key] = set(at_once(*[public_key] * 4))
    settings.SECRET_KEY = "that of another machine"
    assert public_key() == key
    PushKey.objects.all().delete()
    assert public_key() != key
