"""The world's part in one move: who comes back, and what an adventure leaves behind."""

from collections.abc import Collection, Sequence
from functools import cached_property
from random import Random
from typing import Any

from quickdelve.app.campaigns.open_campaign import Sitting
from quickdelve.app.play.quest_picking import lairs_recalling
from quickdelve.content.storytelling import BaseScene
from quickdelve.store.records import Chapter, Fact, Mark
from quickdelve.story.freshness import Seen
from quickdelve.story.quests import Quest
from quickdelve.story.world import Lore, bringing_back, pick_scene


class Threads:
    """For the move after a sitting's. Most moves ask nothing of it, and then it reads nothing."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._move = sitting.at + 1

    @cached_property
    def seen(self) -> Seen:
        return self._sitting.save.seen(self._sitting.at)

    @cached_property
    def _facts(self) -> list[Fact]:
        return self._sitting.save.open_facts(self._sitting.at)

    @property
    def world(self) -> list[Lore]:
        """The main city, and all that may still come back."""
        return [fact.lore for fact in self._facts]

    def pick_scene(
        self, tiers: Sequence[Sequence[BaseScene]], chapter: Chapter, boss: bool, random: Random
    ) -> tuple[BaseScene, Lore | None]:
        """A room's scene, and whoever it brings back."""
        if asked := chapter.setup.get("scene"):
            return self._sitting.library.get(BaseScene, asked), None
        recalled, met = chapter.quest.recalls, self._met(chapter)
        if boss and (promised := self._promised(chapter.quest, random)):
            return promised
        others = [
            lore
            for lore in self.world
            if lore.returns not in (None, "captive") and lore != recalled and lore.mark not in met
        ]
        scene = pick_scene(tiers, None, others, self.seen, random)
        return scene, next((lore for lore in others if lore.mark in self.seen.added), None)

    def _promised(self, quest: Quest, random: Random) -> tuple[BaseScene, Lore | None] | None:
        """The boss room that the premise has spoken of.

        A premise says where a friend or a creditor is. Only a foe or a captive waits inside.
        """
        library, recalled = self._sitting.library, quest.recalls
        if lair := library.find(BaseScene, quest.lair or ""):
            return lair, None
        if not recalled or recalled.returns not in ("foe", "captive"):
            return None
        if not (lairs := lairs_recalling(self._sitting, recalled.returns)):
            return None
        return bringing_back(recalled, lairs, self.seen, random), recalled

    def let_the_fallen_rest(self) -> None:
        """They stay on the world's pages, but do not haunt a company that never knew them."""
        self._settle({lore.mark for lore in self.world if lore.returns == "fallen"})

    def remember(self, chapter: Chapter, was: str, now: str, state: Any) -> None:
        """Keep the world true to an outcome that `was` and is `now`, even if it is overruled."""
        if was or now:
            self._follow_outcome(chapter, was, now, state)
        if "seen" in vars(self):
            self._sitting.save.put(*(Mark(move=self._move, mark=mark) for mark in self.seen.added))

    def _follow_outcome(self, chapter: Chapter, was: str, now: str, state: Any) -> None:
        sitting, quest = self._sitting, chapter.quest

        def memories(state: Any, outcome: Any) -> dict[str, Lore]:
            if not outcome:
                return {}
            found = (*map(Lore.of, sitting.host.memories(state)), *quest.memories(outcome))
            return {lore.mark: lore for lore in found}

        before, after = memories(sitting.state, was), memories(state, now)
        # A thread that comes up again is told anew, and one that a victory dealt with is over.
        closed = before.keys() ^ after.keys()
        if now == "won" and was != "won":
            closed |= self._met(chapter) | ({quest.recalls.mark} if quest.recalls else set())
        elif now and not was and quest.recalls and quest.recalls.returns == "friend":
            # A friend who was not saved must not turn up in some later room, as well as ever.
            closed.add(quest.recalls.mark)
        self._settle(closed)
        sitting.save.add_facts(
            Fact(move=self._move, chapter=chapter.number, lore=lore)
            for mark, lore in after.items()
            if mark not in before
        )

    def _settle(self, marks: Collection[str]) -> None:
        closed = [fact for fact in self._facts if fact.lore.mark in marks]
        self._sitting.save.put(*(fact.but(settled=self._move) for fact in closed))
        self._facts = [fact for fact in self._facts if fact not in closed]

    def _met(self, chapter: Chapter) -> set[str]:
        """The marks of this chapter."""
        return {*self._sitting.save.marks(chapter.move, self._sitting.at), *self.seen.added}
