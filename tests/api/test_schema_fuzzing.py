"""Schemathesis makes requests from the schema, good and bad, and checks each reply against it."""

import os

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import CHECKS, load_all_checks

from accounts.models import Player
from accounts.tokens import issue_token
from tests.api.operations import EXPECTED, LAST

EXAMPLES = int(os.environ.get("PAZIENZA_FUZZ", "3"))
WANTED = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]
DESTRUCTIVE = ["delete_club", "leave_race", "remove_member", "revoke_token", *LAST]


@pytest.fixture
def clock():
    """The server keeps real time, so this process must too."""


def test_no_500_and_no_reply_that_breaks_the_schema(transactional_db, world, installation):
    load_all_checks()
    schema = schemathesis.openapi.from_url(f"{installation.url}/api/v1/schema")
    operations = {
        one.ok().definition.raw["operationId"]: one.ok() for one in schema.get_all_operations()
    }
    assert operations.keys() == EXPECTED.keys()
    succeeded = set()
    for name in [*sorted(operations.keys() - DESTRUCTIVE), *DESTRUCTIVE]:
        cases = st.one_of(
            operations[name].as_strategy(mode) for mode in schemathesis.GenerationMode
        )

        @settings(max_examples=EXAMPLES, phases=[Phase.generate])
        @given(cases, st.booleans())
        def send(case, is_astray):
            if not is_astray:  # made-up ids never get past the 404
                case.path_parameters = {key: world.ids[key] for key in case.path_parameters or {}}
            owner = Player.objects.filter(pk=world.owner.id).first()
            headers = {"Authorization": f"Bearer {issue_token(owner) if owner else ''}"}
            reply = case.call_and_validate(headers=headers, checks=CHECKS.get_by_names(WANTED))
            if reply.status_code < 300:
                succeeded.add(case.operation.label)

        send()
    assert len(succeeded) >= 20
