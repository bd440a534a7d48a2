from django.urls import path

from contests.api import challenges, races

urlpatterns = [
    path("deals/<id:deal_id>/challenges", challenges.NewChallenge.as_view()),
    path("challenges/<id:challenge_id>", challenges.OneChallenge.as_view()),
    path("challenges/<id:challenge_id>/entry", challenges.ChallengeEntry.as_view()),
    path("challenges/<id:challenge_id>/leaderboard", challenges.ChallengeBoard.as_view()),
    path("me/challenges", challenges.MyChallenges.as_view()),
    path("races", races.Races.as_view()),
    path("races/<id:race_id>", races.OneRace.as_view()),
    path("races/<id:race_id>/seat", races.RaceSeat.as_view()),
    path("races/<id:race_id>/start", races.RaceStart.as_view()),
    path("me/races", races.MyRaces.as_view()),
]
