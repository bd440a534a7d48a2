import datetime
from typing import Any

from django import forms
from django.utils.text import capfirst

from curation.dailies import coming_pins, obstacle_to_date, pinnable, warnings_about_pinning
from curation.models import Batch
from deals.models import LONGEST_NOTE, LONGEST_SEED, Daily, Deal, game_choices
from games.appraisal import can_try_carefully
from games.catalog import GAMES
from games.decks import parse_deck
from games.errors import BadDeck
from games.shuffle import shuffle


class BatchForm(forms.ModelForm[Batch]):
    class Meta:
        model = Batch
        fields = ["game", "difficulty", "fair", "least_chance", "most_chance", "wanted"]
        help_texts = {
            "difficulty": "Leave it empty for any.",
            "fair": "Whether the careful player wins it. Leave it empty for either.",
            "least_chance": "In percent, as the careful player sees the opening table.",
            "most_chance": "In percent. Where few cards are hidden, a narrow range may find none.",
        }

    def clean(self) -> dict[str, Any]:
        fields = self.cleaned_data
        least, most = fields.get("least_chance"), fields.get("most_chance")
        if least is not None and most is not None and least > most:
            raise forms.ValidationError({"most_chance": "This is below the least chance."})
        if (fields.get("fair"), least, most) != (None, None, None) and not can_try_carefully():
            raise forms.ValidationError("Without compiled solvers, no deal's fairness is tried.")
        return fields


class CandidateForm(forms.Form):
    game = forms.ChoiceField(choices=game_choices)
    seed = forms.CharField(required=False, max_length=LONGEST_SEED, help_text="Any text.")
    deck = forms.CharField(
        required=False,
        max_length=2000,
        widget=forms.Textarea({"rows": 10, "cols": 70}),
        help_text="Or else the cards in dealing order, such as AS 7C FD or 10H, QS or 014042, "
        "or a board of Klondike or Golf as PySol and fc-solve’s tools print it.",
    )
    note = forms.CharField(required=False, max_length=LONGEST_NOTE)

    def clean(self) -> dict[str, Any]:
        fields = self.cleaned_data
        if self.errors:
            return fields
        game, seed, deck = GAMES[fields["game"]], fields["seed"], fields["deck"]
        if bool(seed) == bool(deck):
            raise forms.ValidationError("Give a seed or a deck, and not both.")
        try:
            cards = shuffle(game, seed) if seed else parse_deck(game, deck)
        except BadDeck as fault:
            raise forms.ValidationError({"deck": str(fault)}) from None
        return {"game": game, "cards": cards, "seed": seed, "note": fields["note"]}


class CandidateChoice(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, deal: Deal) -> str:
        fairness = {True: "fair", False: "unfair", None: "not tried"}[deal.fair]
        facts = [deal.id, deal.difficulty, fairness, f"par {deal.par}", deal.note]
        return " · ".join(filter(None, facts))


class PinForm(forms.Form):
    date = forms.DateField(widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    deal = CandidateChoice(None, help_text="A winnable candidate that no player has seen.")

    def __init__(self, slug: str, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["deal"].queryset = pinnable(slug).order_by("-created_at")  # type: ignore[attr-defined]

    def clean_date(self) -> datetime.date:
        day: datetime.date = self.cleaned_data["date"]
        if obstacle := obstacle_to_date(day):
            raise forms.ValidationError(f"{capfirst(obstacle)}.")
        return day

    def unheeded_warnings(self) -> list[str]:
        """A curator who was shown the warnings sends `choice` back. Another choice warns anew."""
        if self.data.get("warned_of") == self.choice:
            return []
        return warnings_about_pinning(self.cleaned_data["deal"], self.cleaned_data["date"])

    def already_pinned(self) -> Daily | None:
        """The pin that this very form has made, if it was sent twice."""
        if not (self.has_error("deal", "invalid_choice") and "date" in self.cleaned_data):
            return None
        pins = coming_pins().filter(date=self.cleaned_data["date"])
        return next((pin for pin in pins if pin.deal_id == self.data["deal"]), None)

    @property
    def choice(self) -> str:
        return f"{self.cleaned_data['deal'].pk} {self.cleaned_data['date']}"


class JumpForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["from"] = forms.DateField(  # a keyword cannot name an attribute
            label="Go to",
            required=False,
            input_formats=["%Y-%m-%d"],
            widget=forms.DateInput({"type": "date"}),
            error_messages={"invalid": "Give a date with the year first, such as 2027-12-25."},
        )


class UploadForm(forms.Form):
    file = forms.FileField()
