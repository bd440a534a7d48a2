"""A curator's ways through the admin, with the test client."""

import json

from django.contrib.admin.models import LogEntry
from django.core.files.uploadedfile import SimpleUploadedFile

from curation.candidates import add_candidate
from curation.tasks import curate
from games.catalog import GAMES
from games.shuffle import shuffle
from tests.clients import QUICK_GAME

CANDIDATES = "/admin/curation/candidate/"
CALENDAR = "/admin/curation/dailydeal/"
NUMBERED = "/admin/curation/numbereddeal/"


def solved_candidate(seed="1", game=GAMES[QUICK_GAME]):
    deal = add_candidate(game, shuffle(game, seed), seed)
    curate()
    deal.refresh_from_db()
    return deal


def send(curator, page, **form):
    return curator.post(page, form, follow=True).text


def export(curator, extension):
    return curator.get(f"{NUMBERED}export.{extension}").content


def preview(curator, content):
    return curator.post(f"{NUMBERED}import/", {"file": SimpleUploadedFile("deals.csv", content)})


def confirm(curator, previewed):
    form = {"digest": previewed.context["digest"]}
    return curator.post(f"{NUMBERED}import/confirm/", form, follow=True).text


def json_lines(*rows):
    return "\n".join(map(json.dumps, rows)).encode()


def logged():
    return list(LogEntry.objects.order_by("id").values_list("user__username", "change_message"))
