"""How a monster fares against a party, before it is even saved."""

from typing import Any, NamedTuple

from quickdelve.app.campaigns.listing import list_campaigns
from quickdelve.app.campaigns.open_campaign import reading
from quickdelve.app.lab.danger import Danger, danger
from quickdelve.app.lab.packs_in_use import homebrew_in
from quickdelve.app.lab.scenarios import Scenario
from quickdelve.app.lab.stand_ins import with_stand_ins
from quickdelve.app.play import adventures
from quickdelve.content.definitions import Definition
from quickdelve.errors import IllegalError, StoreError
from quickdelve.games.registry import host_of
from quickdelve.kit.setup import Setup

MOST_FOES = 6


class Verdict(NamedTuple):
    danger: Danger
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
    contest = _scenario(game, monster, party, count).contest()
    return Verdict(danger(contest), contest.heroes, contest.warnings)


def start_fight(game: str, monster: Definition, party: int, count: int) -> int:
    """A campaign of that one fight. The one whose heroes are borrowed is left as it is."""
    scenario = _scenario(game, monster, party, count)
    lone = Setup(single="fight", foes=(monster.id,) * count)
    return adventures.start(game, Setup(fight_file=scenario.text()) if party else lone)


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
