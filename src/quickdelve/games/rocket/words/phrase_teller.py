"""The pack's phrase for an event that no scene has words for."""

from collections.abc import Sequence
from typing import Final

from quickdelve.engine import Event
from quickdelve.games.rocket.rules.effects import LASTING
from quickdelve.games.rocket.words.display_names import persona
from quickdelve.games.rocket.words.dramatic_moments import with_the_last_blow
from quickdelve.games.rocket.words.rule_log import is_routine
from quickdelve.games.rocket.words.teller import Teller
from quickdelve.story.narration import Persona, counted, listed, with_article

# Of these, one sentence tells a whole run.
_TOLD_TOGETHER: Final = ("spared", "foe-joins", "dismissed", "raised", "freed")
_BY_NAME_ALONE: Final = ("sent-home", "missed")
# A scene's own words have told of these already.
_IN_THE_SCENES_WORDS: Final = frozenset(
    {*LASTING, "wounded", "healed", "rout", "unward", "foe-joins", "ally-joins", "charm", "found"}
)


class PhraseTeller(Teller):
    def phrase(self, event: Event) -> str:
        cast, kind = self.cast, self.kind_of(event)
        if self._goes_without_saying(event):
            return ""
        roles: dict[str, Persona | str] = {**self.roles_of(event.actor, event.target)}
        roles |= {"text": event.text, "thing": Persona(event.text, proper=False)}
        if kind in _TOLD_TOGETHER + _BY_NAME_ALONE:
            run = [other for other in self.events if self.kind_of(other) == kind]
            if event is not run[0]:
                return ""
            roles["them"] = self._all_of(run)
            kind += "-many" * (len(run) > 1)
        if kind == "ally-joins":
            roles["target"] = cast(event.target)
        if "actor" not in roles and (standing := cast.state.now.standing):
            roles["actor"] = cast(max(standing, key=lambda hero: hero.casts).id)
        if kind in ("promoted", "recruited"):
            roles["role"] = with_article(cast.fighters[event.target].sheet.role)
        roles["party"] = listed([hero.sheet.name for hero in cast.state.party])
        roles.setdefault("actor", "someone")
        words = self.narrator.say(*self._cases(event, kind), **roles)
        if kind == "felled-boss" and event.using == "melee":
            return with_the_last_blow(words, cast.briefly(event.actor), self.narrator)
        return words

    def _all_of(self, run: Sequence[Event]) -> str:
        fighters = self.cast.fighters
        if run[0].kind in _BY_NAME_ALONE:
            return listed([event.text for event in run])
        crowd = [persona(fighters[one.target].sheet) for one in run if one.target in fighters]
        if run[0].kind == "foe-joins" and crowd:
            return counted(crowd)
        if len(crowd) > 1 and len(set(crowd)) == 1 and not crowd[0].proper:
            return f"the {counted(crowd)}"
        return listed([self.cast.briefly(event.target).the for event in run])

    def _goes_without_saying(self, event: Event) -> bool:
        """The dice and the rulings still show these."""
        twist = self.twist_of(event)
        if event.kind in _IN_THE_SCENES_WORDS and self._scene_has_told(event):
            return True
        match event.kind:
            case "found":
                return is_routine(self.cast, event) or not (event.target or event.using == "cache")
            case "took":
                return is_routine(self.cast, event)
            case "saved" if self.cast.side(event.target) == "hero":
                crowd = twist and any(
                    one.target in ("everyone", "all-heroes") for one in twist.does
                )
                return event.using == "flee" or bool(crowd)
            case "dead":
                # The story tells of it, after the last deed.
                return bool(self.cast.state.tale.set_out)
            case "renamed":
                return event.text == self.cast.the(event.target)
        return False

    def _scene_has_told(self, event: Event) -> bool:
        if event.using == "way" and self.cast.room:
            return bool(self.cast.room.scene.way.failure) and event.actor == event.target
        twist = self.twist_of(event)
        if twist and event.actor and event.kind in ("wounded", "felled", "rout", "charm"):
            # A stunt's words cannot know which foes it will catch.
            return bool(twist.failure) and event.actor == event.target
        if twist and event.kind in ("wounded", "felled"):
            return "{actor}" in twist.failure
        return twist is not None and bool(twist.text or twist.success or twist.failure)

    def _cases(self, event: Event, kind: str) -> list[str]:
        """Phrase ids, from the most particular to the most general."""
        cast, using = self.cast, event.using
        side = cast.side(event.target) if event.target else "nobody"
        if kind in LASTING:
            kind = "hindered" if event.amount < 0 else "helped"
        if kind in ("cast", "used"):
            by = f"{kind}-by-foe" if cast.side(event.actor) == "foe" else kind
            whom = "self" if event.actor == event.target else "at" if event.target else "all"
            return [f"{by}-{using}-{whom}", f"{by}-{whom}"]
        if kind in ("left", "walked", "defeat", "tried", "dared", "secret"):
            return [f"{kind}-{event.text}"]
        if kind == "ally-joins" and self._was_promised(event.target):
            return ["ally-promised"]
        if kind == "called":
            return [f"called-{using}-{event.text}"]
        if using == "melee" and kind != "held-off":
            using = self._sort_of_blow(event)
        own = f"{kind}-{cast.room.scene.id}" if cast.room else kind
        if kind == "dismissed-boss":
            return [own, kind]
        if kind == "felled-boss":
            return [own, f"{kind}-{using}", f"felled-foe-{using}", kind]
        return [f"{kind}-{side}-{using}", f"{kind}-{side}", kind]

    def _was_promised(self, id: str) -> bool:
        """The story has said already who they are and why they come."""
        return any(one.name == self.cast(id).name for one in self.cast.state.tale.allies)

    def _sort_of_blow(self, event: Event) -> str:
        striker = self.cast.fighters[event.actor]
        if self.cast.side(event.target) != "foe":
            lost = any(other.kind == "lost" for other in self.events)
            return "last" if lost and event.kind == "felled" else "melee"
        if striker.side == "hero":
            # A hero with no Fight wins by luck or wit, and seldom has a blade.
            return "scuffle" if striker.sheet.fight < 1 else "melee"
        ours = {one.id for one in self.cast.before.now.stand_ins}
        return "stand-in" if striker.id in ours else "thrall"
