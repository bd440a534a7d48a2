"""The one table of codes, beside the source that raises them and the texts that list them."""

import re

from api.problems import STATUS_OF
from games import errors
from tests.processes import CHECKOUT


def test_the_table_has_just_the_codes_that_are_raised():
    apps = [path.parent for path in CHECKOUT.glob("*/__init__.py") if path.parent.name != "tests"]
    source = "".join(path.read_text() for app in apps for path in app.rglob("*.py"))
    raised = re.findall(r'(?:Refusal|super\(\).__init__)\(\s*"(\w+)"', source)
    of_the_engine = [kind.code for kind in vars(errors).values() if hasattr(kind, "code")]
    assert {*raised, *of_the_engine, "method_not_allowed"} == STATUS_OF.keys()


def test_the_manual_gives_each_code_its_status():
    page = (CHECKOUT / "docs" / "clients.md").read_text()
    rows = re.findall(r"^\| (\d{3}) \| ([^|]*) \|", page, re.MULTILINE)
    listed = [(code, int(status)) for status, cell in rows for code in re.findall(r"\w+", cell)]
    assert sorted(listed) == sorted(STATUS_OF.items())


def test_the_schema_lists_them(stranger):
    code = stranger.read("schema")["components"]["schemas"]["Problem"]["properties"]["code"]
    assert code["x-extensible-enum"] == sorted(STATUS_OF)
