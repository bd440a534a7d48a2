from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXT = ("text/", "image/svg")


class CompressStaticText(GZipMiddleware):
    """There is no build step in which to compress the scripts, the styles and the cards."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_whole_text = response.status_code == 200 and response.get("Content-Type", "").startswith(
            TEXT
        )
        if is_whole_text and request.path.startswith(settings.STATIC_URL):
            return super().process_response(request, response)
        return response
