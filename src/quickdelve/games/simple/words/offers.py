"""A choice in words. Every offer has a picture, since a child who cannot read picks by it."""

from dataclasses import replace

from quickdelve.engine import Choice, Option, Reason, Roll
from quickdelve.games.simple.rules import levelling_up
from quickdelve.games.simple.rules.adventure import pets, skill_checks
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.fight import ideas, pools, using_a_power
from quickdelve.games.simple.rules.fight.combatants import HELP_DIE
from quickdelve.games.simple.rules.fight.opposed_rolls import opposed_pool
from quickdelve.games.simple.rules.fight.rounds import roll_for
from quickdelve.games.simple.rules.fight.state import Task
from quickdelve.games.simple.schema.traits import DIFFICULTIES, bigger
from quickdelve.games.simple.words.display_names import STAT_PICTURES, hearts, names_in, powers_in
from quickdelve.games.simple.words.soft_spots import IDEAS, wording_of
from quickdelve.kit.views import Offer

_QUESTIONS = {
    "action": "{hero}, what do you do?",
    "defense": "{hero}, here it comes! Dodge, or slip away?",
    "encounter": "{hero}, monsters! What do you do?",
    "challenge": "{hero}, how will you do it?",
    "idea": "{hero}, say what you try. What is it most like?",
    "difficulty": "How hard is that?",
    "effect": "If it works, what does it do?",
    "way-on": "Where next?",
    "talent": "{hero}, pick something new to learn!",
    "other-talent": "{hero}, pick a talent from another class!",
    "skill": "{hero}, which skill gets a bigger die?",
    "stat": "{hero}, which stat gets a bigger die?",
}
# Label, what it takes, picture.
_PLAIN = {
    "fight": ("Fight!", "", "⚔️"),
    "improvise": ("Try something else", "Say what you do", "🎭"),
    "run-away": ("Run away", "No roll", "🏃"),
    "go-home": ("Go home", "Ends the adventure", "🏠"),
    "never-mind": ("Never mind", "", "↩️"),
    "wait": ("Catch your breath", "", "😮‍💨"),
    "slip": ("Slip away", "No roll", "💨"),
    "other-class": ("Learn from another class", "", "🎓"),
    "own-class": ("Back to your own class", "", "↩️"),
}
_EFFECTS = {
    "win-hearts": ("It wears {name} down", "Takes {hearts}", "💗"),
    "soft-spot": ("It is just the thing for {name}", "Takes {hearts}", "💘"),
    "stun": ("{name} misses a turn", "", "💫"),
    "boost": ("It helps everyone", f"Each adds a d{HELP_DIE} to their next roll", "🙌"),
    "shield": ("It shelters whoever is most hurt", "Stops one hit", "🫧"),
    "free": ("It frees whoever is held", "", "⛓️‍💥"),
}
_DIFFICULTY_PICTURES = {"easy": "🙂", "normal": "🤔", "hard": "😬", "heroic": "🦸"}
_DOOR_PICTURES = ("🚪", "🪜", "🕳️", "🗝️")
_SOMETHING = "✨"


def question(state: Adventure, choice: Choice) -> str:
    if choice.kind == "treasure":
        item = state.loot[0]
        return f"{item.name}! {item.text} Who takes it?"
    if choice.kind == "pet" and (stray := state.stray):
        return f"The {stray.name.lower()} wants to come too! {stray.text} What is its name?"
    hero = names_in(state).get(choice.actor)
    if choice.kind == "action" and choice.options[0].verb != "attack":
        also = ", or call out an idea" * (state.rules.ideas == "on")
        return f"{hero}, you are knocked out, but you can still cheer{also}!"
    return _QUESTIONS[choice.kind].format(hero=hero)


def offer(state: Adventure, choice: Choice, option: Option) -> Offer:
    if option.verb == "improvise" and choice.kind == "way-on":
        hero = state.hero(option.actor)
        return Offer(option, f"{hero.name} tries something else", picture=hero.picture or "🎭")
    if option.verb == "fight" and state.rules.ideas == "on":
        return Offer(option, "Face them!", "Fight, or win them over", picture="⚔️")
    if option.verb in _PLAIN:
        label, needs, picture = _PLAIN[option.verb]
        return Offer(option, label, needs, picture=picture)
    if option.verb in ("learn", "grow", "raise-skill", "raise-stat"):
        found = _lesson(state, option)
    elif option.verb in IDEAS:
        found = _idea(state, option)
    elif option.verb == "effect":
        found = _effect(state, option)
    elif choice.kind == "pet":
        found = _pet(state, option)
    elif option.verb in ("attack", "defend", "escape", "hide", "help", "use"):
        found = _in_a_fight(state, option)
    else:
        found = _outside_a_fight(state, choice, option)
    return found if found.picture else replace(found, picture=_SOMETHING)


def _rolled(option: Option, label: str, roll: Roll, picture: str) -> Offer:
    pool = pools.pool_of(roll)
    assert pool
    return _to_reach(Offer(option, label, "", pools.chance_of(roll), picture), pool.target)


def _to_reach(offer: Offer, goal: int) -> Offer:
    return replace(offer, takes=f"Get {goal}", goal=goal)


def _in_a_fight(state: Adventure, option: Option) -> Offer:
    fight, name = state.position, names_in(state).get(option.target, "")
    cast = fight.cast
    hero, target = cast.places[option.actor], cast.places.get(option.target, 0)
    match option.verb:
        case "attack":
            picture = cast.foes[target].monster.picture
            if not pools.weapon_harms(fight, hero, target):
                return Offer(option, f"Attack {name}", "Only magic can hurt it", 0, picture)
            return _against(state, option, f"Attack {name}", Task("attack", hero, target), picture)
        case "defend":
            due = next(task for task in fight.todo if task.kind == "defend")
            return _against(state, option, "Dodge", due, "🛡️")
        case "escape":
            label = "Break free" if hero == target else f"Pull {name} free"
            return _rolled(option, label, pools.escape(fight, hero, target), "⛓️‍💥")
        case "hide":
            return _rolled(option, "Hide", roll_for(fight, Task("hide", hero)), "🙈")
        case "help":
            label = f"Help {name}" if fight.heroes[hero].wounds else f"Cheer for {name}"
            gift = f"They add a d{cast.help_dice[hero]}"
            return Offer(option, label, gift, picture=cast.heroes[target].picture)
    ability = cast.action(hero, option.using)
    power, label = ability.power, ability.power.name + (f": {name}" if name else "")
    if not ability.terms.save:
        return Offer(option, label, power.text, picture=power.picture)
    return _against(
        state, option, label, using_a_power.power_task(fight, hero, option), power.picture
    )


def _idea(state: Adventure, option: Option) -> Offer:
    fight, idea = state.position, option.verb
    hero, foe = fight.cast.places[option.actor], fight.cast.places[option.target]
    monster = fight.cast.foes[foe].monster
    soft = ideas.touches_soft_spot(idea, monster)
    label = wording_of(idea, monster).deed.format(names_in(state)[option.target])
    found = _rolled(option, label, roll_for(fight, Task(idea, hero, foe)), IDEAS[idea].picture)
    return replace(found, hearts=ideas.hearts_taken(fight, hero, soft), soft_spot=soft)


def _effect(state: Adventure, option: Option) -> Offer:
    assert state.attempt
    fight, (label, does, picture) = state.position, _EFFECTS[option.using]
    hero = fight.cast.places[state.attempt.hero]
    taken = hearts(ideas.hearts_taken(fight, hero, option.using == "soft-spot"))
    label = label.format(name=names_in(state).get(option.target))
    return Offer(option, label, does.format(hearts=taken), picture=picture)


def _pet(state: Adventure, option: Option) -> Offer:
    assert state.stray
    if state.pet and option.verb == "keep-pet":
        kind = state.pet.kind
        return Offer(option, f"Keep {state.pet.name} instead", kind.text, picture=kind.picture)
    name = pets.names_for(state.stray)[int(option.using)]
    swap = f"{state.pet.name} goes home" if state.pet else ""
    return Offer(option, name, swap, picture=state.stray.picture)


def _against(state: Adventure, option: Option, label: str, task: Task, picture: str) -> Offer:
    """With opposed rolls, the number to reach is not known yet."""
    fight = state.position
    if state.rules.monster_rolls == "static" or task.kind == "power-check":
        return _rolled(option, label, roll_for(fight, task), picture)
    monster = fight.cast.foes[task.foe].monster
    static = monster.attack if task.kind == "defend" else monster.defense
    chance = 0.0
    for total, odds in opposed_pool("", "", static).odds():
        raised = (*task.raised, Reason(pools.OPPOSED, int(total) - static))
        chance += float(odds) * pools.chance_of(roll_for(fight, task._replace(raised=raised)))
    return Offer(option, label, "Match its roll", min(1, chance), picture)


def _outside_a_fight(state: Adventure, choice: Choice, option: Option) -> Offer:
    match option.verb:
        case "go":
            return _door(state, choice, option)
        case "rule":
            word = option.using
            found = Offer(option, word.title(), picture=_DIFFICULTY_PICTURES[word])
            return _to_reach(found, DIFFICULTIES[word])
        case "try":
            way = state.here.room.scene.approaches[int(option.using)]
            if not way.skill:
                return Offer(option, way.label, "No roll", picture=way.picture)
            roll = skill_checks.roll_for(
                state, skill_checks.attempt_at(state, option.actor, int(option.using))
            )
            picture = way.picture or state.hero(option.actor).about(way.skill).picture
            return replace(_rolled(option, way.label, roll, picture), dice=roll.dice)
    hero = state.hero(option.actor)
    if option.verb == "skill":
        skill = hero.about(option.using)
        dice = hero.stat(skill.stat), hero.skill(option.using)
        pool = f"{skill.name}: d{dice[0]} + d{dice[1]}"
        return Offer(option, skill.doing, pool, picture=skill.picture, dice=dice)
    label = f"{hero.name} takes it" if option.verb == "take" else f"{hero.name} goes first"
    return Offer(option, label, picture=hero.picture)


def _door(state: Adventure, choice: Choice, option: Option) -> Offer:
    number = int(option.target)
    if visit := state.visit_to(number):
        scene = visit.room.scene
        return Offer(option, f"Back to {scene.name}", picture=scene.picture, room=number)
    if sum(other.verb == "go" for other in choice.options) == 1:
        return Offer(option, "Onward!", picture=_DOOR_PICTURES[0], room=number)
    return Offer(
        option,
        f"To room {number + 1}",
        picture=_DOOR_PICTURES[number % len(_DOOR_PICTURES)],
        room=number,
    )


def _lesson(state: Adventure, option: Option) -> Offer:
    hero, picked = state.hero(option.actor), option.using
    if option.verb == "learn":
        talent = powers_in(state)[picked]
        return Offer(option, talent.name, talent.text, picture=talent.picture)
    if option.verb == "grow":
        talent = levelling_up.grown(next(known for known in hero.talents if known.id == picked))
        return Offer(option, f"A bigger {talent.name}", talent.text, picture=talent.picture)
    if option.verb == "raise-stat":
        name, die, picture = (
            pools.stat_name(picked, state.rules),
            hero.stat(picked),
            STAT_PICTURES[picked],
        )
    else:
        name, die, picture = hero.about(picked).name, hero.skill(picked), hero.about(picked).picture
    grown = bigger(die)
    return Offer(option, name, f"d{die} becomes d{grown}", picture=picture, dice=(die, grown))
