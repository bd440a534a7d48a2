"""Every route that writes, overtaken at each of its steps by a deletion or a merge, and back."""

from datetime import timedelta
from functools import partial
from itertools import count, product

import pytest
from django.contrib.auth.hashers import make_password
from django.contrib.auth.tokens import default_token_generator
from django.utils import timezone

from accounts.device_links import issue_link
from accounts.models import Player
from accounts.tokens import issue_token
from clubs.models import Club, Membership
from contests.models import Challenge, Race, Racer, Taker
from deals.models import Daily, Deal, Shelf
from results.models import Attempt, Reminder, Result
from results.tasks import clear_unplayed_deals
from tests.clients import PASSWORD, QUICK_GAME, Caller, answer, shipped
from tests.overtaking import overtaken
from tests.push import Browser

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")

serial = count()
KEYED = {"HTTP_IDEMPOTENCY_KEY": "the same for every caller"}


class World:
    """Two guests, `own` who acts and `other` whose things they use, and an account to join."""

    def __init__(self, deal, won_deal):
        self.name, self.deal, self.line = f"nonna{next(serial)}", deal.id, deal.line
        account = Player.objects.create(
            username=self.name, password=make_password(PASSWORD), email=f"{self.name}@example.org"
        )
        own, other = Player.objects.create(), Player.objects.create()
        self.account, self.own, self.other = (
            Caller(issue_token(one), one.id) for one in (account, own, other)
        )
        self.code = f"{account.id}.{default_token_generator.make_token(account)}"
        self.link = issue_link(account.tokens.get(), timezone.now()).code
        self.token = own.tokens.get().id
        self.won = won_deal.id
        win = {"deal": won_deal, "moves": won_deal.line, "move_count": 99, "assisted": False}
        for player in (account, own, other):
            self.result = Result.objects.create(player=player, **win).id
        for player in (account, own):
            Attempt.objects.create(player=player, deal=deal, moves="draw", version=1)
        Reminder.objects.create(
            player=own, time="20:00", set_at=timezone.now(), due_at=timezone.now()
        )

        def group(row, seat, field, *players):
            row.save()
            seat.objects.bulk_create(seat(player=one, **{field: row}) for one in players)
            return row.pk

        self.my_club = group(Club(), Membership, "club", own, other, account)
        self.their_club = group(club := Club(), Membership, "club", other)
        self.invite = club.invite_code
        self.my_race = group(Race(game=QUICK_GAME), Racer, "race", own, other)
        self.their_race = group(Race(game=QUICK_GAME), Racer, "race", other)
        held = Deal.objects.create(game=QUICK_GAME, deck=f"{self.name} held", shelf=Shelf.HELD)
        due_race = Race(game=QUICK_GAME, held_deal=held, starts_at=timezone.now())
        self.due_race = group(due_race, Racer, "race", other, own)
        won_race = Race(
            game=QUICK_GAME,
            deal=won_deal,
            starts_at=timezone.now(),
            ending="finished",
            winner=other,
        )
        self.won_race = group(won_race, Racer, "race", other, own)
        won_race.racers.filter(player=other).update(place=1, moves=won_deal.line)
        self.rematch = group(Race(game=QUICK_GAME, rematch_of=won_race), Racer, "race", other)
        self.challenge = group(Challenge(deal=won_deal, sender=other), Taker, "challenge", other)
        group(Challenge(deal=won_deal, sender=account), Taker, "challenge", account)
        spare = {"shelf": Shelf.RESERVE, "secret": True, "difficulty": "easy", "fair": True}
        Deal.objects.create(game=QUICK_GAME, deck=self.name, **spare)

    def log_in(self, guest, **options):
        return guest.post("tokens", {"username": self.name, "password": PASSWORD}, **options)

    def account_has(self, **facts):
        return Attempt.objects.filter(player=self.account.id, **facts).exists()


WRITES = {
    "log_in": lambda w: w.log_in(w.own),
    "log_out": lambda w: w.own.delete("tokens/current"),
    "revoke_token": lambda w: w.own.delete(f"me/tokens/{w.token}"),
    "create_device_link": lambda w: w.own.post("device-links"),
    "use_device_link": lambda w: w.own.post("device-links/use", {"code": w.link}),
    "update_me": lambda w: w.own.patch("me", {"timezone": "Asia/Tokyo"}),
    "delete_me": lambda w: w.own.delete("me"),
    "delete_me_with_password": lambda w: w.own.post("me/deletion"),
    "ask_password_reset": lambda w: w.own.post(
        "password-resets", {"email": f"{w.name}@example.org"}
    ),
    "reset_password": lambda w: w.own.post(
        "password-resets/confirm", {"code": w.code, "password": PASSWORD}
    ),
    "set_reminder": lambda w: w.own.put("me/reminder", {"time": "09:00"}),
    "remove_reminder": lambda w: w.own.delete("me/reminder"),
    "subscribe": lambda w: w.own.put("me/reminder/subscription", Browser().subscription),
    "unsubscribe": lambda w: w.own.delete("me/reminder/subscription"),
    "start_deal": lambda w: w.own.post(f"deals/{w.won}/start"),
    "save_progress": lambda w: w.own.put(f"deals/{w.deal}/progress", {"moves": "draw draw"}),
    "submit_result": lambda w: w.own.post(f"deals/{w.deal}/results", {"moves": w.line}),
    "get_hint": lambda w: w.own.post(f"deals/{w.won}/hint", {"moves": ""}),
    "get_review": lambda w: w.own.post(f"deals/{w.won}/review", {"moves": ""}),
    "get_solution": lambda w: w.own.get(f"deals/{w.won}/solution"),
    "get_result": lambda w: w.own.get(f"results/{w.result}"),
    "create_club": lambda w: w.own.post("clubs", {"name": w.name}),
    "create_club with a key": lambda w: w.own.post("clubs", {"name": w.name}, **KEYED),
    "log_in with a key": lambda w: w.log_in(w.own, **KEYED),
    "join_club": lambda w: w.own.post("clubs/join", {"invite_code": w.invite}),
    "update_club": lambda w: w.own.patch(f"clubs/{w.my_club}", {"owner": w.other.id}),
    "delete_club": lambda w: w.own.delete(f"clubs/{w.my_club}"),
    "replace_invite_code": lambda w: w.own.post(f"clubs/{w.my_club}/invite-code"),
    "remove_member": lambda w: w.own.delete(f"clubs/{w.my_club}/members/{w.other.id}"),
    "create_challenge": lambda w: w.own.post(f"deals/{w.won}/challenges"),
    "take_challenge": lambda w: w.own.put(f"challenges/{w.challenge}/entry"),
    "withdraw_from_challenge": lambda w: w.other.delete(f"challenges/{w.challenge}/entry"),
    "create_race": lambda w: w.own.post("races", {"game": QUICK_GAME}),
    "join_race": lambda w: w.own.put(f"races/{w.their_race}/seat"),
    "leave_race": lambda w: w.own.delete(f"races/{w.my_race}/seat"),
    "start_race": lambda w: w.own.post(f"races/{w.my_race}/start"),
    "get_race": lambda w: w.own.get(f"races/{w.due_race}"),
    "get_race_replays": lambda w: w.own.get(f"races/{w.won_race}/replays"),
    "join_rematch": lambda w: w.own.post(f"races/{w.won_race}/rematch"),
}
OF_NO_PLAYER = {"check_invite_code", "sign_up", "create_deal", "get_position", "check_device_link"}

# What the account must have, if the write was answered with success and the guest then joined it.
KEPT = {
    "set_reminder": lambda w: w.account.read("me/reminder")["time"] == "09:00",
    "start_deal": lambda w: w.account_has(deal=w.won, started_at__isnull=False),
    "save_progress": lambda w: w.account_has(moves="draw draw"),
    "submit_result": lambda w: w.account.streak()[0] == 1,
    "get_hint": lambda w: w.account_has(assisted=True),
    "get_review": lambda w: w.account_has(assisted=True),
    "get_solution": lambda w: w.account_has(assisted=True),
    "get_result": lambda w: w.account_has(assisted=True),
    "create_club": lambda w: w.name in w.account.get("clubs").text,
    "create_club with a key": lambda w: (
        w.account.post("clubs", {"name": w.name}, **KEYED).content == w.reply.content
    ),
    "join_club": lambda w: w.their_club in w.account.get("clubs").text,
    "create_challenge": lambda w: w.account.read(f"challenges/{w.reply.json()['id']}"),
    "take_challenge": lambda w: w.challenge in w.account.get("me/challenges").text,
    "join_race": lambda w: w.their_race in w.account.get("me/races").text,
    "get_race_replays": lambda w: w.account_has(assisted=True),
    "join_rematch": lambda w: w.account.read(f"races/{w.reply.json()['id']}"),
}

RIVALS = {
    "own deletion": lambda w: w.own.delete("me"),
    "own merge": lambda w: w.log_in(w.own),
    "account's deletion": lambda w: w.account.delete("me"),
    "other's deletion": lambda w: w.other.delete("me"),
    "other's merge": lambda w: w.log_in(w.other),
    "withdrawal": WRITES["withdraw_from_challenge"],
    "dissolving": lambda w: w.other.delete(f"clubs/{w.their_club}"),
    "lobby's closing": lambda w: w.other.delete(f"races/{w.their_race}/seat"),
    "rematch's closing": lambda w: w.other.delete(f"races/{w.rematch}/seat"),
}
OF_THE_ACCOUNT = ["log_in", "use_device_link", "ask_password_reset", "reset_password"]
WITH_THE_OTHER = [
    *("get_result", "join_club", "update_club", "delete_club", "remove_member"),
    *("take_challenge", "withdraw_from_challenge"),
    *("join_race", "leave_race", "start_race", "get_race", "join_rematch"),
]
END_THE_TOKEN = ["log_in", "use_device_link", "log_out", "revoke_token"]
END_THE_TOKEN += ["delete_me", "delete_me_with_password", "log_in with a key"]
QUICK = [
    ("save_progress", "own deletion"),
    ("save_progress", "own merge"),
    ("take_challenge", "withdrawal"),
]
MEETINGS = [
    *product(WRITES, ["own deletion", "own merge"]),
    *product(WITH_THE_OTHER, ["other's deletion", "other's merge"]),
    *product(OF_THE_ACCOUNT, ["account's deletion"]),
    ("take_challenge", "withdrawal"),
    ("join_club", "dissolving"),
    ("join_race", "lobby's closing"),
    ("join_rematch", "rematch's closing"),
]


@pytest.fixture
def new_world():
    daily = shipped(number=1)
    Daily.objects.create(date="2027-03-10", game=daily.game, deal=daily)
    return partial(World, daily, shipped(number=2))


def test_every_writing_route_is_tried():
    writing = {
        operation["operationId"]
        for methods in Caller().read("schema")["paths"].values()
        for method, operation in methods.items()
        if method != "get"
    }
    assert writing - WRITES.keys() == OF_NO_PLAYER


@pytest.mark.parametrize("write", WRITES)
def test_each_write_succeeds_when_it_is_alone(new_world, write):
    assert WRITES[write](new_world()).status_code in (200, 201, 204)


@pytest.mark.parametrize(
    ("write", "rival"),
    [pytest.param(*two, marks=[] if two in QUICK else pytest.mark.slow) for two in MEETINGS],
)
def test_a_write_that_meets_a_deletion_or_a_merge(new_world, write, rival):
    for is_rival_held in (False, True):
        # A player's own lock is taken at once, so their rival has few steps that matter.
        is_sampled = is_rival_held and rival.startswith("own") and (write, rival) not in QUICK
        for step in count(step=7 if is_sampled else 1):
            world = new_world()
            actions = [partial(WRITES[write], world), partial(RIVALS[rival], world)]
            order = -1 if is_rival_held else 1
            if not (answers := overtaken(*actions[::order], step, writes_only=is_rival_held)):
                break
            check(world, write, rival, *answers[::order])
        assert step > 0


def check(world, write, rival, written, rivalled):
    world.reply = written
    assert written.status_code < 500, written.text
    ends_the_rivals_token = write in END_THE_TOKEN
    if rivalled.status_code >= 400:
        assert rivalled.status_code == 401, rivalled.text
        assert ends_the_rivals_token or write == "reset_password"
        return
    if rival in ("own deletion", "own merge") and write not in ("log_out", "revoke_token"):
        assert not Player.objects.filter(pk=world.own.id).exists()
    if rival == "own merge" and written.status_code < 400 and write in KEPT:
        assert KEPT[write](world)


@pytest.mark.parametrize("is_clearing_held", [False, True])
def test_a_save_that_meets_the_clearing_of_its_deal_is_kept_or_refused(is_clearing_held):
    deck, player, verdicts = shipped().deck.split(), Caller().sign_up(), set()
    long_ago = timezone.now() - timedelta(days=31)
    for step in count():
        turned = " ".join(deck[step + 1 :] + deck[: step + 1])
        deal = Deal.objects.create(game=QUICK_GAME, deck=turned, dealt_at=long_ago)
        save = partial(player.put, f"deals/{deal.id}/progress", {"moves": "draw"})
        order = -1 if is_clearing_held else 1
        if not (answers := overtaken(*[save, clear_unplayed_deals][::order], step)):
            break
        status = answers[::order][0].status_code
        verdicts.add((status, Attempt.objects.filter(deal=deal.id, moves="draw").exists()))
    assert verdicts <= {(200, True), (404, False)}
    assert verdicts


def test_a_login_that_meets_a_change_of_password_leaves_no_token_behind(new_world):
    change = {"password": "re di coppe!", "current_password": PASSWORD}
    for step in count():
        world = new_world()
        log_in = partial(world.log_in, Caller())
        if not (answers := overtaken(log_in, partial(world.account.patch, "me", change), step)):
            break
        answer(answers[1])
        assert len(world.account.read("me/tokens")["results"]) == 1
    assert step > 1
