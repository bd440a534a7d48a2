from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from results.trends import MOST_PERIODS, trend_of
from tests.clients import answer, shipped
from tests.results.dailies import win


def test_figures_for_each_game_and_wins_by_the_players_own_days(stranger, alleys, clock):
    player = stranger.sign_up(timezone="Asia/Calcutta")
    player.play(alleys, clock, seconds=100)
    clock("2027-03-10 19:00")  # past midnight in India
    second = {"id": shipped("seven-alleys", 2).id}
    player.read(f"deals/{second['id']}/solution")
    player.play(second, clock, seconds=200, extra=1)
    player.put(f"deals/{shipped('seven-alleys', 3).id}/progress", {"moves": "draw"})

    stats = player.read("me/stats")
    assert (stats["played"], stats["won"], stats["games"]["klondike"]["played"]) == (3, 2, 0)
    expected = {"won_with_help": 1, "won_in_par": 1, "mean_over_par": 6.5, "mean_seconds": 150}
    assert stats["games"]["seven-alleys"].items() >= expected.items()
    assert stats["calendar"] == [{"date": f"2027-03-{day}", "wins": 1} for day in (10, 11)]


def test_a_deal_is_played_after_a_move_even_if_that_is_taken_back(player, alleys):
    def played_after(response):
        answer(response)
        return player.read("me/stats")["played"], len(player.read("me/progress")["results"])

    route = f"deals/{alleys['id']}"
    assert played_after(player.post(f"{route}/start")) == (0, 0)
    assert played_after(player.get(f"{route}/solution")) == (0, 0)
    assert played_after(player.put(f"{route}/progress", {"moves": []})) == (0, 0)
    assert played_after(player.put(f"{route}/progress", {"moves": "draw"})) == (1, 1)
    assert played_after(player.put(f"{route}/progress", {"moves": [], "version": 1})) == (1, 0)


def test_the_trend_has_a_daily_at_its_own_date_unless_it_was_won_late(player, clock):
    clock("2027-03-11 08:00")
    win(player, date(2027, 3, 10), "three-hills", moves=5)
    win(player, date(2027, 3, 10), "hillside-steps", moves=2)
    win(player, date(2027, 3, 1), "hillside-steps", moves=1)

    def points(figures):
        return [(one["last_date"], one["wins"], one["mean_over_par"]) for one in figures["trend"]]

    stats = player.read("me/stats")
    assert points(stats) == [("2027-03-10", 2, 2.5), ("2027-03-11", 1, 0)]
    assert points(stats["games"]["three-hills"]) == [("2027-03-10", 1, 4)]
    assert points(stats["games"]["klondike"]) == []


@given(st.lists(st.tuples(st.dates(date(2026, 1, 1), date(2031, 1, 1)), st.integers(0, 99))))
def test_a_trend_has_few_periods_and_every_win_in_one_of_them(wins):
    periods = trend_of(wins)
    assert len(periods) <= MOST_PERIODS
    assert sum(period.wins for period in periods) == len(wins)
    for first, last, count, mean in periods:
        within = [moves for day, moves in wins if first <= day <= last]
        assert (count, mean) == (len(within), sum(within) / len(within))


def test_history_is_filtered_by_game_and_by_the_dailies_dates(player, alleys, hasty_solver):
    player.play(alleys), player.win(), player.win("2027-03-09")
    queries = ["game=seven-alleys", "first_date=2027-03-10", "last_date=2027-03-10"]
    assert [len(player.read(f"me/results?{query}")["results"]) for query in queries] == [1, 1, 2]
