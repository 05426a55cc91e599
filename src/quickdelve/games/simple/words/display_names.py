"""Who is who, in words for a child."""

from collections.abc import Iterable, Iterator, Sequence

from quickdelve.art.epithets import with_epithet
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.fight.combatants import Foe
from quickdelve.games.simple.schema.heroes import Power
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.story.names import shortened
from quickdelve.story.narration import Persona, counted, number_word, ordinal_word, raised

STAT_PICTURES = {"might": "💪", "agility": "🏃", "intellect": "🧠", "willpower": "🔥"}


def hearts(count: int) -> str:
    return "a heart" if count == 1 else f"{number_word(count)} hearts"


def persona_of(monster: Monster) -> Persona:
    name = monster.name if monster.proper else monster.name.lower()
    return Persona(name, monster.proper, monster.pronoun)


def foe_names(foes: Sequence[Foe]) -> dict[str, str]:
    """As they are shown: "Ogre", "Goblin 1", "Goblin 2"."""
    return {
        foe.id: raised(title_of(foe)) + (f" {number}" if number else "")
        for foe, number in _numbered(foes)
    }


def title_of(foe: Foe) -> str:
    """Its name with its epithet: "Veteran Orc", "the Mighty Bookwyrm"."""
    name = foe.monster.name
    if foe.epithet == "plain":
        return name
    return "the " * name.startswith("the ") + f"{foe.epithet.title()} {name.removeprefix('the ')}"


def picture_of(foe: Foe) -> str:
    return with_epithet(foe.monster.picture, "" if foe.epithet == "plain" else foe.epithet)


def introduced(foes: Iterable[Foe]) -> str:
    """As they are first told of: "Chief Snaggle and two veteran orcs"."""
    crowd = (f.monster if f.monster.proper else f.monster.but(name=title_of(f)) for f in foes)
    return counted(map(persona_of, crowd))


def foe_personas(foes: Sequence[Foe]) -> dict[str, Persona]:
    """As they are told: "the ogre", "the first crab", "the second crab"."""
    personas = {}
    short = {name: shortened(name.lower(), proper=False) for name in {f.monster.name for f in foes}}
    for (id, monster, *_), number in _numbered(foes):
        who = persona_of(monster)
        if number and not who.proper:
            clear = [*short.values()].count(short[monster.name]) == 1
            noun = short[monster.name] if clear else who.name
            who = who._replace(name=f"{ordinal_word(number)} {noun}")
        personas[id] = who
    return personas


def _numbered(foes: Sequence[Foe]) -> Iterator[tuple[Foe, int]]:
    """Each with its number among those of its name, or 0 if it is the only one."""
    names = [foe.monster.name for foe in foes]
    for place, (foe, name) in enumerate(zip(foes, names, strict=True), 1):
        yield foe, names[:place].count(name) if names.count(name) > 1 else 0


def names_in(state: Adventure) -> dict[str, str]:
    return {hero.id: hero.name for hero in state.party} | foe_names(state.foes)


def powers_in(*states: Adventure) -> dict[str, Power]:
    """Every power that an option or an event of these positions could name."""
    return {
        power.id: power
        for state in states
        for power in (
            *state.talents,
            *state.loot,
            *(state.visit.room.presents if state.visit else ()),
            *state.position.cast.twists,
            *(power for hero in state.party for power in hero.powers),
        )
    }
