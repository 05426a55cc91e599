import re

from quickdelve.app.campaigns import exports
from quickdelve.app.play import adventures, moves, narrator_tools
from quickdelve.app.play.screen import look
from quickdelve.kit.setup import Recruit
from tests.support.campaigns import play_to_the_end, start


def lines_of(campaign):
    return exports.export(campaign, "lonelog").content.decode().splitlines()


def test_a_fight_is_a_combat_block_in_a_room_that_is_cleared_afterwards():
    party = (Recruit(class_id="wizard", name="Wren"), Recruit(class_id="knight", name="Brann"))
    campaign = start(real_dice=True, party=party, single="fight", foes=("ogre",))
    moves.roll(campaign, None, [6])
    missile = next(one for one in look(campaign).board.offers if "missile" in one.option.using)
    moves.choose(campaign, None, missile.option.key)
    moves.roll(campaign, None, [1])
    while not (screen := look(campaign)).chapter.result:
        if screen.roll:
            moves.roll(campaign, None, [1])
        else:
            moves.choose(campaign, None, screen.suggested.option.key)

    lines = lines_of(campaign)
    assert 'pcs: ["Wren", "Brann"]' in lines
    marks = [line[:12] for line in lines if re.match(r"\[(R:|F:|/?COMBAT)", line)]
    assert marks == ["[R:1|active|", "[COMBAT]", "[F:Ogre]", "[/COMBAT]", "[R:1|cleared"]
    save = lines.index("@(Ogre) saves against Magic Missile")
    assert lines[save + 1].endswith("-> Saved")
    assert any(re.match(r"@\((Wren|Brann)\) fights the ogre", line) for line in lines)


def test_only_a_question_is_written_as_one():
    campaign = start("simple", adventure="generated", rooms=3)
    for kept in [("Is it dark", "No."), ("2d6+1", "9"), ("Weather", "Hail"), ("Names", "Ode.")]:
        narrator_tools.keep(campaign, *kept)
    for _ in range(2):  # Until the first chapter's moves are let go.
        play_to_the_end(campaign)
        adventures.next_adventure(campaign, None)
    lines = lines_of(campaign)
    assert lines.index("[COMBAT]") < next(n for n, line in enumerate(lines) if "Session 2" in line)
    assert {"? Is it dark", "d: 2d6+1 -> 9", "tbl: Weather -> Hail", "gen: Names -> Ode."} < {
        *lines
    }
    assert any(re.match(r"tbl: .* d6=\d -> ", line) for line in lines)
    assert not [line for line in lines if line.startswith("@ ")]
