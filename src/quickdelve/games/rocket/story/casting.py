"""Which hero a piece of the story falls to, and the words for it."""

from collections.abc import Sequence
from random import Random
from zlib import crc32

from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.words.display_names import persona
from quickdelve.kit.storyteller import Cue
from quickdelve.story.characters import Character
from quickdelve.story.narration import Persona, fill


def character(hero: Fighter) -> Character:
    return hero.sheet.character or Character()


def with_character(state: Adventure, hero: Fighter, changed: Character) -> Adventure:
    hero = state.now.who(hero.id)
    return state.put(hero._replace(sheet=hero.sheet._replace(character=changed)))


def by_id(state: Adventure, id: str) -> Fighter | None:
    return next((hero for hero in state.now.heroes if hero.id == id), None)


def by_key(heroes: Sequence[Fighter], key: str) -> Fighter | None:
    return next((hero for hero in heroes if key and character(hero).key == key), None)


def bound_to(hero: Fighter, among: Sequence[Fighter]) -> Fighter | None:
    return by_key(among, character(hero).bound_to)


def called_on(state: Adventure, flaws: Sequence[str], random: Random) -> Fighter:
    """Whoever stands and has the flaw that suits best, or else anyone who stands."""
    heroes = state.now.standing or state.now.heroes
    flawed = (hero for flaw in flaws for hero in heroes if character(hero).flaw.id == flaw)
    return next(flawed, None) or random.choice(heroes)


def about(words: str, cue: Cue, **heroes: Fighter) -> str:
    """The words, with these heroes and the city in their slots."""
    roles = {role: persona(hero.sheet) for role, hero in heroes.items()}
    return fill(words, {"city": Persona(cue.quest.city or "the city"), **roles})


def unsaid(lines: Sequence[str], cue: Cue) -> str:
    """One that this campaign has not heard. A hero would rather be silent than say it twice."""

    def mark(line: str) -> str:
        return f"said/{crc32(line.encode(errors='replace')):x}"

    seen = cue.seen()
    fresh = [line for line in lines if mark(line) not in seen.here]
    return seen.freshest([fresh], mark, cue.random) if fresh else ""
