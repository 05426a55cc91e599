"""What became of each hero, once an adventure with `hero_pages` is won."""

from collections.abc import Sequence
from typing import Final

from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.hero import Hero
from quickdelve.games.simple.schema.scenes import HeroPage
from quickdelve.story.characters import Farewell
from quickdelve.story.narration import Persona, fill, listed

_MOST_FRIENDS: Final = 3


def farewells(state: Adventure) -> tuple[Farewell, ...]:
    """A hero who was away for the last adventure has a page too."""
    if state.outcome != "won" or not state.written:
        return ()
    heroes = [hero for hero in (*state.party, *state.resting) if not hero.ally]
    friends = [face.name for face in reversed(state.album.friends) if face.proper]
    given: list[HeroPage] = []
    told = []
    for place, hero in enumerate(heroes):
        if page := _page_for(hero, state.written.hero_pages, given):
            given.append(page)
            # Friends are dealt out like cards, so that each page names different ones.
            theirs = friends[place :: len(heroes)] or friends
            told.append(_written_out(page, hero, state.pet.name if state.pet else "", theirs))
    return tuple(told)


def _page_for(hero: Hero, pages: Sequence[HeroPage], given: list[HeroPage]) -> HeroPage | None:
    """One that nobody has yet, and of those, their own class's first."""
    suited = (page for page in pages if page.class_id in (hero.calling.id, None))
    return min(suited, key=lambda page: (given.count(page), not page.class_id), default=None)


def _written_out(page: HeroPage, hero: Hero, pet: str, friends: list[str]) -> Farewell:
    roles: dict[str, Persona | str] = {
        "hero": Persona(hero.name, pronoun=hero.pronoun),
        "pet": pet,
        "friends": listed(friends[:_MOST_FRIENDS]),
    }
    parts = (page.text, pet and page.with_pet, page.with_friends if friends else "")
    text = " ".join(fill(part, roles) for part in parts if part)
    return Farewell(fill(page.title, roles), hero.picture, text)
