"""What import-linter cannot see."""

import re
import tomllib

import pytest

from tests.processes import CHECKOUT

pytestmark = pytest.mark.once


def test_no_string_names_a_module_of_a_higher_package():
    settings = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["tool"]["importlinter"]
    above, upward = [], []
    for layer in settings["contracts"][0]["layers"]:
        packages = layer.split(" | ")
        for path in (path for name in packages for path in (CHECKOUT / name).rglob("*.py")):
            named = re.findall(r'"(\w+)\.([a-z_]+)[.:"]', path.read_text())
            modules = [(top, part) for top, part in named if any(CHECKOUT.glob(f"{top}/{part}*"))]
            upward += [(path.name, top, part) for top, part in modules if top in above]
        above += packages
    assert len(above) == len(settings["root_packages"])
    assert upward == []


def test_no_test_module_imports_another():
    modules = list((CHECKOUT / "tests").rglob("*.py"))
    importing = re.compile(r"^\s*(from|import) tests[\w.]*(\.| import )test_", re.MULTILINE)
    assert len(modules) > 50
    assert [path.name for path in modules if importing.search(path.read_text())] == []
