from django.contrib.sessions.models import Session

from accounts.models import Player
from accounts.tasks import clear_leftovers


def test_only_guests_who_cannot_come_back_and_left_nothing_to_see_are_deleted(
    stranger, alleys, clock
):
    empty, looker, winner, member, idle = (stranger.sign_up() for _ in range(5))
    account = stranger.named("nonna")
    looker.post(f"deals/{alleys['id']}/start"), looker.move_to("Europe/Rome")
    winner.play(alleys), member.post("clubs", {"name": "Circolo"})
    for player in (empty, looker, winner, member, account):
        assert player.delete("tokens/current").status_code == 204
    clock("2037-01-01")
    clear_leftovers()
    kept = {one.id for one in (winner, member, idle, account)}
    assert set(Player.objects.values_list("id", flat=True)) == kept


def test_an_admins_session_goes_once_it_has_expired(clock, admin_client):
    clear_leftovers()
    assert Session.objects.count() == 1
    clock("2027-06-01")
    clear_leftovers()
    assert Session.objects.count() == 0
