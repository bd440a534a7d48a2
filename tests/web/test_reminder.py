"""The reminder in a browser. Its push manager is ours, since the real one would call its maker."""

import json

import pytest
from playwright.sync_api import expect

from tests.push import Browser
from tests.web.visitors import PHONE

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

PUSH_MANAGER = """(({endpoint, keys}) => {
    const current = () => localStorage.pushEndpoint ? {
        endpoint: localStorage.pushEndpoint,
        toJSON: () => ({keys}),
        unsubscribe: async () => localStorage.removeItem("pushEndpoint"),
    } : null;
    PushManager.prototype.getSubscription = async () => current();
    PushManager.prototype.subscribe = async () => {
        localStorage.pushEndpoint ??= endpoint + Math.random();
        return current();
    };
    const unregister = ServiceWorkerRegistration.prototype.unregister;
    ServiceWorkerRegistration.prototype.unregister = function () {
        localStorage.removeItem("pushEndpoint");
        return unregister.call(this);
    };
    Object.defineProperty(Notification, "permission", {get: () => localStorage.permission ?? "default"});
    Notification.requestPermission = async () => localStorage.permission = window.answer ?? "granted";
})(%s)"""
TAP = """async () => {
    const [notification] = await registration.getNotifications();
    return new Promise(resolve => {
        clients.openWindow = resolve;
        const tap = new NotificationEvent("notificationclick", {notification});
        tap.waitUntil = () => {};
        dispatchEvent(tap);
    });
}"""
SHOWN = (
    """async () => (await registration.getNotifications()).map(({title, body}) => [title, body])"""
)


@pytest.fixture
def subscriber(visit):
    def open_settings(script="", **options):
        visitor = visit(**options)
        visitor.context.add_init_script(PUSH_MANAGER % json.dumps(Browser().subscription))
        visitor.context.add_init_script(script or ";")
        visitor.open("/settings")
        visitor.tick = visitor.page.locator("#reminder-on")
        return visitor

    return open_settings


def languages(call):
    return [one["language"] for one in call("GET", "me/export")["subscriptions"]]


def test_a_reminder_follows_the_hour_the_language_and_the_player(subscriber, site):
    visitor = subscriber(service_workers="allow")
    page = visitor.page
    page.get_by_label("Time of day").select_option("21:30")
    expect(visitor.tick).not_to_be_checked()
    assert (page.evaluate("Notification.permission"), visitor.guests_made()) == ("default", 0)
    visitor.tick.press("Space")
    visitor.sees("The reminder is on.")
    assert visitor.call("GET", "me/reminder").items() >= {"time": "21:30", "devices": 1}.items()
    assert visitor.barriers() == []

    page.get_by_label("Time of day").select_option("08:00")
    visitor.wait_until(lambda: visitor.call("GET", "me/reminder")["time"] == "08:00", "the hour")
    first = site.caller(visitor.stored("token"))
    with page.expect_navigation():
        visitor.press("Italiano")
    visitor.wait_until(lambda: languages(first) == ["it"], "the new language")
    expect(page.locator("#reminder-hour")).to_have_value("08:00")
    expect(visitor.tick).to_be_checked()

    second = site.sign_up()
    second("PUT", "me/reminder", {"time": "07:15"})
    visitor.become(second).open("/settings")
    visitor.wait_until(lambda: languages(second), "the second player's subscription")
    assert languages(first) == []
    expect(page.locator("#reminder-hour")).to_have_value("07:15")

    visitor.become(site.sign_up()).open("/games")
    visitor.wait_until(lambda: not visitor.stored("subscription"), "its end")
    assert page.evaluate("localStorage.pushEndpoint") is None


def test_it_is_turned_off_with_no_connection_and_for_other_devices(subscriber, site):
    visitor = subscriber(service_workers="allow")
    visitor.tick.click()
    visitor.sees("The reminder is on.")
    visitor.page.route("**/api/v1/**", lambda request: request.abort())
    visitor.tick.click()
    visitor.wait_until(lambda: not visitor.stored("subscription"), "its end")
    assert visitor.page.evaluate("localStorage.pushEndpoint") is None
    visitor.tick.click()
    visitor.sees("This needs a connection, so nothing has changed.")
    expect(visitor.tick).not_to_be_checked()
    visitor.page.unroute_all()

    account = {"username": f"nonna{visitor.call('GET', 'me')['id']}", "password": "sette di denari"}
    visitor.call("PATCH", "me", account)
    laptop = site.caller(site.caller()("POST", "tokens", account)["token"])
    laptop("PUT", "me/reminder/subscription", Browser().subscription)
    visitor.open("/settings")
    visitor.press("Turn it off everywhere")
    visitor.sees("The reminder is off on all your devices.")
    assert languages(laptop) == []


def test_where_a_push_cannot_work_the_reason_is_given_and_the_calendar_offered(subscriber):
    visitor = subscriber()
    for answer, reason in [("default", "until you allow"), ("denied", "are blocked for this site")]:
        visitor.page.evaluate("given => window.answer = given", answer)
        visitor.tick.click()
        visitor.sees(reason)
        expect(visitor.tick).not_to_be_checked()
    assert visitor.guests_made() == 0

    for script, reason in [
        ("delete window.PushManager", "This browser cannot get notifications."),
        ("delete window.PushManager; navigator.standalone = false", "Add to Home Screen"),
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "starts with https"),
    ]:
        visitor = subscriber(
            f"addEventListener('readystatechange', () => {{ {script} }}, true)", **PHONE
        )
        visitor.sees(reason)
        expect(visitor.tick).to_be_hidden()
    visitor.page.get_by_label("Time of day").select_option("07:30")
    with visitor.page.expect_download() as download:
        visitor.press("Add to calendar")
    assert "T073000" in download.value.path().read_text()


def test_the_service_worker_shows_a_push_and_a_tap_opens_today(visit, site):
    visitor = visit(service_workers="allow", permissions=["notifications"])
    tools, registrations = visitor.context.new_cdp_session(visitor.page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    tools.send("ServiceWorker.enable")
    visitor.open("/games")
    visitor.wait_for_worker()
    visitor.wait_until(lambda: registrations, "the registration")
    [worker] = visitor.context.service_workers
    message = {"title": "Ti va una partita?", "body": "Hai una serie.", "lang": "it"}
    push = {"registrationId": registrations[-1]["registrationId"], "data": json.dumps(message)}
    tools.send("ServiceWorker.deliverPushMessage", push | {"origin": site.url})
    visitor.wait_until(lambda: worker.evaluate(SHOWN), "the notification", seconds=30)
    assert worker.evaluate(SHOWN) == [[message["title"], message["body"]]]
    assert worker.evaluate(TAP) == "/"
