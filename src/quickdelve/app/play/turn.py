"""One move in the making: an answer, all that follows by itself, and the words for it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from quickdelve.app.campaigns.open_campaign import Sitting
from quickdelve.app.play.plot_threads import Threads
from quickdelve.engine import GM, Choice, Edit, Ended, Event, Option, Prompt, Roll, Stock, Thrown
from quickdelve.engine.plain import to_plain
from quickdelve.kit.storied import storyteller_of
from quickdelve.kit.storyteller import Cue
from quickdelve.kit.views import Line
from quickdelve.store.records import Chapter, Dice, Entry, Move
from quickdelve.story.narration import JUST_NAMED, Narrator

# A position with one option may lead only to others like it, so hand back to the narrator in time.
_MOST_STEPS = 1000
_PHRASES_KEPT_IN_MIND = 300
_BLOW = "blow"


class Turn:
    """Builds the move after a sitting's. Nothing is stored until `commit`."""

    def __init__(self, sitting: Sitting, rerolls: int | None = None) -> None:
        self.sitting = sitting
        self.host = sitting.host
        self.storyteller = storyteller_of(sitting.host)
        self.number = sitting.at + 1
        self.state = sitting.state
        self.rolls = sitting.move.rolls
        self.rerolls = sitting.move.rerolls if rerolls is None else rerolls
        self.entries: list[Entry] = []
        self.narrator = Narrator(
            sitting.library,
            sitting.random("prose", self.number, self.rerolls),
            sitting.move.phrases,
        )
        self.threads = Threads(sitting)
        sitting.save.cut_from(self.number)

    @cached_property
    def chapter(self) -> Chapter:
        return self.sitting.chapter

    @property
    def prompt(self) -> Prompt:
        return self.host.game.prompt(self.state)

    def answer(self, answer: Any) -> None:
        before, first = self.state, len(self.entries)
        after, events = self.host.game.step(before, answer)
        blow = self._blow(isinstance(answer, Option))
        self.tell(after, events)
        if blow and self.storyteller:
            weight = max((self.storyteller.weight(before, event) for event in events), default=0)
            told = self.entries[first:]
            self.entries[first:] = [
                entry.but(blow=blow, weight=weight) if entry.kind == "prose" else entry
                for entry in told
            ]

    def _blow(self, chosen: bool) -> int:
        """The number of a fight's exchange in hand, which runs from one choice to the next."""
        if not self.host.in_fight(self.state):
            self.narrator.keep(_BLOW)
        elif chosen:
            latest = max(map(int, self.narrator.kept(_BLOW)), default=0)
            self.narrator.keep(_BLOW, [str(latest + 1)])
            # The exchange before may be folded away, so no pronoun may lean on it.
            self.narrator.keep(JUST_NAMED)
        return max(map(int, self.narrator.kept(_BLOW)), default=0)

    def amend(self, edit: Edit) -> None:
        self.tell(*self.host.game.amend(self.state, edit))

    def tell(self, after: Any, events: Sequence[Event]) -> None:
        """Move on to a state, and put what led there into words."""
        self.entries += self._journal(
            after, self.host.narrate(self.state, events, after, self.narrator)
        )
        self.state = after

    def tell_story(self, state: Any, lines: Sequence[Line], place: int | None = None) -> None:
        """Take up the storyteller's own lines, each of which stands as a paragraph."""
        told = [entry.but(weight=1) for entry in self._journal(state, lines)]
        place = len(self.entries) if place is None else place
        self.state, self.entries[place:place] = state, told
        if told:
            self.narrator.keep(JUST_NAMED)

    def _journal(self, after: Any, lines: Sequence[Line]) -> list[Entry]:
        def entry(line: Line) -> Entry:
            if line.kind != "scene":
                return Entry(**vars(line))
            board = self.host.board(after)
            foes = tuple(foe.name for foe in board.foes)
            return Entry(**vars(line), room=board.dungeon.here, foes=foes)

        return [entry(line) for line in lines if line.text or line.title]

    def throw(
        self, roll: Roll, faces: Sequence[int | None] = (), kept: Sequence[int] | None = None
    ) -> None:
        """The app rolls whichever dice have no face given."""
        ours = self.sitting.app_faces(roll, self.rolls, self.rerolls)
        real = any(face is not None for face in faces)
        if len(faces) in (0, len(ours)):
            given = faces or ours
            faces = [app if own is None else own for own, app in zip(given, ours, strict=True)]
        self.take_in(roll, roll.read([face or 0 for face in faces], kept), real=real)

    def take_in(self, roll: Roll, thrown: Thrown, *, real: bool) -> None:
        """Put a roll in the journal as it fell, and answer the game with its outcome."""
        words = self.host.word_roll(self.state, roll)
        dice = Dice(
            sides=roll.dice,
            faces=thrown.faces,
            kept=thrown.kept,
            total=thrown.total,
            takes=words.takes,
            why=words.why,
            success=thrown.outcome in words.successes if words.successes else None,
            real=real,
        )
        result = words.results.get(thrown.outcome, str(thrown.outcome))
        picture = words.pictures.get(thrown.outcome, "")
        self.entries.append(
            Entry(kind="roll", title=words.label, text=result, picture=picture, dice=dice)
        )
        self.rolls += 1
        self.answer(thrown.outcome)

    def advance(self, *, hurry: bool = False) -> None:
        """Answer all that needs nobody. In a `hurry`, that is every roll."""
        for _ in range(_MOST_STEPS):
            prompt = self.prompt
            if self._story_speaks(prompt):
                continue
            if isinstance(prompt, Stock):
                self._stock(prompt)
            elif isinstance(prompt, Roll) and (hurry or not self._waits_for(prompt)):
                self.throw(prompt)
            elif isinstance(prompt, Choice) and not self._asks(prompt):
                self.answer(self.host.suggest(self.state, prompt))
            else:
                return

    def commit(self, answer: str = "") -> None:
        last, prompt = self.sitting.move, self.prompt
        was = last.outcome if last.chapter == self.chapter.number else ""
        outcome = prompt.outcome if isinstance(prompt, Ended) else ""
        here = {"move": self.number, "chapter": self.chapter.number}
        here |= {"late": True} if was and outcome else {}
        self.sitting.save.append(entry.but(**here) for entry in self.entries)
        self.threads.remember(self.chapter, was, outcome, self.state)
        move = Move(
            number=self.number,
            chapter=self.chapter.number,
            outcome=outcome,
            rolls=self.rolls,
            rerolls=self.rerolls,
            answer=answer if self.rolls > last.rolls else "",
            phrases=tuple(self.narrator.lately[-_PHRASES_KEPT_IN_MIND:]),
            state=to_plain(self.state),
        )
        self.sitting.make(move, self.state)

    def _waits_for(self, roll: Roll) -> bool:
        settings = self.sitting.settings
        if roll.actor == GM and not settings.gm:
            return False
        owned = any(sides not in settings.lacking for sides in roll.dice)
        return (settings.real_dice and owned) or self.host.waits_for(self.state, roll)

    def _asks(self, choice: Choice) -> bool:
        return len(choice.options) > 1 and (choice.actor != GM or self.sitting.settings.gm)

    def cue(self) -> Cue:
        random = self.sitting.random("tale", self.number, len(self.entries), self.rerolls)
        quest, library = self.chapter.quest, self.sitting.library
        return Cue(quest, library, lambda: self.threads.seen, random, self.narrator)

    def _story_speaks(self, prompt: Prompt) -> bool:
        if not self.storyteller or isinstance(prompt, Roll) or self.state.tale.asking:
            return False
        if self.host.in_fight(self.state):
            return False
        if told := self.storyteller.interlude(self.state, prompt, self.cue()):
            self.tell_story(*told)
        return told is not None

    def _stock(self, stock: Stock) -> None:
        library = self.sitting.library
        random = self.sitting.random("scene", self.number, stock.room, self.rerolls)
        tiers = self.host.candidates(self.state, stock, library, random)
        if self.storyteller:
            tiers = self.storyteller.preferring(self.state, stock.boss, tiers, self.cue())
        scene, returning = self.threads.pick_scene(tiers, self.chapter, stock.boss, random)
        first = len(self.entries)
        self.answer(self.host.furnish(self.state, scene, library, random))
        told, lines = self.entries[first:], []
        # A game tells only of its own memories: it knows no patron, nor the narrator's people.
        if returning and not any(returning.text in entry.text for entry in told):
            lines.append(Line(returning.reminder))
        if self.storyteller:
            self.state, beats = self.storyteller.on_arrival(self.state, self.cue())
            lines += beats
        place = first + 1 + next((n for n, one in enumerate(told) if one.kind == "scene"), 0)
        self.tell_story(self.state, lines, place)
