import pytest

from quickdelve.games.rocket.host import HOST
from quickdelve.games.rocket.rules.definitions import Object
from tests.support.rocket import delve, scene, written


def suggested(table):
    return HOST.suggest(table.state, table.prompt)


def test_the_pool_is_saved_for_the_boss():
    heroes = HOST.usual_party
    assert suggested(scene(heroes, ["orc"], dice=[1])).verb == "melee"
    assert suggested(delve(heroes, [written(["minotaur"])], dice=[1])).using == "charm"


def test_charm_is_kept_from_a_boss_until_a_hero_is_down():
    lair = written(kind="boss", leader="ogre")
    table = delve(["warrior", "thief", "wizard"], [lair], dice=[1])
    assert suggested(table) == table.option("melee", "warrior", at="ogre")
    table.melee("thief", "ogre").roll(6)
    assert suggested(table) == table.option("cast", "wizard", "charm", "ogre")


def test_only_points_to_spare_are_spent_while_the_charm_waits():
    lair = written(kind="boss", leader="ogre")
    table = delve(["warrior", "thief", "wizard"], [lair], dice=[6])
    assert suggested(table).using in ("fireball", "magic-missile")
    table.overrule("set", who="hero-3", number="mp", value=2)
    assert suggested(table).using == "weakness"


def test_a_crowd_gets_the_fireball():
    assert suggested(scene(HOST.usual_party, ["orc"] * 4, dice=[5])).using == "fireball"


def test_the_fallen_are_healed_before_the_next_door():
    room = scene(["warrior", "cleric"], dice=[6]).do("try", "warrior").do("spare")
    assert suggested(room) == room.option("use", "cleric", "heal", "warrior")


def test_the_thief_tries_the_trap():
    trap = scene(HOST.usual_party, kind="trap")
    assert suggested(trap) == trap.option("try", "thief")


@pytest.mark.parametrize(("foe", "verb"), [("goblin", "melee"), ("giant", "dare")])
def test_a_stunt_is_risked_only_when_the_foe_is_worth_it(foe, verb):
    rally = [{"change": "fight", "amount": 2, "target": "all-heroes"}]
    twist = {"mechanic": "stunt", "label": "sings", "effects": rally}
    assert suggested(scene(["warrior", "thief"], [foe], twists=[twist])).verb == verb


@pytest.mark.parametrize(
    ("effect", "verb"),
    [
        ({"change": "hp", "amount": -3, "target": "one-foe"}, "use-object"),
        ({"change": "fight", "amount": 2, "target": "all-heroes"}, "use-object"),
        ({"change": "fight", "amount": -2, "target": "all-heroes"}, "melee"),
    ],
)
def test_a_homebrew_power_is_judged_by_its_effects_in_the_last_fight(effect, verb):
    horn = Object(id="horn", name="Horn", effects=[effect], uses=1, per="ever")
    boss = delve(["warrior", "thief+horn"], [written(["minotaur"])], homebrew=[horn])
    assert suggested(boss).verb == verb
