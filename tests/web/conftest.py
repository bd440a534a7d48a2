import pytest

from tests.processes import serving
from tests.web.visitors import Visitor


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with serving(home, "--no-background", PAZIENZA_THROTTLE="off") as service:
        yield service


@pytest.fixture
def visit(browser, site):
    """Makes visitors, each in a browser of their own. A script's error fails the test."""
    visitors = []

    def new_visitor(**options):
        visitors.append(Visitor(browser, site, **options))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
