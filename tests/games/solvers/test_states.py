from random import Random

import pytest

from games.solvers.outcome import Budget, OutOfBudget
from tests.games.solvers.uncompiled import Meter, States, Words


def test_states_keep_their_numbers_and_notes_as_the_table_grows():
    rng, states, numbers = Random(1), States(Meter(Budget()), 2, 1), {}
    for _ in range(6000):
        state = (rng.randrange(64) << 58, rng.randrange(64))
        number = states.add(state)
        assert states.note(number, 0) == (number + 7 if state in numbers else 0)
        assert number == numbers.setdefault(state, len(numbers))
        states.set_note(number, 0, number + 7)
    assert states.count == len(numbers) > 2048
    for state, number in numbers.items():
        words = [0, 0]
        states.read(number, words)
        assert tuple(words) == state


def test_states_with_the_same_hash_are_told_apart(monkeypatch):
    monkeypatch.setattr(States, "_fingerprint", lambda self, state: 2**32 - 1)
    states = States(Meter(Budget()), 2)
    assert [states.add((1, word)) for word in (5, 6, 7, 6, 5)] == [0, 1, 2, 1, 0]


def test_words_are_paid_for_before_they_are_allocated():
    meter = Meter(Budget(megabytes=1))
    words = Words(meter, 100_000)
    with pytest.raises(OutOfBudget):
        Words(meter, 40_000)
    with pytest.raises(OutOfBudget):
        words.grow(140_000)
    assert words.size == len(words.at) == 100_000


def test_a_meter_allows_exactly_its_nodes():
    meter = Meter(Budget(nodes=100, seconds=None))
    for _ in range(100):
        meter.spend()
    with pytest.raises(OutOfBudget):
        meter.spend()
