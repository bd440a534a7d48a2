"""How races, which are a layer above, hear of play. Sent under the player's lock."""

from django.dispatch import Signal

played_in_race = Signal()  # a start or a save: attempt, deal, now
won_in_race = Signal()  # attempt, and the line as sent: win
