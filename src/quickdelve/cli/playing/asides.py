"""What the narrator can do besides answering the question. Each takes what followed its key."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from quickdelve.app.campaigns import listing
from quickdelve.app.journal import chapters, premises, world, writing
from quickdelve.app.play import moves, narrator_tools
from quickdelve.app.play.form_values import whole_number
from quickdelve.app.play.old_forms import Shown
from quickdelve.art.labels import lead_in
from quickdelve.cli.playing import drawing
from quickdelve.cli.playing.terminal import Terminal
from quickdelve.kit.screen import Screen
from quickdelve.kit.views import Field, Form


class Aside(NamedTuple):
    meaning: str
    do: Callable[[Terminal, Screen, str], None]


def overrule(terminal: Terminal, screen: Screen, forms: Sequence[Form]) -> None:
    if (place := terminal.pick([form.title for form in forms])) is not None:
        campaign, form = screen.campaign, forms[place]
        moves.override(campaign.id, campaign.revision, form.id, terminal.fill(form))


def pick_ending(terminal: Terminal, screen: Screen) -> None:
    chapter = screen.chapter
    fitting = chapter.quest.endings_for(chapter.result) if chapter.result else {}
    labels = [ending.text for ending in fitting.values()]
    if (picked := terminal.pick([*labels, "Write your own"])) is not None:
        place = [*fitting, None][picked]
        own = terminal.ask("The ending") if place is None else ""
        premises.pick_ending(screen.campaign.id, place, own, chapter.number)
        drawing.ending(terminal, chapters.read_chapter(screen.campaign.id)[0])


def add_to_world(terminal: Terminal, screen: Screen) -> None:
    left = screen.chapter.quest.leaves(screen.chapter.result)
    form = _lore_form(left.kind, left.name, left.text) if left else _lore_form("person", "", "")
    world.add_lore(screen.campaign.id, world.lore_from(**terminal.fill(form)))


def _lore_form(kind: str, name: str, text: str, returns: str = "") -> Form:
    fields = (
        Field("kind", "It is", options=world.KINDS, default=kind),
        Field("name", "Name", "text", default=name),
        Field("text", "What is known", "prose", default=text, optional=True),
        Field("returns", "It may come back as", options=world.RETURNS, default=returns),
    )
    return Form("lore", "The world", "", fields)


def _world(terminal: Terminal, screen: Screen, _: str) -> None:
    known = world.read_world(screen.campaign.id)
    labels = [f"{one.lore.name}{' (settled)' * one.settled}: {one.lore.text}" for one in known]
    place = terminal.pick([*labels, "Add something"], "Change one?")
    if place == len(known):
        add_to_world(terminal, screen)
    elif place is not None:
        one, lore = known[place], known[place].lore
        typed = terminal.fill(_lore_form(lore.kind, lore.name, lore.text, lore.returns or ""))
        settled = terminal.pick(["Open", "Settled"], "It is", int(one.settled)) == 1
        changed = world.lore_from(**typed)
        shown = Shown.of(kind=lore.kind, name=lore.name, text=lore.text, returns=lore.returns or "")
        world.edit_lore(screen.campaign.id, one.number, changed, settled=settled, shown=shown)


def _premise(terminal: Terminal, screen: Screen, _: str) -> None:
    id, quest = screen.campaign.id, screen.chapter.quest
    drawing.heading(terminal, screen.chapter)
    for ending in quest.endings:
        terminal.say(f"  If {ending.when}: {ending.text}", "dim")
    place = terminal.pick(["Propose another", "Rewrite it"])
    if place == 0:
        premises.reroll_quest(id, number=screen.chapter.number)
    elif place == 1:
        title = terminal.ask("Title [Enter keeps it]") or quest.title
        text = terminal.ask("Why they go [Enter keeps it]") or quest.text
        endings = [
            terminal.ask(f"If {one.when} [Enter keeps it]") or one.text for one in quest.endings
        ]
        planned = [one.text for one in quest.endings]
        shown = Shown.of(title=quest.title, text=quest.text, ending=planned)
        premises.rewrite_quest(id, screen.chapter.number, title, text, endings, shown)
    if place is not None:
        drawing.heading(terminal, chapters.read_chapter(id)[0])


def _tools(terminal: Terminal, screen: Screen, _: str) -> None:
    forms = narrator_tools.toolbox()
    if (place := terminal.pick([form.id.replace("-", " ").capitalize() for form in forms])) is None:
        return
    reading = narrator_tools.consult(forms[place].id, terminal.fill(forms[place]), Random())
    terminal.say(f"{lead_in(reading.question)} {reading.answer}", "cyan")
    if terminal.ask("Keep it in the journal? [y/N]").lower() in ("y", "yes"):
        narrator_tools.keep(screen.campaign.id, reading.question, reading.answer)


def _story(terminal: Terminal, screen: Screen, words: str) -> None:
    if words:
        for found in chapters.search(screen.campaign.id, words):
            number = f"[{found.entry}] " if found.entry else ""
            terminal.say(f"Chapter {found.chapter}: {number}{found.text}")
        return
    drawing.heading(terminal, screen.chapter)
    drawing.entries(terminal, screen.chapter.entries, numbered=True)
    if screen.set_aside:
        terminal.say("Some of your words are set aside; b lists them.", "cyan")


def _bring_back(terminal: Terminal, screen: Screen, _: str) -> None:
    entries = writing.set_aside(screen.campaign.id)
    labels = [one.text + " (redo brings it back)" * (not one.number) for one in entries]
    if not entries:
        terminal.say("Nothing is set aside.", "dim")
    elif (place := terminal.pick(labels, "Put one back as a note?")) is not None:
        writing.take_back(screen.campaign.id, entries[place].number, keep=True)


def _edit(terminal: Terminal, screen: Screen, number: str) -> None:
    id = screen.campaign.id
    entry = writing.read_entry(id, whole_number(number or terminal.ask("Which line"), "The line"))
    terminal.say(entry.text)
    text = terminal.ask("New words") or entry.text
    writing.edit_entry(id, entry.number, text, Shown.of(text=entry.text))


def _note(terminal: Terminal, screen: Screen, text: str) -> None:
    writing.add_note(screen.campaign.id, text or terminal.ask("Note"))
    terminal.say("Noted.", "dim")


def _switch_dice(terminal: Terminal, screen: Screen, _: str) -> None:
    listing.configure(screen.campaign.id, real_dice=not screen.settings.real_dice)
    terminal.say("The app rolls." if screen.settings.real_dice else "You roll.", "dim")


def _gm_notes(terminal: Terminal, screen: Screen, _: str) -> None:
    scene = screen.board.scene
    terminal.say((scene and scene.gm_notes) or "This room has no notes.", "cyan")


def _help(terminal: Terminal, *_: object) -> None:
    terminal.say("Enter takes the suggestion, and a number takes that choice.")
    terminal.say(
        "Real dice are typed in order: `4 2 6`, or `4 2 6 keep 1 2` to keep the first two."
    )
    for key, aside in ASIDES.items():
        terminal.say(f"{key:>3}  {aside.meaning}")
    terminal.say("  q  quit; everything is saved")


def _move(make: Callable[[int, int], None]) -> Callable[[Terminal, Screen, str], None]:
    return lambda _, screen, __: make(screen.campaign.id, screen.campaign.revision)


ASIDES = {
    "f": Aside("finish the fight on the suggestions", _move(moves.finish_fight)),
    "u": Aside("undo", _move(moves.undo)),
    "y": Aside("redo", _move(moves.redo)),
    "r": Aside("reroll the last dice", _move(moves.reroll)),
    "o": Aside("overrule", lambda t, s, _: overrule(t, s, moves.overrides(s.campaign.id)[1])),
    "m": Aside("the map", lambda t, s, _: drawing.dungeon(t, s.board)),
    "p": Aside("the party", lambda t, s, _: drawing.sheets(t, s.board.party)),
    "g": Aside("the GM's notes", _gm_notes),
    "t": Aside("story dice, oracles, names and tables", _tools),
    "n": Aside("n TEXT adds a note", _note),
    "s": Aside("the story so far; s WORDS searches the journal", _story),
    "e": Aside("e NUMBER rewords a line of the story", _edit),
    "b": Aside("bring back words that were set aside", _bring_back),
    "a": Aside("the adventure's premise and endings", _premise),
    "w": Aside("the world", _world),
    "d": Aside("switch between real dice and the app's", _switch_dice),
    "?": Aside("this list", _help),
}
