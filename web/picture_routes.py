"""The API's pictures of a table. They are here, and not with the deals, since the card art is."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from django.utils.decorators import method_decorator
from django.views.decorators.gzip import gzip_page
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.views import APIView

from api.fields import Schema
from api.pacing import pace
from api.throttles import address_of, throttle
from deals.access import public_opening
from games.catalog import find_game
from games.engine import replay
from games.view import visible_piles
from web.drawing.layout import sample_piles
from web.drawing.png import digest_of, draw_png, kept_png
from web.drawing.svg import draw_svg

PNG, SVG = "image/png", "image/svg+xml"
HEADERS = {
    "Cache-Control": "public, max-age=86400",  # no deck changes, but a release may redraw the cards
    "Content-Security-Policy": "default-src 'none'; img-src data:",
}


class PictureQuery(Schema):
    moves = serializers.CharField(
        required=False, allow_blank=True, help_text="Moves to play first, separated by commas."
    )


def _described(name: str, media_type: str, *query: type[Schema]) -> Callable[[Any], Any]:
    """Plain bytes are listed too, for the generators of clients that know no image types."""
    kinds = (media_type, "application/octet-stream")
    answers: dict[Any, Any] = {(200, kind): OpenApiTypes.BINARY for kind in kinds}
    answers[304] = None
    return extend_schema(operation_id=name, parameters=list(query), responses=answers)


class DealPNG(APIView):
    @_described("get_deal_png", PNG, PictureQuery)
    def get(self, request: Request, deal_id: str) -> HttpResponseBase:
        """The table after these moves, 1200 by 630 pixels. Face-down cards stay face down."""
        return _answer(request, _deal_drawing(request, deal_id), PNG)


@method_decorator(gzip_page, "dispatch")
class DealSVG(APIView):
    @_described("get_deal_svg", SVG, PictureQuery)
    def get(self, request: Request, deal_id: str) -> HttpResponseBase:
        """The table after these moves, as an SVG. Face-down cards stay face down."""
        return _answer(request, _deal_drawing(request, deal_id), SVG)


class GamePNG(APIView):
    @_described("get_game_png", PNG)
    def get(self, request: Request, slug: str) -> HttpResponseBase:
        """A sample opening of the game, 1200 by 630 pixels."""
        return _answer(request, _game_drawing(slug), PNG)


@method_decorator(gzip_page, "dispatch")
class GameSVG(APIView):
    @_described("get_game_svg", SVG)
    def get(self, request: Request, slug: str) -> HttpResponseBase:
        """A sample opening of the game, as an SVG."""
        return _answer(request, _game_drawing(slug), SVG)


def _deal_drawing(request: Request, deal_id: str) -> str:
    pace(request, moves := request.query_params.get("moves", ""))
    game, opening = public_opening(deal_id)
    return draw_svg(game, visible_piles(replay(game, opening, moves)))


def _game_drawing(slug: str) -> str:
    game = find_game(slug)
    return draw_svg(game, sample_piles(game))


def _answer(request: Request, svg: str, media_type: str) -> HttpResponseBase:
    etag = f'W/"{digest_of(svg)}"'
    answer = HttpResponse(content_type=media_type, headers=HEADERS | {"ETag": etag})
    if (unchanged := get_conditional_response(request, etag, response=answer)) is not answer:
        return unchanged or answer
    answer.content = _png(request, svg) if media_type == PNG else svg
    return answer


def _png(request: Request, svg: str) -> bytes:
    if kept := kept_png(svg):
        return kept
    throttle("picture", address_of(request))
    return draw_png(svg)
