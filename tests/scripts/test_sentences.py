"""What a player is told of each refusal, by the site's script with each language's catalog."""

import json
import re
from pathlib import Path

import pytest

from api.problems import STATUS_OF
from tests.processes import CHECKOUT
from tests.scripts.node import node

pytestmark = pytest.mark.once

DETAIL = "Send 'Authorization: Bearer TOKEN'."


@pytest.fixture
def told(client, game_data):
    def in_language(language, problems):
        page = client.get("/offline", HTTP_ACCEPT_LANGUAGE=language).text
        catalog = json.loads(re.search(r'id="page-data"[^>]*>(.*?)</script>', page)[1])["catalog"]
        documents = [{"detail": DETAIL, "title": DETAIL} | one for one in problems]
        asked = json.dumps({"catalog": catalog, "problems": documents})
        done = node(game_data, Path(__file__).with_name("sentences.js"), input=asked)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def in_both(problems):
        pairs = list(zip(in_language("en", problems), in_language("it", problems), strict=True))
        for problem, (english, italian) in zip(problems, pairs, strict=True):
            assert english != italian, problem
            for sentence in (english, italian):
                assert re.fullmatch(r"[A-ZÈ][^{}]+\.", sentence), problem
                assert "Bearer" not in sentence, problem
        return pairs

    return in_both


def test_every_code_has_a_sentence_in_both_languages(told):
    unknown, *known = told([{"code": code} for code in ["of_a_later_release", *STATUS_OF]])
    assert [code for code, pair in zip(STATUS_OF, known, strict=True) if pair == unknown] == []


def test_a_code_or_a_field_that_the_site_does_not_know_gets_one_too(told):
    odd = ["of_a_later_release", "constructor", "non_field_errors"]
    problems = [{"code": code} for code in odd] + [{"code": "invalid", "errors": None}]
    told(problems + [{"code": "invalid", "errors": {field: [DETAIL]}} for field in odd])


def test_each_field_that_a_player_types_has_its_own(told):
    fields = ["display_name", "username", "password", "email", "name", "code", "invite_code", "tz"]
    pairs = told([{"code": "invalid", "errors": {field: [DETAIL]}} for field in fields])
    assert len(set(pairs)) == len(fields)


def test_no_script_reads_the_detail_of_a_problem():
    reads = re.compile(r"(fault|problem|content|document|reason)\.(detail|errors)\b")
    scripts = list(CHECKOUT.glob("web/static/js/**/*.js"))
    assert scripts
    assert [path.name for path in scripts if reads.search(path.read_text())] == []
