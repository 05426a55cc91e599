"""A saga from chapter to chapter: its leads, its clock, its finale and its end."""

from random import Random
from typing import Literal

from quickdelve.content.library import Library
from quickdelve.errors import IllegalError, hint
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.story import falls
from quickdelve.games.rocket.story.casting import about, bound_to, character
from quickdelve.games.rocket.story.facts import facts_of
from quickdelve.kit.setup import Setup
from quickdelve.kit.storyteller import Cue, Telling
from quickdelve.kit.views import Line
from quickdelve.story.beats import most_specific
from quickdelve.story.freshness import Seen
from quickdelve.story.lorebook import Premise
from quickdelve.story.narration import listed
from quickdelve.story.sagas import ANY_SAGA, NO_SAGA, Lead, Progress, Saga
from quickdelve.story.traits import Bond


def planned(
    last: Adventure | None, setup: Setup, library: Library, seen: Seen, random: Random
) -> Setup:
    """With the saga and the lead that this adventure follows, or with neither."""
    aside = setup.single or setup.fight_file or setup.adventure not in ("", "generated")
    if aside or setup.saga == NO_SAGA:
        return setup.but(saga="", lead="")
    asked = library.get(Saga, setup.saga) if setup.saga not in ("", ANY_SAGA) else None
    progress = last.tale.saga if last else None
    saga = library.find(Saga, progress.id) if progress and not progress.ended else None
    if saga and progress:
        leads = saga.leads_for(progress.chapter + 1, progress.played)
        # The one that was suggested comes first.
        leads = (*(lead.id for lead in progress.leads if lead.id in leads), *leads)
    elif setup.saga and (sagas := [asked] if asked else library.all(Saga)):
        saga = seen.freshest([sagas], lambda one: f"saga/{one.id}", random)
        leads = saga.leads_for(1, ())
    else:
        return setup.but(saga="", lead="")
    if setup.lead and setup.lead not in leads:
        raise IllegalError(f"`{setup.lead}` is not a lead now; {hint(setup.lead, leads)}")
    return setup.but(saga=saga.id, lead=setup.lead or leads[0])


def opened(state: Adventure, setup: Setup, cue: Cue) -> Telling[Adventure]:
    progress, lines = state.tale.saga, []
    if not setup.lead:
        paused = progress._replace(lead="") if progress else None
        return state._replace(tale=state.tale._replace(saga=paused)), []
    saga = cue.library.get(Saga, setup.saga)
    if not progress or progress.ended or progress.id != saga.id:
        lines = [Line(progress.legacy)] if progress else []
        text, sizes = about(saga.text, cue), (len(saga.ticks), len(saga.acts))
        progress = Progress(
            saga.id, saga.name, text, saga.picture, saga.villain, saga.clock, *sizes
        )
    progress = progress._replace(chapter=progress.chapter + 1, lead=setup.lead, leads=())
    tale = state.tale._replace(saga=progress)
    for one in saga.reckonings if progress.in_finale else ():
        if one.fits(progress.known):
            allies = (*tale.allies, *filter(None, [one.ally]))
            tale = tale._replace(done=(*tale.done, *one.does), allies=allies)
            lines.append(Line(about(one.text, cue)))
    return state._replace(tale=tale), lines


def closed(state: Adventure, of_heroes: list[str], cue: Cue) -> tuple[Adventure, list[str]]:
    """What is told after the chapter's ending, with what has become `of_heroes` in its place."""
    progress = state.tale.saga
    if not progress or not progress.lead or not (saga := cue.library.find(Saga, progress.id)):
        return state, of_heroes
    died_earlier = progress.dead
    progress = _with_this_chapter(progress, state, cue)
    if progress.in_finale:
        progress, told = _ended(progress, saga, state, cue)
        told += [*of_heroes, *_epilogues(state, cue)]
        if died_earlier:
            told.append(cue.narrator.say("epilogue-fallen", dead=listed(died_earlier)))
    else:
        progress, told = _going_on(progress, saga, state, cue)
        told = [*of_heroes, *told]
    return state._replace(tale=state.tale._replace(saga=progress)), told


def _with_this_chapter(progress: Progress, state: Adventure, cue: Cue) -> Progress:
    facts, lead, won = facts_of(state), progress.lead, state.ending == "won"
    result = "won" if won else "failed"
    kept = [one.id for one in cue.quest.answers if one.id in facts]
    new = [f"{lead}/{fact}" for fact in ("played", result, *kept)]
    new += [f"last/{result}", f"last/{lead}"]
    if cue.quest.opponent == progress.villain and "boss-met" in facts and not progress.in_finale:
        new.append("saga/met-villain")
    return progress._replace(
        played=(*progress.played, lead),
        facts=(*(fact for fact in progress.facts if not fact.startswith("last/")), *new),
        wins=progress.wins + won,
        dead=(*progress.dead, *(h.sheet.name for h in state.now.heroes if h.status == "dead")),
    )


def _going_on(
    progress: Progress, saga: Saga, state: Adventure, cue: Cue
) -> tuple[Progress, list[str]]:
    act = saga.acts[min(progress.chapter, len(saga.acts) - 1)]
    progress = progress.ticking((state.ending != "won") + act.clock)
    told = [about(tick, cue) for tick in saga.ticks[progress.told : progress.clock]]
    premises = (
        cue.library.get(Premise, id) for id in saga.leads_for(progress.chapter + 1, progress.played)
    )
    leads = [Lead(one.id, one.name, about(one.lead, cue)) for one in premises]
    bridges = most_specific(act.bridges, progress.known)[:1]
    ways = leads[0].text
    if len(leads) > 1:
        ways = cue.narrator.say("two-leads", first=leads[0].text, second=leads[1].text)
    told.append(" ".join([*(about(one.text, cue) for one in bridges), ways]))
    cue.random.shuffle(leads)
    # The bridge tells of what is new, so a lead that was passed over is not the one suggested.
    leads.sort(key=lambda lead: any(lead.id in one.leads for one in saga.acts[: progress.chapter]))
    return progress._replace(told=progress.clock, leads=tuple(leads)), told


def _ended(
    progress: Progress, saga: Saga, state: Adventure, cue: Cue
) -> tuple[Progress, list[str]]:
    when: Literal["triumph", "ruin"] = "triumph" if state.ending == "won" else "ruin"
    ends = (end for end in saga.ends if end.when == when)
    end = most_specific(ends, facts_of(state) | progress.known)[0]
    return progress._replace(ended=when, legacy=about(end.legacy, cue)), [about(end.text, cue)]


def _epilogues(state: Adventure, cue: Cue) -> list[str]:
    living = [hero for hero in (*state.now.heroes, *state.captives) if hero.status != "dead"]
    held = [
        hero if hero in state.now.heroes else hero._replace(status="captive") for hero in living
    ]
    told = [falls.epilogue(hero, cue) for hero in held]
    bonds = {character(hero).bond.id: hero for hero in state.party if bound_to(hero, state.party)}
    for id, hero in bonds.items():
        if (bond := cue.library.find(Bond, id)) and (other := bound_to(hero, state.party)):
            told.append(about(bond.end, cue, hero=hero, other=other))
    return told
