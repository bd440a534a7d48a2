"""The site's own address, for links that leave it."""

from django.conf import settings
from django.http import HttpRequest


def site_address(request: HttpRequest) -> str:
    """With no slash at its end. The operator's setting wins over the name that was asked."""
    return settings.SITE_URL or request.build_absolute_uri("/").rstrip("/")
