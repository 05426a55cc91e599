"""What makes the table a toy: gear in pictures, the album, and which sounds a move makes."""

from dataclasses import dataclass

from quickdelve.games.simple.rules.album import Face, Sticker
from quickdelve.games.simple.schema.heroes import Treasure
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.games.simple.web.tabletop import news_of
from quickdelve.games.simple.words.soft_spots import soft_spot_badge
from quickdelve.kit.screen import Screen
from quickdelve.kit.views import Badge, Figure

# By the picture of a roll's result. Any other is plain good or bad news.
_SOUNDS = {"💥": "hit", "🩹": "ouch", "✊": "ouch", "🛡️": "dodge", "💗": "idea"}


@dataclass(frozen=True)
class AlbumPage:
    """`met` pairs each monster with its soft spot. `unmet` are shown only as shadows."""

    stickers: tuple[Sticker, ...]
    friends: tuple[Face, ...]
    met: tuple[tuple[Face, Badge | None], ...]
    unmet: tuple[str, ...]


def album_of(screen: Screen) -> AlbumPage:
    album, monsters = screen.state.album, {one.id: one for one in screen.library.all(Monster)}
    met = {face.id for face in album.met}
    return AlbumPage(
        album.stickers,
        album.friends,
        tuple(
            (face, soft_spot_badge(monsters[face.id]) if face.id in monsters else None)
            for face in album.met
        ),
        tuple(one.picture for one in monsters.values() if one.id not in met),
    )


def gear_of(screen: Screen, figure: Figure) -> list[Badge]:
    """What a hero began with, and then what they found. A thing that is used up is spent."""
    hero = screen.state.hero(figure.id)
    found = {item.weapon for item in hero.items}
    gear = [Badge(one.picture, one.name.capitalize()) for one in hero.weapons if one not in found]
    for like in screen.library.all(Treasure):
        worn = like.armor == hero.armor or (like.shield and hero.shield)
        if worn and not like.effects and like not in hero.items:
            gear.append(Badge(like.picture, like.name))
    carried = {(item.picture, item.name) for item in hero.items}
    return gear + [badge for badge in figure.badges if (badge.picture, badge.label) in carried]


def conditions_of(screen: Screen, figure: Figure) -> list[Badge]:
    """A hero's badges, less those that are on their sheet anyway."""
    own = {(power.picture, power.name) for power in screen.state.hero(figure.id).powers}
    return [badge for badge in figure.badges if (badge.picture, badge.label) not in own]


def sounds_of(screen: Screen) -> list[str]:
    """Those of the last move, in order, by their names in `family-sounds.js`."""
    rolls = [(entry.picture, entry.dice) for entry in news_of(screen) if entry.dice]
    sounds = ["dice"] if rolls else []
    results = [(picture, dice.success) for picture, dice in rolls if dice.success is not None]
    for picture, success in results[-1:]:
        sounds.append(_SOUNDS.get(picture, "good" if success else "miss"))
    state = screen.state
    if state.outcome == "won":
        sounds.append("fanfare")
    elif screen.arrived:
        sounds.append("door")
    elif results and state.visit and state.visit.status == "cleared":
        sounds.append("victory")
    return sounds
