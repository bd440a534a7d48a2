from tests.clients import answer, problem
from tests.gatherings import challenge_from


def test_a_challenge_shows_its_sender_and_compares_those_who_take_it(stranger, alleys, clock):
    sender, taker, bystander = (stranger.named(name) for name in ("sender", "taker", "bystander"))
    create = f"deals/{alleys['id']}/challenges"
    problem(sender.post(create), 409, "not_won_yet")
    sender.play(alleys, clock, seconds=90, extra=1)
    challenge = answer(sender.post(create), 201)
    assert answer(sender.post(create)) == challenge
    route = f"challenges/{challenge['id']}"
    assert challenge["url"].endswith(route)
    how = {"player": "sender", "move_count": alleys["par"] + 13, "seconds": 90, "assisted": False}
    assert stranger.read(route).items() >= {"sender": how, "deal": alleys}.items()

    answer(taker.put(f"{route}/entry"))
    taker.play(alleys), bystander.play(alleys)
    rows = stranger.read(f"{route}/leaderboard")["results"]
    assert [(row["rank"], row["player"]) for row in rows] == [(1, "taker"), (2, "sender")]
    assert taker.read("me/challenges")["results"] == [challenge]

    taker.delete(f"{route}/entry")
    assert stranger.read(f"{route}/leaderboard")["players"] == 1
    sender.delete(f"{route}/entry")
    problem(stranger.get(route), 404, "not_found")


def test_a_challenge_can_be_taken_after_its_daily_has_closed(player, stranger, clock):
    deal = player.daily()
    player.submit(deal)
    route = challenge_from(player, deal)
    clock("2027-04-01")
    taker = stranger.sign_up()
    taker.put(f"{route}/entry"), taker.submit(deal)
    assert taker.read(f"{route}/leaderboard")["me"]["rank"] == 1
