from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularSwaggerView

from api.schema import SchemaDocument

admin.site.site_header = admin.site.site_title = "Pazienza"

API_APPS = ["deals", "results", "accounts", "clubs", "contests", "belongings"]

api_routes: list[URLPattern | URLResolver] = [
    *(path("", include(f"{app}.urls")) for app in API_APPS),
    path("schema", SchemaDocument.as_view(), name="schema"),
    path("docs", SpectacularSwaggerView.as_view(), name="docs"),
]

urlpatterns = [
    path("api/v1/", include(api_routes)),
    path("admin/", admin.site.urls),
    path("", include("web.urls")),
]

handler400 = "api.problems.bad_request"
handler404 = "web.views.not_found"
handler500 = "api.problems.server_error"
