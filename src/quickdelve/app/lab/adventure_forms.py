"""The two pages about whole adventures: each one's address read as a form and as a job."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, Final, NamedTuple, get_args

from quickdelve.app.homebrew.catalog import label_of, shelf_of
from quickdelve.app.homebrew.fields import Control, FormMaker, Pick
from quickdelve.app.lab.background_runs import Work
from quickdelve.app.lab.bench import packs_control
from quickdelve.app.lab.dungeons import comparing
from quickdelve.app.lab.packs_in_use import Homebrew, homebrew_in
from quickdelve.app.lab.ranking import kind_meant, ranking
from quickdelve.app.play.form_values import whole_number
from quickdelve.content.shapes import fields_of
from quickdelve.errors import IllegalError
from quickdelve.games.registry import about, form_words, host_of, playtest_of
from quickdelve.kit.setup import Difficulty, Recruit, Setup, read_setup
from quickdelve.story.narration import raised

_MOST_HEROES: Final = 6
_USUAL_COMPARED: Final = 1000
_TRIALS: Final = (100, 300, 1000, 3000, 10_000)


class VersionForm(NamedTuple):
    """`seats` has a class and an object for each hero, and one seat to spare."""

    seats: list[tuple[Control, Control]]
    rules: list[Control]
    packs: Control


class Asked(NamedTuple):
    """The same `key` always gives the same answer."""

    key: Hashable
    work: Work


class AdventureForm:
    """Whatever the address leaves out is as usual."""

    def __init__(self, game: str, given: Mapping[str, Sequence[str]]) -> None:
        self.host, self.playtest, self._given = host_of(game), playtest_of(game), given
        self.game = self.host.id
        self._maker = FormMaker(homebrew_in(game).library, form_words(game))

    def to_rank(self) -> Asked:
        kind, setup, homebrew = self._kind(), self._setup(""), self._homebrew("")
        trials = self._number("trials") or None
        only = self._of_one_class(kind, homebrew)
        key = kind, setup.model_dump_json(), homebrew, trials, only
        return Asked(key, ranking(kind, setup, homebrew, trials, only=only).watched)

    def to_compare(self) -> Asked:
        trials, versions = self._number("trials") or _USUAL_COMPARED, []
        for prefix in ("A.", "B."):
            homebrew = self._homebrew(prefix)
            setup = self._setup(prefix).but(level=self._number("level") or 1)
            versions.append((setup.but(party=self._party(prefix, setup, homebrew)), homebrew))
        key = *((setup.model_dump_json(), homebrew) for setup, homebrew in versions), trials
        return Asked(key, comparing(versions, trials, seed=0).watched)

    def kind(self) -> Control:
        ranked = self.playtest.ranked
        picks = [Pick(kind, shelf_of(section).title) for kind, section in ranked.items()]
        return Control("kind", "What to rank", "select", value=self._kind(), picks=picks)

    def whose(self) -> list[Control]:
        """Offered in a game whose talents each belong to a class."""
        library = self._maker.library
        talents = library.section(self.playtest.ranked.get("talents", "")).values()
        if not any(map(self.playtest.class_for, talents)):
            return []
        return [self._named("whose", "Talents of", "classes", "Every class")]

    def dungeons(self) -> list[Control]:
        levels = range(1, about(self.game).highest_level + 1)
        difficulties = [(word, label_of(word)) for word in get_args(Difficulty)]
        return [
            self._select("level", "Dungeon level", ((level, level) for level in levels)),
            self._select("difficulty", "Difficulty", difficulties, "fair"),
            self._select("trials", "Dungeons to play", ((one, f"{one:,}") for one in _TRIALS)),
        ]

    def version(self, prefix: str) -> VersionForm:
        classes, seats = self._classes(prefix), []
        for seat, class_id in enumerate([*classes, ""][:_MOST_HEROES]):
            who = self._named(f"{prefix}class.{seat}", f"Hero {seat + 1}", "classes", "Nobody")
            who.value = class_id
            seats.append(
                (who, self._named(f"{prefix}item.{seat}", "Carries", "objects", "Nothing"))
            )
        chosen = self.host.house_rules.read(self._setup(prefix).rules)
        rules = [
            self._maker.control(f"{prefix}rules.{key}", slot, getattr(chosen, slot.name))
            for key, slot in fields_of(self.host.house_rules).items()
        ]
        return VersionForm(seats, rules, packs_control(f"{prefix}packs", self._homebrew(prefix)))

    def _one(self, name: str) -> str:
        return (self._given.get(name) or [""])[-1].strip()

    def _number(self, name: str) -> int:
        return whole_number(self._one(name) or "0", f"The {name}")

    def _kind(self) -> str:
        return kind_meant(self.game, self._one("kind") or "classes")

    def _of_one_class(self, kind: str, homebrew: Homebrew) -> tuple[str, ...]:
        if kind != "talents" or not (whose := self._one("whose")):
            return ()
        talents = homebrew.library.section(self.playtest.ranked[kind]).values()
        offered = (one for one in talents if not self.playtest.is_retired(one))
        if ids := tuple(one.id for one in offered if self.playtest.class_for(one) == whose):
            return ids
        raise IllegalError("That class has no talents to rank. Pick another, or tick its pack.")

    def _homebrew(self, prefix: str) -> Homebrew:
        return homebrew_in(self.game, self._given.get(f"{prefix}packs"))

    def _setup(self, prefix: str) -> Setup:
        rules = {
            switch.name: value
            for switch in self.host.house_rules.switches()
            if (value := self._one(f"{prefix}rules.{switch.name}")) not in ("", switch.default)
        }
        difficulty = self._one("difficulty") or "fair"
        return read_setup(level=self._number("level"), difficulty=difficulty, rules=rules)

    def _classes(self, prefix: str) -> list[str]:
        if f"{prefix}class.0" not in self._given:
            return [*self.host.usual_party]
        classes = [self._one(f"{prefix}class.{seat}") for seat in range(_MOST_HEROES)]
        while classes and not classes[-1]:
            classes.pop()
        return classes

    def _party(self, prefix: str, setup: Setup, homebrew: Homebrew) -> tuple[Recruit, ...]:
        party = []
        for seat, class_id in enumerate(self._classes(prefix)):
            if class_id:
                recruit = self.playtest.recruit(class_id, setup.level, homebrew.library)
                item = self._one(f"{prefix}item.{seat}")
                party.append(recruit.but(picks=recruit.picks | ({"item": item} if item else {})))
        if not party:
            raise IllegalError(f"Version {prefix[0]} has nobody in it; pick a class for a hero.")
        return tuple(party)

    def _select(
        self, name: str, label: str, pairs: Iterable[tuple[Any, Any]], usual: str = ""
    ) -> Control:
        picks = [Pick(str(value), str(words)) for value, words in pairs]
        value = self._one(name) or usual
        if name == "trials" and value and value not in (pick.value for pick in picks):
            picks.insert(0, Pick(value, value))
        return Control(
            name, label, "select", "", value, picks, optional=not usual, blank="As usual"
        )

    def _named(self, name: str, label: str, section: str, blank: str) -> Control:
        known = self._maker.library.section(section).values()
        control = self._select(name, label, sorted((one.id, raised(one.name)) for one in known))
        control.blank = blank
        return control
