"""The size of a request's body."""

from collections.abc import Iterable
from http import HTTPStatus
from io import BytesIO
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings

MAX_BODY = 256 * 1024
MOST_DISCARDED = 32 * 1024 * 1024


def limit_at(path: str) -> int:
    return settings.BODY_LIMITS.get(path, MAX_BODY)


def measuring_bodies(application: WSGIApplication) -> WSGIApplication:
    """Give a chunked body its length. Without one, Django reads it as empty."""

    def measured(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        upload = environ["wsgi.input"]
        if not environ.get("CONTENT_LENGTH") and environ.get("HTTP_TRANSFER_ENCODING"):
            body = upload.read(limit_at(environ["PATH_INFO"]) + 1)
            environ.update({"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))})
        response = application(environ, start_response)
        if getattr(response, "status_code", None) == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            _discard(upload, environ)
        return response

    return measured


def _discard(upload: InputStream, environ: WSGIEnvironment) -> None:
    """Let a client finish sending. Many would report a broken pipe instead of the refusal."""
    length = (
        MOST_DISCARDED if environ.get("HTTP_TRANSFER_ENCODING") else int(environ["CONTENT_LENGTH"])
    )
    left = length if length <= MOST_DISCARDED else 0
    while left > 0 and (chunk := upload.read(min(left, MAX_BODY))):
        left -= len(chunk)
