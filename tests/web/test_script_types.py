import re

from tests.processes import CHECKOUT
from web.script_types import FILE, declarations

SCRIPTS = list(CHECKOUT.glob("*/static/**/*.js"))


def test_the_scripts_types_are_those_of_the_schema():
    assert FILE.read_text() == declarations(), "run `python manage.py type_api`"


def test_no_script_steps_outside_its_types():
    """The compiler refuses an `any` that is implied, but not one that is written."""
    written = re.compile(r"@ts-\w+|[{<|,:>] ?any ?[}>|,;\[]")
    assert written.search("/** @type {Record<string, any>} */")
    assert len(SCRIPTS) > 50
    assert [path.name for path in [*SCRIPTS, FILE] if written.search(path.read_text())] == []
