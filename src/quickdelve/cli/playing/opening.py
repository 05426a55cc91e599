"""From `play`'s options to a campaign that is ready for its next move."""

from collections.abc import Sequence
from typing import Any

from quickdelve.app.campaigns import listing
from quickdelve.app.play import adventures
from quickdelve.app.play.screen import look
from quickdelve.cli.output import read_rules, warn
from quickdelve.errors import IllegalError
from quickdelve.games.registry import host_of, usual_game
from quickdelve.kit.settings import Settings
from quickdelve.kit.setup import read_setup


def open_campaign(
    game: str | None,
    name: str,
    seed: int | None,
    asked: dict[str, Any],
    rules: Sequence[str],
    real_dice: bool | None,
) -> int:
    known = listing.find(name) if name else None
    host = host_of(game or (known.game if known else usual_game("play")))
    chosen = read_rules(rules)
    if known is None:
        setup, settings = read_setup(**asked, rules=chosen), Settings(real_dice=bool(real_dice))
        return adventures.start(host.id, setup, name=name, seed=seed, settings=settings)
    if known.game != host.id:
        raise IllegalError(
            f"“{known.name}” is a `{known.game}` campaign; leave the game out, or pick a new name."
        )
    read_setup(**asked)
    screen = look(known.id)
    changes: dict[str, Any] = {"rules": screen.settings.rules | chosen}
    if real_dice is not None:
        changes["real_dice"] = real_dice
    listing.configure(known.id, **changes)
    if seed is not None and str(seed) != screen.campaign.seed:
        warn("A campaign keeps the seed that it began with, so --seed is not used.")
    if screen.chapter.result:
        adventures.next_adventure(known.id, screen.campaign.revision, **asked)
    elif chosen or asked.keys() - ({"saga"} if screen.chapter.quest.in_saga else set()):
        warn("An adventure is under way, and goes on as it was set up.")
    return known.id
