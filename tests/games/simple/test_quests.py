"""The family game's generated adventures have quests."""

from quickdelve.app.play import moves
from quickdelve.app.play.screen import look
from quickdelve.engine import Event
from quickdelve.games.registry import host_of
from quickdelve.games.simple.storyteller import FamilyStoryteller
from quickdelve.games.simple.words.memories import recap
from quickdelve.kit.folding import DECISIVE
from quickdelve.story.lorebook import Premise
from tests.support.campaigns import play_to_the_end, story
from tests.support.tales import answer, asked, quest_of

EGG = Premise.model_validate(
    {
        "id": "egg",
        "name": "The Egg",
        "text": "It is in {place}.",
        "stake": "the egg",
        "sign": "The egg has rolled this way.",
        "claim": "{boss} is sitting on the egg.",
        "turn": {
            "name": "The Hen",
            "text": "A hen asks {hero} for help.",
            "answers": [
                {
                    "id": "help",
                    "label": "Help",
                    "text": "Cluck!",
                    "does": ["wound", "potion"],
                    "ally": {"name": "Mrs. Hen"},
                },
                {"id": "hurry", "label": "Hurry", "text": "Zoom!", "does": ["guard", "shaken"]},
            ],
        },
        "endings": [
            {"when": "won", "needs": ["help"], "text": "The hen is glad."},
            {"when": "won", "needs": ["hurry"], "text": "The hen is cross."},
            {"when": "lost", "text": "Oh, no."},
        ],
    }
)


def test_a_quest_has_its_sign_its_turn_its_claim_and_an_ending_that_follows():
    campaign = quest_of(EGG, "simple", adventure="generated", difficulty="gentle", rooms=3)
    assert EGG.sign in story(campaign)
    moves.override(campaign, None, "bedtime", {})
    while not asked(screen := look(campaign)):
        moves.follow_suggestion(campaign, None)  # A present is shared out first.
    assert (asked(screen), screen.board.scene.title) == ("turn", "The Hen")
    assert "loses a heart" in screen.board.offers[0].takes
    assert "The Hen" not in " ".join(recap(screen.state, host_of("simple").bundled()))

    answer(campaign, "help")
    screen = look(campaign)
    assert screen.board.party[-1].name == "Mrs. Hen"
    assert any(line.endswith(" is sitting on the egg.") for line in story(campaign))
    assert play_to_the_end(campaign).chapter.ending == "The hen is glad."


def test_the_book_never_folds_away_the_end_of_the_boss():
    campaign = quest_of(EGG, "simple", adventure="generated", difficulty="gentle", rooms=3)
    moves.override(campaign, None, "bedtime", {})
    while not ((screen := look(campaign)).in_fight and screen.state.in_finale):
        moves.follow_suggestion(campaign, None)
    state, teller = screen.state, FamilyStoryteller()

    for kind in ("felled", "won-over"):
        assert teller.weight(state, Event(kind, state.foes[0].id)) == DECISIVE
        assert teller.weight(state, Event(kind, "a-guard")) < DECISIVE
