"""The Dockerfile, as far as it can be checked without Docker."""

import re
import tomllib

import pytest

from tests.processes import CHECKOUT

pytestmark = pytest.mark.once


def test_the_image_is_built_with_pinned_tools_only():
    build = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["build-system"]
    needed = {"pip", *(re.match(r"[\w-]+", tool)[0] for tool in build["requires"])}
    pinned = re.findall(r"(?m)^([\w-]+)==", (CHECKOUT / "constraints.txt").read_text())
    install = r"pip install --constraint constraints\.txt (.*)"
    dockerfile = (CHECKOUT / "Dockerfile").read_text()
    tools, project = (set(words.split()) for words in re.findall(install, dockerfile))
    assert dockerfile.count("pip install") == 2
    assert needed <= tools & set(pinned)
    assert project >= {"--no-build-isolation", "."}
