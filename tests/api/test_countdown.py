"""In a race's countdown, nothing gives its deal away, even to someone who could name it."""

import re
from datetime import timedelta

import pytest
from django.db import transaction
from django.test import Client
from django.utils import timezone

from contests.models import Race
from deals.models import Deal
from tests.api.operations import operations
from tests.clients import QUICK_GAME, answer
from web.urls import urlpatterns


@pytest.fixture
def held(world):
    return Race.objects.get(pk=world.ids["race_id"]).held_deal


def gives_away(response, *secrets):
    bare = re.sub(rb'[ ,"]', b"", response.content)
    return any(secret.replace(" ", "").encode() in bare for secret in secrets)


def rows_that_point_at(deal):
    links = [link for link in Deal._meta.related_objects if link.name != "held_for"]
    rows = (link.related_model.objects.filter(**{link.field.name: deal}) for link in links)
    return [row for some in rows for row in some]


@pytest.mark.parametrize("naming", ["seed", "deck"])
def test_no_route_shows_the_deal_or_takes_a_move_of_it(world, held, stranger, naming):
    guess = {"moves": held.line, "game": QUICK_GAME, naming: getattr(held, naming)}
    for caller in (world.owner, stranger):
        for name, (method, path) in operations(stranger).items():
            with transaction.atomic():  # each finds the countdown as it was
                route = path.format(**world.ids | {"deal_id": held.id})
                response = caller.send(method, route, world.bodies.get(name, guess))
                assert not gives_away(response, held.id, held.seed, held.deck, held.line), name
                assert "{deal_id}" not in path or response.status_code in (401, 404), name
                assert not rows_that_point_at(held), name
                assert Deal.objects.get(pk=held.id).secret, name
                transaction.set_rollback(True)


def test_no_page_tells_the_deal_from_one_that_does_not_exist(world, held):
    def page(pattern, deal_id):
        ids = {"<id:race>": world.ids["race_id"], "<id:deal>": deal_id}
        path = re.sub("<.*?>", lambda part: ids.get(part[0], QUICK_GAME), str(pattern.pattern))
        return Client().get(f"/{path}").content.replace(deal_id.encode(), b"?")

    for pattern in urlpatterns:
        if re.search("<id:(deal|race)>", str(pattern.pattern)):
            assert page(pattern, held.id) == page(pattern, "0" * len(held.id)), pattern


def test_the_deal_comes_out_at_the_start_and_not_a_moment_before(world, held, clock):
    owner, start = world.owner, timezone.now().replace(tzinfo=None) + timedelta(seconds=4)
    clock(start - timedelta(milliseconds=1))
    assert owner.read(world.race)["deal"] is None
    assert owner.submit({"id": held.id}).status_code == 404
    clock(start)
    assert owner.read(world.race)["deal"] == held.id
    answer(owner.submit({"id": held.id}), 201)
