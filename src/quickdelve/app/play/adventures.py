"""Beginning a campaign, and each adventure in it."""

import secrets
from random import Random

from quickdelve.app.campaigns.listing import checked_name, free_name
from quickdelve.app.campaigns.open_campaign import Sitting, database, writing
from quickdelve.app.play.quest_picking import pick_place, pick_premise, pick_theme
from quickdelve.app.play.turn import Turn
from quickdelve.content.storytelling import Theme
from quickdelve.errors import IllegalError
from quickdelve.games.registry import about, host_of
from quickdelve.kit.settings import Settings
from quickdelve.kit.setup import Recruit, Setup, read_setup
from quickdelve.store import campaigns
from quickdelve.store.records import Campaign, Chapter, Fact
from quickdelve.story import names
from quickdelve.story.freshness import Seen
from quickdelve.story.lorebook import Premise
from quickdelve.story.quests import Chosen, Quest, told_for
from quickdelve.story.world import found_world

_SINGLES = {"fight": "A single fight", "trap": "A single trap", "death-trap": "A death trap"}


def usual_settings(game: str) -> Settings:
    return Settings(real_dice=about(game).real_dice)


def start(
    game: str,
    setup: Setup | None = None,
    *,
    name: str = "",
    seed: int | None = None,
    settings: Settings | None = None,
) -> int:
    """Create a campaign, play up to its first question, and return its id."""
    host, setup = host_of(game), setup or Setup()
    seed = secrets.randbelow(10**9) if seed is None else seed
    if not setup.party and not setup.fight_file:
        setup = setup.but(party=tuple(Recruit(class_id=id) for id in host.usual_party))
    with database().transaction(write=True) as db:
        if name.strip():
            name = checked_name(db, name)
        else:
            lone = _lone_title(setup)
            random = Random(f"{seed}/company")
            name = free_name(db, [lone] if lone else [names.company_name(random) for _ in range(9)])
        campaign = Campaign(
            id=0,
            name=name,
            game=game,
            seed=str(seed),
            settings=(settings or usual_settings(game)).but(rules=setup.rules).model_dump(),
        )
        turn = Turn(Sitting(db, campaigns.add(db, campaign)))
        world = found_world(turn.sitting.random("world"), turn.threads.seen)
        turn.sitting.save.add_facts(Fact(lore=lore) for lore in world)
        _begin(turn, setup)
        return turn.sitting.campaign.id


def next_adventure(campaign: int, revision: int | None, **changes: object) -> None:
    """Go on with the same heroes, size and difficulty, but for `changes` to the setup."""
    with writing(campaign, revision) as sitting:
        if not sitting.move.outcome:
            raise IllegalError("This adventure is not over yet; finish it or end it first.")
        last = sitting.setup
        kept = {"rooms": last.rooms, "difficulty": last.difficulty, "rules": sitting.settings.rules}
        setup = read_setup(**kept | changes)
        sitting.save.update(settings=sitting.settings.but(rules=setup.rules).model_dump())
        sitting.save.forget_undo_of(sitting.move.chapter - 1)
        _begin(Turn(sitting), setup)


def _begin(turn: Turn, setup: Setup) -> None:
    sitting, host = turn.sitting, turn.host
    number = sitting.move.chapter + 1
    random = sitting.random("chapter", number)
    seen, library = turn.threads.seen, sitting.library
    if turn.storyteller:
        setup = turn.storyteller.planned(sitting.state, setup, library, seen, random)
    # The premise says which dungeons suit it, and only the game knows if it is to be a written one.
    trial, chosen = Seen(seen.here, seen.elsewhere), None
    if setup.lead:
        chosen = Chosen(library.get(Premise, setup.lead))
    elif not _lone_title(setup):
        chosen = pick_premise(sitting, turn.threads.world, trial, random, setup.theme)
    suited = chosen.premise.themes if chosen else ()
    theme = (
        library.get(Theme, setup.theme)
        if setup.theme
        else pick_theme(library, suited, seen, random)
    )
    setup = setup.but(party=_named(setup.party, random), theme=theme.id if theme else "")
    turn.state, events = host.begin(setup, library, random, sitting.state)
    heroes = [hero.name for hero in host.board(turn.state).party]
    if sitting.at and not any(hero.name in heroes for hero in host.board(sitting.state).party):
        turn.threads.let_the_fallen_rest()
    if written := host.written(turn.state):
        quest = Quest(title=written.title, text=written.text, endings=written.endings)
    elif not chosen:
        quest = Quest(title=_lone_title(setup))
    else:
        for mark in trial.added:
            seen.add(mark)
        place = chosen.premise.place or pick_place(theme, seen, random)
        quest = told_for(chosen, place, heroes, turn.threads.world, random)
    turn.chapter = Chapter(number=number, move=turn.number, setup=setup.model_dump(), quest=quest)
    sitting.save.put(turn.chapter)
    turn.tell(turn.state, events)
    if turn.storyteller:
        turn.tell_story(*turn.storyteller.opened(turn.state, sitting.state, setup, turn.cue()))
    turn.advance()
    turn.commit()


def _lone_title(setup: Setup) -> str:
    """Empty for a whole dungeon."""
    if setup.scene:
        return "A single scene"
    return _SINGLES.get("fight" if setup.fight_file else setup.single, "")


def _named(party: tuple[Recruit, ...], random: Random) -> tuple[Recruit, ...]:
    taken = [recruit.name for recruit in party if recruit.name]
    named = []
    for recruit in party:
        if not recruit.name:
            someone = names.hero_name(random, taken)
            taken.append(someone.name)
            recruit = recruit.but(name=someone.name, pronoun=someone.pronoun)
        named.append(recruit)
    return tuple(named)
