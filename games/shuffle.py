"""The shuffle. Stored deals and clients depend on it, so it never changes."""

import secrets
from hashlib import sha256

from games.cards import Card
from games.game import Game


def shuffle(game: Game, seed: str) -> tuple[Card, ...]:
    """The game's deck in dealing order: its cards sorted by SHA-256 of `slug:seed:index`."""
    cards = game.ordered_deck
    keys = [sha256(f"{game.slug}:{seed}:{index}".encode()).digest() for index in range(len(cards))]
    return tuple(card for _, card in sorted(zip(keys, cards, strict=True)))


def random_seed() -> str:
    """A seed that nobody can guess."""
    return secrets.token_hex(12)
