"""A campaign's story as its players may read it: nothing that was only for the GM."""

from collections.abc import Sequence

from quickdelve.app.campaigns import listing
from quickdelve.app.journal import chapters, world
from quickdelve.engine import GM
from quickdelve.games.registry import about, host_of
from quickdelve.kit.chapter import Passage as ToldPassage
from quickdelve.kit.chapter import passages
from quickdelve.kit.views import Figure
from quickdelve.press.story import Chapter, Dice, Hero, Line, Lore, Passage, Story
from quickdelve.store.records import Entry
from quickdelve.story.narration import raised

_LORE_PICTURES = {"city": "🏰", "place": "🧭", "person": "👤", "thread": "🧵"}
_DEAD = "dead"
# Any other status, such as being down or held, passes with the scene.
_LASTING = (_DEAD, "captive")


def story_of(campaign: int) -> Story:
    found = listing.get(campaign)
    told, known = chapters.read_all(campaign), world.read_world(campaign)
    deaths = {one.lore.name: one.lore.text for one in known if one.lore.returns == "fallen"}
    fallen = {
        (chapter.number, hero.name): _hero(hero, _epitaph(chapter, deaths.get(hero.name, "")))
        for chapter in told
        for hero in chapter.board.party
        if hero.status == _DEAD
    }
    mourned = {name for _, name in fallen}
    return Story(
        found.name,
        host_of(found.game).name,
        about(found.game).credit,
        about(found.game).cover,
        [_hero(hero) for hero in told[-1].board.party if hero.status != _DEAD],
        [_chapter(chapter) for chapter in told],
        [
            _lore(one)
            for one in known
            if one.lore.returns != "fallen" or one.lore.name not in mourned
        ],
        list(fallen.values()),
    )


def _lore(known: world.Known) -> Lore:
    lore = known.lore
    picture = lore.picture or _LORE_PICTURES[lore.kind]
    return Lore(lore.kind, raised(lore.name), lore.text, picture, known.settled)


def _epitaph(chapter: chapters.Told, remembered: str) -> str:
    return f"Fell in chapter {chapter.number}, “{chapter.quest.title}”. {remembered}".strip()


def _hero(figure: Figure, epitaph: str = "") -> Hero:
    status = figure.status if figure.status in _LASTING else ""
    figure = figure.rested or figure
    powers = [badge.label for badge in figure.badges]
    return Hero(figure.name, figure.role, figure.picture, figure.stats, powers, status, epitaph)


def _chapter(told: chapters.Told) -> Chapter:
    entries = [entry for entry in told.entries if entry.audience != GM]
    return Chapter(
        told.number,
        told.quest.title,
        told.quest.text,
        [_passage(passage) for passage in passages(entries)],
        told.result or "",
        " ".join([told.ending, *(entry.text for entry in told.afterword)]).strip(),
        [_hero(hero) for hero in told.board.party],
        told.board.dungeon,
        told.board.marks,
        seed=told.number,
        postscript=[_line([entry]) for entry in told.postscript],
    )


def _passage(passage: ToldPassage) -> Passage:
    scene = passage.scene or Entry(kind="scene")
    entries = [*passage.workings, *(entry for run in passage.paragraphs for entry in run)]
    entries.sort(key=lambda entry: (entry.place, entry.number))
    return Passage(
        scene.title,
        scene.picture,
        scene.room,
        scene.text,
        [_line(run) for run in passage.paragraphs],
        [_line([entry]) for entry in entries],
        foes=scene.foes,
    )


def _line(run: Sequence[Entry]) -> Line:
    first = run[0]
    dice = Dice(**first.dice.model_dump(exclude={"real"})) if first.dice else None
    return Line(first.kind, first.title, " ".join(entry.text for entry in run), dice)
