from django.urls import path

from belongings import api

urlpatterns = [
    path("tokens", api.Tokens.as_view()),
    path("me/export", api.MyExport.as_view()),
]
