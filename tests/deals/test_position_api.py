import pytest

from tests.clients import answer, line_of, problem, shipped


@pytest.fixture
def deal(stranger):
    return stranger.daily()


@pytest.fixture
def position(stranger, deal):
    return lambda moves: stranger.post(f"deals/{deal['id']}/position", {"moves": moves})


def test_no_moves_give_the_opening_table(position, deal):
    view = answer(position([]))
    assert (view["status"], view["move_count"], view["score"]) == ("playing", 0, None)
    assert view["piles"] == deal["piles"]
    assert line_of(deal)[0] in view["legal_moves"]


def test_moves_are_an_array_or_a_string_in_any_case(position, deal):
    line = line_of(deal)
    won = answer(position(line))
    assert (won["status"], won["legal_moves"], won["move_count"]) == ("won", [], deal["par"])
    for separator in (" ", ", ", "\r\n"):
        assert answer(position(separator.join(line).upper())) == won


def test_an_illegal_move_is_named_with_its_index(position):
    document = problem(position("draw t1-w"), 422, "illegal_move")
    assert (document["index"], document["move"]) == (1, "t1-w")
    assert document["detail"] == "t1-w: the card on t1 is still face down"


@pytest.mark.parametrize(
    "entry", ["jump", "", "\0", "\ud800", 7, None, ["draw"], {"a": 1}], ids=ascii
)
def test_so_is_an_unreadable_one(position, entry):
    assert problem(position(["draw", entry]), 422, "unreadable_move")["index"] == 1


@pytest.mark.parametrize("moves", [None, 7, {"0": "draw"}])
def test_moves_of_another_shape_are_refused(position, moves):
    assert problem(position(moves), 400, "invalid")["detail"].startswith("moves: ")


@pytest.mark.parametrize("moves", [["draw"] * 5001, "draw " * 5001], ids=["array", "string"])
def test_too_many_moves_are_refused(position, moves):
    problem(position(moves), 422, "too_many_moves")


def test_looking_ahead_gives_what_each_legal_move_leads_to(stranger, alleys):
    route, moves = f"deals/{alleys['id']}/position", line_of(alleys)[:20]
    here = answer(stranger.post(route, {"moves": moves, "ahead": True}))
    assert ([step["move"] for step in here["ahead"]], here["finish"]) == (here["legal_moves"], [])
    assert here["ahead"]
    for step in here["ahead"]:
        there = answer(stranger.post(route, {"moves": [*moves, step.pop("move")]}))
        del there["dead_end"]
        assert step | {"piles": here["piles"] | step["piles"]} == there


def test_a_dead_end_is_announced_and_is_still_playing(stranger):
    deal = stranger.post("games/klondike-three/deals", {"seed": "185"}).json()
    view = answer(stranger.post(f"deals/{deal['id']}/position", {"moves": "t4-t3"}))
    assert (view["dead_end"], view["status"]) == (True, "playing")
    assert answer(stranger.post(f"deals/{deal['id']}/position", {"moves": ""}))["dead_end"] is False


def test_the_finish_is_offered_once_only_foundation_moves_are_left(stranger, alleys):
    moves = line_of(alleys)[:-5]
    here = answer(stranger.post(f"deals/{alleys['id']}/position", {"moves": moves, "ahead": True}))
    assert [step["status"] for step in here["finish"]] == ["playing"] * 4 + ["won"]


def test_labels_come_on_request_in_the_callers_language(stranger):
    route = f"deals/{shipped().id}/position"
    assert "labels" not in answer(stranger.post(route, {"moves": []}))
    for language, draw in (("en", "Draw a card"), ("it", "Pesca una carta")):
        asked = stranger.post(route, {"moves": [], "labels": True}, HTTP_ACCEPT_LANGUAGE=language)
        assert list(answer(asked)["labels"]) == asked.json()["legal_moves"]
        assert asked.json()["labels"]["draw"] == draw
