import pytest

from accounts.models import Player
from curation.curators import curators_group


@pytest.fixture
def curator(db, clock, client, hasty_solver):
    """The admin's test client, logged in as a curator."""
    account = Player.objects.create(username="curatrice", is_staff=True)
    account.groups.add(curators_group())
    client.force_login(account)
    return client
