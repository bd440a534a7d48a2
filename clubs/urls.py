from django.urls import path

from clubs import api

urlpatterns = [
    path("clubs", api.Clubs.as_view()),
    path("clubs/join", api.Join.as_view()),
    path("clubs/<id:club_id>", api.OneClub.as_view()),
    path("clubs/<id:club_id>/invite-code", api.InviteCode.as_view()),
    path("clubs/<id:club_id>/members", api.Members.as_view()),
    path("clubs/<id:club_id>/members/<id:player_id>", api.Member.as_view()),
]
