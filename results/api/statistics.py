from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import PlayerView
from api.fields import Schema
from results.statistics import figures_by_game, wins_by_day


class TallySerializer(Schema):
    played = serializers.IntegerField(help_text="Deals started, saved or won.")
    won = serializers.IntegerField()


class GameStatsSerializer(TallySerializer):
    won_with_help = serializers.IntegerField()
    won_in_par = serializers.IntegerField()
    mean_over_par = serializers.FloatField(allow_null=True, help_text="In moves.")
    fewest_moves = serializers.IntegerField(allow_null=True)
    best_seconds = serializers.IntegerField(allow_null=True)
    mean_seconds = serializers.FloatField(allow_null=True)
    best_score = serializers.IntegerField(allow_null=True)


class WinningDaySerializer(Schema):
    date = serializers.DateField()
    wins = serializers.IntegerField()


class StatsSerializer(TallySerializer):
    pars_set = serializers.IntegerField(help_text="Deals whose par is the caller's line.")
    games = serializers.DictField(child=GameStatsSerializer())
    calendar = WinningDaySerializer(many=True, help_text="All wins, by the day on which they came.")


class MyStats(PlayerView):
    @extend_schema(operation_id="get_stats", responses=StatsSerializer)
    def get(self, request: Request) -> Response:
        """The caller's figures for each game, and a calendar of wins."""
        games = figures_by_game(self.player)
        stats = {
            "played": sum(game.played for game in games.values()),
            "won": sum(game.won for game in games.values()),
            "pars_set": self.player.pars.count(),
            "games": games,
            "calendar": wins_by_day(self.player),
        }
        return Response(StatsSerializer(stats).data)
