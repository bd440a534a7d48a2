"""Each *.test.js in this folder and below it, under Node's test runner."""

import re
from pathlib import Path

import pytest

from tests.scripts.node import node

pytestmark = pytest.mark.once

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    "path", sorted(HERE.rglob("*.test.js")), ids=lambda path: str(path.relative_to(HERE))
)
def test_a_file_passes(game_data, path):
    done = node(game_data, "--test", "--test-reporter=tap", path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"^# skipped 0\n# todo 0$", done.stdout, re.MULTILINE), done.stdout
