"""What the lab page is asked. A question fits in an address, so it can be kept as a bookmark."""

import base64
import json
import zlib
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product, starmap, zip_longest
from typing import Any, Final

from quickdelve.app.campaigns.open_campaign import reading
from quickdelve.app.lab.answers import Answer, answer, check_run
from quickdelve.app.lab.dials import dials
from quickdelve.app.lab.packs_in_use import Homebrew, homebrew_in
from quickdelve.app.lab.scenarios import Scenario, scenario_from
from quickdelve.app.lab.spreadsheet import sheet
from quickdelve.app.lab.stand_ins import homebrew_needed, with_stand_ins
from quickdelve.app.lab.sweeps import Sweep, Vary, grid, read_vary, sweep
from quickdelve.app.lab.words import SECONDS_A_ROLL
from quickdelve.content.pack_text import plain_data
from quickdelve.errors import MalformedError, NotFoundError, hint
from quickdelve.games.registry import GAMES, about, host_of, usual_game
from quickdelve.lab.odds import Progress
from quickdelve.lab.spread import Report

LETTERS: Final = "AB"
MOST_POINTS: Final = 30
EXAMPLES: Final = {
    one.id: one for game in (usual_game("lab"), *GAMES) for one in about(game).lab_examples
}
OPENING: Final = next(iter(EXAMPLES))

_MOST_BYTES: Final = 100_000


@dataclass(frozen=True)
class Question:
    """One fight or two versions of it. `vary` asks for a sweep too, as `--vary` would."""

    versions: tuple[Scenario, ...]
    vary: str = ""
    trials: int | None = None
    seconds: float = SECONDS_A_ROLL

    @property
    def game(self) -> str:
        return self.versions[0].game

    @property
    def title(self) -> str:
        """An example's own question, while its fights are unchanged."""
        fights = [version.data for version in self.versions if not version.homebrew.ids]
        for _, title, fight, rules in EXAMPLES.values():
            if fights == [fight, {**fight, "rules": rules}]:
                return title
        return (
            "How do these two versions compare?"
            if len(self.versions) > 1
            else "How will this fight go?"
        )

    def checked(self) -> "Question":
        check_run(self.trials, self.seconds)
        if len({version.game for version in self.versions}) != 1 or len(self.versions) > 2:
            raise MalformedError("The lab compares two versions at most, and of the same game.")
        if self.vary:
            self._check_sweep()
        return self

    def _check_sweep(self) -> None:
        """A refusal names what is varied as the page does, and not by its place in a file."""
        path, _, typed = self.vary.partition("=")
        label = next((dial.label for dial in dials(self.versions) if dial.path == path), path)
        if not typed.replace(",", "").strip():
            raise MalformedError(f"Give some values to try for “{label}”, such as 5..9 or 2,4,8.")
        values = read_vary(self.vary, MOST_POINTS).values
        for version, value in product(self.versions, values):
            try:
                grid(version, [Vary(path, (value,))])
            except MalformedError as error:
                why = str(error).splitlines()[0].partition(": ")[2].rstrip(".")
                ending = "" if why.endswith("?") else "."
                raise MalformedError(f"“{label}” cannot be {value}: {why}{ending}") from error

    def varied(self) -> list[Vary]:
        return [read_vary(self.vary)] if self.vary else []

    def token(self) -> str:
        """With each version's packs, and a copy of the homebrew in its fight."""
        homebrew = [
            [
                version.homebrew.ids,
                [[one.section, plain_data(one)] for one in homebrew_needed(version)],
            ]
            for version in self.versions
        ]
        fights = [version.data for version in self.versions]
        plain = [fights, self.vary, self.trials, self.seconds, *homebrew]
        return base64.urlsafe_b64encode(zlib.compress(json.dumps(plain).encode())).decode()


@dataclass(frozen=True)
class Findings:
    """An answer for each version, and a sweep for each if one was asked for."""

    answers: tuple[Answer, ...]
    sweeps: tuple[Sweep, ...]

    def sheet(self) -> bytes:
        if not self.sweeps:
            return sheet(["version"], zip(LETTERS, self.answers, strict=False))
        rows = (
            ((letter, *point), found)
            for letter, swept in zip(LETTERS, self.sweeps, strict=False)
            for point, found in swept.rows
        )
        return sheet(["version", *self.sweeps[0].paths], rows)


def findings(question: Question, report: Report) -> Findings:
    """All that the page shows. It keeps to one core, and leaves the rest to the games."""
    versions, varied = question.versions, question.varied()
    points = len(varied[0].values) if varied else 0
    fights = len(versions) * (1 + points)

    def told(before: int, size: int, done: int, total: int) -> None:
        report(before * total + size * done, fights * total)

    asked: dict[str, Any] = {"trials": question.trials, "seconds": question.seconds}
    answers = tuple(
        _remembered_answer(version, partial(told, place, 1), **asked)
        for place, version in enumerate(versions)
    )
    if varied:
        report(len(versions), fights, Findings(answers, ()))
    sweeps = [
        sweep(
            version,
            varied,
            jobs=1,
            progress=partial(told, len(versions) + place * points, points),
            **asked,
        )
        for place, version in enumerate(versions if varied else ())
    ]
    return Findings(answers, tuple(sweeps))


def _remembered_answer(
    version: Scenario, progress: Progress, trials: int | None, seconds: float
) -> Answer:
    """A change to one version, or to the sweep, leaves the other answers as they were."""
    kept = _place_for_answer(version, trials, seconds)
    if not kept:
        kept.append(answer(version, trials, seconds=seconds, progress=progress))
    return kept[0]


@lru_cache(maxsize=16)
def _place_for_answer(version: Scenario, trials: int | None, seconds: float) -> list[Answer]:
    return []


def from_token(token: str) -> Question:
    try:
        packed = base64.urlsafe_b64decode(token + "==")
        fights, vary, trials, seconds, *homebrew = json.loads(
            zlib.decompressobj().decompress(packed, _MOST_BYTES)
        )
        versions = tuple(starmap(_version, zip_longest(fights[:3], homebrew[:3])))
        trials, seconds = None if trials is None else int(trials), float(seconds)
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError, zlib.error) as error:
        message = "This link to the lab is cut short or damaged. Copy it again, or start afresh."
        raise MalformedError(message) from error
    return Question(versions, str(vary), trials, seconds).checked()


def _version(fight: dict[str, Any], homebrew: list[Any] | None) -> Scenario:
    """A link from before packs could be chosen has them all."""
    host, (packs, copies) = host_of(fight["game"]), homebrew or (None, [])
    kinds = {kind.section: kind for kind in host.kinds}
    spare = [kinds[section].model_validate(data) for section, data in copies]
    return with_stand_ins(fight, homebrew_in(host.id, packs), spare, "This link's fight")


def example(name: str) -> Question:
    if name not in EXAMPLES:
        raise NotFoundError(f"The lab has no example `{name}`; {hint(name, EXAMPLES)}")
    fight, rules = {**EXAMPLES[name].fight}, {**EXAMPLES[name].rules}
    versions = (fight, fight | {"rules": rules})
    return Question(tuple(scenario_from(one, packs=Homebrew) for one in versions))


def fresh(game: str, foe: str = "", hero: str = "", count: int = 1) -> Question:
    """The usual party, led by this class if one is given, against this foe or the usual."""
    first, *others = host_of(game).usual_party
    heroes = [hero or first, *others]
    foes = [foe] * count if foe else [*about(game).usual_foes]
    return Question((scenario_from({"game": game, "heroes": heroes, "foes": foes}),))


def of_campaign(
    campaign: int, foe: str = "", before: Question | None = None, count: int = 1
) -> Question:
    """A campaign's party and packs, against this foe, the last question's or those it faces."""
    with reading(campaign) as sitting:
        game, without = sitting.host.id, sitting.settings.without_packs
        fight = {"game": game} | sitting.host.scenario_of(sitting.state)
    if foe:
        fight["foes"] = [foe] * count
    elif before and before.game == game:
        fight["foes"] = before.versions[0].data["foes"]
    fight["foes"] = fight.get("foes") or [*about(game).usual_foes]
    spare = [
        *homebrew_in(game).definitions,
        *(before.versions[0].homebrew.copies if before else ()),
    ]
    homebrew = homebrew_in(game, without=without)
    return Question((with_stand_ins(fight, homebrew, spare, "This campaign's fight"),))
