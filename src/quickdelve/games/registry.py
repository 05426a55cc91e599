"""The games on offer. Each part of one is imported when it is first wanted."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Final, cast

from quickdelve.content.game_folders import GAME_FOLDERS
from quickdelve.errors import NotFoundError, hint
from quickdelve.kit.about import About, Use
from quickdelve.kit.form_words import FormWords

if TYPE_CHECKING:
    from quickdelve.kit.edition import Paper
    from quickdelve.kit.host import Host
    from quickdelve.kit.playtest import Playtest
    from quickdelve.store.upgrades import Steps

GAMES: Final = tuple(GAME_FOLDERS)
ANY_GAME: Final = " or ".join(GAMES)
NAMING_A_GAME: Final = " or ".join(f'game = "{game}"' for game in GAMES)


def about(game: str) -> About:
    return cast("About", _part(game, "").ABOUT)


def host_of(game: str) -> "Host[Any]":
    return cast("Host[Any]", _part(game, ".host").HOST)


def paper_of(game: str) -> "Paper":
    return cast("Paper", _part(game, ".print.paper").PAPER)


def template_names(game: str) -> Mapping[str, Any]:
    """What the game's own templates can call, if they need more than the screen."""
    if not (GAME_FOLDERS[game] / "web" / "template_names.py").exists():
        return {}
    return cast("Mapping[str, Any]", _part(game, ".web.template_names").NAMES)


@cache
def form_words(game: str) -> FormWords:
    """A game need not have any."""
    if not (GAME_FOLDERS[game] / "words" / "forms.py").exists():
        return FormWords()
    return cast("FormWords", _part(game, ".words.forms").FORM_WORDS)


def state_steps(game: str) -> "Steps":
    """How the game's state gets from each older save format to the next."""
    if game not in GAMES or not (GAME_FOLDERS[game] / "upgrades.py").exists():
        return {}
    return cast("Steps", _part(game, ".upgrades").STEPS)


@cache
def playtest_of(game: str) -> "Playtest[Any]":
    """Without one of its own, a game's lab counts rolls and ranks its classes by their wins."""
    from quickdelve.kit.playtest import Playtest

    if not (GAME_FOLDERS[host_of(game).id] / "lab" / "playtest.py").exists():
        return Playtest()
    return cast("Playtest[Any]", _part(game, ".lab.playtest").PLAYTEST)


def usual_game(use: Use) -> str:
    return next((game for game in GAMES if use in about(game).usual_for), GAMES[0])


def game_called(typed: str) -> str | None:
    """The game with this id or title, in any letter case or spacing."""
    from quickdelve.content.spelling import meant

    titles = {about(game).name: game for game in GAMES}
    return meant(typed, GAMES) or titles.get(meant(typed, titles) or "")


def _part(game: str, module: str) -> Any:
    if game not in GAMES:
        raise NotFoundError(f"There is no game `{game}`; {hint(game, GAMES)}")
    return import_module(f"quickdelve.games.{game}{module}")
