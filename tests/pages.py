"""Finds the commands and the Python in the README and in docs/."""

import re
from typing import NamedTuple

from tests.processes import CHECKOUT

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
SHELLS = ("sh", "bash", "shell", "console", "")

_FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)
_SPAN = re.compile(r"`([^`]+)`")
# A script in the checkout, or a lower-case word with arguments, after any variables.
_COMMAND = re.compile(r"(\w+=\S+ )*((\./|\.ci/|\.venv/bin/)\S+( |$)|[a-z][\w-]* \S)")
_HEADING = re.compile(r"\| `([^`]+) …` \|")


class Snippet(NamedTuple):
    page: str
    text: str

    def __str__(self):
        return f"{self.page}: {self.text.splitlines()[0][:70]}"


def commands_in(markdown):
    for language, block in _FENCE.findall(markdown):
        if language in SHELLS:
            yield from _commands_of_block(block)
            yield from filter(_COMMAND.match, _SPAN.findall(block))  # in its comments
    for paragraph in _FENCE.sub("", markdown).split("\n\n"):
        spans = [" ".join(span.split()) for span in _SPAN.findall(paragraph)]
        # A table headed `program …` has that program's commands in its first column.
        if heading := _HEADING.match(paragraph):
            column = re.findall(r"^\| `([^`]+)` \|", paragraph, re.MULTILINE)
            yield from (f"{heading[1]} {cell}" for cell in column[1:])
            spans = [span for span in spans if span not in column]
        yield from filter(_COMMAND.match, spans)


def python_in(markdown):
    return [block for language, block in _FENCE.findall(markdown) if language in ("py", "python")]


def in_every_page(find):
    """Each text once, under the first page that has it."""
    found = {}
    for page in PAGES:
        for text in find(page.read_text()):
            found.setdefault(text, Snippet(page.name, text))
    return list(found.values())


def _commands_of_block(block):
    """Line by line, unless the lines lean on one another through variables or a here-document."""
    if re.search(r"\$|<<", block):
        return [block.strip()]
    lines = block.replace("\\\n", " ").splitlines()
    return filter(None, (" ".join(re.sub(r"(^|\s)#.*", "", line).split()) for line in lines))
