"""The site's own address, for links that leave it. The operator's setting wins over the Host that
was asked, which a proxy may have changed."""

from django.conf import settings
from django.http import HttpRequest


def site_origin(request: HttpRequest) -> str:
    return (
        settings.SITE_URL.removesuffix(settings.BASE_PATH) or request.build_absolute_uri("/")[:-1]
    )


def site_address(request: HttpRequest) -> str:
    """With its sub-path, if it has one, and no slash at its end."""
    return f"{site_origin(request)}{settings.BASE_PATH}"


def address_asked(request: HttpRequest) -> str:
    """With no proxy it is as the caller wrote it, who may have come by another name."""
    if not settings.PROXY_COUNT:
        return request.build_absolute_uri()
    return site_origin(request) + request.get_full_path()
