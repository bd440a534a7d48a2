"""A curator's ways through the admin, in a browser."""

from tests.clients import PASSWORD
from tests.processes import pazienza

MAKE_CURATOR = f"""
curator = Player(username="curatrice", is_staff=True)
curator.set_password({PASSWORD!r})
curator.save()
curator.groups.add(Group.objects.get(name="Curators"))
"""


def make_curator(**variables):
    assert pazienza("manage", "shell", "-c", MAKE_CURATOR, **variables).returncode == 0


def log_in(page, service):
    page.goto(f"{service.url}/admin/")
    page.get_by_label("Username").fill("curatrice")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    return page


def ask_for_a_deal(admin, game):
    admin.get_by_role("link", name="Candidates").first.click()
    admin.get_by_role("link", name="Generate").click()
    admin.get_by_label("Game").select_option(label=game)
    admin.get_by_label("Difficulty").select_option(label="Hard")
    admin.get_by_label("How many").fill("1")
    admin.get_by_role("button", name="Generate").click()


def open_candidate(admin, game):
    admin.locator("#result_list").get_by_role("link", name=game).click(timeout=120_000)
