"""An export that LibreOffice has opened, edited and saved. The folder's README says how."""

from datetime import date
from pathlib import Path

import pytest

from curation.rows import row_of
from deals.models import Deal
from tests.curation.pages import confirm, export, preview

FILES = Path(__file__).with_name("libreoffice")
EXPORTED = (FILES / "exported.csv").read_bytes()


@pytest.fixture(autouse=True)
def _the_files_fairness_stands(monkeypatch):
    monkeypatch.setattr("curation.fairness.LONGEST_CHECK", 0)


def by_number():
    return {deal.number: row_of(deal) for deal in Deal.objects.all()}


@pytest.mark.parametrize("name", ["english.csv", "italian.csv"])
def test_its_edits_arrive_and_nothing_else_changes(curator, name):
    confirm(curator, preview(curator, EXPORTED))
    assert export(curator, "csv") == EXPORTED  # so the samples are of what is exported today
    expected = by_number()
    expected[1]["difficulty"] = "hard"
    expected[2] |= {"quick_wins": 0.5, "par_proven": False}
    expected[None]["note"] = "Natale a Forlì"

    previewed = preview(curator, (FILES / name).read_bytes())
    left_out = [edit[:3] for step in previewed.context["left_out"] for edit in step.left_out]
    assert left_out == [("number", 3, None), ("pinned", date(2027, 12, 25), date(2027, 12, 24))]
    assert "Imported: 3 changed, 1 unchanged." in confirm(curator, previewed)
    assert by_number() == expected
