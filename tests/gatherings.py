"""Clubs, challenges and races, set up through the API."""

from tests.clients import QUICK_GAME, answer


def found(owner, *members, name="Circolo"):
    club = answer(owner.post("clubs", {"name": name}), 201)
    for member in members:
        answer(join(member, club), 201)
    return club | {"route": f"clubs/{club['id']}"}


def join(player, club):
    return player.post("clubs/join", {"invite_code": club["invite_code"]})


def invitation_of(club):
    return club["invite_link"].rpartition("/")[2].partition("#")[0]


def challenge_from(player, deal):
    return "challenges/" + player.post(f"deals/{deal['id']}/challenges").json()["id"]


def lobby(host, *guests, **wanted):
    route = "races/" + answer(host.post("races", {"game": QUICK_GAME} | wanted), 201)["id"]
    for guest in guests:
        answer(guest.put(f"{route}/seat"))
    return route
