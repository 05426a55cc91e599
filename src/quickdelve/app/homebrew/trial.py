"""How a monster fares against a party, before it is even saved."""

from statistics import fmean
from typing import Any, Final, NamedTuple

from quickdelve.app.campaigns.listing import list_campaigns
from quickdelve.app.campaigns.open_campaign import reading
from quickdelve.app.lab.danger import Danger, danger
from quickdelve.app.lab.delving import begun, deeds_in, measures, played
from quickdelve.app.lab.packs_in_use import homebrew_in
from quickdelve.app.lab.scenarios import Scenario
from quickdelve.app.lab.stand_ins import with_stand_ins
from quickdelve.app.lab.words import SECONDS_A_ROLL
from quickdelve.app.play import adventures
from quickdelve.content.definitions import Definition
from quickdelve.errors import IllegalError, StoreError
from quickdelve.games.registry import host_of, playtest_of
from quickdelve.kit.setup import Setup

MOST_FOES = 6

_MOST_FIGHTS: Final = 60
_FEWEST_FIGHTS: Final = 10
_MOST_ROLLS: Final = 1000


class Verdict(NamedTuple):
    """`toll` is the mean of what the heroes lose, which is `toll_in`. It is 0 if not worked out."""

    danger: Danger
    rolls: float
    toll: float
    toll_in: str
    heroes: tuple[str, ...]
    warnings: tuple[str, ...]


def parties(game: str) -> list[tuple[int, str]]:
    """Campaigns whose heroes can be borrowed, after 0, which stands for the game's usual party."""
    try:
        played = [(one.id, one.name) for one in list_campaigns() if one.game == game]
    except StoreError:
        played = []
    return [(0, "The usual heroes"), *played]


def try_out(game: str, monster: Definition, party: int, count: int) -> Verdict:
    scenario = _scenario(game, monster, party, count)
    contest = scenario.contest()
    found = danger(contest)
    rolls = found.minutes * 60 / SECONDS_A_ROLL
    fights = min(_MOST_FIGHTS, int(_MOST_ROLLS / max(1, rolls)))
    # Of a fight that is mostly lost, or very long, that is all there is to say.
    toll = _toll(scenario, fights) if found.win >= 0.5 and fights >= _FEWEST_FIGHTS else 0
    return Verdict(found, rolls, toll, playtest_of(game).toll, contest.heroes, contest.warnings)


def start_fight(game: str, monster: Definition, party: int, count: int) -> int:
    """A campaign of that one fight. The one whose heroes are borrowed is left as it is."""
    scenario = _scenario(game, monster, party, count)
    lone = Setup(single="fight", foes=(monster.id,) * count)
    return adventures.start(game, Setup(fight_file=scenario.text()) if party else lone)


def _toll(scenario: Scenario, fights: int) -> float:
    """Always on the same luck, so that a small change to the monster shows."""
    host, library = host_of(scenario.game), scenario.library
    start = begun(host, Setup(fight_file=scenario.text()), library, "")
    tolls = []
    for luck in range(fights):
        fight = played(host, start, library, str(luck))
        if fight.outcome == "unfinished":
            return 0
        tolls.append(measures(fight, deeds_in(scenario.game, fight)).toll)
    return fmean(tolls)


def _scenario(game: str, monster: Definition, party: int, count: int) -> Scenario:
    if not 1 <= count <= MOST_FOES:
        raise IllegalError(f"Try it with 1 to {MOST_FOES} of them, not {count}.")
    data: dict[str, Any] = {"heroes": [{"class": id} for id in host_of(game).usual_party]}
    without: tuple[str, ...] = ()
    if party:
        with reading(party) as sitting:
            if sitting.host.id != game:
                raise IllegalError("Those heroes belong to the other game; pick another party.")
            data, without = sitting.host.scenario_of(sitting.state), sitting.settings.without_packs
    data |= {"game": game, "foes": [monster.id] * count}
    homebrew = homebrew_in(game, without=without).plus([monster])
    return with_stand_ins(data, homebrew, homebrew_in(game).definitions, "This fight")
