import re
from collections import Counter

import pytest

from games.catalog import GAMES
from games.guide import guide_to
from tests.games.tables import every_game

ALWAYS_ASKED = {
    "en": ["Can every deal be won?", "What happens when the stock is empty?"],
    "it": ["Si possono vincere tutte le partite?", "Che cosa succede quando finisce il tallone?"],
}
every_language = pytest.mark.parametrize("language", ALWAYS_ASKED)


def answers(guide):
    return [entry["answer"] for entry in guide.questions]


@every_game
def test_every_game_has_its_texts_and_a_survey(game):
    guide = guide_to(game)
    assert all([guide.summary, guide.rules])
    assert all(set(entry) == {"question", "answer"} for entry in guide.questions)
    assert guide.survey.deals >= 100
    assert guide.survey.unwinnable >= 0


@every_game
@every_language
def test_every_game_has_five_tips_under_headings_and_four_questions(game, language):
    guide = guide_to(game, language)
    assert len(guide.tips) == len(guide.tip_headings) == 5
    assert all(0 < len(tip.heading) <= 45 < len(tip.text) for tip in guide.advice.values())
    asked = [entry["question"] for entry in guide.questions]
    assert len(set(asked)) == 4
    assert asked[:2] == ALWAYS_ASKED[language]


@every_game
def test_a_translation_has_the_same_subjects_and_figures(game):
    def figures(guide):
        texts = [*guide.rules, *guide.tips, *answers(guide)]
        return [set(re.findall(r"\d{2,}", re.sub("[.,]", "", text))) for text in texts]

    english, italian = guide_to(game), guide_to(game, "it")
    assert list(english.advice) == list(italian.advice)
    assert figures(english) == figures(italian)


def test_no_tip_or_heading_serves_twice():
    guides = [guide_to(game, language) for game in GAMES.values() for language in ALWAYS_ASKED]
    uses = Counter(text for guide in guides for text in guide.tips + guide.tip_headings)
    assert [text for text, count in uses.items() if count > 1] == []


@pytest.mark.parametrize(("language", "suits"), [("en", "suits"), ("it", "semi")])
def test_hillside_steps_covers_what_a_newcomer_needs(language, suits):
    guide = guide_to(GAMES["hillside-steps"], language)
    assert list(guide.advice) == ["chains", "forks", "ends", "even_columns", "clock"]
    assert "Golf" in guide.questions[2]["question"]
    assert suits in guide.questions[3]["question"]


@pytest.mark.parametrize(
    ("slug", "language", "words"),
    [
        ("hillside-steps", "en", "about 55 random shuffles in 100"),
        ("three-hills", "en", "18 of the 28 cards are face down"),
        ("volcano-eleven", "en", "3 passes in all"),
        ("spider-one", "en", "There are 104 cards, all Spades. Ten columns hold 54"),
        ("two-balconies", "en", "19,997 of 20,000"),
        ("two-balconies", "it", "19.997 su 20.000"),
    ],
)
def test_figures_come_from_the_table_and_the_survey(slug, language, words):
    guide = guide_to(GAMES[slug], language)
    assert words in " ".join([*guide.rules, *guide.tips, *answers(guide)])
