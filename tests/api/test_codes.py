"""The one table of codes, beside the source that raises them and the texts that list them."""

import ast
import re

from api.problems import STATUS_OF
from games import errors
from tests.processes import CHECKOUT


def source():
    apps = [path.parent for path in CHECKOUT.glob("*/__init__.py") if path.parent.name != "tests"]
    return "".join(path.read_text() for app in apps for path in app.rglob("*.py"))


def test_the_table_has_just_the_codes_that_are_raised():
    raised = re.findall(r'(?:Refusal|super\(\).__init__)\(\s*"(\w+)"', source())
    of_the_engine = [kind.code for kind in vars(errors).values() if hasattr(kind, "code")]
    assert {*raised, *of_the_engine, "method_not_allowed"} == STATUS_OF.keys()


def test_the_manual_gives_each_code_its_status():
    page = (CHECKOUT / "docs" / "clients.md").read_text()
    rows = re.findall(r"^\| (\d{3}) \| ([^|]*) \|", page, re.MULTILINE)
    listed = [(code, int(status)) for status, cell in rows for code in re.findall(r"\w+", cell)]
    assert sorted(listed) == sorted(STATUS_OF.items())


def test_the_schema_lists_them(stranger):
    code = stranger.read("schema")["components"]["schemas"]["ProblemCode"]
    assert code["enum"] == sorted(STATUS_OF)


def test_the_schema_has_every_member_that_a_refusal_adds(stranger):
    calls = (node for node in ast.walk(ast.parse(source())) if isinstance(node, ast.Call))
    raising = (call for call in calls if ast.unparse(call.func) in ("Refusal", "BadDeck"))
    added = {one.arg for call in raising for one in call.keywords} - {None, "retry_after"}
    declared = stranger.read("schema")["components"]["schemas"]["Problem"]
    assert added == declared["properties"].keys() - declared["required"]
