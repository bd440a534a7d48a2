from datetime import date

from tests.results.dailies import daily


def spans(caller, query=""):
    found = caller.read(f"archive?{query}")["spans"]
    return [(span["first_date"][5:], span["last_date"][5:]) for span in found]


def test_it_lists_the_dates_that_have_deals_or_are_dealt_on_request(stranger):
    assert spans(stranger) == [("03-09", "03-10")]
    for day in (1, 2, 3, 6, 8, 11, 12):
        daily(date(2027, 3, day), "three-hills")
    assert spans(stranger) == [("03-01", "03-03"), ("03-06", "03-06"), ("03-08", "03-10")]


def test_it_ends_with_the_players_own_today(stranger, clock):
    clock("2027-03-10 11:00")
    assert spans(stranger.sign_up(timezone="Pacific/Kiritimati")) == [("03-09", "03-11")]
    assert spans(stranger, "tz=Etc/GMT%2B12") == [("03-09", "03-09")]
