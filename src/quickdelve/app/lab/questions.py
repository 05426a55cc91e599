"""What the lab page is asked. A question fits in an address, so it can be kept as a bookmark."""

import base64
import json
import zlib
from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from quickdelve.app.campaigns.open_campaign import reading
from quickdelve.app.lab.answers import Answer, answer, check_run
from quickdelve.app.lab.scenarios import Scenario, scenario_from
from quickdelve.app.lab.sheets import sheet
from quickdelve.app.lab.sweeps import Sweep, Vary, grid, read_vary, sweep
from quickdelve.app.lab.words import SECONDS_A_ROLL
from quickdelve.errors import MalformedError, NotFoundError, hint
from quickdelve.games.registry import GAMES, about, host_of, usual_game
from quickdelve.lab.odds import Progress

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
        fights = [version.data for version in self.versions]
        for _, title, fight, rules in EXAMPLES.values():
            if fights == [fight, {**fight, "rules": rules}]:
                return title
        return (
            "How do these two versions compare?" if len(fights) > 1 else "How will this fight go?"
        )

    def checked(self) -> "Question":
        check_run(self.trials, self.seconds)
        if len({version.game for version in self.versions}) != 1 or len(self.versions) > 2:
            raise MalformedError("The lab compares two versions at most, and of the same game.")
        for varied in self.varied():
            if len(varied.values) > MOST_POINTS:
                raise MalformedError(
                    f"This page sweeps {MOST_POINTS} values at most. Narrow the range."
                )
            for version in self.versions:
                grid(version, [varied])
        return self

    def varied(self) -> list[Vary]:
        return [read_vary(self.vary)] if self.vary else []

    def token(self) -> str:
        plain = [[version.data for version in self.versions], self.vary, self.trials, self.seconds]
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


def findings(question: Question, progress: Progress) -> Findings:
    """All that the page shows. It keeps to one core, and leaves the rest to the games."""
    versions, varied = question.versions, question.varied()
    points = len(varied[0].values) if varied else 0
    fights = len(versions) * (1 + points)

    def told(before: int, size: int, done: int, total: int) -> None:
        progress(before * total + size * done, fights * total)

    asked: dict[str, Any] = {"trials": question.trials, "seconds": question.seconds}
    answers = [
        answer(version, progress=partial(told, place, 1), **asked)
        for place, version in enumerate(versions)
    ]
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
    return Findings(tuple(answers), tuple(sweeps))


def from_token(token: str) -> Question:
    try:
        packed = base64.urlsafe_b64decode(token + "==")
        fights, vary, trials, seconds = json.loads(
            zlib.decompressobj().decompress(packed, _MOST_BYTES)
        )
        fights = [dict(fight) for fight in fights]
        trials, seconds = None if trials is None else int(trials), float(seconds)
    except (ValueError, TypeError, OverflowError, RecursionError, zlib.error) as error:
        message = "This link to the lab is cut short or damaged. Copy it again, or start afresh."
        raise MalformedError(message) from error
    return Question(tuple(map(scenario_from, fights)), str(vary), trials, seconds).checked()


def example(name: str) -> Question:
    if name not in EXAMPLES:
        raise NotFoundError(f"The lab has no example `{name}`; {hint(name, EXAMPLES)}")
    fight, rules = {**EXAMPLES[name].fight}, {**EXAMPLES[name].rules}
    return Question((scenario_from(fight), scenario_from(fight | {"rules": rules})))


def fresh(game: str, foe: str = "", hero: str = "") -> Question:
    """The usual party, led by this class if one is given, against this foe or the usual."""
    first, *others = host_of(game).usual_party
    heroes = [hero or first, *others]
    foes = [foe] if foe else [*about(game).usual_foes]
    return Question((scenario_from({"game": game, "heroes": heroes, "foes": foes}),))


def of_campaign(campaign: int, foe: str = "", before: Question | None = None) -> Question:
    """A campaign's party against this foe, the foes asked about before, or those that it faces."""
    with reading(campaign) as sitting:
        game = sitting.host.id
        fight = {"game": game} | sitting.host.scenario_of(sitting.state)
    if foe:
        fight["foes"] = [foe]
    elif before and before.game == game:
        fight["foes"] = before.versions[0].data["foes"]
    fight["foes"] = fight.get("foes") or [*about(game).usual_foes]
    return Question((scenario_from(fight, "This campaign's fight"),))
