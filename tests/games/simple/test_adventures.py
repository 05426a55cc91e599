from random import Random

import pytest

from quickdelve.engine import Stock
from quickdelve.errors import QuickdelveError
from quickdelve.games.simple.host import HOST
from quickdelve.games.simple.lab.scenario import Scenario, cast_of
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.games.simple.schema.scenes import Scene, WrittenAdventure
from quickdelve.games.simple.words import hero_sheets, memories
from quickdelve.kit.setup import Recruit, Setup
from tests.support.simple import HIGH, LOW, Outing, outing, party

ORC = {"monsters": [{"monster": "orc"}]}
CLIMB = {
    "label": "Climb",
    "skill": "athletics",
    "success": {"text": "{hero} is up.", "treasure": ["bubble-potion"]},
    "failure": {"text": "{hero} slips.", "wounds": 1},
}
FOG = {"name": "Fog", "effects": [{"change": "bonus", "amount": -2}]}


def test_heroes_take_turns_at_a_challenge_and_its_rewards_come_once():
    table = outing({"approaches": [CLIMB], "successes": 2, "success": {"text": "Over!"}})
    assert table.do("try", "ada", "0").dice == (8, 6)
    table.roll(4, 3).do("take", "bo", "bubble-potion").do("try", "bo", "0").roll(HIGH)
    assert [line for line in table.story if "is up" in line] == ["Ada is up."]
    assert "bo" in table.story[-2].lower() and table.story[-1] == "Over!"
    assert (len(table.sheet("bo").items), table.prompt.kind) == (1, "way-on")


def test_a_failed_challenge_costs_something_and_still_leads_on():
    table = outing({"approaches": [CLIMB], "failure": {"wounds": 1, "next_fight": FOG}})
    table.do("try", "ada", "0").roll(LOW)
    assert (table["ada"].wounds, table["bo"].wounds) == (2, 3)
    assert table.do("go", at="1").do("fight", "bo").attack("ada", "Kobold").prompt.modifier == -2


def test_everyone_faces_a_hazard_and_the_knocked_out_get_up_after_it():
    table = outing({"approaches": [{"label": "Duck"}, CLIMB], "hazard": True}, hero_wounds="1")
    assert table.do("try", "ada", "1").roll(LOW)["ada"].wounds == 0
    assert table.do("try", "bo", "0")["ada"].wounds == 1


def test_a_way_round_skips_the_fight_and_failing_it_starts_the_fight():
    friend = {"kind": "friend", "name": "Grub"}
    sneak = {"label": "Sneak", "skill": "stealth"}
    scene = {**ORC, "approaches": [sneak], "avoided": {"memory": friend, "ally": {"name": "Grub"}}}
    table = outing(scene).do("try", "ada", "0").roll(HIGH)
    assert [memory.name for memory in HOST.memories(table.state)] == ["Grub"]
    assert [hero.name for hero in table.board.party] == ["ada", "bo", "Grub"]
    assert outing(scene).do("try", "ada", "0").roll(LOW).asks == ("action", "ada")


@pytest.mark.parametrize(("heroes", "goblins"), [(1, 1), (3, 4), (6, 6)])
def test_a_roster_fits_the_party(heroes, goblins):
    scene = {"monsters": [{"monster": "goblin", "count": [1, 2, 4, 5, 6]}]}
    table = outing(scene, heroes=party(**{f"h{n}": "fighter" for n in range(heroes)}))
    assert len(table.board.foes) == goblins


def test_the_party_shares_a_twists_uses():
    drop = {"change": "wound", "trigger": "action", "target": "foes", "uses": 1}
    table = outing({**ORC, "twists": [{"name": "Chandelier", "effects": [drop]}]})
    table.do("fight", "ada").use("ada", "twist-1")
    assert (table["Orc"].wounds, [o.using for o in table.offered("use")]) == (1, ["three-cheers"])


@pytest.mark.parametrize(("recovery", "wounds"), [("adventure", 1), ("fight", 4)])
def test_after_a_fight_is_won_the_knocked_out_get_up(recovery, wounds):
    table = outing(ORC, recovery=recovery).do("fight", "ada")
    table.overrule("set-hearts", hero="bo", what="wounds", number=0).attack("ada", "Orc", HIGH)
    assert table["bo"].wounds == wounds


def test_the_hero_whose_turn_never_came_opens_every_round_of_the_next_fight():
    table = outing({"monsters": [{"monster": "goblin", "wounds": 1}]}).do("fight", "ada")
    table.attack("ada", "Goblin", HIGH).do("go", at="1").do("fight", "bo")
    assert table.asks == ("action", "bo")
    assert table.attack("bo", "Kobold", LOW).asks == ("action", "ada")
    assert table.attack("ada", "Kobold", LOW).roll(HIGH).asks == ("action", "bo")


def test_running_away_needs_no_roll_and_the_monsters_recover():
    table = outing(ORC).do("fight", "ada").attack("ada", "Orc", 3, 3, 1)
    table.overrule("set-hearts", hero="ada", what="wounds", number=0).do("run-away")
    assert (table["ada"].wounds, table.suggestion.verb) == (1, "go")
    assert table.do("go", at="0")["Orc"].wounds == 2


def test_when_the_heroes_cannot_win_it_says_so_and_suggests_running():
    table = outing(ORC, ideas="off").overrule("add-monster", monster="ghost").do("fight", "ada")
    assert "cannot win" in table.board.scene.warnings[0]
    assert table.play_on().outcome == "fled"


def test_a_prepared_fight_can_always_be_won():
    for monster in ("ghost", "troll"):
        table = outing({"monsters": [{"monster": monster}]}, heroes=party(bo="cleric"))
        assert table.play_on(HIGH).outcome == "won"


def test_if_all_are_knocked_out_the_story_goes_on_with_the_same_heroes():
    lost = outing(ORC).play_on(LOW)
    assert lost.outcome == "lost"
    again = Outing(Setup(), last=lost.state)
    assert [(hero.name, hero.hearts) for hero in again.board.party] == [("ada", 4), ("bo", 4)]


def test_something_else_takes_a_skill_and_the_gms_difficulty():
    table = outing(ORC, ideas="off").do("fight", "ada").do("improvise", "ada")
    table.do("skill", "ada", "athletics")
    assert table.asks == ("difficulty", "gm")
    assert table.do("rule", "gm", "hard").target == 9
    assert (table.roll(HIGH)["Orc"].stunned, table.asks) == (True, ("action", "bo"))


def test_a_potion_is_gone_after_the_fight_that_it_was_drunk_in():
    table = outing(ORC).overrule("give", hero="ada", object="fizzy-potion").do("fight", "ada")
    table.use("ada", "fizzy-potion").attack("ada", "Orc", HIGH)
    assert table.sheet("ada").items == ()


def test_the_finales_treasure_is_shared_out_before_the_ending():
    hoard = Scene(id="hoard", name="Hoard", text="", success={"treasure": ["spyglass"]})
    written = WrittenAdventure(id="go", name="Go", text="", scenes=["hoard"])
    table = Outing(Setup(adventure="go"), bundled().plus([hoard, written]))
    assert (table.prompt.kind, table.state.outcome) == ("treasure", "")
    assert table.answer(table.suggestion).state.outcome == "won"


def test_a_campaign_plays_the_written_adventures_in_order_and_then_generated_ones():
    played, last = [], None
    for _ in range(12):
        last = Outing(Setup(), last=last).play_on(HIGH).state
        played.append(last.written)
    assert [adventure.level for adventure in played[:10]] == list(range(1, 11))
    assert played[10:] == [None, None]


def test_a_generated_adventure_uses_no_scene_of_a_written_one():
    state, _ = HOST.begin(Setup(adventure="generated"), bundled(), Random(0), None)
    written = {id for adventure in bundled().all(WrittenAdventure) for id in adventure.scenes}
    for boss in (False, True):
        tiers = HOST.candidates(state, Stock(0, boss), bundled(), Random(0))
        assert all(s.id not in written and s.finale == boss for tier in tiers for s in tier)


def test_a_familys_own_monster_turns_up_in_generated_fights():
    library = bundled().plus([Monster(id="sock", name="Sock", attack=6, defense=6, wounds=2)])
    state, _ = HOST.begin(Setup(adventure="generated"), library, Random(0), None)
    scene = Scene(id="den", name="Den", text="", monsters=[{"monster": "orc", "count": 3}])
    rooms = [HOST.furnish(state, scene, library, Random(seed)) for seed in range(8)]
    casts = {" ".join(squad.monster.id for squad in room.roster) for room in rooms}
    assert casts == {"orc", "orc sock"}


@pytest.mark.parametrize(
    "setup",
    [
        Setup(single="fight", foes=("orc", "orc")),
        Setup(single="fight"),
        Setup(single="trap"),
        Setup(fight_file='game = "simple"\nheroes = ["rogue", {}]\nfoes = ["goblin"]'),
    ],
)
def test_a_single_scene_is_the_whole_adventure_and_gives_no_level(setup):
    table = Outing(setup).play_on(HIGH)
    assert (table.outcome, table.count("scene"), table.count("level-gained")) == ("won", 1, 0)


def test_a_fight_goes_to_the_lab_as_it_stands():
    table = outing(ORC, targeting="first").overrule("give", hero="bo", object="moon-bow")
    cast = cast_of(Scenario.model_validate(HOST.scenario_of(table.state)), bundled())
    assert (cast.heroes[1].weapons, cast.rules) == (table.sheet("bo").weapons, table.state.rules)
    assert cast.heroes[0] == table.sheet("ada")._replace(pronoun="she", picture="drawn:warrior")


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (Setup(party=[Recruit(class_id="wizzard")]), "did you mean `wizard`"),
        (Setup(party=[Recruit(class_id="rogue", picks={"power": "meteor"})]), "cannot start with"),
        (Setup(party=[Recruit(class_id="rogue", picks={"rase": "elf"})]), "did you mean `race`"),
        (Setup(party=[Recruit(class_id="rogue")] * 7), "1 to 6 heroes"),
        (Setup(rules={"hero_wounds": "11"}), "hero_wounds"),
        (Setup(adventure="nowhere"), "no `nowhere`"),
    ],
)
def test_a_bad_setup_names_its_cause(setup, cause):
    with pytest.raises(QuickdelveError, match=cause):
        Outing(setup)


def test_a_roll_says_what_each_die_is_and_why_and_a_defense_waits_for_its_player():
    table = outing(ORC).do("fight", "ada").do("help", "ada", at="bo").attack("bo", "Orc")
    words = HOST.word_roll(table.state, table.prompt)
    assert (words.takes, words.die_names) == ("Get 6", ("Might", "Weapon", "Help"))
    assert not HOST.waits_for(table.state, table.prompt)
    words = HOST.word_roll(table.roll(LOW).state, table.prompt)
    assert words.why == "Might d8 + Armor d8 + 1 (Shield) against Attack 8"
    assert HOST.waits_for(table.state, table.prompt)


def test_every_pick_of_the_builder_makes_a_hero_with_a_sheet():
    builder = hero_sheets.builder(bundled())
    for calling in builder.classes:
        for power, race in zip(calling.powers, builder.races, strict=False):
            recruit = Recruit(class_id=calling.card.id, picks={"race": race.id, "power": power.id})
            table = Outing(Setup(party=[recruit], rules={"fourth_stat": "Spirit"}))
            (sheet,) = hero_sheets.sheets(table.state, bundled())
            assert (sheet.race, sheet.talents, sheet.stats[3].name) == (race, (power,), "Spirit")
            assert sorted(stat.die for stat in sheet.stats) in ([4, 6, 6, 8], [4, 4, 6, 10])


def test_the_recap_says_where_the_story_stands():
    table = outing({}, ORC).do("go", at="1")
    assert memories.recap(table.state, table.library) == (
        "So far, ada and bo got through “Room 0”.",
        "Now you are at “Room 1”.",
    )


def test_the_recap_counts_many_rooms_and_says_whom_it_speaks_of():
    echo = {"kind": "friend", "name": "Auntie Echo", "text": "The heroes caught her voice."}
    table = outing({"success": {"memory": echo}}, {}, {}, {}, ORC)
    for room in "1234":
        table.do("go", at=room)
    assert memories.recap(table.state, table.library)[:2] == (
        "So far, ada and bo got through four rooms, as far as “Room 3”.",
        "Remember Auntie Echo? The heroes caught her voice.",
    )


def test_a_way_through_a_challenge_shows_the_dice_that_are_then_asked_for():
    table = outing({"approaches": [{"label": "Push", "skill": "athletics", "difficulty": 7}]})
    way = table.board.offers[0]
    assert way.dice == table.answer(way.option).dice != ()
