"""A campaign's story as its players may read it: nothing that was only for the GM."""

from collections.abc import Sequence
from dataclasses import replace

from quickdelve.app.campaigns import listing
from quickdelve.app.journal import chapters, world
from quickdelve.engine import GM
from quickdelve.errors import NotFoundError, hint
from quickdelve.games.registry import about, host_of
from quickdelve.kit.chapter import Passage as ToldPassage
from quickdelve.kit.views import Figure, Nature
from quickdelve.press.story import Chapter, Dice, Hero, Line, Lore, Passage, Story
from quickdelve.store.records import Entry
from quickdelve.story.narration import raised
from quickdelve.story.sagas import Progress

_LORE_PICTURES = {"city": "🏰", "place": "🧭", "person": "👤", "thread": "🧵"}
_DEAD = "dead"
# Any other status, such as being down or held, passes with the scene.
_LASTING = (_DEAD, "captive")


def story_of(campaign: int, saga: str = "") -> Story:
    """The whole campaign, or only the latest telling of one `saga`."""
    found = listing.get(campaign)
    told, known = chapters.read_all(campaign), world.read_world(campaign)
    if saga:
        told = _of_one_saga(told, saga)
        known = [one for one in known if _belongs(one, told[0].number, told[-1].number)]
    skipped = told[0].number - 1
    deaths = {one.lore.name: one.lore.text for one in known if one.lore.returns == "fallen"}
    fallen = {
        (chapter.number, hero.name): _hero(
            hero, _epitaph(chapter, skipped, deaths.get(hero.name, ""))
        )
        for chapter in told
        for hero in chapter.board.party
        if hero.status == _DEAD
    }
    mourned = {name for _, name in fallen}
    title = _title(told)
    living = [_hero(hero) for hero in _company(told[-1]) if hero.status != _DEAD]
    return Story(
        title or found.name,
        host_of(found.game).name,
        about(found.game).credit,
        about(found.game).cover,
        _cast(told) if title else living,
        [_chapter(chapter, skipped) for chapter in told],
        [
            _lore(one)
            for one in known
            if one.lore.returns != "fallen" or one.lore.name not in mourned
        ],
        list(fallen.values()),
    )


def _company(told: chapters.Told) -> Sequence[Figure]:
    """Where heroes have natures, whoever has none is only an ally of the last dungeon."""
    return [hero for hero in told.board.party if hero.nature] or told.board.party


def _cast(told: Sequence[chapters.Told]) -> list[Hero]:
    """A finished saga opens with its heroes as they first came, and so gives nothing away."""
    first_seen: dict[tuple[str, str], Figure] = {}
    for chapter in told:
        for hero in _company(chapter):
            # A hero who is renamed or promoted keeps their want and their flaw.
            key = (hero.nature.want, hero.nature.flaw) if hero.nature else (hero.name, "")
            if all(hero.name != one.name for one in first_seen.values()):
                first_seen.setdefault(key, hero)
    return [_hero(_untouched(hero)) for hero in first_seen.values()]


def _untouched(hero: Figure) -> Figure:
    return replace(hero, status="", nature=hero.nature and replace(hero.nature, marks=()))


def _begun_in(told: chapters.Told) -> Progress | None:
    saga = told.board.saga
    return saga if saga and saga.lead and saga.chapter == 1 else None


def _of_one_saga(told: list[chapters.Told], id: str) -> list[chapters.Told]:
    begun = {saga.id: place for place, one in enumerate(told) if (saga := _begun_in(one))}
    if id not in begun:
        raise NotFoundError(f"This campaign has told no saga called `{id}`; {hint(id, begun)}")
    later = told[begun[id] :]
    ends = (place for place, one in enumerate(later, 1) if one.board.saga and one.board.saga.ended)
    return later[: next(ends, None)]


def _belongs(known: world.Known, first: int, last: int) -> bool:
    """A saga's book has the world that it began in, but no other story's loose ends."""
    if 0 < known.chapter < first:
        return not known.lore.returns and known.lore.kind != "thread"
    return known.chapter <= last


def _title(told: list[chapters.Told]) -> str:
    """A story that is one finished saga, and nothing more, has that saga's title."""
    saga = told[-1].board.saga
    whole = [one for one in told if _begun_in(one)] == told[:1]
    return saga.title if whole and saga and saga.ended and saga.lead else ""


def _lore(known: world.Known) -> Lore:
    lore = known.lore
    picture = lore.picture or _LORE_PICTURES[lore.kind]
    return Lore(lore.kind, raised(lore.name), lore.text, picture, known.settled)


def _epitaph(chapter: chapters.Told, skipped: int, remembered: str) -> str:
    number = chapter.number - skipped
    return f"Fell in chapter {number}, “{chapter.quest.title}”. {remembered}".strip()


def _hero(figure: Figure, epitaph: str = "") -> Hero:
    status = figure.status if figure.status in _LASTING else ""
    about = _about(figure.nature) if figure.nature else ""
    figure = figure.rested or figure
    powers = [badge.label for badge in figure.badges]
    return Hero(
        figure.name, figure.role, figure.picture, figure.stats, powers, status, epitaph, about
    )


def _about(nature: Nature) -> str:
    marks = ["Marks: " + "; ".join(nature.marks)] * bool(nature.marks)
    return " ".join(f"{raised(one)}." for one in (nature.want, nature.flaw, *marks) if one)


def _chapter(told: chapters.Told, skipped: int) -> Chapter:
    entries = [entry for entry in told.entries if entry.audience != GM]
    saga, begun = told.board.saga, _begun_in(told)
    return Chapter(
        told.number - skipped,
        told.quest.title,
        told.quest.text,
        [_passage(passage) for passage in replace(told, entries=entries).condensed],
        told.result or "",
        told.ending,
        [_hero(hero) for hero in told.board.party],
        told.board.dungeon,
        told.board.marks,
        seed=told.number,
        postscript=[_line([entry]) for entry in told.postscript],
        afterword=[entry.text for entry in told.afterword if entry.text],
        epilogue=bool(saga and saga.ended and saga.lead),
        part=(begun.title, begun.text) if begun else None,
        farewells=told.board.farewells,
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
        [replace(_line([one]), folded=one.blow > 0 and one in passage.workings) for one in entries],
        foes=scene.foes,
    )


def _line(run: Sequence[Entry]) -> Line:
    first = run[0]
    dice = Dice(**first.dice.model_dump(exclude={"real"})) if first.dice else None
    return Line(first.kind, first.title, " ".join(entry.text for entry in run), dice)
