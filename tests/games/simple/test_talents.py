"""Every talent, race and treasure, at the table. Ada has the power; Bo is her friend."""

from pathlib import Path

import pytest

from quickdelve.games.simple.rules.fight import pools
from quickdelve.games.simple.rules.fight.combatants import NOBODY
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.heroes import Race, Talent, Treasure
from quickdelve.games.simple.tactics.fight import suggested
from tests.support.simple import HIGH, LOW, fight, foe, hero


def with_power(power, foes=None, **sheet):
    if bundled().find(Talent, power):
        sheet["talents"] = [power]
    elif bundled().find(Race, power):
        sheet["race"] = power
    else:
        sheet["objects"] = [power]
    return fight([hero(**sheet), hero("bo")], foes or [foe(wounds=5), foe("imp", wounds=1)])


def attack_of(table, who="ada", at="orc"):
    if table.asks != ("action", who):
        table.do("take-turn", who)
    return table.attack(who, at)


def test_none_is_left_out_of_this_file():
    text = Path(__file__).read_text("utf-8")
    powers = (power for kind in (Talent, Race, Treasure) for power in bundled().all(kind))
    assert [power.id for power in powers if f'"{power.id}"' not in text] == []


@pytest.mark.parametrize(
    ("power", "die"),
    [("deadly", 8), ("charge", 10), ("wand-practice", 6), ("giants-belt", 8), ("lucky-charm", 4)],
)
def test_a_die_for_attacks(power, die):
    assert attack_of(with_power(power)).dice == (8, 6, die)


def test_a_charge_is_only_for_the_first_round():
    table = with_power("charge", [foe()]).all_miss().defend("ada", HIGH)
    assert attack_of(table).dice == (8, 6)


@pytest.mark.parametrize(
    ("power", "monster", "who"),
    [
        ("giant-slayer", "ogre", "ada"),
        ("beast-tamer", "wolf", "ada"),
        ("shoo-spooks", "mummy", "bo"),
    ],
)
def test_a_d8_against_some_monsters(power, monster, who):
    foes = [{"monster": monster, "name": "it"}, foe()]
    assert attack_of(with_power(power, foes), who, "it").dice == (8, 6, 8)
    assert attack_of(with_power(power, foes), who).dice == (8, 6)


def test_finishing_touch_needs_a_hurt_monster():
    assert attack_of(with_power("finishing-touch")).dice == (8, 6)
    assert attack_of(attack_of(with_power("finishing-touch"), "bo").roll(HIGH)).dice == (8, 6, 8)


@pytest.mark.parametrize(("power", "wounds", "die"), [("rage", 4, 8), ("last-stand", 2, 12)])
def test_a_die_once_hurt(power, wounds, die):
    table = with_power(power, [foe()], wounds=wounds)
    assert attack_of(table).dice == (8, 6)
    assert attack_of(table.roll(LOW).all_miss().defend("ada", LOW)).dice == (8, 6, die)


def test_a_die_while_outnumbered():
    table = with_power("the-more-the-merrier", [foe(), foe("rat"), foe("imp", wounds=1)])
    assert attack_of(table, at="imp").dice == (8, 6, 8)
    assert table.roll(HIGH).all_miss().dice == (8, 4)


@pytest.mark.parametrize(
    ("power", "adas", "bos"),
    [
        ("parry", (8, 4, 6), (8, 4)),
        ("tumble", (8, 4, 6), (8, 4)),
        ("woolly-coat", (8, 4, 6), (8, 4)),
        ("mirror-images", (8, 4, 10), (8, 4)),
        ("guardian-light", (8, 4, 6), (8, 4, 6)),
        ("leather-armor", (8, 6), (8, 4)),
        ("scale-armor", (8, 8), (8, 4)),
        ("plate-armor", (8, 10), (8, 4)),
    ],
)
def test_dice_for_defense(power, adas, bos):
    table = with_power(power).all_miss()
    assert (table.dice, table.roll(HIGH).dice) == (adas, bos)


def test_what_a_hero_gives_the_party_ends_when_they_fall():
    assert with_power("guardian-light", wounds=1).all_miss().defend("ada", LOW).dice == (8, 4)


def test_the_same_gift_from_two_heroes_counts_once_and_lasts_while_either_stands():
    clerics = [hero("ada", "guardian-light", wounds=1), hero("bo"), hero("cy", "guardian-light")]
    table = fight(clerics, [foe(), foe("imp")]).all_miss()
    assert table.dice == table.defend("ada", LOW).dice == (8, 4, 6)


def test_flat_bonuses():
    assert with_power("shield-wall").all_miss().defend("ada", HIGH).prompt.modifier == 1
    assert with_power("round-shield").all_miss().prompt.modifier == 1
    assert attack_of(with_power("battle-hymn"), "bo").prompt.modifier == 1
    assert attack_of(with_power("marching-song"), "bo").prompt.modifier == 1
    assert with_ideas("marching-song").do("talk", "ada", at="orc").prompt.modifier == 1


@pytest.mark.parametrize(
    ("power", "skill", "dice"),
    [
        ("acrobat", "acrobatics", (4, 6)),
        ("scout", "perception", (4, 6)),
        ("charmer", "persuasion", (4, 6)),
        ("lucky-penny", "thievery", (4, 4, 8)),
        ("bookworm", "arcana", (4, 4, 8)),
        ("guidance", "nature", (4, 4, 6)),
        ("bear-wrestler", "athletics", (8, 4, 10)),
        ("human", "insight", (4, 4, 4)),
        ("elf", "perception", (4, 4, 8)),
        ("dwarf", "endurance", (8, 4, 8)),
        ("halfling", "stealth", (4, 4, 8)),
        ("quiet-slippers", "stealth", (4, 4, 8)),
        ("tiptoe-slippers", "thievery", (4, 4, 10)),
        ("smooth-talker", "insight", (4, 6, 8)),
        ("climbing-rope", "athletics", (8, 4, 8)),
        ("spyglass", "perception", (4, 4, 8)),
        ("golden-kazoo", "persuasion", (4, 4, 8)),
    ],
)
def test_dice_for_skill_checks_and_not_for_attacks(power, skill, dice):
    assert pools.check(with_power(power).state, 0, skill, 7).dice == dice
    assert attack_of(with_power(power)).dice == (8, 6)


@pytest.mark.parametrize(
    ("power", "wounds"),
    [("tough-as-nails", 6), ("thick-skin", 5), ("heart-locket", 5), ("woolly-coat", 5)],
)
def test_more_wounds(power, wounds):
    assert with_power(power)["ada"].wounds == wounds


@pytest.mark.parametrize("power", ["deadly", "hot-hands", "crushing-blow"])
@pytest.mark.parametrize(("total", "left"), [(9, 4), (10, 3)])
def test_a_strong_hit_takes_two(power, total, left):
    table = attack_of(with_power(power))
    assert table.roll(*(total - 4, 4, 1)[: len(table.dice)])["orc"].wounds == left


def test_a_sneak_attack_from_hiding_takes_three():
    table = with_power("sneak-attack", [foe(wounds=5)]).do("hide", "ada").roll(HIGH)
    assert attack_of(table.all_miss().defend("bo", HIGH)).roll(HIGH)["orc"].wounds == 2


def test_ways_to_be_hidden():
    assert with_power("shadow-start")["ada"].hidden
    assert with_power("vanish").attack("ada", "imp", HIGH)["ada"].hidden
    table = with_power("invisibility").use("ada", "invisibility", at="bo")
    assert (table["bo"].hidden, table.asks) == (True, ("action", "ada"))


@pytest.mark.parametrize(
    ("power", "times"), [("cleave", 2), ("stampede", 1), ("time-skip", 1), ("quick-hands", 1)]
)
def test_going_again(power, times):
    table = with_power(power, [foe(f"imp {n}", wounds=1) for n in range(4)])
    for n in range(times + 1):
        table.attack("ada", f"imp {n}", HIGH)
    assert table.asks == ("action", "bo")


@pytest.mark.parametrize(("power", "uses"), [("shield-bash", 1), ("trip-up", 1), ("freeze", 2)])
def test_a_hit_that_costs_the_monster_its_turn(power, uses):
    table = with_power(power, [foe(wounds=5)])
    for _ in range(uses):
        table.use("ada", power, HIGH, at="orc").attack("bo", "orc", LOW)
    assert (table["orc"].wounds, table.count("turn-missed")) == (5 - uses, uses)
    assert table.offered("use") == []


@pytest.mark.parametrize(
    ("power", "faces"),
    [
        ("whirlwind", [HIGH]),
        ("fire-burst", [HIGH]),
        ("earthquake-stomp", [HIGH]),
        ("trick-shot", [HIGH]),
        ("new-moon-bow", [HIGH]),
        ("firecracker", []),
    ],
)
def test_wounding_every_monster(power, faces):
    table = with_power(power).use("ada", power, *faces)
    assert (table["orc"].wounds, table["imp"].wounds) == (4, 0)


def test_a_power_that_misses_is_spent_all_the_same():
    table = with_power("fire-burst", [foe(), foe("imp", defense=8)]).use("ada", "fire-burst")
    assert table.target == 8
    table.roll(LOW).all_miss().roll(HIGH).roll(HIGH)
    assert (table["orc"].wounds, table.offered("use")) == (3, [])


@pytest.mark.parametrize(
    ("power", "faces", "orc", "ada"),
    [
        ("belly-flop", [HIGH], 3, 4),
        ("meteor", [HIGH], 2, 4),
        ("magic-missile", [], 4, 4),
        ("reckless-smash", [HIGH], 2, 3),
    ],
)
def test_wounding_one_monster(power, faces, orc, ada):
    table = with_power(power).use("ada", power, *faces, at="orc")
    assert (table["orc"].wounds, table["ada"].wounds) == (orc, ada)


def test_nobody_pays_with_their_last_wound():
    assert with_power("reckless-smash", wounds=1).offered("use") == []


@pytest.mark.parametrize(
    ("power", "faces"), [("blizzard", [HIGH]), ("mighty-roar", [5, 4]), ("sleepy-dust", [])]
)
def test_every_monster_misses_a_turn(power, faces):
    table = with_power(power).use("ada", power, *faces).attack("bo", "orc", LOW)
    assert (table.count("turn-missed"), table.asks) == (2, ("action", "ada"))


@pytest.mark.parametrize(("power", "faces"), [("riposte", HIGH), ("flame-cloak", LOW)])
def test_striking_back(power, faces):
    assert with_power(power).all_miss().defend("ada", faces)["orc"].wounds == 4


def test_over_here_draws_every_attack_for_a_round():
    table = with_power("over-here").use("ada", "over-here").all_miss()
    assert table.dice == (8, 4, 8)
    assert table.defend("ada", HIGH).defend("ada", HIGH).all_miss().asks == ("defend", "bo")


def test_lowering_a_monsters_defense_for_the_fight():
    assert attack_of(attack_of(with_power("armor-breaker")).roll(HIGH), "bo").target == 5
    table = with_power("dazzle").use("ada", "dazzle").all_miss().roll(HIGH).roll(HIGH)
    assert attack_of(table, at="imp").target == 5


@pytest.mark.parametrize(
    ("power", "move", "attack"),
    [
        ("smoke-bomb", lambda table: table.use("ada", "smoke-bomb").attack("ada", "orc", LOW), 4),
        ("chill-touch", lambda table: table.attack("ada", "orc", HIGH), 5),
        ("pretend-dragon", lambda table: table, 4),
    ],
)
def test_lowering_a_monsters_attack_for_a_round(power, move, attack):
    table = move(with_power(power, [foe()])).all_miss()
    assert (table.target, table.roll(HIGH).all_miss().target) == (attack, 7)


@pytest.mark.parametrize(
    ("power", "ada", "bo"),
    [("ice-armor", 4, 3), ("dragon-scale", 4, 3), ("sanctuary", 4, 4), ("guardian-feather", 4, 4)],
)
def test_a_ward_stops_the_first_wound(power, ada, bo):
    table = with_power(power).all_miss().defend("ada", LOW).defend("bo", LOW)
    assert (table["ada"].wounds, table["bo"].wounds) == (ada, bo)
    assert table.all_miss().defend("ada", LOW)["ada"].wounds == ada - 1


def test_other_wards():
    assert with_power("bubble-of-faith").use("ada", "bubble-of-faith", at="bo")["bo"].ward == 2
    assert with_power("bubble-potion").use("ada", "bubble-potion")["ada"].ward == 2
    ada = with_power("shrug-it-off").all_miss().defend("ada", LOW)["ada"]
    assert (ada.wounds, ada.ward) == (3, 1)


@pytest.mark.parametrize("power", ["slippery", "panic-teleport"])
def test_slipping_an_attack_once(power):
    table = with_power(power).all_miss().do("slip", "ada", at="orc").defend("bo", HIGH)
    assert (table["ada"].wounds, table.all_miss().asks) == (4, ("defend", "ada"))


def test_the_rogue_has_five_skills_and_may_slip_a_grab():
    table = fight([{"class": "rogue", "name": "ada"}], [foe("bear", "grab")])
    assert len(table.state.cast.heroes[0].skills) == 5
    table.all_miss().do("defend", "ada", at="bear").roll(LOW).do("slip", "ada")
    assert (table["ada"].held_by, table.asks) == (NOBODY, ("defend", "ada"))


@pytest.mark.parametrize("power", ["escape-artist", "slippery-soap", "squeaky-soap"])
def test_never_grabbed(power):
    assert with_power(power, [foe("bear", "grab")]).all_miss().roll(LOW)["ada"].held_by == NOBODY


@pytest.mark.parametrize("power", ["clear-heads", "padded-helmet"])
def test_never_dazed(power):
    assert not with_power(power, [foe("mummy", "daze")]).all_miss().roll(LOW)["ada"].dazed


def test_bone_rattler_ignores_resistance_to_blades():
    table = with_power("bone-rattler", [foe("orc", "resists-blades")], weapon_tags=["slashing"])
    assert attack_of(table).target == 7


@pytest.mark.parametrize(
    ("power", "who", "target"),
    [
        ("enchant-weapons", "bo", 7),
        ("holy-weapons", "bo", 3),
        ("stardust", "bo", 3),
        ("glowing-sword", "ada", 7),
        ("thunder-hammer", "ada", 7),
        ("moon-bow", "ada", 3),
    ],
)
def test_magic_and_silver_weapons(power, who, target):
    table = with_power(power, [foe("orc", "needs-magic", "weak-to-silver")])
    if table.offered("use"):
        table.use("ada", power)
    assert (attack_of(table, who).target, table.roll(HIGH)["orc"].wounds) == (target, 2)


def test_a_silver_dagger():
    assert attack_of(with_power("silver-dagger", [foe("orc", "weak-to-silver")])).target == 3


@pytest.mark.parametrize(("power", "who", "die"), [("bless", "bo", 8), ("fizzy-potion", "ada", 10)])
def test_a_die_for_the_rest_of_the_fight(power, who, die):
    table = with_power(power, [foe()]).use("ada", power).all_miss().defend("ada", HIGH)
    assert attack_of(table, who).dice == (8, 6, die)


def test_a_clerics_ways_to_lift_a_friend():
    assert attack_of(with_power("great-helper").do("help", "ada", at="bo"), "bo").dice == (8, 6, 12)
    assert attack_of(attack_of(with_power("lead-the-way")).roll(HIGH), "bo").dice == (8, 6, 8)
    table = with_power("you-can-do-it").use("ada", "you-can-do-it", at="bo")
    assert table.attack("bo", "orc").dice == (8, 6, 10)
    assert table.roll(LOW).attack("bo", "orc").dice == (8, 6)


def test_set_free_is_offered_only_while_someone_is_held():
    table = with_power("set-free", [foe("bear", "grab")])
    assert table.offered("use") == []
    table.all_miss().defend("ada", LOW).use("ada", "set-free")
    assert (table["ada"].held_by, table.asks) == (NOBODY, ("action", "ada"))


@pytest.mark.parametrize(
    ("present", "dice", "bonus"),
    [("heros-cloak", (8, 4, 8), 0), ("springy-boots", (8, 4), 1), ("star-medal", (8, 4, 10), 0)],
)
def test_a_present_helps_to_dodge(present, dice, bonus):
    dodge = with_power(present, [foe()]).all_miss().prompt
    assert (dodge.dice, dodge.modifier) == (dice, bonus)


def with_ideas(power):
    sheet = {"talents" if bundled().find(Talent, power) else "objects": [power]}
    return fight([hero(**sheet), hero("bo")], [foe(wounds=5), foe("imp")], ideas="on")


@pytest.mark.parametrize(
    ("power", "dice", "left"),
    [
        ("show-off", (8, 4, 10), 4),
        ("peacemaker", (8, 4, 8), 4),
        ("joke-book", (8, 4, 8), 4),
        ("kind-words", (8, 4), 3),
        ("master-trickster", (8, 4), 3),
        ("charm-spell", (8, 4), 3),
    ],
)
def test_a_gift_for_ideas(power, dice, left):
    table = with_ideas(power).do("befriend", "ada", at="orc")
    assert (table.dice, table.roll(HIGH)["orc"].wounds) == (dice, left)


@pytest.mark.parametrize(
    ("power", "at", "faces", "swayed"),
    [
        ("bear-hug", "orc", [HIGH], (3, 0)),
        ("teddy-bear", "orc", [], (2, 0)),
        ("sunbeam", "", [HIGH], (1, 1)),
        ("puppet-show", "", [HIGH], (1, 1)),
        ("birthday-cake", "", [], (1, 1)),
    ],
)
def test_a_power_that_wins_hearts(power, at, faces, swayed):
    table = with_ideas(power).use("ada", power, *faces, at=at)
    assert (table["orc"].swayed, table["imp"].swayed) == swayed


@pytest.mark.parametrize(
    ("power", "dice", "attack"),
    [
        ("war-paint", (8, 4, 8), 7),
        ("starry-robe", (8, 4, 8), 7),
        ("bellow", (8, 4), 5),
        ("slippery-floor", (8, 4), 6),
    ],
)
def test_a_better_first_dodge(power, dice, attack):
    table = with_power(power, [foe()]).all_miss()
    assert (table.dice, table.target) == (dice, attack)


def test_the_newer_talents_and_treasure():
    assert {with_power(id).all_miss().prompt.modifier for id in ("halo", "hard-head")} == {2}
    assert with_power("bodyguard")["bo"].ward == 1
    assert with_power("pocket-pepper").all_miss().defend("ada", HIGH)["orc"].stunned
    assert with_power("good-sport", [foe()]).all_miss().defend("ada", HIGH)["orc"].swayed == 1
    assert attack_of(with_power("rubber-chicken")).dice == (8, 6, 6)
    assert attack_of(with_power("boomerang")).roll(HIGH)["orc"].wounds == 3


@pytest.mark.parametrize(
    ("power", "who", "first", "second"),
    [
        ("mighty-swing", "ada", 2, 2),
        ("galloping-charge", "ada", 2, 1),
        ("minnow-dagger", "ada", 2, 1),
        ("surprise", "ada", 3, 1),
        ("fireworks", "bo", 2, 1),
    ],
)
def test_hearts_that_a_hit_takes_in_the_first_round_and_the_second(power, who, first, second):
    table = attack_of(with_power(power, [foe(wounds=9)]), who).roll(HIGH)
    assert table["orc"].wounds == 9 - first
    attack_of(table.all_miss().roll(HIGH), who).roll(HIGH)
    assert table["orc"].wounds == 9 - first - second


@pytest.mark.parametrize("power", ["giant-toppler", "bookmark-hammer"])
@pytest.mark.parametrize(("at", "taken"), [("it", 2), ("orc", 1)])
def test_one_more_heart_from_a_big_monster(power, at, taken):
    table = with_power(power, [{"monster": "ogre", "name": "it"}, foe()])
    before = table[at].wounds
    assert attack_of(table, at=at).roll(HIGH)[at].wounds == before - taken


@pytest.mark.parametrize(
    ("power", "at", "shows"),
    [
        ("three-cheers", "", lambda table: attack_of(table, "bo").dice == (8, 6, 10)),
        ("wishing-dust", "", lambda table: table.all_miss().dice == (8, 4, 8)),
        ("pocket-umbrella", "bo", lambda table: table["bo"].ward == 1),
        ("bottled-bubble", "", lambda table: table["ada"].ward == 2),
        ("snoozing-powder", "", lambda table: table["orc"].stunned and table["imp"].stunned),
    ],
)
def test_a_power_that_costs_no_turn_is_suggested_first(power, at, shows):
    table = with_ideas(power)
    assert suggested(table.state, table.prompt).using == power
    assert table.use("ada", power, at=at).asks == ("action", "ada")
    assert table.offered("use") == []
    assert shows(table)
