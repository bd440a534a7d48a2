from tests.clients import shipped


def test_figures_for_each_game_and_wins_by_the_players_own_days(stranger, alleys, clock):
    player = stranger.sign_up(timezone="Asia/Calcutta")
    player.play(alleys, clock, seconds=100)
    clock("2027-03-10 19:00")  # past midnight in India
    second = {"id": shipped("seven-alleys", 2).id}
    player.read(f"deals/{second['id']}/solution")
    player.play(second, clock, seconds=200, extra=1)
    player.post(f"deals/{shipped('seven-alleys', 3).id}/start")

    stats = player.read("me/stats")
    assert (stats["played"], stats["won"], stats["games"]["klondike"]["played"]) == (3, 2, 0)
    expected = {"won_with_help": 1, "won_in_par": 1, "mean_over_par": 6.5, "mean_seconds": 150}
    assert stats["games"]["seven-alleys"].items() >= expected.items()
    assert stats["calendar"] == [{"date": f"2027-03-{day}", "wins": 1} for day in (10, 11)]


def test_history_is_filtered_by_game_and_by_the_dailies_dates(player, alleys, hasty_solver):
    player.play(alleys), player.win(), player.win("2027-03-09")
    queries = ["game=seven-alleys", "first_date=2027-03-10", "last_date=2027-03-10"]
    assert [len(player.read(f"me/results?{query}")["results"]) for query in queries] == [1, 1, 2]
