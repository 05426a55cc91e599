"""Talk, Trick and Befriend, a child's own idea, and second phases."""

import pytest

from quickdelve.games.simple.host import HOST
from quickdelve.games.simple.lab.scenario import Scenario, cast_of
from quickdelve.games.simple.rules.fight import pools
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.heroes import HeroClass
from quickdelve.games.simple.schema.soft_spots import IDEA_SKILLS
from quickdelve.games.simple.tactics.fight import suggested
from quickdelve.kit.setup import Recruit
from tests.support.simple import HIGH, LOW, fight, foe, hero, outing, party

OGRE = {"monsters": [{"monster": "ogre", "wounds": 6, "soft_spot": "hungry"}]}
ANGRY = {"name": "Angry", "wounds": 3, "attack": 2, "specials": ["sweep"], "soft_spot": "sleepy"}


def against(*foes, heroes=None):
    return fight(heroes or [hero("ada"), hero("bo")], foes, ideas="on")


def idea(table, verb, who, *faces, at="orc"):
    return table.do(verb, who, at=at).roll(*faces)


def test_ideas_and_blows_wear_down_the_same_hearts_and_the_last_one_decides():
    table = against(foe(wounds=2, soft_spot="hungry"), foe("imp"))
    idea(table.attack("ada", "orc", HIGH), "talk", "bo", HIGH)
    assert (table["orc"].wounds, table["orc"].swayed, table["orc"].won_over) == (0, 1, True)
    table = idea(against(foe(wounds=2, soft_spot="hungry")), "talk", "ada", HIGH)
    assert not table.attack("bo", "orc", HIGH)["orc"].won_over


@pytest.mark.parametrize(("verb", "left"), [("talk", 4), ("trick", 4), ("befriend", 3)])
def test_the_soft_spot_takes_one_more(verb, left):
    table = idea(against(foe(wounds=5, soft_spot="hungry")), verb, "ada", HIGH)
    assert table["orc"].wounds == left


@pytest.mark.parametrize(("defense", "first", "again"), [(3, 5, 7), (6, 6, 8), (12, 7, 9)])
def test_the_same_idea_is_harder_the_second_time(defense, first, again):
    table = against(foe(defense=defense, wounds=6), heroes=[hero("ada"), hero("bo"), hero("cy")])
    assert idea(table, "trick", "ada").target == first
    assert idea(table.roll(LOW), "trick", "bo").target == again
    assert idea(table.roll(LOW), "talk", "cy").target == first


def test_an_idea_reaches_a_ghost_and_a_change_of_heart_does_not_grow_back():
    table = against(foe("orc", "needs-magic", "regenerate", wounds=4), heroes=[hero()])
    assert idea(table, "trick", "ada", HIGH)["orc"].wounds == 3
    assert table.asks == ("defend", "ada")


@pytest.mark.parametrize("calling", bundled().all(HeroClass), ids=lambda calling: calling.id)
def test_every_class_is_good_at_one_idea(calling):
    table = against(foe(), heroes=[{"class": calling.id, "name": "ada"}])
    rolls = [
        table.game.prompt(table.game.step(table.state, table.offered(verb)[0])[0])
        for verb in IDEA_SKILLS
    ]
    assert max(map(pools.chance_of, rolls)) > 2 / 3


def test_a_scenario_file_has_no_ideas_unless_it_asks():
    assert not fight([hero()], [foe()]).offered("talk")
    table = outing(OGRE)
    assert (
        cast_of(Scenario.model_validate(HOST.scenario_of(table.state)), bundled()).rules.ideas
        == "on"
    )


@pytest.mark.parametrize(("level", "hearts"), [(3, 1), (4, 2)])
def test_ideas_take_more_as_a_hero_grows(level, hearts):
    grown = (Recruit(class_id="barbarian", name="ada", picks={"level": str(level)}),)
    table = outing(OGRE, heroes=grown).do("fight", "ada")
    offers = {offer.option.verb: offer for offer in table.board.offers}
    assert (offers["talk"].hearts, offers["befriend"].hearts) == (hearts, hearts + 1)
    assert 0 < offers["talk"].chance < 1
    (ogre,) = idea(table, "talk", "ada", HIGH, at="Ogre").board.foes
    assert (ogre.hearts, ogre.swayed) == (6 - hearts, hearts)


def test_a_knocked_out_child_calls_out_an_idea_and_is_not_healed():
    table = outing(OGRE).do("fight", "ada")
    table.overrule("set-hearts", hero="ada", what="wounds", number=0)
    idea(table, "befriend", "ada", HIGH, at="Ogre")
    assert (table["ada"].wounds, table["Ogre"].wounds) == (0, 4)


@pytest.mark.parametrize(
    ("effect", "at", "then"),
    [
        ("win-hearts", "Ogre", lambda table: table["Ogre"].swayed == 1),
        ("soft-spot", "Ogre", lambda table: table["Ogre"].swayed == 2),
        ("stun", "Ogre", lambda table: table["Ogre"].stunned),
        ("boost", "", lambda table: len(table.attack("bo", "Ogre").dice) == 3),
        ("shield", "", lambda table: table["ada"].ward == 1),
    ],
)
def test_the_grown_up_picks_what_an_own_idea_does_and_its_words_are_told(effect, at, then):
    table = outing(OGRE).do("fight", "ada").overrule("own-idea", words="I bake {actor} a pie")
    assert "“I bake {actor} a pie”" in table.story[-1]
    table.do("skill", "ada", "nature").do("rule", "gm", "easy")
    assert all(offer.label and offer.picture for offer in table.board.offers)
    assert table.do("effect", "gm", effect, at).roll(HIGH).asks == ("action", "bo")
    assert then(table)


def test_a_boss_changes_when_its_first_hearts_are_gone_and_nothing_carries_over():
    table = against(foe(wounds=1, soft_spot="vain", second_phase=ANGRY))
    idea(table, "talk", "ada", HIGH)
    assert (table["orc"].wounds, table["orc"].swayed, table.count("second-phase")) == (3, 0, 1)
    assert table.target == 9
    assert idea(table.defend("ada", HIGH).defend("bo", HIGH), "talk", "bo").target == 7
    assert table.roll(HIGH)["orc"].wounds == 1


def test_a_monster_that_was_won_over_is_a_friend_and_no_foe():
    grudge = {"kind": "foe", "name": "Grub"}
    scene = {
        "monsters": [{"monster": "goblin", "name": "Grub"}],
        "success": {"text": "Grub swears revenge.", "memory": grudge},
        "won_over": "Grub waves.",
    }
    table = idea(outing(scene).do("fight", "ada"), "talk", "ada", HIGH, at="Grub")
    assert (table.story[-1], HOST.memories(table.state)) == ("Grub waves.", [])
    assert [face.name for face in table.state.album.friends] == ["Grub"]
    table = (
        outing(scene, heroes=party(ada="fighter")).do("fight", "ada").attack("ada", "Grub", HIGH)
    )
    assert (table.story[-1], table.state.album.friends) == ("Grub swears revenge.", ())


def test_a_leader_who_is_nearly_won_over_is_not_felled_on_the_suggestion():
    def last_move(wear_down):
        table = against(foe(wounds=3, defense=5, soft_spot="hungry") | {"monster": "ogre"})
        wear_down(table)
        assert table["orc"].wounds == 1
        return suggested(table.state, table.prompt).verb

    def by_blows(table):
        table.attack("ada", "orc", HIGH).attack("bo", "orc", HIGH).roll(HIGH)

    assert last_move(by_blows) == "attack"
    assert last_move(lambda table: idea(table, "befriend", "ada", HIGH)) in IDEA_SKILLS
