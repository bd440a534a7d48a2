from accounts.models import Player
from results.models import Result
from tests.clients import PASSWORD, answer, problem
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
    assert taker.read("me/challenges")["results"] == [taker.read(route)]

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


def test_those_in_a_challenge_see_who_has_taken_it_and_who_has_won(stranger, alleys):
    names = ("sender", "winner", "trier", "hidden", "banned", "bystander")
    sender, winner, trier, hidden, banned, bystander = map(stranger.named, names)
    sender.submit(alleys)
    route = challenge_from(sender, alleys)
    assert sender.read(route).items() >= {"taken_by": 0, "won_by": 0, "takers": []}.items()
    for taker in (winner, trier, hidden, banned):
        answer(taker.put(f"{route}/entry"))
    for player in (winner, hidden, banned, bystander):
        player.submit(alleys)
    Result.objects.filter(player=hidden.id).update(hidden=True)
    Player.objects.filter(pk=banned.id).update(is_active=False)

    def seen_by(caller):
        one = caller.read(route)
        assert (one["taken_by"], one["won_by"]) == (3, 1)
        return one["sent"], one["taken"], [(t["player"], t["won"], t["you"]) for t in one["takers"]]

    takers = [("hidden", False, False), ("trier", False, False), ("winner", True, False)]
    assert seen_by(sender) == (True, True, takers)
    assert seen_by(winner) == (False, True, [*takers[:2], ("winner", True, True)])
    assert seen_by(bystander) == seen_by(stranger) == (False, False, [])
    assert sender.read("me/challenges")["results"] == [sender.read(route)]


def test_a_crowd_is_counted_whole_and_named_in_part(player, stranger, alleys, monkeypatch):
    monkeypatch.setattr("contests.challenges.MOST_NAMED", 2)
    player.submit(alleys)
    route = challenge_from(player, alleys)
    for name in ("one", "two", "three"):
        stranger.named(name).put(f"{route}/entry")
    shown = player.read(route)
    assert (shown["taken_by"], [t["player"] for t in shown["takers"]]) == (3, ["three", "two"])


def test_every_link_to_a_withdrawn_challenge_says_so_and_a_made_up_one_does_not(stranger, alleys):
    account, guest, earlier_guest = stranger.named("nonna"), stranger.sign_up(), stranger.sign_up()
    routes = []
    for sender in (account, guest, earlier_guest):
        sender.submit(alleys)
        routes.append(challenge_from(sender, alleys))
    answer(earlier_guest.post("device-links/use", guest.post("device-links").json()), 201)
    answer(guest.post("tokens", {"username": "nonna", "password": PASSWORD}), 201)
    assert {f"challenges/{stranger.read(route)['id']}" for route in routes} == {routes[0]}

    account.delete(f"{routes[0]}/entry")
    for route in routes:
        assert problem(stranger.get(route), 404, "not_found")["withdrawn"]
        assert problem(account.put(f"{route}/entry"), 404, "not_found")["withdrawn"]
    assert "withdrawn" not in problem(stranger.get(f"challenges/{alleys['id']}"), 404, "not_found")
    assert challenge_from(account, alleys) not in routes


def test_a_board_says_while_its_moves_are_sealed(player, clock):
    deal = player.daily()
    player.submit(deal)
    boards = [f"{challenge_from(player, deal)}/leaderboard", f"deals/{deal['id']}/leaderboard"]
    assert [player.read(board)["sealed"] for board in boards] == [True, True]
    clock("2027-03-12")
    assert [player.read(board)["sealed"] for board in boards] == [False, False]


def test_a_player_can_ask_for_their_own_result_of_one_deal(player, alleys):
    player.win()
    assert player.read(f"me/results?deal={alleys['id']}")["results"] == []
    result = player.submit(alleys).json()["result"]
    assert player.read(f"me/results?deal={alleys['id']}")["results"] == [result]
