from datetime import datetime, timedelta

import pytest
from icalendar import Calendar

from tests.clients import problem


@pytest.mark.parametrize(
    ("language", "title"), [("en", "time for a game?"), ("it", "ti va una partita?")]
)
def test_anyone_gets_a_daily_event_with_an_alarm(client, clock, settings, language, title):
    settings.SITE_URL = f"https://{'carte.' * 12}example.org"
    clock("2027-03-10 02:00")  # when it is still the 9th in America
    response = client.get("/reminder.ics?time=21:30", headers={"Accept-Language": language})
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    *lines, end = response.content.split(b"\r\n")
    assert end == b""
    assert all(len(line) <= 75 and "\n" not in line.decode() for line in lines)

    [event] = Calendar.from_ical(response.content).events
    assert not event.errors
    assert (event.start, event["RRULE"]) == (
        datetime.fromisoformat("2027-03-09 21:30"),
        {"FREQ": ["DAILY"]},
    )
    assert event["SUMMARY"] == f"Pazienza: {title}"
    assert event["URL"] == event["DESCRIPTION"].splitlines()[1] == f"{settings.SITE_URL}/"
    [alarm] = event.walk("VALARM")
    assert (alarm["ACTION"], alarm.TRIGGER) == ("DISPLAY", timedelta())


def test_a_later_file_is_a_later_version_of_the_same_event(client, clock):
    def event(time):
        return Calendar.from_ical(client.get(f"/reminder.ics?time={time}").content).events[0]

    first = event("08:00")
    clock("2027-03-10 14:01")
    second = event("09:00")
    assert (first["UID"], first["URL"]) == (second["UID"], "http://testserver/")
    assert first["SEQUENCE"] < second["SEQUENCE"] < 2**31


@pytest.mark.parametrize("time", ["", "24:00", "8", "20:00%0D%0AEND:VEVENT"])
def test_a_bad_hour_is_refused(client, time):
    problem(client.get(f"/reminder.ics?time={time}"), 400, "invalid")
