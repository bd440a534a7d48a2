"""Searching for a deal, and following a link to one."""

import re

import pytest

from deals.models import Deal
from deals.numbered import publish
from results.models import Result
from tests.clients import QUICK_GAME, answer, page_of, shipped
from tests.curation.pages import CALENDAR, CANDIDATES, NUMBERED, send, solved_candidate

ALLEYS_3, ALLEYS_31, HILLS_31 = "Seven Alleys no. 3", "Seven Alleys no. 31", "Three Hills no. 31"


def found(client, page, text):
    return [str(row) for row in client.get(page, {"q": text}).context["cl"].result_list]


def test_a_deal_is_found_by_whatever_people_call_it(curator):
    three, alleys = shipped("seven-alleys", 3), shipped("seven-alleys", 4)
    Deal.objects.filter(pk=alleys.pk).update(number=31, seed="buon Natale, 2027", note="3 aces up")
    Deal.objects.filter(pk=shipped().pk).update(number=31, note="Nonna's no. 1")
    searches = {
        ALLEYS_31: [ALLEYS_31],
        ALLEYS_3: [ALLEYS_3],
        " seven-alleys #31 ": [ALLEYS_31],
        "alleys 31": [ALLEYS_31],
        "No.31": [ALLEYS_31, HILLS_31],
        "Seven Alleys": [ALLEYS_3, ALLEYS_31],
        "Sette Vicoli n. 3": [ALLEYS_3],
        "buon natale, 2027": [ALLEYS_31],
        '"buon Natale, 2027"': [ALLEYS_31],
        "Nonna's no. 1": [HILLS_31],
        "alleys aces": [ALLEYS_31],
        three.id: [ALLEYS_3],
        three.deck.lower(): [ALLEYS_3],
        "Seven Hills": [],
        "%": [],
        "no. " + "9" * 30: [],
        "x " * 2000: [],
    }
    assert {text: found(curator, NUMBERED, text) for text in searches} == searches


def test_a_candidate_is_found_by_its_shown_name_and_by_its_seed(curator):
    deal = solved_candidate("sette di denari")
    solved_candidate("sette")
    assert found(curator, CANDIDATES, str(deal)) == [str(deal)]
    assert found(curator, CANDIDATES, "sette di denari") == [str(deal)]


def test_results_are_found_by_their_deal(player, admin_client):
    deals = [shipped(number=number) for number in (1, 2)]
    for deal in deals:
        answer(player.submit({"id": deal.id}), 201)
    for text in ("Three Hills no. 2", deals[1].id):
        page = admin_client.get(page_of(Result, "changelist"), {"q": text})
        assert [result.deal for result in page.context["cl"].result_list] == [deals[1]]


@pytest.mark.parametrize(
    ("route", "home"),
    [
        (None, CANDIDATES),
        (CANDIDATES + "{}/publish/", NUMBERED),
        (f"{CALENDAR}pin/{QUICK_GAME}/", CALENDAR),
        (f"{CANDIDATES}discard/", None),
    ],
)
def test_recent_actions_lead_to_where_the_deal_is_now(curator, route, home):
    send(curator, f"{CANDIDATES}add/", game=QUICK_GAME, seed="2")
    solved_candidate()
    deal_id = Deal.objects.get(seed="2").id
    send(curator, f"{CANDIDATES}{deal_id}/change/", note="a note")
    if route:
        send(curator, route.format(deal_id), deal=deal_id, deals=deal_id, date="2027-12-25")
    links = re.findall(f'href="([^"]*{deal_id}[^"]*)"', curator.get("/admin/").text)
    assert len(links) >= 2
    for link in links:
        page = curator.get(link, follow=True)
        assert page.status_code == 200
        assert page.request["PATH_INFO"] == (f"{home}{deal_id}/change/" if home else "/admin/")
        assert home or "That deal is gone" in page.text


def test_a_note_for_a_deal_that_has_moved_is_not_lost_in_silence(curator):
    publish(deal := solved_candidate())
    assert "Nothing was saved" in send(curator, f"{CANDIDATES}{deal.id}/change/", note="late")


def test_a_link_shows_a_curator_no_deal_of_the_reserve(curator):
    deal = solved_candidate()
    Deal.objects.update(shelf="reserve")
    assert deal.deck not in curator.get(page_of(Deal, "change", deal.id), follow=True).text
