import pytest

from tests.clients import answer, problem
from tests.gatherings import found, invitation_of, join

REPLACED = {"state": "replaced", "name": None, "size": None, "invited_by": None, "club": None}


@pytest.fixture
def people(stranger):
    return [stranger.named(name) for name in ("anna", "bruno", "carla")]


def check(caller, text):
    return caller.post("club-invitations/check", {"invite_code": text})


def by_path(caller, club):
    return caller.read(f"club-invitations/{invitation_of(club)}")


def test_a_link_names_its_sender_and_the_club_to_anyone(people, stranger):
    anna, bruno, _ = people
    club = bruno.read(found(anna, bruno)["route"])
    told = {"state": "open", "name": "Circolo", "size": 2, "invited_by": "bruno", "club": None}
    assert by_path(stranger, club) == answer(check(stranger, club["invite_link"])) == told
    assert by_path(anna, club) == told | {"state": "member", "club": club["id"]}
    assert answer(check(stranger, club["invite_code"]))["invited_by"] == "anna"
    bruno.delete(f"clubs/{club['id']}/members/me")
    assert by_path(stranger, club) == told | {"size": 1, "invited_by": "anna"}


def test_the_path_admits_nobody_and_names_no_unlisted_player(people, stranger):
    anna, bruno, _ = people
    anna.patch("me", {"listed": False})
    club = found(anna)
    path, _, code = club["invite_link"].partition("#")
    assert code == club["invite_code"]
    assert code not in path.upper()
    for text in (path, invitation_of(club), f"{path}#2222222222"):
        problem(join(bruno, {"invite_code": text}), 404, "unknown_invite_code")
        problem(check(bruno, text), 404, "unknown_invite_code")
    assert by_path(stranger, club)["invited_by"] is None
    assert answer(check(stranger, club["invite_link"]))["invited_by"] == "anna"


def test_an_invitation_dies_with_its_code_and_still_leads_a_member_in(people, stranger):
    anna, bruno, _ = people
    club = found(anna, bruno)
    fresh = answer(anna.post(f"{club['route']}/invite-code"))
    assert by_path(stranger, club) == answer(check(stranger, club["invite_link"])) == REPLACED
    assert answer(check(bruno, club["invite_link"]))["club"] == club["id"]
    assert by_path(stranger, fresh)["state"] == "open"
    anna.delete(club["route"])
    for made_up in (invitation_of(fresh), "0" * 34, "nothing"):
        problem(stranger.get(f"club-invitations/{made_up}"), 404, "not_found")


def test_a_full_club_says_so(people, stranger, monkeypatch):
    monkeypatch.setattr("clubs.invitations.MOST_MEMBERS", 2)
    club = found(*people[:2])
    assert [by_path(one, club)["state"] for one in people[1:]] == ["member", "full"]


@pytest.mark.parametrize(
    "pasted",
    [
        "{link}",
        "  {link}\n",
        "[12:04] Anna: Join WEEKENDERS! {link}. See you there",
        "<{link}>",
        "{path}?utm_source=chat#{code}",
        "{path}%23{code}",
        "{path} # {halves}",
        "Anna invites you {path} {link}",
        "https://example.org/clubs#{code}",
        "example.org/clubs/#{small} thanks",
        "{path} and the code is {code}",
        "Our strengths: the code is {halves}, see you",
        "the code is {small}!",
        "#{code}",
    ],
)
def test_a_link_or_a_message_will_do_for_the_code(player, stranger, pasted):
    club = found(player)
    link, code = club["invite_link"], club["invite_code"]
    forms = {"small": code.lower(), "halves": f"{code[:5]} {code[5:]}"}
    text = pasted.format(link=link, path=link.partition("#")[0], code=code, **forms)
    assert answer(check(stranger, text))["name"] == "Circolo"
    assert answer(join(stranger.sign_up(), {"invite_code": text}), 201)["id"] == club["id"]


def test_a_message_is_one_guess_however_many_codes_it_holds(player, stranger):
    code = found(player)["invite_code"]
    for text in (f"2222222222 {code}", f"/clubs#2222222222 /clubs#{code}"):
        problem(check(stranger, text), 404, "unknown_invite_code")


def test_only_the_guesses_that_miss_are_throttled(player, stranger, settings):
    club = found(player)
    settings.THROTTLE = True
    settings.THROTTLE_LIMITS = settings.THROTTLE_LIMITS | {"failed_invitation": (3, 3600)}
    for _ in range(5):
        answer(check(stranger, club["invite_link"]))
    answer(check(stranger, f"/clubs/join/{club['id']}{'0' * 18}#2222222222"))
    answer(check(player, f"/clubs/join/{invitation_of(club)}#2222222222"))
    problem(check(stranger, "2222222222"), 404, "unknown_invite_code")
    problem(check(stranger, club["invite_code"]), 429, "throttled")
    problem(stranger.get(f"club-invitations/{invitation_of(club)}"), 429, "throttled")
