"""How a scene reads."""

from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.games.simple.host import HOST
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.heroes import Talent
from quickdelve.kit.setup import Setup
from tests.support.campaigns import play_to_the_end
from tests.support.simple import HIGH, LOW, outing, party

ORCS = {"monsters": [{"monster": "orc", "count": 3, "wounds": 2}]}


def test_an_ambush_is_neither_shown_nor_told_until_the_roll_to_spot_it():
    table = outing({"monsters": [{"monster": "lizardfolk-warrior", "count": 2}], "water": True})
    assert (table.board.foes, table.roll(2).board.foes) == ((), ())
    assert "lizardfolk" not in " ".join(table.story)
    assert len(table.roll(HIGH).board.foes) == 2
    assert table.story[-1] == "It's two lizardfolk warriors!"


def test_like_monsters_are_told_apart_and_one_blow_is_one_sentence():
    table = outing(ORCS, heroes=party(ada="wizard", bo="cleric")).do("fight", "ada")
    table.do("take-turn", "bo").do("attack", "bo", at="foe-1-2").roll(HIGH)
    table.use("ada", "fire-burst", HIGH)
    burst, wounded, felled = table.story[-3:]
    assert "ada" in burst.lower()
    assert wounded == "The first orc and the third orc each lose a heart."
    assert "the second orc" in felled.lower()


def test_a_fight_that_follows_a_failed_way_round_says_so():
    table = outing({**ORCS, "approaches": [{"label": "Sneak", "skill": "stealth"}]})
    assert table.do("try", "ada", "0").roll(LOW).count("fight-after-all") == 1
    assert "three orcs" in table.story[-1]


def test_a_twist_is_called_out_by_its_name():
    effect = {"change": "hide", "trigger": "fight-starts", "target": "party"}
    twist = {"name": "Who goes there?", "text": "Everyone is hidden.", "effects": [effect]}
    table = outing({**ORCS, "twists": [twist]}).do("fight", "ada")
    assert table.story[-2:] == ["Who goes there?", "Everyone is hidden."]


def test_the_sums_are_folded_away_and_a_written_ending_closes_the_chapter():
    campaign = adventures.start("simple", Setup(adventure="the-lantern-thieves"), seed=1)
    moves.roll(campaign, None, [3])
    assert [entry.kind for entry in look(campaign).latest] == ["roll", "ruling"]
    screen = play_to_the_end(campaign)
    written = screen.state.written
    assert screen.chapter.ending == (written.won if screen.state.outcome == "won" else written.lost)
    assert screen.chapter.ending not in [entry.text for entry in screen.chapter.entries]


def test_no_talent_can_keep_a_boss_from_ever_having_a_turn():
    stunning = [t for t in bundled().all(Talent) if any(e.change == "stun" for e in t.effects)]
    assert stunning and all(talent.effects[0].uses for talent in stunning)


def test_a_crowd_is_counted_and_not_named_one_by_one():
    table = outing(ORCS, heroes=party(ada="wizard")).do("fight", "ada")
    assert table.use("ada", "fire-burst", HIGH).story[-1] == "Three orcs each lose a heart."


def test_an_opposed_roll_is_explained_by_what_the_monster_rolled():
    table = outing(ORCS, monster_rolls="opposed").do("fight", "ada").attack("ada", "Orc", 1, 2)
    assert HOST.word_roll(table.state, table.prompt).why.endswith("against its roll of 3")


def test_a_numbered_monster_goes_by_its_noun_unless_another_kind_shares_it():
    def told(*names):
        groups = [{"monster": "orc", "name": name, "count": 2} for name in names]
        table = outing({"monsters": groups}).do("fight", "ada")
        return table.attack("ada", "foe-1-2", HIGH).story[-1].lower()

    assert "the second moth" in told("Giant Moth")
    assert "the second giant moth" in told("Giant Moth", "Tiny Moth")
