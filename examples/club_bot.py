"""Prints a club's daily post: a picture of one of today's deals, and the week's standings.

    PAZIENZA_TOKEN=pz_... python3 examples/club_bot.py [URL [LANGUAGE]]

The token is a member's. Pipe the post to a chat, which shows the picture in place of its link.
"""

import json
import os
import sys
from datetime import date
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

SERVER = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"
HEADERS = {
    "Accept-Language": sys.argv[2] if len(sys.argv) > 2 else "en",
    "Authorization": f"Bearer {os.environ.get('PAZIENZA_TOKEN', '').strip()}",
}


def read(route: str) -> Any:
    try:
        with urlopen(Request(f"{SERVER}/api/v1/{route}", headers=HEADERS), timeout=30) as response:
            return json.load(response)
    except HTTPError as refusal:  # every error is a problem document
        sys.exit(f"GET {route}: {json.load(refusal)['detail']}")
    except URLError as fault:
        sys.exit(f"Nothing answers at {SERVER} ({fault.reason}). Start the server with ./run")


def main() -> None:
    if not os.environ.get("PAZIENZA_TOKEN"):
        sys.exit("Set PAZIENZA_TOKEN to the token of a member of the club.")
    if not (clubs := read("clubs")["results"]):
        sys.exit("This token's player is in no club.")
    day = read("daily")
    deal = day["deals"][date.fromisoformat(day["date"]).weekday() % len(day["deals"])]
    game = read(f"games/{deal['game']}")
    print(f"{day['date']} · {game['name']} · par {deal['par']}")
    print(f"{SERVER}/api/v1/deals/{deal['id']}/picture.png")
    for club in clubs:
        print(f"\n{read('clubs/' + club['id'] + '/standings')['share']}")


if __name__ == "__main__":
    main()
