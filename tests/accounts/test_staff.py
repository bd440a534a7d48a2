import pytest
from django.contrib.admin.models import CHANGE, LogEntry
from django.test import Client
from django.urls import reverse

from accounts.models import Player
from accounts.tokens import issue_token
from tests.clients import PASSWORD, Caller, at_once, page_of, shipped

RIGHTS = {"is_active": "on", "is_staff": "on", "is_superuser": "on"}
REFUSAL = "would leave no admin"


def author(name, deal, **rights):
    account = Player.objects.create(username=name, **rights)
    LogEntry.objects.log_actions(account.pk, [deal], CHANGE, "Published.")
    return account


def delete_one(client, player):
    return client.post(page_of(Player, "delete", player.pk), {"post": "yes"}, follow=True).text


def delete_selected(client, *players):
    form = {"action": "delete_selected", "_selected_action": [one.pk for one in players]}
    return client.post(page_of(Player, "changelist"), form | {"post": "yes"}, follow=True).text


def untick(client, player, right):
    form = {"username": player.username, "timezone": "UTC"} | RIGHTS
    del form[right]
    return client.post(page_of(Player, "change", player.pk), form).text


def disable_password(client, player):
    page = reverse("admin:auth_user_password_change", args=[player.pk])
    return client.post(page, {"usable_password": "false", "unset-password": "1"}).text


WAYS_OUT = {
    **{right: lambda *who, right=right: untick(*who, right) for right in RIGHTS},
    "no password": disable_password,
    "deleted": delete_one,
    "deleted from the list": delete_selected,
}


def admins():
    able = Player.objects.filter(**dict.fromkeys(RIGHTS, True))
    return [admin.username for admin in able if admin.has_usable_password()]


@pytest.mark.parametrize("delete", [delete_one, delete_selected])
def test_curators_are_deleted_and_their_log_stays(admin_client, delete):
    deal = shipped()
    for name in ("curatrice", "curatore"):
        curator = author(name, deal, is_staff=True)
        assert "Log entry:" not in admin_client.get(page_of(Player, "delete", curator.pk)).text
        delete(admin_client, curator)
    listed = admin_client.get(page_of(Player, "changelist")).context["cl"].result_list
    assert [player.username for player in listed] == ["admin"]
    history = admin_client.get(page_of(type(deal), "change", deal.pk)).text
    assert "former staff: Published. By curatrice." in history
    assert "former staff: Published. By curatore." in history


def test_the_log_stays_when_a_past_curator_deletes_their_own_account(stranger):
    assert Caller(issue_token(author("curatrice", shipped()))).delete("me").status_code == 204
    assert LogEntry.objects.get().change_message == "Published. By curatrice."
    stranger.named("formerstaff")


@pytest.mark.parametrize("way_out", WAYS_OUT)
def test_an_admin_steps_down_only_if_another_can_log_in(admin_client, admin_user, way_out):
    other = Player.objects.create_superuser("other", PASSWORD)
    Player.objects.filter(pk=other.pk).update(is_active=False)
    assert REFUSAL in WAYS_OUT[way_out](admin_client, admin_user)
    assert (admins(), LogEntry.objects.count()) == (["admin"], 0)
    Player.objects.update(is_active=True)
    WAYS_OUT[way_out](admin_client, admin_user)
    assert admins() == ["other"]


def test_all_admins_are_not_deleted_together(admin_client, admin_user):
    other = Player.objects.create_superuser("other", PASSWORD)
    assert REFUSAL in delete_selected(admin_client, admin_user, other)
    assert len(admins()) == 2


@pytest.mark.parametrize("way_out", ["is_superuser", "deleted from the list"])
def test_of_two_admins_who_step_down_at_once_one_stays(transactional_db, way_out):
    def stepping_down(name):
        (client := Client()).force_login(admin := Player.objects.create_superuser(name, PASSWORD))
        return lambda: WAYS_OUT[way_out](client, admin)

    at_once(stepping_down("one"), stepping_down("other"))
    assert len(admins()) == 1
