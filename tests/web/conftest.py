import re

import pytest

from tests.live import winning_moves
from tests.processes import serving
from tests.push import UNREACHED
from tests.web.visitors import Visitor


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    variables = {"PAZIENZA_THROTTLE": "off", "PAZIENZA_PUSH_HOSTS": UNREACHED}
    with serving(home, "--no-background", **variables) as service:
        yield service


@pytest.fixture
def visit(browser, site):
    """Makes visitors, each in a browser of their own. A script's error fails the test."""
    visitors = []

    def new_visitor(site=site, **options):
        visitors.append(Visitor(browser, site, **options))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def regular(site):
    """A player who has one of everything. `path(route)` fills a route of the site with theirs."""
    player = site.sign_up()
    daily = player("GET", "daily/today/three-hills")
    unsealed = player("GET", "games/three-hills/numbered/7")
    for deal in (daily, unsealed):
        line = winning_moves(deal)
        win = player("POST", f"deals/{deal['id']}/results", line)
        player("PUT", f"deals/{deal['id']}/progress", line)
    club = player("POST", "clubs", {"name": "Circolo"})
    ids = {
        "<id:club>": club["id"],
        "<id:invitation>": club["invite_link"].rpartition("/")[2],
        "<id:challenge>": player("POST", f"deals/{daily['id']}/challenges")["id"],
        "<id:race>": player("POST", "races", {"game": "klondike"})["id"],
        "<id:result>": win["result"]["id"],
        "<id:deal>": unsealed["id"],
        "<slug:slug>": "seven-alleys",
        "<slug:which>": "1",
    }
    player.path = lambda route: "/" + re.sub("<.*?>", lambda part: ids[part[0]], route)
    return player
