from datetime import date

import pytest
from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.management import CommandError, call_command
from django.urls import reverse

from accounts.models import PastZone, Player, ResetMail
from clubs.models import Club
from common.models import Site
from curation.candidates import add_candidate
from curation.curators import curators_group
from deals.models import Deal
from games.catalog import GAMES
from games.shuffle import shuffle
from results.models import Pardon, Result
from tests.clients import QUICK_GAME, page_of, shipped


def test_every_page_opens(player, admin_client, admin_user, rf):
    player.win()
    Pardon.objects.create(first_date=date(2027, 1, 1), last_date=date(2027, 1, 2))
    Club.objects.create(name="Circolo"), ResetMail.objects.create(player_id=player.id)
    curators_group(), shipped(), add_candidate(GAMES[QUICK_GAME], shuffle(GAMES[QUICK_GAME], "1"))
    LogEntry.objects.log_actions(admin_user.pk, Club.objects.all(), CHANGE)
    Site.objects.create(pk=1)
    request = rf.get("/")
    request.user = admin_user
    for model, pages_of_model in admin.site._registry.items():
        shown = pages_of_model.get_queryset(request)
        assert shown.exists(), model
        pages = [page_of(model, "changelist"), page_of(model, "changelist") + "?q=a"]
        pages += [page_of(model, "change", row.pk) for row in shown]
        assert {admin_client.get(page, follow=True).status_code for page in pages} == {200}, model


def test_the_first_admin_is_made_as_in_any_django_project(db, client, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", "sette di denari")
    call_command("createsuperuser", username="Nonna", interactive=False, verbosity=0)
    client.post("/admin/login/", {"username": "nonna", "password": "sette di denari"})
    assert client.get("/admin/").status_code == 200


def test_a_player_is_no_admin(stranger, client):
    account = {"username": "Nonna", "password": "sette di denari"}
    stranger.sign_up(**account)
    client.post("/admin/login/", account)
    assert client.get("/admin/").status_code == 302


def test_an_admin_adds_a_player_but_not_under_a_taken_name(admin_client):
    form = {"password1": "re di coppe!", "password2": "re di coppe!", "usable_password": "true"}
    add = page_of(Player, "add")
    assert admin_client.post(add, form | {"username": "Strauß"}).status_code == 302
    assert "Another player has" in admin_client.post(add, form | {"username": "STRAUSS"}).text


def test_an_admin_moves_a_guest_to_another_zone(player, admin_client):
    page = page_of(Player, "change", player.id)
    assert "is not a time zone" in admin_client.post(page, {"timezone": "Rome"}).text
    admin_client.post(page, {"timezone": "Europe/Rome", "is_active": "on"})
    assert player.read("me").items() >= {"timezone": "Europe/Rome", "guest": True}.items()
    assert PastZone.objects.get().name == "UTC"


def test_not_even_a_superuser_edits_or_deletes_a_published_deal(stranger, admin_client):
    deal = stranger.daily()
    admin_client.post(page_of(Deal, "change", deal["id"]), {"deck": "AS", "note": "a classic"})
    assert (
        admin_client.post(page_of(Deal, "delete", deal["id"]), {"post": "yes"}).status_code == 403
    )
    assert (stranger.daily(), Deal.objects.get().note) == (deal, "a classic")


def test_a_pardon_that_runs_backwards_is_refused(admin_client):
    form = {"first_date": "2027-03-04", "last_date": "2027-03-01"}
    assert "before the first" in admin_client.post(page_of(Pardon, "add"), form).text


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", check=True, dry_run=True, verbosity=0)


def test_a_player_needs_a_name_to_be_added(admin_client):
    assert "This field is required" in admin_client.post(page_of(Player, "add"), {}).text


@pytest.mark.parametrize("model", [Player, Result])
def test_a_guest_is_found_by_the_name_that_is_shown(player, stranger, admin_client, model):
    player.win(), stranger.sign_up().win()
    page = admin_client.get(page_of(model, "changelist"), {"q": player.read("me")["name"]})
    assert page.context["cl"].result_count == 1


def test_only_a_pardon_for_everyone_says_so(player, admin_client):
    for whose in (player.id, None):
        Pardon.objects.create(first_date="2027-03-01", last_date="2027-03-01", player_id=whose)
    assert admin_client.get(page_of(Pardon, "changelist")).text.count(">everyone<") == 1


def test_a_password_set_by_an_admin_logs_the_player_out(stranger, admin_client):
    account = stranger.sign_up(username="Nonna", password="sette di denari")
    form = {"password1": "re di coppe!", "password2": "re di coppe!", "usable_password": "true"}
    admin_client.post(reverse("admin:auth_user_password_change", args=[account.id]), form)
    assert account.get("me").status_code == 401


def test_a_nul_in_a_path_is_not_found(admin_client):
    assert admin_client.get("/admin/accounts/player/%00/change/").status_code == 404


@pytest.mark.parametrize("twin", ["b0ss", "ｂｏｓｓ2"])
def test_an_admin_is_refused_a_name_that_looks_taken(stranger, twin):
    stranger.named("boss"), stranger.named("bOss2")
    with pytest.raises(CommandError, match=r"looks like it|already taken"):
        call_command("createsuperuser", username=twin, interactive=False, verbosity=0)
    assert not Player.objects.filter(is_staff=True).exists()
