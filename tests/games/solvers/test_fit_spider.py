from random import Random

from click.testing import CliRunner

from benchmarks import fit_spider
from games.solvers.spider import weights


def flat(numbers):
    return [one for part in numbers for one in (part if isinstance(part, tuple) else [part])]


def test_a_nudge_changes_one_number_and_neither_makes_nor_fills_a_zero():
    chance, old = Random(1), weights.DOGGED
    for _ in range(300):
        new = fit_spider.nudged(old, chance)
        [(was, now)] = [pair for pair in zip(flat(old), flat(new), strict=True) if len({*pair}) > 1]
        assert min(was, now) > 0


def test_a_fit_repeats_lowers_the_cost_and_prints_weights_that_can_be_pasted():
    arguments = ["spider-one", "--deals=3", "--width=4", "--tries=30"]
    one, other = (CliRunner().invoke(fit_spider.main, arguments).output for _ in range(2))
    assert one == other
    before, after = (float(row.split("|")[-2]) for row in one.splitlines() if "training" in row)
    assert after < before
    assert isinstance(eval(one.splitlines()[-1], dict(vars(weights))), weights.Weights)
