"""Who sets out: a newcomer for each gap, and a want, a flaw and a bond for whoever has none."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from quickdelve.art.looks import with_fresh_look
from quickdelve.content.definitions import Definition
from quickdelve.games.rocket.rules import changes
from quickdelve.games.rocket.rules.definitions import HeroClass
from quickdelve.games.rocket.rules.fighters import Fighter, fresh, hero_sheet, next_id
from quickdelve.games.rocket.rules.state import LARGEST_PARTY, Adventure
from quickdelve.games.rocket.story.casting import (
    about,
    bound_to,
    by_key,
    character,
    with_character,
)
from quickdelve.games.rocket.story.prices import HEARTENED
from quickdelve.games.rocket.words.display_names import persona
from quickdelve.kit.storyteller import Cue, Telling
from quickdelve.kit.views import Line
from quickdelve.story.characters import Character, Trait
from quickdelve.story.names import hero_name
from quickdelve.story.narration import raised, with_article
from quickdelve.story.traits import OWN_WANT, Bond, Flaw, Want

Kind = TypeVar("Kind", bound=Definition)


def with_newcomers(state: Adventure, last: Adventure, cue: Cue) -> Telling[Adventure]:
    """One of the same calling for each who died, unless the narrator has filled the place."""
    lines = []
    places = min(last.tale.set_out or len(last.now.heroes), LARGEST_PARTY)
    for dead in (hero for hero in last.now.heroes if hero.status == "dead"):
        calling = cue.library.find(HeroClass, dead.sheet.kind)
        if not calling or len(state.party) >= places:
            continue
        known = (*last.now.heroes, *state.now.heroes, *state.away.values())
        taken = [*(one.sheet.name for one in known), *(one.memory.name for one in state.past)]
        someone = hero_name(cue.random, taken)
        picture = with_fresh_look(calling.picture, [one.sheet.picture for one in known], cue.random)
        sheet = hero_sheet(calling, cue.library, someone.name, someone.pronoun, picture)
        newcomer = fresh(next_id("hero", state.now.fighters), "hero", sheet)
        state = state.with_fighters((*state.now.fighters, newcomer))
        role = with_article(sheet.role.lower())
        words = cue.narrator.say("newcomer", hero=someone, dead=persona(dead.sheet), role=role)
        lines.append(Line(words))
    if heir := by_key(state.party, last.tale.inspired):
        state = state.put(changes.afflicted(heir, HEARTENED))
        lines.append(Line(cue.narrator.say("inspired", hero=persona(heir.sheet))))
    return state, lines


def with_characters(state: Adventure, cue: Cue, *, new_saga: bool) -> Telling[Adventure]:
    """A new saga also brings a new want to whoever has settled the old one."""
    introductions, bonds = [], []
    for hero in state.party:
        was = character(hero)
        now = was._replace(key=was.key or _free_key(hero, state))
        others = [character(one) for one in state.now.heroes]
        if not now.flaw.text and (flaw := _dealt(Flaw, (one.flaw.id for one in others), cue)):
            now = now._replace(flaw=Trait(flaw.id, about(flaw.text, cue, hero=hero)))
        wanting = not now.want.text or (new_saga and now.outcome)
        if wanting and (want := _dealt(Want, [OWN_WANT, *(one.want.id for one in others)], cue)):
            now = now._replace(want=Trait(want.id, about(want.text, cue, hero=hero)), outcome="")
            introductions.append(_introduction(hero, was, now))
        state = with_character(state, hero, now)
    for hero, other in _unbound(state):
        held = (character(one).bond.id for one in state.now.heroes)
        if bond := _dealt(Bond, held, cue):
            state = _binding(state, hero, other, bond)
            bonds.append(about(bond.why, cue, hero=hero, other=other))
    return state, [Line(" ".join(introductions)), Line(" ".join(bonds))]


def _free_key(hero: Fighter, state: Adventure) -> str:
    """Their name as it was when they joined. Two heroes may share one."""
    taken = {character(one).key for one in (*state.now.heroes, *state.away.values())}
    return hero.sheet.name + (f"/{hero.id}" if hero.sheet.name in taken else "")


def _introduction(hero: Fighter, was: Character, now: Character) -> str:
    name = raised(hero.sheet.name)
    if was.want.text or not now.flaw.text:
        return f"{name} now {now.want.text}."
    return f"{name} the {hero.sheet.role.lower()} {now.flaw.text}, and {now.want.text}."


def _dealt(kind: type[Kind], held: Iterable[str], cue: Cue) -> Kind | None:
    taken = set(held)
    free = [one for one in cue.library.all(kind) if one.id not in taken]
    if not free:
        return None
    return cue.seen().freshest([free], lambda one: f"{kind.section}/{one.id}", cue.random)


def _unbound(state: Adventure) -> Iterator[tuple[Fighter, Fighter]]:
    """Two by two. One who is left over is bound to someone whose own bond is elsewhere."""
    party: Sequence[Fighter] = state.party
    loose = [hero for hero in party if not character(hero).bond.text]
    yield from zip(loose[::2], loose[1::2], strict=False)
    if len(loose) % 2 and (others := [hero for hero in party if hero is not loose[-1]]):
        bereft = (one for one in others if one not in loose and not bound_to(one, party))
        yield loose[-1], next(bereft, others[0])


def _binding(state: Adventure, hero: Fighter, other: Fighter, bond: Bond) -> Adventure:
    for one, to in ((hero, other), (other, hero)):
        was = character(state.now.who(one.id))
        if one is hero or not by_key(state.party, was.bound_to):
            now = was._replace(bond=Trait(bond.id, bond.text), bound_to=character(to).key)
            state = with_character(state, one, now)
    return state
