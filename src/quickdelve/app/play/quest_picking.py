"""Which quest comes next, and in what kind of dungeon."""

from collections.abc import Collection, Sequence
from random import Random

from quickdelve.app.campaigns.open_campaign import Sitting
from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseScene, Theme
from quickdelve.kit.storied import storyteller_of
from quickdelve.story import names
from quickdelve.story.freshness import Seen
from quickdelve.story.lorebook import Premise
from quickdelve.story.quests import Chosen, choose
from quickdelve.story.world import Lore, scene_mark


def pick_premise(
    sitting: Sitting, world: Sequence[Lore], seen: Seen, random: Random, theme: str
) -> Chosen:
    party = sitting.host.board(sitting.state).party if sitting.at else ()
    # The narrator may have brought a captive back without a rescue.
    free = {hero.name for hero in party if hero.status != "captive"}
    world = [lore for lore in world if lore.returns != "captive" or lore.name not in free]
    # An old foe is the boss, and waits until there is a room in which the heroes have not met one.
    if all(scene_mark(scene) in seen.here for scene in lairs_recalling(sitting, "foe")):
        world = [lore for lore in world if lore.returns != "foe"]
    return choose(sitting.library.all(Premise), world, seen, random, theme)


def lairs_recalling(sitting: Sitting, kind: str) -> list[BaseScene]:
    storyteller = storyteller_of(sitting.host)
    recalling = [scene for scene in sitting.library.all(BaseScene) if scene.recalls == kind]
    return [scene for scene in recalling if not storyteller or storyteller.is_lair(scene)]


def pick_theme(
    library: Library, suited: Collection[str], seen: Seen, random: Random
) -> Theme | None:
    stocked = {scene.theme for scene in library.all(BaseScene)}
    themes = [theme for theme in library.all(Theme) if theme.id in stocked]
    themes = [theme for theme in themes if theme.id in suited] or themes
    return seen.freshest([themes], lambda theme: f"theme/{theme.id}", random) if themes else None


def pick_place(theme: Theme | None, seen: Seen, random: Random) -> str:
    places = theme.places if theme and theme.places else [names.place_name(random)]
    return seen.freshest([places], lambda place: f"place/{place}", random)
