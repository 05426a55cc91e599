"""Freezes saves of today's format: `python -m tests.store.freeze`.

Run it just before a new format is released, and never after: the archive then stands for the saves
that people have. It holds a data folder with a backup in it, and an export of each campaign.
"""

import os
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from quickdelve.app.campaigns import backups, listing
from quickdelve.app.campaigns.open_campaign import database
from quickdelve.app.campaigns.transfer import export_campaign
from quickdelve.app.homebrew.starting import start_pack
from quickdelve.app.journal import world, writing
from quickdelve.app.play import adventures, moves, narrator_tools
from quickdelve.app.play.screen import look
from quickdelve.games.registry import host_of
from quickdelve.kit.settings import Settings
from quickdelve.kit.setup import Recruit, Setup
from quickdelve.store.upgrades import FORMAT
from tests.support.saves import NOTE, step, uploaded_portrait

FROZEN = Path(__file__).parent / "frozen"


def choosing_in_a_fight(screen):
    return screen.in_fight and screen.suggested


def rolling_in_a_fight(screen):
    return screen.in_fight and screen.roll


def at_a(*kinds):
    return lambda screen: screen.board.scene and screen.board.scene.kind.lower() in kinds


def won(screen):
    return screen.chapter.result in ("won", "costly")


def promoting(screen):
    """One hero is promoted, and the others wait."""
    if form := won(screen) and next(form for form in screen.between if form.id == "promote"):
        moves.override(screen.campaign.id, None, form.id, {"step": form.fields[0].options[0][0]})
        return True
    return False


def levelling_up(screen):
    """One lesson is learned, and more are owed."""
    if screen.state.lessons:
        step(screen.campaign.id)
    return screen.state.lessons


def helped(screen):
    for offer in screen.board.offers:
        if offer.option.verb == "help":
            moves.choose(screen.campaign.id, None, offer.option.key)
            return True
    return False


def swung_at_wildly(screen):
    return screen.state.fight and any(task.raised for task in screen.state.fight.todo)


GNOLLS = {"single": "fight", "foes": ("gnoll", "gnoll")}
MOMENTS = {
    "rocket in a fight": (choosing_in_a_fight, {}),
    "rocket against homebrew": (
        choosing_in_a_fight,
        {"single": "fight", "foes": ("candle-wight",)},
    ),
    "rocket at a trap": (at_a("trap", "death-trap"), {}),
    "rocket mid-roll": (rolling_in_a_fight, {}),
    "rocket promoting": (promoting, {}),
    "rocket at an ending": (lambda screen: screen.chapter.result, {"difficulty": "brutal"}),
    "simple in a fight": (choosing_in_a_fight, {"adventure": ""}),
    "simple against homebrew": (choosing_in_a_fight, {"single": "fight", "foes": ("sock-goblin",)}),
    "simple at a challenge": (lambda screen: screen.state.trial.tried, {}),
    "simple mid-roll": (rolling_in_a_fight, {}),
    "simple helped": (helped, GNOLLS),
    "simple swung at wildly": (swung_at_wildly, GNOLLS),
    "simple levelling up": (levelling_up, {}),
    "simple at an ending": (won, {}),
}


def reach(name, arrived, options):
    """A campaign at that moment, from the first seed that leads there."""
    game = name.split()[0]
    first, *others = host_of(game).usual_party
    party = [Recruit(class_id=first, name="Zoë", picture=uploaded_portrait())]
    party += [Recruit(class_id=other) for other in others]
    setup = Setup(**{"party": party, "rooms": 3, "adventure": "generated"} | options)
    for seed in range(40):
        id = adventures.start(game, setup, name=name, seed=seed, settings=Settings(real_dice=True))
        while not (there := arrived(screen := look(id))) and not screen.chapter.result:
            step(id)
        if there:
            return id
        listing.delete(id)
    raise SystemExit(f"No seed leads to “{name}”; mend its entry in MOMENTS.")


def write_in(id):
    """Words of each kind, and a move to redo."""
    writing.add_note(id, NOTE)
    narrator_tools.keep(id, "Is anyone home?", "No, but the kettle is warm.")
    world.add_lore(id, world.lore_from("person", "Old Mab", "She sells maps."))
    step(id)
    writing.add_note(id, "Set aside by undo")
    moves.undo(id, None)


def freeze(data, archive):
    for game in {name.split()[0] for name in MOMENTS}:
        start_pack(f"{game} homebrew", game)
    (data / "exports").mkdir()
    for name, (arrived, options) in MOMENTS.items():
        write_in(id := reach(name, arrived, options))
        (data / "exports" / f"{name}.json").write_text(export_campaign(id), "utf-8")
    backup = backups.make()
    database().backups.settle()
    database().close()
    archive.parent.mkdir(exist_ok=True)
    kept = ["quickdelve.sqlite", f"backups/{backup.name}.sqlite", "exports", "packs", "pictures"]
    with tarfile.open(archive, "w:xz", preset=9) as tar:
        for name in kept:
            tar.add(data / name, name, filter=anonymous)


def anonymous(member):
    return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["QUICKDELVE_DATA"] = folder
        freeze(Path(folder), FROZEN / f"format-{FORMAT}" / "moments.tar.xz")
