import pytest

from tests.scripts.node import write_game_data


@pytest.fixture(scope="session")
def game_data(tmp_path_factory):
    return write_game_data(tmp_path_factory.mktemp("scripts") / "games.json")
