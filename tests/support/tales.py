"""Short ways through a story, by the narrator's decree, so that no dice decide a test."""

from unittest.mock import patch

from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.games.registry import host_of
from quickdelve.kit.setup import Recruit
from quickdelve.story.lorebook import Premise
from quickdelve.story.quests import Chosen
from tests.support.campaigns import start


def quest_of(premise, game="rocket", party=(), **setup):
    """A campaign whose first adventure has this premise."""
    if isinstance(premise, str):
        premise = host_of(game).bundled().get(Premise, premise)
    with patch.object(adventures, "pick_premise", return_value=Chosen(premise)):
        return start(game, party=tuple(Recruit(class_id=id) for id in party), **setup)


def asked(screen):
    return screen.state.tale.asking.kind if screen.state.tale.asking else ""


def answer(campaign, id):
    moves.choose(campaign, None, f"answer::{id}")


def set_hp(campaign, hero, hp):
    moves.override(campaign, None, "set", {"who": hero, "number": "hp", "value": str(hp)})


def walk(campaign, until):
    """Take the suggestions, with sturdy heroes and foes who run, until a screen is as wanted."""
    while not until(screen := look(campaign)):
        assert not screen.chapter.result, "the adventure ended first"
        if screen.in_fight:
            moves.override(campaign, None, "foes-flee", {})
        elif frail := [one for one in screen.state.now.standing if one.hp < 5]:
            set_hp(campaign, frail[0].id, 20)
        else:
            moves.follow_suggestion(campaign, None)
    return screen


def on_to(campaign, kind):
    return walk(campaign, lambda screen: asked(screen) == kind)


def to_the_boss(campaign):
    return walk(campaign, lambda screen: screen.board.scene.kind == "boss")


def end(campaign, outcome):
    """Call the adventure off, and take the suggestion at whatever is still asked."""
    moves.override(campaign, None, "end", {"outcome": outcome})
    while not (screen := look(campaign)).chapter.result:
        moves.follow_suggestion(campaign, None)
    return screen
