"""A screen of the family game, arranged as pictures for a child who cannot read."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from quickdelve.art.doors import door_picture, door_sign
from quickdelve.engine import Choice, Roll
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.fight import pools
from quickdelve.games.simple.rules.fight.opposed_rolls import opposed_pool
from quickdelve.games.simple.rules.hero import MOST_HEROES
from quickdelve.games.simple.schema.traits import ARMOR_DICE
from quickdelve.games.simple.words.display_names import names_in, powers_in
from quickdelve.games.simple.words.soft_spots import IDEAS
from quickdelve.kit.screen import Screen
from quickdelve.kit.views import Figure, Offer
from quickdelve.store.records import Dice, Entry
from quickdelve.story.narration import raised
from quickdelve.story.tale import TALE

FROM_THE_RULES = {
    "armor_dice": ARMOR_DICE,
    "most_heroes": MOST_HEROES,
    "opposed_dice": {number: opposed_pool("", "", number).dice for number in range(5, 14)},
}
"""What the builder and the rules page show, besides the content."""

# An offer with one of these verbs shows a hero, so its button gets the deed's own picture.
_DEEDS = {"help": ("🤝", "Help a friend"), "improvise": ("🎭", "Try something else")}
_TALKED_OVER = ("answer", "try", "name-pet", "keep-pet", "learn", "grow", "raise-stat")
_MOST_RESULTS = 2
_PURPOSES = {"attack": "⚔️", "defend": "🛡️", "escape": "⛓️‍💥", "hide": "🙈", "spot": "👀"} | {
    idea: words.picture for idea, words in IDEAS.items()
}
_THE_GMS = {"difficulty": "⚖️", "effect": "💡"}


@dataclass(frozen=True)
class Deed:
    """One picture button. With several `offers`, it asks whom it is for."""

    picture: str
    label: str
    offers: tuple[Offer, ...]


@dataclass(frozen=True)
class Go:
    """Somebody's go. `taps` are the offers taken by tapping a monster or a hero, by its id.

    `ideas` stand beside their monster. If `deeds` are only a few of a long list, `more` has it all.
    """

    kind: str
    who: Figure | None
    picture: str
    taps: dict[str, Offer]
    deeds: tuple[Deed, ...]
    ideas: dict[str, list[Offer]] = field(default_factory=dict)
    more: tuple[Offer, ...] = ()

    @property
    def is_a_matter_of_taste(self) -> bool:
        """Whether no pick is better than another, so that a star would only spoil the choice."""
        offers = [deed.offers[0] for deed in self.deeds]
        if self.kind == "way-on":
            return sum(offer.option.verb == "go" for offer in offers) > 1
        if self.kind == "challenge":
            return all(offer.chance is None for offer in offers)
        return self.kind in (TALE, "pet")


@dataclass(frozen=True)
class Tray:
    """A roll, with no `goal` if it is the GM's. `lent` has the app's faces, by the die's place."""

    against: Figure | None
    picture: str
    keep: int
    modifier: int
    goal: int | None
    lent: dict[int, int]
    totals: range


def figure_of(screen: Screen, id: str) -> Figure | None:
    return next((one for one in (*screen.board.party, *screen.board.foes) if one.id == id), None)


def go_of(screen: Screen) -> Go | None:
    """None once the adventure is over."""
    prompt = screen.prompt
    if isinstance(prompt, Roll):
        who = figure_of(screen, prompt.actor) or figure_of(screen, prompt.using)
        return Go(prompt.purpose, who, who.picture if who else _place_picture(screen), {}, ())
    if not isinstance(prompt, Choice):
        return None
    who = figure_of(screen, prompt.actor)
    if prompt.kind == "treasure":
        picture = screen.state.loot[0].picture
    elif prompt.kind == "pet":
        picture = screen.state.stray.picture
    else:
        picture = who.picture if who else _THE_GMS.get(prompt.kind, "🧭")
    offers, ideas = screen.board.offers, defaultdict(list)
    for offer in offers:
        if offer.option.verb in IDEAS:
            ideas[offer.option.target].append(offer)
    shown = [offer for offer in offers if offer.featured or offer == screen.suggested]
    more = offers if any(offer.featured for offer in offers) and len(shown) < len(offers) else ()
    deeds = _deeds(screen, shown if more else offers)
    return Go(prompt.kind, who, picture, _taps(screen), deeds, dict(ideas), more)


def shown_to_all(offers: Sequence[Offer]) -> list[Offer]:
    """Of the offers before the table, those that everyone will want to see and talk over."""
    featured = [offer for offer in offers if offer.featured]
    return featured or [offer for offer in offers if offer.option.verb in _TALKED_OVER]


def _place_picture(screen: Screen) -> str:
    """For the roll of a monster that is still hidden, or of the map."""
    return screen.board.scene.picture if screen.in_fight and screen.board.scene else "🧭"


def _taps(screen: Screen) -> dict[str, Offer]:
    taps = {}
    for offer in screen.board.offers:
        verb, actor, _, target = offer.option
        if verb in ("attack", "take-turn"):
            taps[target or actor] = offer
        elif verb == "fight":
            taps |= {foe.id: offer for foe in screen.board.foes}
    return taps


def _deeds(screen: Screen, offers: Sequence[Offer]) -> tuple[Deed, ...]:
    alike = defaultdict(list)
    for offer in offers:
        verb, _, using, _ = offer.option
        if verb not in ("attack", "take-turn", *IDEAS):
            alike[(verb, using) if verb in (*_DEEDS, "use", "effect") else offer.option].append(
                offer
            )
    return tuple(_deed(screen, offers) for offers in alike.values())


def _deed(screen: Screen, offers: list[Offer]) -> Deed:
    first = offers[0]
    picture, label = _DEEDS.get(first.option.verb, (first.picture, first.label))
    if first.option.verb == "use":
        label = powers_in(screen.state)[first.option.using].name
    if first.option.verb == "effect" and len(offers) > 1:
        label = raised(label.replace(names_in(screen.state)[first.option.target], "a monster"))
    if first.room is not None and not screen.state.visit_to(first.room):
        return Deed(door_picture(first.room), f"The {door_sign(first.room)} door", (first,))
    return Deed(picture, label if len(offers) > 1 else first.label, tuple(offers))


def tray_of(screen: Screen) -> Tray:
    roll = screen.prompt
    assert isinstance(roll, Roll)
    pool, biggest = pools.pool_of(roll), sum(sorted(roll.dice)[-roll.counted :])
    return Tray(
        against=figure_of(screen, roll.target) if roll.target != roll.actor else None,
        picture=_picture_of(roll, screen.state),
        keep=roll.counted,
        modifier=roll.modifier,
        goal=pool.target if pool else None,
        lent=screen.lent,
        totals=range(roll.counted + roll.modifier, biggest + roll.modifier + 1),
    )


def _picture_of(roll: Roll, state: Adventure) -> str:
    """Where there is one, the picture that was tapped to come to this roll."""
    if roll.purpose in ("attack", "power") and roll.using:
        return powers_in(state)[roll.using].picture
    if roll.purpose != "check":
        return _PURPOSES.get(roll.purpose, "")
    if state.attempt and state.attempt.kind == "approach":
        way = state.here.room.scene.approaches[state.attempt.approach]
        return way.picture or state.hero(roll.actor).about(roll.using).picture
    return state.hero(roll.actor).about(roll.using).picture


def news_of(screen: Screen) -> list[Entry]:
    """What the last move told everyone. Of a fight that the app finished, only the end."""
    return _digest(screen.latest)


def old_news_of(screen: Screen) -> list[Entry]:
    """After a move that told nothing, such as picking a target, what this room told before it."""
    entries = screen.chapter.entries
    if screen.latest or not entries:
        return []
    last = max(entry.move for entry in entries)
    told = [entry for entry in entries if entry.move == last]
    return [] if any(entry.kind == "scene" for entry in told) else _digest(told)


def _digest(entries: Sequence[Entry]) -> list[Entry]:
    told = [entry for entry in entries if not entry.audience]
    results = [at for at, one in enumerate(told) if one.dice and one.dice.success is not None]
    return told[results[-1] :] if len(results) > _MOST_RESULTS else told


def modifier_in(dice: Dice) -> int:
    """What was added to the kept faces of a roll in the journal."""
    return dice.total - sum(dice.faces[place] for place in dice.kept)
