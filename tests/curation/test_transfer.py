import csv
import io
import re

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from accounts.models import Player
from curation.candidates import add_candidate
from curation.fairness import check_claims
from curation.rows import COLUMNS, row_of
from curation.sheets import LARGEST_FILE, MOST_ROWS, read_rows, write_csv
from curation.tasks import curate
from deals.models import Deal
from games.careful import Playthrough
from games.catalog import GAMES
from games.shuffle import shuffle
from tests import quick_fairness
from tests.clients import QUICK_GAME, shipped
from tests.curation.pages import confirm, export, json_lines, preview

NOTES = ['=HYPERLINK("x")', 'più facile; -1, "o no"', "<b>'tis</b>", "0012"]


def stored():
    deals = Deal.objects.order_by("game", "deck")
    return [row_of(deal) | {"shelf": deal.shelf, "secret": deal.secret} for deal in deals]


@pytest.fixture
def collection(curator, monkeypatch):
    quick_fairness.use(monkeypatch, lambda *_: Playthrough(False, (), 0.125))
    for slug, note in zip(
        [QUICK_GAME, "seven-alleys", "spider-four", "klondike"], NOTES, strict=True
    ):
        Deal.objects.filter(pk=shipped(slug, 12).pk).update(note=note, retired=slug == QUICK_GAME)
    Deal.objects.update(fair=None, chance=None)
    golf = GAMES["marina-golf"]
    for seed in ("007", "1e5", "+39", "2", "3", " spaced "):
        add_candidate(golf, shuffle(golf, seed), seed)
    add_candidate(golf, shuffle(golf, "pasted"))
    curate()
    assert set(Deal.objects.values_list("winnable", flat=True)) == {True, False}
    return stored()


def resaved(change=lambda rows: rows, encoding="utf-8", **dialect):
    def treat(content):
        output = io.StringIO()
        rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))
        csv.writer(output, **dialect).writerows(change(rows))
        return output.getvalue().encode(encoding)

    return treat


def in_italian(rows):
    words = {"true": "VERO", "false": "FALSO"}
    return [[words.get(cell) or re.sub(r"^(\d)\.", r"\1,", cell) for cell in row] for row in rows]


TREATMENTS = {
    "as exported": lambda content: content,
    "no mark": resaved(),
    "semicolons": resaved(in_italian, "cp1252", delimiter=";"),
    "tabs in UTF-16": resaved(encoding="utf-16", delimiter="\t"),
    "UTF-16 without a mark": resaved(encoding="utf-16-be"),
    "all quoted, old Mac line ends": resaved(quoting=csv.QUOTE_ALL, lineterminator="\r"),
    "header case": resaved(lambda r: [[n.replace("_", " ").title() for n in r[0]], *r[1:]]),
    "empty rows": resaved(lambda rows: [x for row in rows for x in ([], row, [""] * len(row))]),
    "title": resaved(lambda rows: [["Our deals; by game, seed"], [], *rows], delimiter=";"),
    "columns moved and added": resaved(lambda rows: [["", *row[::-1], "mine"] for row in rows]),
}


@pytest.mark.parametrize("treatment", [*TREATMENTS, "jsonl"])
def test_an_export_imports_into_an_empty_installation_unchanged(curator, collection, treatment):
    if treatment == "jsonl":
        content = export(curator, "jsonl")
    else:
        content = TREATMENTS[treatment](export(curator, "csv"))
    Deal.objects.all().delete()
    previewed = preview(curator, content)
    assert not Deal.objects.exists()
    assert "Imported: 11 new." in confirm(curator, previewed)
    assert stored() == collection
    assert LogEntry.objects.filter(change_message="Imported.").count() == 11
    assert "11 unchanged" in preview(curator, content).text


@given(st.text("=+-@';,\t\r\n\" 1ea", max_size=8))
def test_exported_text_comes_back_whole_and_is_never_a_formula(note):
    content = write_csv([dict.fromkeys(COLUMNS, "x") | {"note": note}])
    assert read_rows(content)[0].cells["note"] == note
    for separator in ",;\t":
        sheet = csv.reader(io.StringIO(content.decode(), newline=""), delimiter=separator)
        assert not [c for row in sheet for c in row if c.lstrip().startswith(tuple("=+-@"))]


def test_each_bad_row_is_named_and_nothing_is_stored(curator):
    taken, good, other = (row_of(shipped(number=number)) for number in (1, 2, 3))
    Deal.objects.exclude(number=1).delete()
    faults = [
        (good, None),
        (good | {"number": 9}, "deck: row 1 has the same one"),
        (other | {"number": 1}, "a number never changes its deck"),
        (taken | {"number": 40}, "it is already Three Hills no. 1"),
        (good | {"game": "chess"}, "game: There is no game 'chess'"),
        (good | {"seed": "another"}, "does not give this deck"),
        (good | {"deck": good["deck"][3:]}, "deck: missing: "),
        (good | {"line": "draw t1-w"}, "line: move 2, t1-w: "),
        (good | {"line": "draw"}, "they do not win"),
        (good | {"line": ""}, "a numbered deal needs one"),
        (good | {"par": 1}, f"par: the line has {good['par']} moves"),
        (good | {"number": 10**12}, "number: "),
        (good | {"quick_wins": "nan"}, "quick_wins: "),
        (good | {"difficulty": "brutal"}, "difficulty: "),
        (good | {"fair": "nearly"}, "fair: "),
        (good | {"chance": 54}, "Write 54%, or 0.054 if a spreadsheet has dropped the point"),
        ({"game": QUICK_GAME, "seed": "1", "fair": True, "winnable": False}, "fair: it says yes"),
        (good | {"retired": "maybe"}, "retired: "),
        ({"game": QUICK_GAME, "seed": "2", "retired": True}, "retired: only a numbered deal"),
        (good | {"pinned": "03/04/2027"}, "pinned: '03/04/2027' is not a date with the year first"),
        (good | {"pinned": "2027-02-30"}, "pinned: "),
        (good | {"note": "\0"}, "note: "),
        ({"game": QUICK_GAME}, "a seed or a deck"),
        ([1], "not one whole JSON object"),
    ]
    previewed = preview(curator, json_lines(*(row for row, _ in faults)))
    named = {step.row.number: step.fault for step in previewed.context["bad"]}
    assert list(named) == list(range(2, len(faults) + 1))
    assert all(faults[number - 1][1] in fault for number, fault in named.items()), named
    assert "out of date" in confirm(curator, previewed)
    assert Deal.objects.count() == 1


def test_a_number_taken_after_the_preview_stops_the_whole_import(curator):
    rows = [row_of(shipped(number=number)) for number in (1, 2)]
    Deal.objects.all().delete()
    previewed = preview(curator, json_lines(rows[0], rows[1] | {"number": 3}))
    shipped(number=3)
    assert "Nothing was imported" in confirm(curator, previewed)
    assert Deal.objects.count() == 1


def test_a_typed_list_of_seeds_becomes_candidates_which_only_the_solver_calls_winnable(curator):
    confirm(curator, preview(curator, b"Game, Seed, Winnable\nThree Hills, 1, yes\n"))
    assert Deal.objects.values_list("shelf", "winnable").get() == ("candidate", None)
    curate()
    assert Deal.objects.get().par


def test_an_import_changes_only_what_its_columns_say(curator):
    deal = shipped()
    Deal.objects.update(retired=True)
    row = {name: row_of(deal)[name] for name in ("game", "number", "seed", "line")}
    assert "1 changed" in confirm(curator, preview(curator, json_lines(row | {"note": "new"})))
    assert row_of(Deal.objects.get()) == row_of(deal) | {"note": "new", "retired": True}


@pytest.mark.parametrize("in_time", [True, False], ids=["at once", "in the background"])
def test_what_a_file_says_of_fairness_is_checked(curator, monkeypatch, in_time):
    row = row_of(shipped()) | {"fair": True, "chance": 0.99}
    Deal.objects.all().delete()
    quick_fairness.use(monkeypatch, lambda *_: Playthrough(False, (), 0.25))
    monkeypatch.setattr("curation.fairness.LONGEST_CHECK", 600 * in_time)
    previewed = preview(curator, json_lines(row))
    assert "yes (to be checked)" in previewed.text
    assert "<td>99%</td>" in previewed.text
    page = confirm(curator, previewed)
    assert ("The file is wrong about Three Hills no. 1" in page) == in_time
    if not in_time:
        assert Deal.objects.values_list("fair", "chance").get() == (True, 0.99)
        curate()
    assert Deal.objects.values_list("fair", "chance").get() == (False, 0.25)
    assert "1 unchanged" in preview(curator, json_lines(row)).text


def test_a_dailys_deck_is_given_no_number(curator, stranger):
    row = {"game": QUICK_GAME, "deck": stranger.daily()["deck"]}
    previewed = preview(curator, json_lines(row | {"number": 1, "line": Deal.objects.get().line}))
    assert "it is already the daily of 2027-03-10" in previewed.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "No header"),
        (b"game,seed\n", "no deals"),
        (b"PK\x03\x04", "Save it as CSV"),
        (b"game,seed,Seed\n", "Two columns are named seed"),
        (b"game,seed\n" + b"a,b\n" * (MOST_ROWS + 1), "5,000 rows"),
        (b'game,seed\na,"' + b"b" * 200_000, "Row 2 cannot be read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(curator, content, cause):
    assert cause in preview(curator, content).text


def test_an_oversized_file_is_refused_unread_and_a_forged_form_too(curator):
    strict = Client(enforce_csrf_checks=True)
    strict.force_login(Player.objects.get())
    assert preview(strict, b"game,seed\n").status_code == 403
    assert "at most 5 MB" in preview(curator, b" " * (LARGEST_FILE + 1)).text
    refusal = preview(strict, b" " * 2 * LARGEST_FILE)
    assert (refusal.status_code, "at most 8192 KB" in refusal.text) == (413, True)
    assert not refusal.wsgi_request._read_started


def test_no_file_settles_the_fairness_of_a_daily_that_has_opened(stranger):
    opened = Deal.objects.filter(pk=stranger.daily()["id"])
    opened.update(fair=None, chance=None)
    assert check_claims([(opened.get(), False)]) == []
    assert opened.get().fair is None
