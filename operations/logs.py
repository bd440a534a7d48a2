"""Log records as JSON, or as plain lines for a terminal. Neither holds a token or a line."""

import json
import logging
import re
from datetime import UTC, datetime

# A database's error can quote a whole row, so the text is cleaned whatever its source.
_MOVE = r"\b(?:draw|redeal|[tcfsw]\w{0,3}[-+][tcfsw]\w{0,3}(?::\d+)?)\b"
_SECRETS = re.compile(rf"pz_[\w-]{{8,}}|(?:{_MOVE}[\s,'\"]+){{2,}}{_MOVE}")


class PlainFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return _cleaned(super().format(record))


class JSONFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": _cleaned(record.getMessage()),
        }
        if record.exc_info:
            entry["exception"] = _cleaned(self.formatException(record.exc_info))
        return json.dumps(entry)


def _cleaned(text: str) -> str:
    return _SECRETS.sub("[withheld]", text)
