"""The files that follow the host's choices. Their addresses change whenever those do."""

from typing import NamedTuple

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from common.identity import Identity, site_identity
from web.branding import colours
from web.branding.logos import logo_png
from web.middleware import FOR_A_YEAR

FELT = "#17523f"
PICTURES = {"logo.png": (128, False), "icon-192.png": (192, True), "icon-512.png": (512, True)}


class Brand(NamedTuple):
    name: str
    contact: str
    colour: str
    logo: str
    icon: str
    stylesheet: str  # empty if there is no accent colour


def current_brand() -> Brand:
    site = site_identity()
    return Brand(
        name=site.name,
        contact=site.contact,
        colour=site.accent or FELT,
        logo=_address(site, "logo.png") if site.has_logo else static("icons/icon.svg"),
        icon=_address(site, "icon-192.png") if site.has_logo else static("icons/icon-192.png"),
        stylesheet=_address(site, "accent.css") if site.accent else "",
    )


@require_safe
def brand_file(request: HttpRequest, version: str, name: str) -> HttpResponse:
    """Under any version, since a page or another worker may be some seconds behind or ahead."""
    site = site_identity()
    headers = {"Cache-Control": FOR_A_YEAR if version == site.version else "no-store"}
    if name == "accent.css" and site.accent:
        return HttpResponse(colours.stylesheet(site.accent), "text/css", headers=headers)
    if name in PICTURES and site.has_logo:
        return HttpResponse(logo_png(site.version, *PICTURES[name]), "image/png", headers=headers)
    raise Http404


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> JsonResponse:
    site, home = site_identity(), reverse("today")

    def icon(side: int, purpose: str) -> dict[str, str]:
        name = f"icon-{side}.png"
        source = _address(site, name) if site.has_logo else f"{settings.STATIC_URL}icons/{name}"
        return {"src": source, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}

    app = {
        "id": home,
        "name": site.name,
        "short_name": site.name,
        "description": "Seven winnable solitaire deals, every day.",
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": site.accent or FELT,
        "theme_color": site.accent or FELT,
        "icons": [icon(192, "any"), icon(512, "any maskable")],
    }
    return JsonResponse(app, content_type="application/manifest+json")


def _address(site: Identity, name: str) -> str:
    return reverse("brand_file", args=[site.version, name])
