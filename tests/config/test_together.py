"""Four clients, over HTTP, on whichever database the tests run on."""

from tests.clients import QUICK_GAME, at_once
from tests.live import winning_moves
from tests.processes import wait_until


def test_four_friends_form_a_club_play_a_daily_send_a_challenge_and_race(installation):
    anna, *others = friends = [
        installation.sign_up(name) for name in ("anna", "bea", "ciro", "dino")
    ]
    club = anna("POST", "clubs", {"name": "I quattro"})
    for friend in others:
        friend("POST", "clubs/join", {"invite_code": club["invite_code"]})

    daily = anna("GET", f"daily/today/{QUICK_GAME}")
    for friend in friends:
        assert (
            friend("POST", f"deals/{daily['id']}/results", winning_moves(daily))["streak"][
                "current"
            ]
            == 1
        )
    assert anna("GET", f"deals/{daily['id']}/leaderboard?club={club['id']}")["players"] == 4
    week = anna("GET", f"clubs/{club['id']}/standings")["results"]
    assert [(row["rank"], row["wins"]) for row in week] == [(1, 1)] * 4

    numbered = anna("GET", f"games/{QUICK_GAME}/numbered/1")
    anna("POST", f"deals/{numbered['id']}/results", winning_moves(numbered))
    challenge = "challenges/" + anna("POST", f"deals/{numbered['id']}/challenges")["id"]
    for friend in others[:2]:
        taken = friend("PUT", f"{challenge}/entry")["deal"]
        friend("POST", f"deals/{taken['id']}/results", winning_moves(taken))
    assert others[2]("GET", f"{challenge}/leaderboard")["players"] == 3

    race = "races/" + anna("POST", "races", {"game": QUICK_GAME})["id"]
    for friend in others:
        friend("PUT", f"{race}/seat")
    anna("POST", f"{race}/start")
    wait_until(lambda: anna("GET", race)["deal"], "the countdown")
    [deal_id] = {friend("GET", race)["deal"] for friend in friends}
    moves = winning_moves(anna("GET", f"deals/{deal_id}"))
    others[2]("PUT", f"deals/{deal_id}/progress", {"moves": moves["moves"][:20]})

    def finish(friend):
        friend("POST", f"deals/{deal_id}/results", moves)
        return friend("GET", race)

    verdicts = at_once(*(lambda friend=friend: finish(friend) for friend in friends[:3]))
    verdicts += [friend("GET", race) for friend in friends]
    winners = {tuple(r["player"] for r in seen["racers"] if r["winner"]) for seen in verdicts}
    assert winners in [{("anna",)}, {("bea",)}, {("ciro",)}]
    assert 0 < verdicts[-1]["racers"][3]["percent"] < 100
