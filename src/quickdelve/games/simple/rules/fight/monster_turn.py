"""A monster's turn runs: regenerate, squeeze, then rally or attack."""

from quickdelve.engine import AGAIN, Event, Option, Reason
from quickdelve.games.simple.rules.fight import hero_turn, powers
from quickdelve.games.simple.rules.fight.combatants import NOBODY
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.pools import GRABBED, OPPOSED, SUCCESS, WILD
from quickdelve.games.simple.rules.fight.state import (
    Position,
    Task,
    boons_on,
    granted,
    held_by,
    slip_of,
    standing,
)
from quickdelve.games.simple.schema.traits import sides


def take_turn(play: Play, foe: int) -> None:
    specials = play.cast.foes[foe].monster.specials
    if play.foes[foe].stunned:
        play.foes[foe] = play.foes[foe]._replace(stunned=False)
        play.foe_does("turn-missed", foe)
        return
    if "regenerate" in specials:
        regenerate(play, foe)
    squeezed = "grab" in specials and squeeze(play, foe)
    if play.outcome or (squeezed and play.cast.rules.grab == "squeeze-only"):
        return
    if "rally" not in specials or not rally(play, foe):
        pick_target(play, foe)


def regenerate(play: Play, foe: int) -> None:
    monster, now = play.cast.foes[foe].monster, play.foes[foe]
    if regained := min(monster.numbers.regeneration, monster.wounds - now.wounds):
        play.foes[foe] = now._replace(wounds=now.wounds + regained)
        play.foe_does("regenerated", foe, amount=regained)


def squeeze(play: Play, foe: int) -> bool:
    if (hero := held_by(play, foe)) == NOBODY:
        return False
    wounds = play.cast.foes[foe].monster.numbers.squeeze_wounds
    play.foe_does("squeezed", foe, hero, wounds)
    play.wound_hero(hero, wounds)
    return True


def rally(play: Play, foe: int) -> bool:
    """The first other standing monster that lacks the bonus gets it."""
    foes = play.cast.foes
    for ally, now in enumerate(play.foes):
        if ally != foe and now.wounds and not now.rallied:
            die = sides(foes[foe].monster.numbers.rally_die)
            play.foes[ally] = now._replace(rallied=die)
            play.events.append(Event("rallied", foes[foe].id, foes[ally].id, amount=die))
            return True
    return False


def in_view(fight: Position) -> list[int]:
    """A hidden hero is not attacked while another stands in view."""
    seen = [hero for hero, now in enumerate(fight.heroes) if now.wounds and not now.hidden]
    return seen or standing(fight.heroes)


def pick_target(play: Play, foe: int) -> None:
    aim, targets = play.foes[foe].aim, in_view(play)
    if aim != NOBODY:
        play.foes[foe] = play.foes[foe]._replace(aim=NOBODY)
        if play.heroes[aim].wounds:
            attack(play, foe, aim)
            return
    taunting = [h for h, now in enumerate(play.heroes) for b in now.boons if b.change == "taunt"]
    targeting = play.cast.rules.targeting
    if taunting:
        attack(play, foe, taunting[0])
    elif targeting == "spread":
        attack(play, foe, next((h for h in targets if h >= play.next_target), targets[0]))
    elif targeting == "first" or len(targets) == 1:
        attack(play, foe, targets[0])
    else:
        play.todo = (Task("target", foe=foe),)


def target_rolled(play: Play, task: Task, outcome: int | str) -> None:
    if outcome == AGAIN:
        play.todo = (task,)
    else:
        attack(play, task.foe, in_view(play)[int(outcome)])


def attack(play: Play, foe: int, target: int) -> None:
    """The monster's own dice come first, once for the turn. Then each hero defends."""
    specials = play.cast.foes[foe].monster.specials
    tasks = [Task("wild-attack", foe=foe)] if "wild-attack" in specials else []
    if play.foes[foe].rallied:
        tasks.append(Task("rally", foe=foe))
    play.todo = (*tasks, *defenses(play, foe, target))


def defenses(play: Play, foe: int, target: int, raised: tuple[Reason, ...] = ()) -> list[Task]:
    if play.cast.rules.targeting == "spread":
        play.next_target = (target + 1) % len(play.heroes)
    tasks = []
    for hero in swept(play, foe, target):
        if slip_of(play, hero):
            tasks.append(Task("slip", hero, foe))
        if play.cast.rules.monster_rolls == "opposed":
            tasks.append(Task("opposed-attack", hero, foe))
        if play.heroes[hero].dazed:
            tasks.append(Task("daze", hero, foe))
        tasks.append(Task("defend", hero, foe, raised=raised))
    return tasks


def swept(play: Play, foe: int, target: int) -> list[int]:
    """Its target and the next down the line-up or, if none follows, the nearest before."""
    monster = play.cast.foes[foe].monster
    if "sweep" not in monster.specials:
        return [target]
    others = in_view(play)
    beside = [h for h in others if h > target] + [h for h in reversed(others) if h < target]
    if beside:
        play.foe_does("sweeps", foe)
    return [target, *beside][: monster.numbers.sweep_heroes]


def attack_raised(play: Play, task: Task, outcome: int | str) -> None:
    """A wild attack's die, or a rally's, adds to every defense of this turn."""
    if task.kind == "rally":
        play.foes[task.foe] = play.foes[task.foe]._replace(rallied=0)
    else:
        play.foe_does("wild-attack", task.foe, amount=int(outcome))
    term = Reason("Rallied" if task.kind == "rally" else WILD, int(outcome))
    play.todo = tuple(
        [
            due._replace(raised=(*due.raised, term)) if due.kind == "defend" else due
            for due in play.todo
        ]
    )


def opposed_rolled(play: Play, task: Task, outcome: int | str) -> None:
    """The pool's total stands in for the static number, in the hero's roll that follows."""
    monster = play.cast.foes[task.foe].monster
    static = monster.attack if task.kind == "opposed-attack" else monster.defense
    todo = list(play.todo)
    place = next(p for p, due in enumerate(todo) if due.kind in ("attack", "defend"))
    term = Reason(OPPOSED, int(outcome) - static)
    todo[place] = todo[place]._replace(raised=(*todo[place].raised, term))
    play.todo = tuple(todo)


def daze_rolled(play: Play, task: Task, outcome: int | str) -> None:
    play.todo = (play.todo[0]._replace(daze=int(outcome)), *play.todo[1:])


def slip_chosen(play: Play, task: Task, option: Option) -> None:
    if option.verb == "slip":
        hero_turn.slip(play, task.hero)
        play.hero_does("slipped", task.hero, task.foe)
        play.todo = tuple(due for due in play.todo if due.hero != task.hero)


def defended(play: Play, task: Task, outcome: int | str) -> None:
    """A failed defense costs 1 Wound."""
    hero, foe = task.hero, task.foe
    monster = play.cast.foes[foe].monster
    dazes = "daze" in monster.specials and "daze" not in granted(
        boons_on(play, hero, foe), "ignore"
    )
    play.use_up_boons(hero, ("defend",))
    if task.daze:
        play.heroes[hero] = play.heroes[hero]._replace(dazed=0)
    if outcome == SUCCESS:
        play.hero_does("dodged", hero, foe)
        powers.set_off(play, "dodges", hero, foe)
        return
    play.foe_does("strikes", foe, hero)
    wounded = play.wound_hero(hero, 1)
    if not play.heroes[hero].wounds:
        return
    if outcome == GRABBED:
        play.heroes[hero] = play.heroes[hero]._replace(held_by=foe, hidden=False)
        play.foe_does("grabbed", foe, hero, monster.numbers.escape_difficulty)
    if wounded and dazes:
        die = sides(monster.numbers.daze_die)
        play.heroes[hero] = play.heroes[hero]._replace(dazed=die)
        play.foe_does("dazed", foe, hero, die)
    powers.set_off(play, "is-hit", hero, foe)
