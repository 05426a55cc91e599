"""Help: a friend adds a die to their next roll. It does not stack, and ends with the fight."""

from quickdelve.games.simple.rules.fight.combatants import Boon
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.state import Position


def to_help(fight: Position, hero: int) -> list[int]:
    """The friends who stand, and have no Help yet."""
    return [
        friend
        for friend, now in enumerate(fight.heroes)
        if now.wounds and friend != hero and not any(boon.is_help for boon in now.boons)
    ]


def give_help(play: Play, hero: int, friend: int) -> None:
    """A knocked-out hero does it by cheering."""
    play.give(friend, Boon("Help", "die", play.cast.help_dice[hero], "next-roll", is_help=True))
    play.between_friends("helped" if play.heroes[hero].wounds else "cheered", hero, friend)
