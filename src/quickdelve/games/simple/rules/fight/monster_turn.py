"""A monster's turn runs: regenerate, squeeze, then rally or attack."""

from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.specials.grab import squeeze
from quickdelve.games.simple.rules.fight.specials.rally import rally
from quickdelve.games.simple.rules.fight.specials.regenerate import regenerate
from quickdelve.games.simple.rules.fight.targeting import pick_target


def take_turn(play: Play, foe: int) -> None:
    specials = play.cast.foes[foe].monster.specials
    if play.foes[foe].stunned:
        play.foes[foe] = play.foes[foe]._replace(stunned=False)
        play.foe_does("turn-missed", foe)
        return
    if "regenerate" in specials:
        regenerate(play, foe)
    squeezed = "grab" in specials and squeeze(play, foe)
    if play.outcome or (squeezed and play.cast.rules.grab == "squeeze-only"):
        return
    if "rally" not in specials or not rally(play, foe):
        pick_target(play, foe)
