"""The play screen as lines of text."""

from collections.abc import Iterable

from quickdelve.app.journal.chapters import Entry, Told
from quickdelve.art.labels import lead_in, whole_percent
from quickdelve.art.text_map import text_map
from quickdelve.cli.playing.terminal import Terminal
from quickdelve.kit.screen import Screen
from quickdelve.kit.views import Board, Figure, Offer

_RESULTS = {"won": "Victory", "costly": "Victory, at a price", "fled": "Fled", "lost": "Defeat"}
_ROLL_STYLES = {True: "green", False: "red", None: "dim"}


def heading(terminal: Terminal, chapter: Told, level: int = 0) -> None:
    terminal.say(f"\nChapter {chapter.number}: {chapter.quest.title}", "bold underline")
    if level:
        terminal.say(f"A dungeon of level {level}", "dim")
    if not chapter.result:
        _clock(terminal, chapter.board)
    if (saga := chapter.board.saga) and saga.lead and saga.chapter == 1:
        terminal.say(saga.text)
    if chapter.quest.text:
        terminal.say(chapter.quest.text, "italic")


def entries(terminal: Terminal, found: Iterable[Entry], *, numbered: bool = False) -> None:
    for entry in found:
        number = f"[{entry.number}] " if numbered else ""
        if (
            entry.audience
            or not entry.text
            or (entry.late and entry.kind == "prose" and not numbered)
        ):
            continue
        if entry.kind == "scene":
            terminal.say(f"\n{entry.title}", "bold yellow")
            terminal.say(number + entry.text)
        elif entry.kind in ("prose", "note", "oracle"):
            text = f"{number}{entry.title} {entry.text}" if entry.title else number + entry.text
            terminal.say(text, "" if entry.kind == "prose" else "cyan")
        elif not numbered:
            success = entry.dice.success if entry.dice else None
            terminal.say(f"  {_working(entry)}", _ROLL_STYLES[success])


def ending(terminal: Terminal, chapter: Told) -> None:
    if chapter.result:
        terminal.say(f"\n{_RESULTS[chapter.result]}", "bold yellow")
        terminal.say(chapter.ending, "italic")
        for entry in chapter.afterword:
            terminal.say(f"\n{entry.text}")
        for page in chapter.board.farewells:
            terminal.say(f"\n{page.title}", "bold")
            terminal.say(page.text)
        _clock(terminal, chapter.board)


def _clock(terminal: Terminal, board: Board) -> None:
    if (saga := board.saga) and saga.lead:
        where = f"ended in {saga.ended}" if saga.ended else f"{saga.chapter} of {saga.chapters}"
        ticks = "#" * saga.clock + "." * (saga.ticks - saga.clock)
        terminal.say(f"{saga.title}, {where}. {saga.clock_name}: [{ticks}]", "dim")


def dungeon(terminal: Terminal, board: Board) -> None:
    cleared = {room for room, mark in board.marks.items() if mark.cleared}
    terminal.say("\n" + text_map(board.dungeon, cleared), wrap=False)


def sheets(terminal: Terminal, figures: Iterable[Figure]) -> None:
    for who in figures:
        stats = [f"{name} {value}" for name, value in who.stats]
        badges = [badge.label + " (used)" * badge.spent for badge in who.badges]
        terminal.say(f"{_standing(who)}  {', '.join(filter(None, [who.role, *stats, *badges]))}")
        for badge in who.nature.badges if who.nature else ():
            terminal.say(f"    {badge.label}: {badge.meaning}", "dim")


def situation(terminal: Terminal, screen: Screen) -> None:
    board = screen.board
    terminal.say()
    if board.scene:
        if screen.arrived:
            for twist in board.scene.twists:
                terminal.say(f"{twist.label}. {twist.meaning}", "yellow")
            if screen.story_dice:
                terminal.say("Story dice: " + ", ".join(face.name for face in screen.story_dice))
        for warning in board.scene.warnings:
            terminal.say(warning, "bold red")
    terminal.say("Party: " + "   ".join(map(_standing, board.party)))
    sheets(terminal, (foe for foe in board.foes if foe.hearts))


def offer(one: Offer) -> str:
    takes = ", ".join(filter(None, [one.takes, _percent(one.chance)]))
    return f"{lead_in(one.label)} {takes}" if takes else one.label


def roll_due(terminal: Terminal, screen: Screen) -> None:
    if words := screen.roll:
        takes = ", ".join(filter(None, [words.takes, _percent(words.chance)]))
        terminal.say(f"{lead_in(words.label)} {takes}" if takes else words.label, "bold")
        dice = ", ".join(f"d{sides}" for sides in screen.dice)
        what = "what you see" + " (or just the sum that counts)" * screen.sum_will_do
        terminal.say(f"Roll {dice} and type {what}, or press Enter to let the app roll.")


def _working(entry: Entry) -> str:
    if not (dice := entry.dice):
        return entry.text
    faces = "".join(
        f"[{face}]" if place in dice.kept else f"({face})" for place, face in enumerate(dice.faces)
    )
    reason = "; ".join(filter(None, [dice.takes, dice.why]))
    faces = faces or f"[{dice.total} in all]"
    return f"{faces} {lead_in(entry.title)} {entry.text}" + (f" ({reason})" if reason else "")


def _standing(who: Figure) -> str:
    status = f" ({who.status})" if who.status else ""
    return f"{who.name} {who.hearts}/{who.most_hearts}{status}"


def _percent(chance: float | None) -> str:
    return "" if chance is None else whole_percent(chance)
