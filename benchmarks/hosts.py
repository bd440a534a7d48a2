"""Someone who is logged in to the admin, and opens its first page."""

import secrets
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import click
import psycopg
from django.contrib.auth.hashers import PBKDF2PasswordHasher

from benchmarks.service import Client

USERNAME = "host"
PASSWORD = secrets.token_hex()
AFRESH = "afresh"


def password_hash() -> str:
    return PBKDF2PasswordHasher().encode(PASSWORD, secrets.token_hex(16))


class Host(Client):
    def __init__(self, port: int, database_url: str) -> None:
        super().__init__(port)
        self.database_url, token = database_url, secrets.token_hex(16)
        form = urlencode({"username": USERNAME, "password": PASSWORD, "csrfmiddlewaretoken": token})
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": f"csrftoken={token}",
        }
        self.connection.request("POST", "/admin/login/", form, headers)
        with self.connection.getresponse() as response:
            cookies = SimpleCookie("\n".join(response.headers.get_all("Set-Cookie", [])))
        self.headers = {"Cookie": f"sessionid={cookies['sessionid'].value}"}

    def call(self, route: str, body: object = None) -> None:
        """Reload until the page is whole. With AFRESH, it first loses every count."""
        if route == AFRESH:
            with psycopg.connect(self.database_url) as database:
                database.execute("DELETE FROM operations_tally")
        while "still to be counted" in (page := self._first_page()):
            pass
        if "100%" not in page:
            raise click.ClickException("The loaded results are not on the admin's first page.")

    def _first_page(self) -> str:
        self.connection.request("GET", "/admin/", headers=self.headers)
        return self.connection.getresponse().read().decode()
