from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import PlayerView
from api.fields import Schema
from results.statistics import History, figures_by_game


class PeriodSerializer(Schema):
    first_date = serializers.DateField()
    last_date = serializers.DateField()
    wins = serializers.IntegerField()
    mean_over_par = serializers.FloatField(help_text="In moves.")


class TallySerializer(Schema):
    played = serializers.IntegerField(help_text="Deals won, raced, or with a move saved.")
    won = serializers.IntegerField()
    trend = PeriodSerializer(many=True, help_text="Wins of deals with a par, the oldest first.")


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
        """The caller's figures for each game, their trend, and a count of wins by day."""
        games, history = figures_by_game(self.player), History(self.player)
        stats = {
            "played": sum(game.played for game in games.values()),
            "won": sum(game.won for game in games.values()),
            "pars_set": self.player.pars.count(),
            "games": {
                slug: game._asdict() | {"played": game.played, "trend": history.trend([slug])}
                for slug, game in games.items()
            },
            "trend": history.trend(),
            "calendar": history.wins_by_day(),
        }
        return Response(StatsSerializer(stats).data)
