"""A hero who is still down when a scene ends: a lasting mark, or death with a last deed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from quickdelve.engine import Choice, Event, Option
from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.story import prices
from quickdelve.games.rocket.story.casting import (
    about,
    bound_to,
    by_id,
    character,
    unsaid,
    with_character,
)
from quickdelve.games.rocket.words.display_names import Cast, persona
from quickdelve.games.rocket.words.dramatic_moments import farewell
from quickdelve.kit.storyteller import Cue, Telling
from quickdelve.kit.views import Line, Offer
from quickdelve.story.beats import HeroMark, most_specific
from quickdelve.story.narration import Persona, fill
from quickdelve.story.traits import Bond, Flaw, LastDeed, Scar, Want

_FALLS_TO_DIE_OF: Final = 3
_DUNGEONS_OF_MOURNING: Final = 3
_DEATHS_IN_A_SAGA: Final = 2


def suggested_death(state: Adventure, choice: Choice) -> Option | None:
    """At a third fall, or in a saga once a want is settled; but seldom, so that it is terrible."""
    tale, saga = state.tale, state.tale.saga
    if not tale.set_out or len(state.party) < 2 or len(state.party) < len(state.now.heroes):
        return None
    if saga and saga.lead and len(saga.dead) >= _DEATHS_IN_A_SAGA:
        return None
    finale = bool(saga and saga.in_finale and state.boss_beaten)
    if tale.mourning and not finale:
        return None

    def is_due(hero: Fighter) -> bool:
        own = character(hero)
        if not saga or not saga.lead:
            return own.falls >= _FALLS_TO_DIE_OF
        # Nobody is taken before they are known: in the first chapter, or before their want's room.
        settled = own.outcome and f"want-room:{state.dungeon.here}" not in tale.facts
        return finale or bool(settled and saga.chapter > 1)

    due = sorted(filter(is_due, state.undecided), key=lambda hero: -character(hero).falls)
    return next((one for hero in due for one in choice.options if one.actor == hero.id), None)


def offer(state: Adventure, plain: Offer) -> Offer:
    if not state.tale.set_out or not state.now.standing:
        return plain
    more = {"spare": "with a lasting mark", "die": "a last deed will help the others"}
    takes = "; ".join(filter(None, [plain.takes, more.get(plain.option.verb)]))
    return replace(plain, takes=takes)


def noting_fates(state: Adventure, events: Sequence[Event]) -> Adventure:
    if not state.tale.set_out:
        return state
    for event in events:
        if event.kind == "felled" and (hero := by_id(state, event.target)):
            state = with_character(
                state, hero, character(hero)._replace(falls=character(hero).falls + 1)
            )
    fates = [f"{e.kind}:{e.target}" for e in events if e.kind in ("spared", "dead", "retired")]
    return state._replace(tale=state.tale.knowing(*fates)) if fates else state


def aftermath(state: Adventure, cue: Cue) -> Telling[Adventure] | None:
    """Tell of the next fate that has been decided."""
    for fact in state.tale.facts:
        kind, _, id = fact.partition(":")
        if kind not in ("spared", "dead", "retired"):
            continue
        state = state._replace(tale=state.tale.forgetting(fact))
        if kind == "retired":
            return state, [Line(epilogue(state.at_home[-1], cue), late=True)] * bool(state.at_home)
        if hero := by_id(state, id):
            return (_scarred if kind == "spared" else _dying)(state, hero, cue)
        return state, []
    return None


def _scarred(state: Adventure, hero: Fighter, cue: Cue) -> Telling[Adventure]:
    own = character(hero)
    lines, marked = [], f"scarred:{hero.id}"
    scars = cue.library.all(Scar)
    # One mark is enough to remember a dungeon by.
    if scars and marked not in state.tale.facts:
        scar = cue.seen().freshest([scars], lambda one: f"scar/{one.id}", cue.random)
        own = own.marked(HeroMark(name=scar.name, text=about(scar.again, cue, hero=hero)[:2000]))
        state = state._replace(tale=state.tale.knowing(marked).echoing(own.key, own.marks[-1].text))
        lines = [about(scar.text, cue, hero=hero), _from_a_friend(state, hero, "fall", cue)]
    return with_character(state, hero, own), [Line(words) for words in lines]


def _from_a_friend(state: Adventure, fallen: Fighter, moment: str, cue: Cue) -> str:
    for hero in state.now.standing:
        bond = cue.library.find(Bond, character(hero).bond.id)
        if bond and bound_to(hero, [fallen]):
            return about(unsaid(getattr(bond, moment), cue), cue, hero=hero, other=fallen)
    return ""


def _dying(state: Adventure, hero: Fighter, cue: Cue) -> Telling[Adventure]:
    too_late = state.boss_beaten or bool(state.ending) or state.dungeon.boss is not None
    deeds = [one for one in cue.library.all(LastDeed) if bool(one.does) != too_late]
    tale, lines = state.tale._replace(mourning=_DUNGEONS_OF_MOURNING), []
    if deeds and state.now.standing:
        deed = cue.seen().freshest([deeds], lambda one: f"deed/{one.id}", cue.random)
        tale = tale._replace(done=(*tale.done, *deed.does))
        rule = "; ".join(prices.meaning(change, "someone") for change in deed.does)
        if too_late:
            heir = bound_to(hero, state.party) or cue.random.choice(state.party)
            tale = tale._replace(inspired=character(heir).key)
            rule = f"{heir.sheet.name} will have +1 on all rolls in the next dungeon"
        lines += [Line(about(deed.text, cue, hero=hero)), Line(f"A last deed: {rule}.", "ruling")]
    flaw = cue.library.find(Flaw, character(hero).flaw.id)
    last_words = about(unsaid(flaw.last, cue), cue, hero=hero) if flaw else ""
    death = cue.narrator.say("dies", target=persona(hero.sheet))
    lines.append(Line(f"{last_words} {death}".strip()))
    grief = _from_a_friend(state, hero, "grief", cue)
    lines.append(Line(grief or farewell(Cast(state), hero.id, cue.narrator)))
    return state._replace(tale=tale.knowing(f"grave:{hero.id}")), lines


def epilogue(hero: Fighter, cue: Cue) -> str:
    """What became of them, and of what they wanted."""
    own, dead = character(hero), hero.status == "dead"
    roles: dict[str, Persona | str] = {"hero": persona(hero.sheet), "want": own.want.text}
    if hero.status == "captive":
        return cue.narrator.say("epilogue-captive", **roles)
    want = cue.library.find(Want, own.want.id)
    facts = {own.outcome, "death" * dead}
    # An end that does not ask about death is for the living.
    ends = [end for end in want.ends if ("death" in end.needs) == dead] if want else []
    if fitting := most_specific(ends, facts):
        return about(fill(fitting[0].text, roles), cue)
    plain = "epilogue-dead" if dead else "epilogue-open" if not own.outcome else "epilogue"
    return cue.narrator.say(plain, **roles) if own.want.text else ""
