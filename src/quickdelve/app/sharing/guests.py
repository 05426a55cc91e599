"""What a guest sees of a table. The GM's secrets are taken out here, before any page is drawn."""

from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from typing import Final

from quickdelve.app.campaigns import listing
from quickdelve.app.campaigns.open_campaign import reading
from quickdelve.app.play.moves import is_any_players
from quickdelve.app.play.screen import look
from quickdelve.app.sharing.keys import Key, Keyring
from quickdelve.engine import Choice, Roll
from quickdelve.errors import IllegalError, NotFoundError
from quickdelve.kit.screen import Screen
from quickdelve.kit.views import Figure, Offer
from quickdelve.story.quests import Quest

MOST_HEROES_A_SEAT: Final = 2

_TOLD_TO_ALL: Final = ("scene", "prose", "ruling", "roll")


@dataclass(frozen=True)
class GuestScreen(Screen):
    """Its offers are only those of its `heroes`, and a television has none.

    `on_the_table` is all that is being chosen between, for showing to those who wait.
    """

    heroes: tuple[Figure, ...] = ()
    on_the_table: tuple[Offer, ...] = ()

    @property
    def address(self) -> str:
        return f"/table/{self.campaign.id}"

    @property
    def up(self) -> Figure | None:
        """The hero whose turn it is. None if it is the GM's or the whole party's."""
        actor = self.prompt.actor if isinstance(self.prompt, Choice | Roll) else ""
        return next((hero for hero in self.board.party if hero.id == actor), None)

    @property
    def at_the_doors(self) -> bool:
        """Whether the party is picking its way on."""
        options = self.prompt.options if isinstance(self.prompt, Choice) else ()
        return any(option.verb == "go" for option in options)

    @property
    def is_my_turn(self) -> bool:
        if self.up:
            return self.up in self.heroes
        offers = self.board.offers
        return any(offer.option.verb == "go" or not self.at_the_doors for offer in offers)


def look_as_guest(campaign: int, heroes: Collection[str] = ()) -> GuestScreen:
    whole = look(campaign)
    board, quest = whole.board, whole.chapter.quest
    offers = tuple(
        offer
        for offer in board.offers
        if offer.option.actor in heroes
        or (heroes and is_any_players(offer.option, whole.campaign.game))
    )
    latest = [one for one in whole.latest if one.kind in _TOLD_TO_ALL and not one.audience]
    scene = board.scene and replace(board.scene, gm_notes="")
    chapter = replace(
        whole.chapter,
        quest=Quest(title=quest.title, text=quest.text, place=quest.place),
        board=replace(board, scene=scene, offers=offers),
        entries=latest,
    )
    return replace(
        GuestScreen(**{field.name: getattr(whole, field.name) for field in fields(whole)}),
        heroes=tuple(hero for hero in board.party if hero.id in heroes),
        on_the_table=board.offers,
        settings=whole.settings.but(speak=False),  # Or every phone would talk at once.
        chapter=chapter,
        latest=latest,
        suggested=whole.suggested if whole.suggested in offers else None,
        story_dice=(),
        set_aside=0,
    )


def is_gone(campaign: int) -> bool:
    try:
        listing.get(campaign)
    except NotFoundError:
        return True
    return False


def party_of(campaign: int) -> dict[str, Figure]:
    with reading(campaign) as sitting:
        return {hero.id: hero for hero in sitting.host.board(sitting.state).party}


def pick(keys: Keyring, key: Key, table: int, hero: str, device: str) -> Key:
    """Take a hero, or give back one that is held. Returns the seat."""
    party = party_of(table)
    held = [id for id in key.heroes if id in party]
    if hero in held:
        held.remove(hero)
    elif hero not in party:
        raise IllegalError("That hero is not in the party. Pick one from the pictures.")
    elif len(held) >= MOST_HEROES_A_SEAT:
        raise IllegalError("Two heroes is the most for one screen. Give one back first.")
    else:
        held.append(hero)
    return keys.sit(key, held, device)
