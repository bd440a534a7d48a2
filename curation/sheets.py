"""Rows in and out of CSV and JSON Lines, as people and spreadsheets save them."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from curation.rows import COLUMNS
from games.decoding import decode

LARGEST_FILE = 5 * 1024 * 1024
MOST_ROWS = 5000
LIMITS = f"A file holds at most {LARGEST_FILE // 2**20} MB and {MOST_ROWS:,} rows."
HEADER_WITHIN = 50  # lines
LONGEST_GUARDED = 500

# Where a spreadsheet would see a formula, a number, a date or padding, an apostrophe keeps the
# text. One that splits on another separator than ours starts cells in the middle of the text, too.
_FORMULA = r"(?:^|(?<=[;\t\r\n])){}(?=[\s'\"]*[=+\-@＝＋－＠])"
_NUMBER = r"^{}(?='*(\s|[0-9][0-9.,:/eE% -]*\Z))"
_UNGUARDED = re.compile(f"{_FORMULA}|{_NUMBER}".format("", ""))
_GUARDED = re.compile(f"{_FORMULA}|{_NUMBER}".format("'", "'"))


class BadFile(ValueError):
    pass


class Row(NamedTuple):
    number: int  # as an editor or a spreadsheet counts
    cells: dict[str, str]
    fault: str = ""


def write_json_lines(rows: Iterable[Mapping[str, Any]]) -> bytes:
    return "".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows).encode()


def write_csv(rows: Iterable[Mapping[str, Any]]) -> bytes:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(COLUMNS)
    for row in rows:
        writer.writerow(_guarded(row.get(column)) for column in COLUMNS)
    return output.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a code page


def read_rows(content: bytes) -> list[Row]:
    """The content, not the file's name, says which format it is."""
    if len(content) > LARGEST_FILE:
        raise BadFile(LIMITS)
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadFile("This is a workbook. Save it as CSV, and import that.")
    text = decode(content).rstrip("\x1a")
    is_json = re.match(r"\s*(\{|\[\s*\{)", text)
    rows = list(islice(_json_rows(text) if is_json else _csv_rows(text), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise BadFile(LIMITS)
    if not rows:
        raise BadFile("The file has no deals in it.")
    return rows


def _json_rows(text: str) -> Iterator[Row]:
    if text.lstrip().startswith("["):
        raise BadFile("This is one JSON array. JSON Lines has an object on each line.")
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        if not line.strip():
            continue
        try:
            fields = json.loads(line.lstrip("\ufeff"))
            yield Row(number, {_column(name): _cell(value) for name, value in fields.items()})
        except (ValueError, AttributeError, RecursionError):
            yield Row(number, {}, "it is not one whole JSON object")


def _csv_rows(text: str) -> Iterator[Row]:
    separator, top, header = _find_header(text)
    records = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    number = 0
    try:
        for number, record in enumerate(records, start=1):
            if number <= top or not "".join(record).strip() or _columns(record) == header:
                continue
            pairs = list(zip_longest(header, record, fillvalue=""))
            cells = {column: _unguarded(cell) for column, cell in pairs if column or cell.strip()}
            spills = any(cell.strip() for _, cell in pairs[len(header) :])
            yield Row(number, cells, "it has more cells than the header" if spills else "")
    except csv.Error as fault:
        raise BadFile(f"Row {number + 1} cannot be read: {fault}. Is a quote left open?") from None


def _find_header(text: str) -> tuple[str, int, list[str]]:
    """The separator, the header's row number and its columns. A title may stand above it."""
    for separator in ",;\t|":
        lines = io.StringIO(text[:100_000], newline="")
        records = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        for number, record in enumerate(islice(records, HEADER_WITHIN), start=1):
            header = _columns(record)
            if "game" in header and {"seed", "deck"} & set(header):
                if twice := [column for column in COLUMNS if header.count(column) > 1]:
                    raise BadFile(f"Two columns are named {twice[0]}.")
                return separator, number, header
    raise BadFile("No header was found. It needs a game column, and a seed or a deck column.")


def _guarded(value: object) -> str:
    if isinstance(value, str):
        return _UNGUARDED.sub("'", value)
    # Where the comma is the decimal mark, a spreadsheet reads 0.254 as 254, but leaves 0.2540 be.
    return re.sub(r"(\.[0-9]{3})\Z", r"\g<1>0", _cell(value))


def _unguarded(cell: str) -> str:
    """The pattern is slow on a long cell, and no text that we guard is long."""
    return cell if len(cell) > LONGEST_GUARDED else _GUARDED.sub("", cell)


def _columns(record: list[str]) -> list[str]:
    return [_column(name) for name in record]


def _column(name: str) -> str:
    """`Quick wins`, `quick-wins` and `quickWins` are all `quick_wins`."""
    letters = re.sub(r"[\W_]", "", name.casefold())
    return next((column for column in COLUMNS if column.replace("_", "") == letters), name)


def _cell(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case list():
            return " ".join(map(str, value))  # the API gives decks and lines as arrays
    return str(value)
