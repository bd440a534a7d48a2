"""The deal-in, chains, the celebration, sound and buzz."""

import pytest
from playwright.sync_api import expect

from tests.web.visitors import GOLF, KLONDIKE, PHONE

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

LIVELY = PHONE | {"reduced_motion": "no-preference"}

# Notes what scripts set moving, and holds it at its start, so that no test races an animation.
HOLD_ANIMATIONS = """{
    const animate = Element.prototype.animate;
    window.held = [];
    Element.prototype.animate = function (...how) {
        held.push(animate.apply(this, how));
        held.at(-1).pause();
        return held.at(-1);
    };
}"""
STILL_HELD = "held.filter(animation => animation.playState === 'paused').length"
LISTEN = """{
    Object.assign(window, {contexts: [], bells: [], buzzes: []});
    window.AudioContext = class extends AudioContext {
        constructor() { contexts.push(super()); }
    };
    window.OscillatorNode = class extends OscillatorNode {
        constructor(context, options) {
            super(context, options);
            if (options.periodicWave) bells.push(options.frequency);
        }
    };
    navigator.vibrate = pattern => buzzes.push(pattern);
}"""
NOTE_STYLES_MOTION = """{
    window.moved = [];
    for (const type of ["animationstart", "transitionrun"]) {
        addEventListener(type, event => moved.push(event.animationName ?? event.propertyName));
    }
}"""


def watched(visit, *scripts, **options):
    player = visit(**options)
    for script in scripts:
        player.context.add_init_script(script)
    return player


def resume(player, moves):
    player.store(f"game:{player.deal_id}", {"moves": moves, "version": 0})
    player.page.reload()
    player.wait_for_move(len(moves))


def before_a_chain(player):
    """Go on to where the winning line has four plays after a draw, and return those."""
    line = player.line()
    start = next(
        at for at in range(1, len(line)) if line[at - 1] == "draw" and "draw" not in line[at:][:4]
    )
    resume(player, line[:start])
    return line[start:][:4]


def touch_the_felt(player):
    """And wait for the scripts that a first touch fetches."""
    player.page.locator("#heading").tap()
    player.page.evaluate("""async () => {
        const page = document.querySelector("script[type=module]").src;
        for (const name of ["senses", "celebration"]) await import(new URL(`../effects/${name}.js`, page));
    }""")


def test_a_tap_during_the_deal_counts_and_a_resumed_game_is_not_dealt_again(visit):
    player = watched(visit, HOLD_ANIMATIONS, **LIVELY).sit_down("/play/two-balconies/1")
    assert player.page.evaluate(STILL_HELD) == player.page.locator(".card").count()
    player.play(player.line()[:1], by=player.by_taps)
    assert player.page.evaluate(STILL_HELD) == 0
    player.page.reload()
    player.wait_for_move(1)
    assert player.page.evaluate("held.length") == 0


def test_a_chain_is_seen_heard_and_felt_and_the_mute_silences_it(visit):
    player = watched(visit, LISTEN, **PHONE).sit_down(GOLF)
    page, plays = player.page, before_a_chain(player)
    touch_the_felt(player)
    assert page.evaluate("contexts.length") == 0
    player.play(plays[:1], by=player.by_taps)
    player.wait_until(lambda: page.evaluate("contexts[0]?.state") == "running", "sound")
    player.play(plays[1:], by=player.by_taps)
    expect(page.locator(".chained")).to_have_attribute("data-links", "4")
    expect(page.locator("#speech")).to_contain_text("Chain of 4.")
    player.wait_until(lambda: page.evaluate("buzzes.length") == 4, "a buzz for each play")
    low, middle, high = page.evaluate("bells")
    assert low < middle < high

    player.press("Mute")
    player.press("Undo")
    expect(page.locator(".chained")).to_have_attribute("data-links", "3")
    player.press("Redo")
    player.wait_until(lambda: page.evaluate("buzzes.length") == 5, "the redo's buzz")
    assert page.evaluate("[bells.length, contexts.map(one => one.state)]") == [3, ["closed"]]

    settings = player.in_another_tab().page
    settings.goto("/settings")
    expect(settings.get_by_label("Vibration")).to_be_checked()
    expect(settings.get_by_label("Sounds")).not_to_be_checked()
    settings.get_by_label("Vibration").uncheck()
    settings.get_by_label("Sounds").check()
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "false")
    page.keyboard.press("u")
    player.wait_until(lambda: page.evaluate("contexts[1]?.state") == "running", "sound again")
    page.keyboard.press("r")
    player.wait_until(lambda: page.evaluate("bells.length") == 4, "the redo's bell")
    assert page.evaluate("buzzes.length") == 5


def test_a_celebration_holds_up_no_win_and_ends_at_a_tap_at_a_key_or_by_itself(visit):
    player = watched(visit, HOLD_ANIMATIONS, **LIVELY).sit_down(GOLF)
    page, (*line, last) = player.page, player.line()
    stage, panel = page.locator(".celebration"), page.locator(".victory")
    resume(player, line)
    touch_the_felt(player)
    player.by_taps(last)
    expect(stage.locator(".dancer")).to_have_count(40)
    expect(stage.locator(".sun")).to_have_count(1)
    player.wait_until(lambda: player.call("GET", "me/results")["results"], "the win to arrive")
    assert player.barriers() == []

    undo = page.locator("#undo").bounding_box()
    for end in [
        lambda: page.touchscreen.tap(undo["x"] + 5, undo["y"] + 5),
        lambda: page.keyboard.press("u"),
        lambda: page.keyboard.press("Escape"),
        lambda: page.evaluate("held.forEach(animation => animation.finish())"),
    ]:
        expect(stage).to_be_visible()
        expect(panel).to_have_count(0)
        end()
        expect(panel).to_contain_text("Right on par.")
        expect(stage).to_have_count(0)
        assert player.move_count() == len(line) + 1
        for key in ("Escape", "u", "r"):
            page.keyboard.press(key)

    page.reload()
    expect(panel).to_be_visible()
    assert page.evaluate("held.length") == 0


def test_a_win_does_without_a_celebration_that_cannot_be_fetched(visit):
    player = visit(**LIVELY).sit_down(GOLF)
    *line, last = player.line()
    resume(player, line)
    player.wait_for_answers()
    player.context.set_offline(True)
    player.by_taps(last)
    expect(player.page.locator(".victory")).to_contain_text("Your win is kept on this device")


@pytest.mark.parametrize(
    "how",
    [PHONE, LIVELY | {"preferences": {"lessMotion": True}}],
    ids=["by the system", "by the setting"],
)
def test_with_less_motion_nothing_moves_and_the_panel_shows_the_score(visit, how):
    player = watched(visit, HOLD_ANIMATIONS, NOTE_STYLES_MOTION, **how).sit_down(KLONDIKE)
    page = player.page
    assert page.evaluate("[held.length, moved]") == [0, []]
    player.store("preferences", how.get("preferences", {}) | {"autoFinish": False})
    line = player.line()
    resume(player, line[:-2])
    player.play(line[-2:-1], by=player.by_taps)
    expect(page.locator(".chained")).to_be_visible()
    player.by_taps(line[-1])
    player.sees("Rank of")
    [result] = player.call("GET", "me/results")["results"]
    expect(page.locator(".victory .figures")).to_contain_text(f"Score{result['score']}")
    assert page.evaluate("[held.length, moved]") == [0, []]


def test_a_device_that_cannot_buzz_is_offered_no_switch(visit):
    visitor = visit()
    visitor.open("/settings")
    expect(visitor.page.get_by_label("Sounds")).to_be_checked()
    expect(visitor.page.get_by_label("Vibration")).to_be_hidden()
