"""A server's address in its parts. urlsplit knows one host only, and misreads a raw password."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from django.core.exceptions import ImproperlyConfigured

_ADDRESS = re.compile(r"[^/]*//(?P<authority>[^/?#]*)(?P<path>.*?)(?:\?(?P<query>\w+=.*))?", re.S)
_HOST = re.compile(r"(?:\[(?P<ipv6>[^\]]+)\]|(?P<name>[^:\[\]]*))(?::(?P<port>[0-9]{0,5}))?")
_HIGHEST_PORT = 65535
_ESCAPING = "In a password, write / as %2F, # as %23, ? as %3F, @ as %40 and % as %25."


class ServerAddress(NamedTuple):
    user: str
    password: str
    hosts: list[str]  # names, IP addresses or the folders of sockets
    ports: list[str]  # one for each host, and empty for the default
    path: str  # this and the query are still escaped
    query: str


def split_address(address: str, name: str) -> ServerAddress:
    """`name` is for errors. They quote no part of the address, which may be part of a password."""
    if not (parts := _ADDRESS.fullmatch(address)):
        raise ImproperlyConfigured(f"{name} is not an address.")
    path, query = parts["path"], parts["query"] or ""
    if "#" in query or _ends_inside_password(parts["authority"], path):
        raise ImproperlyConfigured(f"{name} seems to have a /, # or ? in its password. {_ESCAPING}")
    login, _, listed = parts["authority"].rpartition("@")
    user, _, password = login.partition(":")
    hosts, ports = [], []
    for entry in listed.split(","):
        host = _HOST.fullmatch(entry)
        if not host or int(host["port"] or 0) > _HIGHEST_PORT:
            raise ImproperlyConfigured(f"{name} has a bad host or port. {_ESCAPING}")
        hosts.append(unquote(host["ipv6"] or host["name"]))
        ports.append(host["port"] or "")
    return ServerAddress(unquote(user), unquote(password), hosts, ports, path, query)


def _ends_inside_password(authority: str, rest: str) -> bool:
    """Then the @ that ends the password comes later. After a whole login, a name may have one."""
    is_name = "@" in authority and re.fullmatch(r"/[^/?#]*", rest)
    return ":" in authority and "@" in rest and not is_name
