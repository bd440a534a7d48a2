"""A way back for a browser that has lost its token: Safari empties what scripts have stored after
seven days without a visit, but keeps a cookie that the server has set.

The cookie goes to this one route, which only hands the token back to the site's own script. The API
never reads it.
"""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts.api.authentication import bearer_secret
from accounts.tokens import find_token
from api.languages import in_callers_language
from api.problems import problem
from common.refusals import Refusal

TOKEN = "pazienza_token"
SIGN = "pazienza_known"  # scripts can read this one, so a newcomer's page need not ask
LIFETIME = timedelta(days=400)  # the longest that browsers allow


@csrf_exempt  # Django's check needs a token in the page, and the pages are kept for offline use
@never_cache
@in_callers_language
@require_http_methods(["PUT", "POST", "DELETE"])
def device(request: HttpRequest) -> HttpResponse:
    """PUT keeps the caller's token, POST gives it back, and DELETE drops it."""
    if not _is_from_our_script(request):
        return problem(Refusal("bad_request", _("Only the site's own pages may use this route.")))
    kept, sent = request.COOKIES.get(TOKEN, ""), bearer_secret(request)
    if request.method == "DELETE":
        done = HttpResponse(status=204)
        return _dropping(request, done) if kept == sent else done  # another tab may have logged in
    secret = sent if request.method == "PUT" else kept
    if not find_token(secret):
        refused = problem(Refusal("invalid_token", _("This token is unknown or revoked.")))
        return _dropping(request, refused) if secret == kept else refused
    response = JsonResponse({"token": secret})
    secure = request.is_secure()
    response.set_cookie(
        TOKEN, secret, LIFETIME, path=request.path, secure=secure, httponly=True, samesite="Strict"
    )
    response.set_cookie(SIGN, "1", LIFETIME, path=reverse("today"), secure=secure, samesite="Lax")
    return response


def _is_from_our_script(request: HttpRequest) -> bool:
    """No form can send our header, and another origin's script would need CORS, which is off."""
    origin = request.headers.get("Sec-Fetch-Site", "same-origin")
    return "Pazienza-Device" in request.headers and origin == "same-origin"


def _dropping(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    response.delete_cookie(TOKEN, request.path, samesite="Strict")
    response.delete_cookie(SIGN, reverse("today"), samesite="Lax")
    return response
