"""Every operation in the schema, aimed at one player's things by people who are not that player."""

import pytest

from accounts.tasks import send_mail
from tests.api.operations import EXPECTED, LAST, operations
from tests.clients import QUICK_GAME


def test_every_operation_is_covered(stranger):
    assert operations(stranger).keys() == EXPECTED.keys()


@pytest.mark.parametrize("who", ["stranger", "guest", "another player", "former member"])
@pytest.mark.parametrize("way_out", LAST[1:])
def test_nobody_reads_or_changes_what_is_not_theirs(world, stranger, who, way_out):
    caller = {
        "stranger": lambda: stranger,
        "guest": stranger.sign_up,
        "another player": lambda: stranger.named("another"),
        "former member": lambda: world.former,
    }[who]()
    before = [world.owner.read(view) for view in world.views]
    routes = operations(stranger)
    for name in [*(name for name in routes if name not in LAST), LAST[0], way_out]:
        method, path = routes[name]
        body = world.bodies.get(name, {"moves": [], "name": "Mine", "game": QUICK_GAME})
        response = caller.send(method, path.format(**world.ids), body)
        text = response.content.decode(errors="replace")
        assert response.status_code == EXPECTED[name][who != "stranger"], (name, text)
        bare = text.translate(str.maketrans("", "", ' ,"'))
        assert not [secret for secret in world.secrets if secret in bare], name
    send_mail()  # anyone may have a code sent to the owner
    assert [world.owner.read(view) for view in world.views] == before
