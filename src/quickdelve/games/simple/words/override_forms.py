"""The GM's overrides as forms."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.games.simple.rules.adventure.overrides import MOST_FOES, with_an_idea
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.fight.pools import stat_name
from quickdelve.games.simple.rules.fight.state import standing
from quickdelve.games.simple.rules.hero import MOST_HEROES, Hero, skills_under, starting_talents
from quickdelve.games.simple.schema.heroes import HeroClass, Race, Treasure
from quickdelve.games.simple.schema.monsters import MOST, Monster
from quickdelve.games.simple.schema.traits import ARMOR_DICE, STATS, TOP_LEVEL, Skill
from quickdelve.games.simple.words.display_names import foe_names
from quickdelve.kit.host import RESTOCK
from quickdelve.kit.views import PRONOUNS, Field, Form

_MOST_ADDED = 6
_DICE = tuple((str(sides), f"d{sides}") for sides in (4, 6, 8, 10, 12))


def overrides(state: Adventure, library: Library) -> list[Form]:
    forms = [*_for_heroes(state, library), *_for_the_pet(state)]
    if state.outcome:
        return [replace(form, group="between") for form in forms]
    return [*_for_the_scene(state), *_for_monsters(state, library), *forms]


def _heroes(heroes: Iterable[Hero], name: str = "hero", label: str = "Hero") -> Field:
    return Field(name, label, options=tuple((hero.id, hero.name) for hero in heroes))


def _pick(name: str, label: str, among: Iterable[Definition], optional: bool = False) -> Field:
    options = sorted(((one.id, one.name) for one in among), key=lambda option: option[1])
    usual = [("", "The usual one")] * optional
    return Field(name, label, options=(*usual, *options), optional=optional)


def _number(label: str, default: int, least: int, most: int) -> Field:
    return Field("number", label, "number", default=str(default), least=least, most=most)


def _stats(state: Adventure) -> tuple[tuple[str, str], ...]:
    return tuple((stat, stat_name(stat, state.rules)) for stat in STATS)


def _homebrew_skills(state: Adventure) -> tuple[Skill, ...]:
    return tuple(skill for hero in state.party for skill in hero.homebrew_skills)


def _named(skills: Mapping[str, Skill]) -> tuple[tuple[str, str], ...]:
    return tuple((id, skill.name) for id, skill in skills.items())


def _for_the_scene(state: Adventure) -> Iterator[Form]:
    if thinkers := [state.hero(id) for id in with_an_idea(state)]:
        words = Field("words", "The idea, in the child's own words", "prose")
        yield Form("own-idea", "Put an idea in the book", "💡", (_heroes(thinkers), words))
    skills = skills_under(state.rules, _homebrew_skills(state))
    skill = Field("skill", "Skill", options=_named(skills))
    stat = Field("stat", "Stat", options=(("", "The skill's own"), *_stats(state)), optional=True)
    difficulty = _number("Difficulty (5 easy, 7 normal, 9 hard, 11 heroic)", 7, 2, 24)
    yield Form(
        "call-roll", "Call for a roll", "🎲", (_heroes(state.party), skill, stat, difficulty)
    )
    if not state.in_finale:
        yield Form("bedtime", "Bedtime: jump to the finale", "🌙")
    if visit := state.visit:
        scene = visit.room.scene
        title = Field("title", "Title", "text", default=scene.name[:80])
        text = Field(
            "text", "What the heroes find", "prose", default=scene.text[:2000], optional=True
        )
        yield Form("rewrite", "Rewrite this room", "✏️", (title, text))
        yield Form(
            RESTOCK, "Start this room again" if state.written else "Another room instead", "🔄"
        )
    if state.is_open:
        yield Form("clear", "The heroes win this room", "✅")
        if state.here.room.scene.approaches and not state.fight:
            harder = _number("Add to every Difficulty", state.here.room.harder, -10, 10)
            yield Form("set-difficulties", "Make it easier or harder", "🎚️", (harder,))
    endings = (("won", "They win"), ("fled", "They go home"), ("lost", "They are chased off"))
    yield Form("end", "End the adventure", "🏁", (Field("outcome", "How", options=endings),))


def _for_the_pet(state: Adventure) -> Iterator[Form]:
    if state.stray or state.pet:
        name = Field("name", "Its name", "text")
        yield Form("name-pet", "Name the pet", "🐾", (name,), "heroes")


def _for_monsters(state: Adventure, library: Library) -> Iterator[Form]:
    if state.visit and len(state.foes) < MOST_FOES:
        count = _number("How many", 1, 1, min(_MOST_ADDED, MOST_FOES - len(state.foes)))
        kind = _pick("monster", "Monster", library.all(Monster))
        yield Form("add-monster", "Add a monster", "👹", (kind, count), "foes")
    if not state.foes:
        return
    fight, names = state.position, list(foe_names(state.foes).items())
    up = Field("foe", "Monster", options=tuple(names[foe] for foe in standing(fight.foes)))
    if state.fight:
        target = _heroes((state.party[h] for h in standing(fight.heroes)), label="Goes for")
        yield Form("aim", "Pick a monster's target", "🎯", (up, target), "foes")
    yield Form("remove-monster", "A monster runs off", "💨", (up,), "foes")
    numbers = tuple((key, key.title()) for key in ("wounds", "attack", "defense"))
    fields = (
        Field("foe", "Monster", options=tuple(names)),
        Field("what", "Number", options=numbers),
        _number("Becomes", 1, 1, MOST),
    )
    yield Form("set-monster", "Change a monster's number", "🔢", fields, "foes")


def _for_heroes(state: Adventure, library: Library) -> Iterator[Form]:
    def form(id: str, title: str, picture: str, *fields: Field) -> Form:
        return Form(id, title, picture, fields, "heroes")

    hero = _heroes(state.party)
    which = Field(
        "what", "Number", options=(("wounds", "Hearts now"), ("most-wounds", "Most hearts"))
    )
    yield form(
        "set-hearts", "Change a hero's hearts", "❤️", hero, which, _number("Becomes", 4, 0, MOST)
    )
    skills = _named(skills_under(state.rules, _homebrew_skills(state)))
    die = Field("what", "Stat or skill", options=(*_stats(state), *skills))
    yield form(
        "set-die", "Change a hero's die", "🎲", hero, die, Field("number", "Becomes", options=_DICE)
    )
    either = (("", "The better die"), ("might", "Might"), ("agility", "Agility"))
    stat = Field("what", "Attacks, dodges and escapes with", options=either, optional=True)
    yield form("favor", "Pick Might or Agility", "💪", hero, stat)
    armor = tuple((str(sides), f"{name.title()} (d{sides})") for name, sides in ARMOR_DICE.items())
    shield = Field("shield", "Shield", options=(("no", "No"), ("yes", "Yes")))
    yield form(
        "set-armor",
        "Change a hero's armor",
        "🛡️",
        hero,
        Field("number", "Armor", options=armor),
        shield,
    )
    yield form(
        "give", "Give treasure", "🎁", hero, _pick("object", "Treasure", library.all(Treasure))
    )
    name = Field("name", "Name", "text", optional=True)
    pronoun = Field("pronoun", "Pronoun", options=(("", "As it is"), *PRONOUNS), optional=True)
    faces = replace(_portraits(library), now=tuple((one.id, one.picture) for one in state.party))
    yield form("rename", "Change a name or portrait", "🖼️", hero, name, pronoun, faces)
    if rising := [one for one in state.players if one.level < TOP_LEVEL]:
        yield form("level-up", "Give a hero a level", "⭐", _heroes(rising))
    if len(state.players) < MOST_HEROES:
        calling = _pick("class", "Class", library.all(HeroClass))
        race = _pick("race", "Race", library.all(Race), optional=True)
        picks = (calling, race, _first_powers(library), name, pronoun, _portraits(library))
        yield form("join", "A child joins", "🙋", *picks)
        if state.resting:
            yield form("return", "A hero comes back", "👋", _heroes(state.resting))
    if free := [one for one in state.party if state.players != (one,)]:
        yield form("leave", "A child leaves", "🛌", _heroes(free))


def _first_powers(library: Library) -> Field:
    options = tuple(
        (talent.id, f"{calling.name}: {talent.name}")
        for calling in library.all(HeroClass)
        for talent in starting_talents(library, calling.id)
    )
    return Field("power", "Power", options=(("", "The usual one"), *options), optional=True)


def _portraits(library: Library) -> Field:
    faces = (*library.all(HeroClass), *library.all(Race), *library.all(Monster))
    options = {face.picture: face.name for face in reversed(faces) if face.picture}
    choices = (("", "As it is"), *reversed(options.items()))
    return Field("picture", "Portrait", "picture", choices, optional=True)
