"""Show, ask, move, and round again."""

from collections.abc import Callable
from functools import partial
from shlex import quote

from quickdelve.app.play import adventures
from quickdelve.app.play import moves as play
from quickdelve.app.play.form_values import whole_number
from quickdelve.app.play.screen import look, size_up
from quickdelve.cli.playing import asides, drawing
from quickdelve.cli.playing.terminal import Terminal, place_of
from quickdelve.errors import IllegalError, QuickdelveError
from quickdelve.kit.screen import Screen
from quickdelve.kit.views import Offer

_MOST_MOVES_BY_ITSELF = 5000
_WORDS = {"undo": "u", "redo": "y", "map": "m", "note": "n", "help": "?", "quit": "q"}

Menu = list[tuple[str, Callable[[], None]]]


def play_by_itself(campaign: int, terminal: Terminal) -> int:
    """Take every suggestion to the end of the adventure. Returns how many that was."""
    screen, decisions = look(campaign), 0
    for _ in range(_MOST_MOVES_BY_ITSELF):
        if screen.chapter.result:
            drawing.heading(terminal, screen.chapter)
            drawing.entries(terminal, screen.chapter.entries)
            drawing.dungeon(terminal, screen.board)
            drawing.ending(terminal, screen.chapter)
            terminal.say(f"\nSaved as “{screen.campaign.name}”.", "dim")
            return decisions
        decisions += screen.roll is None
        play.follow_suggestion(campaign, screen.campaign.revision)
        screen = look(campaign)
    raise IllegalError("The suggestions do not end this adventure; go on without --auto.")


def play_by_hand(campaign: int, terminal: Terminal) -> int:
    """Until the narrator quits or the input ends. Returns how many moves were made."""
    shown: Screen | None = None
    moves = 0
    terminal.say("Enter takes the suggestion. ? lists all else that you can do.", "dim")
    try:
        while True:
            screen = look(campaign)
            menu = _menu(terminal, screen)
            if shown is None or shown.campaign.revision != screen.campaign.revision:
                moves += shown is not None
                _show(terminal, screen, shown, menu)
            shown = screen
            try:
                if not _obey(terminal, screen, menu, terminal.ask()):
                    break
            except QuickdelveError as error:
                terminal.say(str(error), "bold red")
    except (EOFError, KeyboardInterrupt):
        terminal.say()
    name = look(campaign).campaign.name
    terminal.say(f"Saved. Go on with: quickdelve play --campaign {quote(name)}", "dim", wrap=False)
    return moves


def _show(terminal: Terminal, screen: Screen, shown: Screen | None, menu: Menu) -> None:
    chapter = screen.chapter
    if shown is None or shown.chapter.number != chapter.number:
        drawing.heading(terminal, chapter, screen.board.level)
    if shown is None or shown.board.dungeon != screen.board.dungeon:
        drawing.dungeon(terminal, screen.board)
    if shown and shown.campaign.cursor > screen.campaign.cursor:
        terminal.say("Undone.", "dim")
    else:
        drawing.entries(terminal, screen.latest if shown else chapter.entries)
    if chapter.result:
        drawing.ending(terminal, chapter)
    elif shown is None or screen.arrived or not screen.roll:
        drawing.situation(terminal, screen)
    if screen.in_fight and (screen.arrived or not (shown and shown.in_fight)):
        terminal.say(size_up(screen.campaign.id), "yellow")
    if screen.roll:
        drawing.roll_due(terminal, screen)
        return
    terminal.say("What now?" if chapter.result else screen.board.question, "bold")
    for number, (label, _) in enumerate(menu, 1):
        terminal.say(f"{number:>3}  {label}", "bold green" if number == 1 else "")


def _menu(terminal: Terminal, screen: Screen) -> Menu:
    id, revision = screen.campaign.id, screen.campaign.revision

    def take(offer: Offer) -> None:
        play.choose(id, revision, offer.option.key)

    def pick(offers: list[Offer]) -> None:
        if (place := terminal.pick([drawing.offer(offer) for offer in offers])) is not None:
            take(offers[place])

    if screen.chapter.result:
        leads, others = _ways_on(screen)
        return [
            *leads,
            ("Change the party…", partial(asides.overrule, terminal, screen, screen.between)),
            ("Pick another ending…", partial(asides.pick_ending, terminal, screen)),
            ("Add one thing to the world…", partial(asides.add_to_world, terminal, screen)),
            *others,
        ]
    menu: Menu = []
    if first := screen.suggested:
        menu.append((f"{drawing.offer(first)} (Enter)", partial(take, first)))
    for hero, offers in screen.by_hero:
        only = (drawing.offer(offers[0]), partial(take, offers[0]))
        menu.append((f"More for {hero.name}…", partial(pick, offers)) if offers[1:] else only)
    menu += [(drawing.offer(offer), partial(take, offer)) for offer in screen.other_offers]
    if form := screen.board.own_answer:

        def answer() -> None:
            if words := terminal.ask("Your answer"):
                play.override(id, revision, form, {"answer": words})

        menu.append(("Answer in your own words…", answer))
    return menu


def _ways_on(screen: Screen) -> tuple[Menu, Menu]:
    """The next adventure or a saga's leads, and the other ways in which to go on."""
    go_on = partial(adventures.next_adventure, screen.campaign.id, screen.campaign.revision)
    saga = screen.board.saga
    if saga and saga.leads and not saga.ended:
        leads: Menu = [
            (f"{lead.name}: {lead.text}" + " (Enter)" * (not place), partial(go_on, lead=lead.id))
            for place, lead in enumerate(saga.leads)
        ]
        return leads, [("A lone dungeon first", partial(go_on, saga="none"))]
    begin: Menu = [("Begin a saga", partial(go_on, saga="any"))]
    return [("The next adventure (Enter)", go_on)], begin * bool(screen.library.section("sagas"))


def _obey(terminal: Terminal, screen: Screen, menu: Menu, line: str) -> bool:
    """Returns whether to go on."""
    word, _, rest = line.partition(" ")
    key = _WORDS.get(word.lower(), word.lower())
    if key == "q":
        return False
    if key in asides.ASIDES:
        asides.ASIDES[key].do(terminal, screen, rest.strip())
    elif screen.roll:
        _roll(screen, line)
    else:
        menu[place_of(line or "1", len(menu))][1]()
    return True


def _roll(screen: Screen, line: str) -> None:
    id, revision = screen.campaign.id, screen.campaign.revision
    shown, _, keep = line.lower().replace(",", " ").partition("keep")
    faces = [whole_number(face, "A face") for face in shown.split()]
    kept = [whole_number(place, "A kept die") - 1 for place in keep.split()]
    if screen.sum_will_do and len(faces) == 1 and not kept:
        play.roll_sum(id, revision, faces[0])
    else:
        play.roll(id, revision, faces, kept or None)
