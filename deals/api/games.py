from typing import NamedTuple, get_args

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.fields import GameField, Schema
from api.languages import chosen_language
from games.cards import Card
from games.catalog import GAMES, find_game
from games.game import Game
from games.guide import Guide, guide_to
from games.language import card_name
from games.parameters import Parameters, parameters_of
from games.table import Fan, SlotKind

FAMILIES = list(dict.fromkeys(game.family for game in GAMES.values()))
SLOT_KINDS = get_args(SlotKind)


class CardSerializer(Schema):
    code = serializers.CharField()
    name = serializers.SerializerMethodField()
    rank = serializers.IntegerField()
    suit = serializers.CharField()
    red = serializers.BooleanField()

    def get_name(self, card: Card) -> str:
        return card_name(card)


class DeckSerializer(Schema):
    name = serializers.CharField(source="deck.name")
    cards = CardSerializer(
        source="ordered_deck", many=True, help_text="The ordered deck, which a seed shuffles."
    )


class SlotSerializer(Schema):
    id = serializers.CharField(help_text="The pile's name.")
    kind = serializers.ChoiceField(SLOT_KINDS)
    x = serializers.FloatField(help_text="The left edge, in card widths.")
    y = serializers.FloatField(help_text="The top edge, in card heights.")
    fan = serializers.ChoiceField(get_args(Fan), help_text="How the cards spread.")


class ParametersSerializer(Schema):
    """With `family`, `deck` and `slots`, all that a client needs to run the rules itself."""

    heights = serializers.ListField(
        child=serializers.IntegerField(), help_text="The cards dealt to `t1`, `t2` and so on."
    )
    covers = serializers.DictField(
        child=serializers.ListField(child=serializers.CharField()),
        help_text="For each place that others overlap, those that must be empty to free it.",
    )
    turn = serializers.IntegerField(help_text="The cards that a draw takes. 0 without a stock.")
    passes = serializers.IntegerField(
        allow_null=True, help_text="Through the stock. Null if unlimited, 0 without a stock."
    )
    wraps = serializers.BooleanField(help_text="The highest rank and the Ace are neighbours.")
    total = serializers.IntegerField(
        allow_null=True, help_text="What a pair adds up to. Null in a game without pairs."
    )
    opening_score = serializers.IntegerField(
        allow_null=True, help_text="Null in a game that keeps no score."
    )


class QuestionSerializer(Schema):
    question = serializers.CharField()
    answer = serializers.CharField()


class SurveySerializer(Schema):
    """How many random shuffles can be won with every card known."""

    deals = serializers.IntegerField()
    winnable = serializers.IntegerField()
    undecided = serializers.IntegerField()
    low = serializers.FloatField(help_text="The 95% range of the share starts here...")
    high = serializers.FloatField(help_text="...and ends here, if every undecided deal is a win.")


class GuidedGame(NamedTuple):
    game: Game
    guide: Guide
    parameters: Parameters


class GameSerializer(Schema):
    slug = GameField(source="game.slug")
    name = serializers.CharField(source="guide.name")
    family = serializers.ChoiceField(FAMILIES, source="game.family")
    daily = serializers.BooleanField(source="game.daily")
    summary = serializers.CharField(source="guide.summary")
    deck = DeckSerializer(source="game")
    rules = serializers.ListField(source="guide.rules", child=serializers.CharField())
    tips = serializers.ListField(source="guide.tips", child=serializers.CharField())
    tip_headings = serializers.ListField(
        source="guide.tip_headings",
        child=serializers.CharField(),
        help_text="A few words to stand over each of `tips`, in the same order.",
    )
    questions = QuestionSerializer(source="guide.questions", many=True)
    slots = SlotSerializer(source="game.slots", many=True, help_text="The table's geometry.")
    parameters = ParametersSerializer()
    winnable_share = serializers.FloatField(source="guide.survey.share")
    survey = SurveySerializer(source="guide.survey")

    def to_representation(self, instance: Game) -> dict[str, object]:
        guided = GuidedGame(
            instance, guide_to(instance, chosen_language()), parameters_of(instance)
        )
        return super().to_representation(guided)


class GameListSerializer(Schema):
    results = GameSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class Games(APIView):
    @extend_schema(operation_id="list_games", responses=GameListSerializer)
    def get(self, request: Request) -> Response:
        """Every game."""
        return Response(GameListSerializer({"results": GAMES.values(), "next": None}).data)


class OneGame(APIView):
    @extend_schema(operation_id="get_game", responses=GameSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """A game's deck, rules, tips and table."""
        return Response(GameSerializer(find_game(slug)).data)
