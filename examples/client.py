"""Wins today's seven deals over HTTP, with `pazienza solve` as its brain.

    python3 examples/client.py [URL]

It signs up as a guest. Set PAZIENZA_TOKEN to play as someone who already has a streak.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

SERVER = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"
PAZIENZA = shutil.which("pazienza") or str(Path(__file__).resolve().parents[1] / "run")


def call(method: str, route: str, body: object = None, token: str = "") -> Any:
    request = Request(f"{SERVER}/api/v1/{route}", method=method)
    if body is not None:
        request.data = json.dumps(body).encode()
        request.add_header("Content-Type", "application/json")
    if token:
        request.add_header("Authorization", f"Bearer {token}")
    while True:
        try:
            with urlopen(request, timeout=30) as response:
                return json.load(response)
        except HTTPError as refusal:  # every error is a problem document
            problem = json.load(refusal)
            if problem["code"] != "deals_not_ready":  # a new server is still dealing
                sys.exit(f"{method} {route}: {problem['detail']}")
            print(problem["detail"], file=sys.stderr)
            time.sleep(int(refusal.headers["Retry-After"]))
        except URLError as fault:
            sys.exit(f"Nothing answers at {SERVER} ({fault.reason}). Start the server with ./run")


def solve(deal: dict[str, Any]) -> list[str]:
    command = [PAZIENZA, "solve", deal["game"], "--decks=-", "--json", "--first", "--seconds=60"]
    answer = subprocess.check_output(command, input=" ".join(deal["deck"]), text=True)
    moves: list[str] = json.loads(answer)["moves"]
    return moves


def main() -> None:
    token = os.environ.get("PAZIENZA_TOKEN") or call("POST", "players", {})["token"]
    day = call("GET", "daily", token=token)
    print(f"The deals of {day['date']}")
    for deal in day["deals"]:
        call("POST", f"deals/{deal['id']}/start", token=token)
        win = call("POST", f"deals/{deal['id']}/results", {"moves": solve(deal)}, token)
        print(f"  {deal['game']:<17} won in {win['result']['move_count']} moves, par {deal['par']}")
    print(f"Streak: {call('GET', 'me/streaks', token=token)['current']}")


if __name__ == "__main__":
    main()
