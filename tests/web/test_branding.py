"""A host's name, logo, colour and texts, set in the admin."""

import re
from io import BytesIO

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from accounts import tasks
from accounts.models import Player
from accounts.resets import send_next_mail
from common.identity import forget_identity
from common.models import Site
from tests.clients import answer
from web.branding.colours import BACKGROUNDS, contrast, readable
from web.branding.texts import built_in
from web.device import LIFETIME

pytestmark = pytest.mark.django_db

PAGE = "/admin/common/site/1/change/"
NAME = 'Circolo "Nuovo" <b>&'
ESCAPED = "Circolo &quot;Nuovo&quot; &lt;b&gt;&amp;"
SCRIPT = b"<script>alert(1)</script>"


def picture(kind="PNG", size=(300, 100), mode="RGB", **options):
    Image.new("RGB", size, "#c02040").convert(mode).save(content := BytesIO(), kind, **options)
    return content.getvalue()


@pytest.fixture
def save(admin_client, django_capture_on_commit_callbacks):
    """Sends the form as it was offered, with these changes. Gives its errors."""

    def send(logo=None, **changes):
        offered = admin_client.get(PAGE).context["adminform"].form.initial
        fields = {name: value.replace("\n", "\r\n") for name, value in offered.items()} | changes
        if logo is not None:
            fields["new_logo"] = SimpleUploadedFile("logo.png", logo)
        with django_capture_on_commit_callbacks(execute=True):
            response = admin_client.post(PAGE, fields)
        return {} if response.status_code == 302 else response.context["adminform"].form.errors

    return send


def linked(page, relation):
    return re.findall(rf'<link rel="{relation}" href="(.*?)"', page)


def test_the_name_reaches_pages_the_manifest_previews_and_the_admin(save, client, admin_client):
    assert admin_client.get("/admin/common/site/").url == PAGE
    assert save(name=NAME) == {}
    page = client.get("/games").text
    assert f"<title>Games · {ESCAPED}</title>" in page
    assert f'"og:site_name" content="{ESCAPED}"' in page
    assert "Pazienza" not in page.replace("Pazienza!", "")
    assert client.get("/static/site.webmanifest").json()["name"] == NAME
    assert ESCAPED in admin_client.get("/admin/").text
    assert "Circolo" in client.get("/reminder.ics").text
    assert "name" in save(name="Two\nlines")


def test_mail_and_shared_texts_follow(stranger, save, mailoutbox):
    save(name="Circolo Città", contact="segreteria@example.org")
    player = stranger.named("nonna", email="nonna@example.org")
    stranger.post("password-resets", {"email": "nonna@example.org"})
    send_next_mail(timezone.now())
    [mail] = mailoutbox
    assert mail.subject == "Your Circolo Città password"
    assert "Pazienza" not in mail.body
    assert mail.reply_to == ["segreteria@example.org"]
    assert mail.message()["From"] == "=?utf-8?q?Circolo_Citt=C3=A0?= <pazienza@localhost>"
    texts = answer(player.submit(player.daily()), 201), player.read("me/days/today")
    assert all(text["share"].startswith("Circolo Città · ") for text in texts)


@pytest.mark.parametrize(
    "upload",
    [
        pytest.param(picture() + SCRIPT, id="a PNG with a script after it"),
        pytest.param(picture("JPEG", mode="CMYK", comment=SCRIPT), id="a JPEG for print"),
        pytest.param(picture("GIF", (16, 16), "P", comment=SCRIPT), id="a tiny GIF"),
        pytest.param(picture("WEBP"), id="WebP"),
    ],
)
def test_of_a_logo_only_the_pixels_are_kept(save, client, upload):
    assert save(upload) == {}
    icons = [icon["src"] for icon in client.get("/static/site.webmanifest").json()["icons"]]
    for address in *linked(client.get("/").text, "icon"), *icons:
        served = client.get(address)
        shown = Image.open(BytesIO(served.content))
        red, green, *_ = shown.getpixel((shown.width // 2, shown.height // 2))
        assert (served["Content-Type"], shown.format) == ("image/png", "PNG")
        assert red > 150 > green
        assert SCRIPT not in served.content


@pytest.mark.parametrize(
    ("upload", "cause"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg">' + SCRIPT + b"</svg>", "An SVG can hold"),
        (picture()[:100], "not a whole"),
        (picture(size=(6000, 6000), mode="1"), "30 million pixels"),
        (picture() + bytes(6 * 2**20), "over 5 MB"),
        (b"", "empty"),
    ],
    ids=["SVG", "cut short", "huge", "heavy", "empty"],
)
def test_a_bad_upload_is_refused_with_its_cause_and_the_old_logo_stays(save, upload, cause):
    save(picture())
    assert cause in save(upload)["new_logo"][0]
    assert Site.objects.get().has_logo


def test_a_previews_picture_has_the_logo_until_it_is_removed(save, client):
    def preview():
        address = re.search('"og:image" content="(.*?)"', client.get("/games/klondike").text)[1]
        return address, Image.open(BytesIO(client.get(address).content)).getpixel((600, 591))[:3]

    before = preview()
    save(picture())
    assert preview()[0] != before[0]
    assert preview()[1] == (0xC0, 0x20, 0x40)
    save(remove_logo="on")
    assert preview()[1] == before[1]


@pytest.mark.parametrize("typed", ["#FFCC00", " ffcc00 ", "#fc0"])
def test_the_accent_is_a_stylesheet_that_the_service_worker_keeps(save, client, typed):
    release = client.get("/")["Pazienza-Release"]
    assert save(accent=typed) == {}
    page = client.get("/")
    [address] = (one for one in linked(page.text, "stylesheet") if "/brand/" in one)
    assert readable("#ffcc00", "light") in client.get(address).text
    assert client.get("/static/site.webmanifest").json()["theme_color"] == "#ffcc00"
    assert address in client.get("/service-worker.js").text
    assert page["Pazienza-Release"] != release
    assert "accent" in save(accent="red}*{x")


@given(st.binary(min_size=3, max_size=3), st.sampled_from(list(BACKGROUNDS)))
def test_any_accent_is_made_readable_and_a_readable_one_is_left_alone(colour, theme):
    shade = readable(f"#{colour.hex()}", theme)
    assert contrast(shade, BACKGROUNDS[theme]) >= 4.5
    assert readable(shade, theme) == shade


def test_a_text_is_markdown_that_can_carry_no_script(save, client):
    text = (
        "# Who we are\n\n**Since 1952** <script>alert(1)</script> <img src=x onerror=alert(1)>\n\n"
        "[one](javascript:alert(1)) [two](JaVa&#83;cript:alert(1)) [three](data:text/html,x) "
        "![four](https://example.org/x.png) [us](https://example.org) {{ origin }}"
    )
    assert save(about_en=text, contact="segreteria@example.org") == {}
    for path in "/about", "/it/about":
        main = client.get(path).text.partition("<main")[2].partition("</main>")[0]
        assert '<div lang="en"><h2>Who we are</h2>\n<p><strong>Since 1952</strong>' in main
        assert not re.search("<script|<img", main)
        assert "{{ origin }}" in main
        assert re.findall('href="(.*?)"', main) == [
            "https://example.org/x.png",
            "https://example.org",
            "mailto:segreteria@example.org",
        ]


def test_a_text_that_is_left_alone_or_emptied_is_the_built_in_one(save, client):
    save(terms_it="Le nostre regole")
    assert Site.objects.values_list("privacy_en", "terms_en").get() == ("", "")
    assert "Le nostre regole" in client.get("/terms").text
    save(terms_it="")
    assert "offered as it is" in client.get("/terms").text
    assert "così com’è" in client.get("/it/terms").text


# What the privacy page calls each table that holds something of a player's.
TOLD_AS = {
    "Attempt": "Your games",
    "Challenge": "challenges",
    "Checkpoint": "Your games",
    "DayTotal": "Your games",
    "Deal": "set a deal's par",
    "KeptAnswer": "safe to repeat",
    "KeptWeek": "a club's past week",
    "LogEntry": "their log",
    "Membership": "Your clubs",
    "Pardon": "pardoned",
    "PastZone": "time zones that you have left",
    "Race": "races",
    "Racer": "races",
    "Reminder": "its hour",
    "ResetMail": "reset your password",
    "Result": "Your games",
    "StreakEntry": "Your games",
    "Taker": "challenges",
    "Token": "each device",
}


def test_the_privacy_page_tells_of_every_table_and_has_the_true_periods(settings):
    english, italian = (built_in("privacy", language) for language in ("en", "it"))
    assert {link.related_model.__name__ for link in Player._meta.related_objects} == TOLD_AS.keys()
    assert [words for words in TOLD_AS.values() if words not in english] == []
    for days in tasks.KEPT_UNSENT.days, LIFETIME.days:
        assert f"{days} days" in english
        assert f"{days} giorni" in italian
    assert max(seconds for _, seconds in settings.THROTTLE_LIMITS.values()) == 3600


def test_only_those_who_may_change_the_site_see_its_page(client):
    staff = Player.objects.create(username="curatrice", is_staff=True)
    client.force_login(staff)
    assert client.post(PAGE, {"name": "Mine"}).status_code == client.get(PAGE).status_code == 403
    staff.user_permissions.add(Permission.objects.get(codename="change_site"))
    assert client.get(PAGE).status_code == 200


def test_the_name_outlasts_the_database(save, client, monkeypatch):
    def fail(*_):
        raise OperationalError

    save(name="Circolo")
    client.get("/settings")
    forget_identity()
    monkeypatch.setattr(Site.objects, "values_list", fail)
    assert "Settings · Circolo" in client.get("/settings").text
