"""A saga offers promotions when they are earned, and its dungeons rise with the party's level."""

from typing import Final

from quickdelve.games.rocket.rules import promotion
from quickdelve.games.rocket.rules.fighters import Fighter, Sheet, fresh
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.words.display_names import persona
from quickdelve.kit.storyteller import Cue, Telling
from quickdelve.story.beats import Answer
from quickdelve.story.narration import listed, with_article
from quickdelve.story.tale import Asking

ACCEPTED: Final = "promote"
_OFFERED: Final = "promotion-offered"
_WINS_TO_EARN_ONE: Final = 2
_MOST_IN_A_SAGA: Final = 2
_LATER: Final = Answer(
    id="not-yet",
    label="Not yet",
    picture="⏳",
    text="",
    risks="or pick their classes yourself",
)


def offered(state: Adventure, cue: Cue) -> Telling[Adventure] | None:
    saga = state.tale.saga
    if not saga or not saga.lead or saga.in_finale or state.ending != "won":
        return None
    # This victory is not counted until the chapter closes.
    earned = saga.wins + 1 >= _WINS_TO_EARN_ONE * (saga.promotions + 1)
    if (
        not earned
        or saga.promotions >= _MOST_IN_A_SAGA
        or _OFFERED in state.tale.facts
        or not (steps := _steps(state, cue))
    ):
        return None
    who = listed([f"{hero.sheet.name} to {sheet.role}" for hero, sheet in steps])
    terms = f"{who}; the dungeons rise with them"[:2000]
    answers = (Answer(id=ACCEPTED, label="Promote them", picture="🎖️", text="", risks=terms), _LATER)
    asking = Asking("promotion", "They have earned a promotion. Do they get it?", answers)
    return state._replace(tale=state.tale.knowing(_OFFERED)._replace(asking=asking)), []


def granted(state: Adventure, cue: Cue) -> tuple[Adventure, list[str]]:
    saga = state.tale.saga
    if not saga or ACCEPTED not in state.tale.facts:
        return state, []
    titles = []
    for hero, sheet in _steps(state, cue):
        rested = fresh(hero.id, "hero", sheet, hero.item)
        state = state.put(hero._replace(sheet=sheet, hp=hero.hp and rested.hp, pool=sheet.pool))
        titles.append(f"{persona(sheet).the} is {with_article(sheet.role.lower())}")
    tale = state.tale._replace(saga=saga._replace(promotions=saga.promotions + 1))
    phrase = "one-promoted" if len(titles) == 1 else "company-promoted"
    words = cue.narrator.say(phrase, titles=listed(titles)) if titles else ""
    return state._replace(tale=tale), [words]


def _steps(state: Adventure, cue: Cue) -> list[tuple[Fighter, Sheet]]:
    """Those who lag are promoted, toward a class that leads on to another if there is one."""
    lowest = min((hero.sheet.level for hero in state.party), default=0)
    steps = []
    for hero in (hero for hero in state.party if hero.sheet.level == lowest):
        ahead = [
            promotion.promoted(hero.sheet, to, cue.library)
            for to in promotion.next_classes(hero.sheet, cue.library)
        ]
        open_ended = [one for one in ahead if promotion.next_classes(one, cue.library)] or ahead
        if open_ended:
            # By the name, so that the offer and the promotion agree.
            steps.append((hero, open_ended[len(hero.sheet.name) % len(open_ended)]))
        elif promotion.may_take_prestige(hero.sheet):
            title = "Legend" if lowest + 1 == promotion.LEGEND else "Champion"
            steps.append((hero, promotion.prestige(hero.sheet, title, "fight")))
    return steps
