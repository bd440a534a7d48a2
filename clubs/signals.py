from django.dispatch import Signal

# Sent with a `player` and their `memberships`, just before those end, in the same transaction.
# Clubs know nothing of results, which use this to keep the player's place in past weeks.
leaving = Signal()
