"""Callers of the API, as the tests play them."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

from django.db import connections
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from curation.rows import deal_of
from curation.seeds import SHIPPED
from curation.sheets import read_rows
from deals.models import Deal

PASSWORD = "sette di denari"
ACCOUNT = {"username": "Nonna", "password": PASSWORD}
QUICK_GAME = "three-hills"  # the fastest to deal, for tests in which the game does not matter


class Caller:
    def __init__(self, token=None, player_id=None):
        self.token, self.id = token, player_id

    def send(self, method, route, body=None, **options):
        if self.token:
            options["HTTP_AUTHORIZATION"] = f"Bearer {self.token}"
        if method != "get":
            options = {
                "data": {} if body is None else body,
                "content_type": "application/json",
            } | options
        return getattr(Client(), method)(f"/api/v1/{route}", **options)

    def get(self, route, **options):
        return self.send("get", route, **options)

    def post(self, route, body=None, **options):
        return self.send("post", route, body, **options)

    def patch(self, route, body):
        return self.send("patch", route, body)

    def put(self, route, body=None):
        return self.send("put", route, body)

    def delete(self, route):
        return self.send("delete", route)

    def read(self, route):
        return answer(self.get(route))

    def sign_up(self, **profile):
        session = answer(self.post("players", profile), 201)
        return Caller(session["token"], session["player"]["id"])

    def named(self, username, **profile):
        return self.sign_up(username=username, password=PASSWORD, **profile)

    def play(self, deal, clock=None, seconds=None, extra=0):
        """Win after `extra` idle passes through the stock, timed if there is a clock."""
        if clock:
            answer(self.post(f"deals/{deal['id']}/start"))
            clock(timezone.now().replace(tzinfo=None) + timedelta(seconds=seconds))
        return self.submit(deal, padded_line(deal, extra)).json()

    def move_to(self, zone):
        answer(self.patch("me", {"timezone": zone}))

    def daily(self, date="today", game=QUICK_GAME):
        return self.read(f"daily/{date}/{game}")

    def submit(self, deal, moves=None):
        return self.post(f"deals/{deal['id']}/results", {"moves": moves or line_of(deal)})

    def win(self, date="today", game=QUICK_GAME):
        return answer(self.submit(self.daily(date, game)), 201)

    def streak(self):
        """(current, best, freezes)"""
        streaks = self.read("me/streaks")
        return streaks["current"], streaks["best"], streaks["freezes"]


def answer(response, status=200):
    assert response.status_code == status, response.content
    return response.json()


def problem(response, status, code):
    document = answer(response, status)
    assert response["Content-Type"] == "application/problem+json"
    assert (document["status"], document["code"]) == (status, code), document
    assert document["detail"]
    return document


def line_of(deal):
    """The solver's line, straight from the database."""
    return Deal.objects.get(pk=deal["id"]).line.split()


def padded_line(deal, extra):
    """The solver's line after `extra` idle passes through a Klondike stock."""
    stock = Deal.objects.get(pk=deal["id"]).opening.piles["s"].cards
    return extra * [*["draw"] * len(stock), "redeal"] + line_of(deal)


def shipped(slug=QUICK_GAME, number=1):
    """A numbered deal from seeds/, stored, so that no solver has to run."""
    deal = deal_of(read_rows((SHIPPED / f"{slug}.jsonl").read_bytes())[number - 1].cells)
    deal.save()
    return deal


def at_once(*actions):
    """Run each action in a thread of its own, all let go together."""
    gate = Barrier(len(actions))

    def run(action):
        gate.wait()
        try:
            return action()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def page_of(model, view, *args):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{view}", args=args)
