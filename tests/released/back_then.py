"""Runs today's code with the clock stopped at the moments when a release gave its answers.

python -m tests.released.back_then ANSWERS manage ARGUMENTS...
python -m tests.released.back_then ANSWERS ask
"""

import json
import sys
from datetime import datetime
from pathlib import Path

import time_machine
from django.test import Client

from cli import startup


def ask_again(record, clock):
    """The record, with today's replies, and the player whom its password logs in."""
    startup.load_django()
    client = Client(headers={"Host": record["host"]})
    for answer in record["answers"]:
        clock.move_to(datetime.fromisoformat(answer["at"]))
        bearer = {"Authorization": f"Bearer {answer['token']}"}
        answer["reply"] = client.get(f"/api/v1/{answer['route']}", headers=bearer).json()
    account = {name: record[name] for name in ("username", "password")}
    session = client.post("/api/v1/tokens", account, content_type="application/json").json()
    return record | {"username": session.get("player", {}).get("username")}


def main(answers, command, *arguments):
    record = json.loads(Path(answers).read_text())
    with time_machine.travel(
        datetime.fromisoformat(record["answers"][0]["at"]), tick=False
    ) as clock:
        if command == "ask":
            print(json.dumps(ask_again(record, clock), indent=1))
        else:
            startup.manage([command, *arguments])


if __name__ == "__main__":
    main(*sys.argv[1:])
