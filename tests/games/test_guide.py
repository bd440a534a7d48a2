from games.guide import guide_to
from tests.games.tables import every_game


@every_game
def test_every_game_has_its_texts_and_a_survey(game):
    guide = guide_to(game)
    assert all([guide.summary, guide.rules, guide.tips, guide.questions])
    assert all(set(entry) == {"question", "answer"} for entry in guide.questions)
    assert guide.survey.deals >= 100
    assert guide.survey.unwinnable >= 0
