"""Files that edit deals which are already here."""

import json
from datetime import date

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group

from curation.dailies import pin, unpin
from curation.rows import DEAL_COLUMNS, row_of
from curation.tasks import curate
from deals.models import Daily, Deal
from deals.numbered import publish
from tests.clients import QUICK_GAME, padded_line, shipped
from tests.curation.pages import confirm, export, json_lines, preview, solved_candidate

COMING = date(2027, 3, 20)
ALL_OF_IT = "already has all of it"


def edits(previewed, kind):
    """{column: (old, new)} of what is `changed`, or `left_out`."""
    lists = (step.edits if kind == "changed" else step.left_out for step in previewed.context[kind])
    return {edit.column: (edit.old, edit.new) for some in lists for edit in some}


def some(row, *columns):
    return {column: row[column] for column in ("game", "seed", *columns)}


@pytest.mark.parametrize(
    "rest",
    [lambda row: row, lambda row: row | {"quick_wins": None}, lambda row: some(row)],
    ids=["a whole row", "quick_wins emptied", "no other column"],
)
def test_an_edited_difficulty_is_shown_old_and_new_and_stored(curator, rest):
    row = row_of(deal := shipped())
    previewed = preview(curator, json_lines(rest(row) | {"difficulty": "hard"}))
    assert "<td>difficulty</td><td>easy</td><td>hard</td>" in "".join(previewed.text.split())
    confirm(curator, previewed)
    curate()
    assert row_of(Deal.objects.get()) == row_of(deal) | {"difficulty": "hard"}
    assert LogEntry.objects.get().change_message == "Imported: difficulty from easy to hard."


@pytest.mark.parametrize("proven", [True, False])
def test_an_edited_par_proven_is_stored(curator, proven):
    row = row_of(shipped()) | {"par_proven": proven}
    Deal.objects.update(par_proven=not proven)
    confirm(curator, preview(curator, json_lines(row)))
    assert Deal.objects.get().par_proven is proven


def test_an_emptied_number_is_left_out_aloud_and_the_rest_of_its_row_stored(curator):
    row = row_of(shipped()) | {"number": None, "note": "<b>old</b>", "retired": True}
    previewed = preview(curator, json_lines(row))
    assert edits(previewed, "left_out") == {"number": (1, None)}
    assert "<b>old" not in previewed.text
    assert "Row 1: number is left out: a published deal keeps" in confirm(curator, previewed)
    assert row_of(Deal.objects.get()) == row | {"number": 1}


def test_a_longer_line_and_its_proof_are_left_out(curator):
    deal = shipped("seven-alleys")
    Deal.objects.update(par_proven=False)
    longer = {"line": padded_line({"id": deal.id}, 1), "par": deal.par + 13, "par_proven": True}
    previewed = preview(curator, json_lines(row_of(deal) | longer))
    assert set(edits(previewed, "left_out")) == set(longer)
    assert not edits(previewed, "changed")


def test_a_new_deal_without_a_line_says_what_the_solver_will_decide(curator):
    said = {"difficulty": "hard", "quick_wins": 0.5, "winnable": True, "par": 9, "par_proven": True}
    previewed = preview(curator, json_lines({"game": QUICK_GAME, "seed": "1"} | said))
    assert set(edits(previewed, "left_out")) == set(said)


def test_cells_under_no_heading_are_mentioned(curator):
    assert "with no name" not in preview(curator, b"game,,,seed\nklondike,,,1").text
    assert "with no name" in preview(curator, b"game,,,seed\nklondike,hard,,1").text


OTHER_VALUES = {
    "number": 77,
    "difficulty": "medium",
    "quick_wins": 0.123,
    "chance": 0.123,
    "par": 999,
    "note": "another",
}


@pytest.mark.parametrize("kind", ["numbered", "candidate", "untried", "unsolved", "pinned"])
def test_no_edit_of_any_cell_passes_in_silence(curator, kind):
    deal = shipped() if kind == "numbered" else solved_candidate()
    Deal.objects.update(difficulty="easy", note="a note", par_proven=True)
    if kind == "pinned":
        pin(deal, COMING)
    if kind in ("untried", "unsolved"):
        Deal.objects.update(fair_on_trust=True)
    if kind == "unsolved":
        Deal.objects.update(line="", par=None, par_proven=False, winnable=None, waiting=True)
    row = json.loads(export(curator, "jsonl"))
    assert ALL_OF_IT in preview(curator, json_lines(row)).text
    for column in DEAL_COLUMNS[1:]:
        for value in (None, OTHER_VALUES.get(column, not row[column])):
            if value != row[column] and (value, row[column]) not in ((None, False), (None, "")):
                previewed = preview(curator, json_lines(row | {column: value}))
                told = edits(previewed, "changed") | edits(previewed, "left_out")
                assert previewed.context["bad"] or column in told, (column, value)
                assert ALL_OF_IT not in previewed.text


@pytest.mark.parametrize("extension", ["csv", "jsonl"])
def test_a_pin_is_exported_and_an_empty_installation_takes_it(curator, stranger, clock, extension):
    stranger.daily()
    pin(deal := solved_candidate(), COMING)
    content = export(curator, extension)
    assert ALL_OF_IT in preview(curator, content).text
    unpin(deal, COMING), deal.delete()
    previewed = preview(curator, content)
    assert f"to be pinned to {COMING}. This deal may not be fair" in previewed.text
    assert "Imported: 1 new." in confirm(curator, previewed)
    assert Deal.objects.get(seed="1").secret
    clock(COMING)
    assert stranger.daily()["deck"] == deal.deck.split()


@pytest.mark.parametrize("today", ["2027-03-10", "2027-04-01"], ids=["coming", "closed"])
def test_an_earlier_export_imports_after_a_pin_and_a_publication(curator, clock, today):
    pinned, published, lost = (solved_candidate(seed) for seed in "123")
    content = export(curator, "csv")
    pin(pinned, COMING), publish(published), lost.delete()
    clock(today)
    curator.force_login(Group.objects.get().user_set.get())
    previewed = preview(curator, content)
    assert edits(previewed, "left_out") == {"pinned": (COMING, None), "number": (1, None)}
    assert "Imported: 1 new, 2 unchanged." in confirm(curator, previewed)
    assert Daily.objects.get().deal == pinned


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        ("2027-03-11", "has opened"),
        ("2031-01-01", "up to two years"),
        (COMING, "Another deal is pinned"),
        ("2027/3/21", "You have no right"),
    ],
)
def test_a_pin_that_cannot_be_made_says_why(curator, day, cause):
    pin(solved_candidate(), COMING)
    if "right" in cause:
        rights = Group.objects.get().permissions
        rights.remove(*rights.filter(codename__endswith="dailydeal"))
        assert export(curator, "jsonl") == b""
    row = row_of(solved_candidate("2")) | {"pinned": str(day)}
    previewed = preview(curator, json_lines(row))
    assert cause in previewed.text
    assert not previewed.context["changed"]


def test_a_file_pins_a_candidate_but_not_two_to_one_date(curator):
    rows = [row_of(solved_candidate(seed)) | {"pinned": str(COMING)} for seed in "12"]
    assert "pinned: row 1 has the same one" in preview(curator, json_lines(*rows)).text
    assert "1 changed" in confirm(curator, preview(curator, json_lines(rows[0])))
    assert Deal.objects.get(seed="1").pinned_to == COMING
