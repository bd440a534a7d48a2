import pytest

from accounts.models import DeviceLink, Player
from tests.clients import PASSWORD, Caller, answer, at_once, problem

pytestmark = pytest.mark.usefixtures("hasty_solver")


def link_of(player):
    return answer(player.post("device-links"), 201)


def use(caller, code):
    return caller.post("device-links/use", {"code": code})


def arrive(caller, code):
    session = answer(use(caller, code), 201)
    return Caller(session["token"], session["player"]["id"])


def assert_dead(code):
    for route in "check", "use":
        problem(Caller().post(f"device-links/{route}", {"code": code}), 400, "invalid_device_link")


def test_a_guest_plays_on_two_devices_and_the_code_works_once(player, stranger):
    player.win()
    code = link_of(player)["code"]
    owner = answer(stranger.post("device-links/check", {"code": code}))
    assert (owner["player_id"], owner["name"]) == (player.id, player.read("me")["name"])
    tablet = arrive(stranger, code)
    assert (tablet.id, tablet.streak()[0], player.streak()[0]) == (player.id, 1, 1)
    assert_dead(code)


def test_it_lasts_five_minutes(player, stranger, clock):
    clock("2027-03-10 12:00")
    code = link_of(player)["code"]
    clock("2027-03-10 12:04:59")
    answer(stranger.post("device-links/check", {"code": code}))
    clock("2027-03-10 12:05")
    assert_dead(code)


@pytest.mark.parametrize(
    "end",
    [
        link_of,
        lambda player: player.delete("tokens/current"),
        lambda player: Player.objects.update(is_active=False),
    ],
    ids=["another code", "logging out", "being locked out"],
)
def test_it_ends_with(player, end):
    code = link_of(player)["code"]
    end(player)
    assert_dead(code)


def test_a_new_password_ends_the_code_of_a_lost_device(stranger):
    lost = stranger.named("Nonna")
    home = arrive(stranger, link_of(lost)["code"])
    code = link_of(lost)["code"]
    answer(home.patch("me", {"password": "re di coppe!", "current_password": PASSWORD}))
    assert_dead(code)


def test_it_can_be_typed_as_people_do_and_is_not_stored(player, stranger):
    code = link_of(player)["code"]
    assert code not in str(DeviceLink.objects.values().get())
    assert arrive(stranger, f" {code[:4].lower()}-{code[4:8]} {code[8:]}\n").id == player.id


@pytest.mark.parametrize("is_older", [False, True])
def test_a_guest_who_uses_it_joins_its_player(stranger, is_older):
    owner, guest = [stranger.sign_up(), stranger.sign_up()][:: -1 if is_older else 1]
    owner.win("2027-03-10"), guest.win(game="marina-golf")
    assert arrive(guest, link_of(owner)["code"]).id == owner.id == Player.objects.get().id
    assert len(owner.read("me/results")["results"]) == 2


def test_an_account_that_uses_it_stays_apart(player, stranger):
    account = stranger.named("Nonna")
    assert arrive(account, link_of(player)["code"]).id == player.id
    assert account.read("me")["username"] == "Nonna"


def test_using_ones_own_loses_nothing(player):
    player.win()
    assert arrive(player, link_of(player)["code"]).streak()[0] == player.streak()[0] == 1


def test_of_two_devices_at_once_one_gets_in(transactional_db):
    code = link_of(Caller().sign_up())["code"]
    answers = at_once(*[lambda: use(Caller(), code).status_code] * 4)
    assert sorted(answers) == [201, 400, 400, 400]


def test_its_address_is_the_sites(player, settings):
    link = link_of(player)
    assert link["url"] == f"http://testserver/link#{link['code']}"
    settings.SITE_URL = "https://club.example.org"
    assert link_of(player)["url"].startswith("https://club.example.org/link#")


def test_guesses_are_few(stranger, settings):
    settings.THROTTLE = True
    statuses = [use(stranger, "A" * 12).status_code for _ in range(26)]
    assert statuses == [400] * 25 + [429]
