import re

import pytest

from quickdelve.content.storytelling import Phrases
from quickdelve.games.rocket.host import HOST
from tests.support.rocket import scene


def test_an_offer_says_what_it_takes_and_its_roll_says_why():
    fight = scene(["warrior+magic-sword"], ["minotaur"])
    offer = fight.offer("melee", "warrior", at="minotaur")
    assert (offer.label, offer.takes, offer.chance) == (
        "Brann fights the minotaur",
        "2 or less",
        1 / 3,
    )
    fight.melee("warrior", "minotaur")
    why = HOST.word_roll(fight.state, fight.prompt).why
    assert why == "3 + Fight 2 + 1 for Magic Sword − the minotaur’s 4"


def test_a_roll_beyond_the_die_says_so():
    fight = scene(["thief"], ["dragon"]).melee("thief", "dragon")
    assert HOST.word_roll(fight.state, fight.prompt).why.endswith("but a 1 always succeeds")


def test_a_spells_chance_is_that_of_the_save_failing():
    fight = scene(["wizard"], ["ogre"], dice=[3]).overrule(
        "set", who="foe-1", number="save", value=1
    )
    offer = fight.offer("cast", "wizard", "charm", "ogre")
    assert (offer.takes, offer.chance) == ("3 MP; it saves on 4 or less", 1 / 3)


def test_melee_that_can_do_no_damage_says_so_before_and_after():
    fight = scene(["cleric"], ["mummy"], dice=[1, 1]).do("use", "cleric", "turn-undead", "mummy")
    assert fight.offer("melee", "cleric", at="mummy").takes == "a 1, but does no damage"
    assert "used an ability" in fight.melee("cleric", "mummy").lines[-1].text


@pytest.mark.parametrize(
    ("foes", "crowd", "names"),
    [
        (["ogre"], "an ogre", ["Ogre"]),
        (["werewolf"] * 2, "two werewolves", ["Bigger werewolf", "Smaller werewolf"]),
        (["orc"] * 3, "three orcs", ["First orc", "Second orc", "Third orc"]),
    ],
)
def test_foes_are_counted_and_told_apart(foes, crowd, names):
    fight = scene(["warrior"], foes)
    assert crowd in fight.story.lower()
    assert [foe.name for foe in fight.board.foes] == names


def test_a_twist_shows_its_rule():
    twist = {"mechanic": "parley", "label": "talks", "difficulty": 1}
    (badge,) = scene(["thief"], ["orc"], twists=[twist]).board.scene.twists
    assert badge.meaning == (
        "One hero saves against difficulty 1: the room is cleared. "
        "On a failure the hero loses 1 HP."
    )


def test_prose_has_no_game_numbers_and_what_is_common_has_six_ways_to_be_told():
    phrases = {one.id: one.lines for one in HOST.bundled().all(Phrases)}
    assert [line for lines in phrases.values() for line in lines if re.search(r"\d", line)] == []
    blows = ["felled-foe-melee", "wounded-foe-melee", "felled-hero-melee", "wounded-hero-melee"]
    spells = ["magic-missile-at", "fireball-all", "weakness-at", "charm-at", "cloud-of-smoke-all"]
    abilities = ["archery", "heal", "turn-undead", "cure"]
    common = [*blows, *(f"cast-{id}" for id in spells), *(f"used-{id}-at" for id in abilities)]
    assert [id for id in common if len(set(phrases[id])) < 6] == []


def test_the_last_of_a_crowd_is_called_so_in_the_story_but_keeps_its_button():
    fight = scene(["warrior"], ["orc", "orc"], dice=[1, 1]).melee("warrior", "orc")
    assert fight.offer("melee", "warrior", at="orc 2").label == "Brann fights the smaller orc"
    assert "the last orc" in fight.melee("warrior", "orc 2").story.lower()


def test_a_scenes_line_is_told_only_once():
    trap = scene(["knight"] * 2, dice=[6, 6], kind="trap", way={"failure": "Darts find {actor}."})
    story = trap.do("try", "knight").do("try", "knight 2").story
    assert story.count("Darts") == 1
    assert "Tess" in story


def test_a_foe_failing_its_save_is_shown_as_good_news():
    fight = scene(["wizard"], ["ogre"], dice=[3]).cast("charm", at="ogre")
    assert HOST.word_roll(fight.state, fight.prompt).successes == ("failure",)
