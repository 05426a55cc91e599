"""What every part of one step's telling has to hand."""

from collections.abc import Sequence

from quickdelve.engine import Event
from quickdelve.games.rocket.rules.scenes import Twist
from quickdelve.games.rocket.words.display_names import Cast
from quickdelve.games.rocket.words.dramatic_moments import is_the_boss
from quickdelve.games.rocket.words.pronouns import with_pronouns
from quickdelve.kit.views import Line
from quickdelve.story.narration import JUST_NAMED, Narrator, Persona


class Teller:
    def __init__(self, cast: Cast, events: Sequence[Event], narrator: Narrator) -> None:
        self.cast = cast
        self.events = events
        self.narrator = narrator

    def prose(self, text: str) -> Line:
        if text:
            text, named = with_pronouns(text, self.cast.stage(), self.narrator.kept(JUST_NAMED))
            self.keep_named(named)
        return Line(text)

    def keep_named(self, ids: Sequence[str]) -> None:
        self.narrator.keep(JUST_NAMED, ids)

    def twist_of(self, event: Event) -> Twist | None:
        feature = self.cast.feature(event.using)
        return feature.twist if feature else None

    def roles_of(self, actor: str, target: str = "") -> dict[str, Persona]:
        ids = {"actor": actor, "target": target}
        return {role: self.cast.briefly(id) for role, id in ids.items() if id}

    def kind_of(self, event: Event) -> str:
        """What befalls the boss is a kind of its own."""
        grand = event.kind in ("felled", "charm", "dismissed")
        return event.kind + "-boss" * (grand and is_the_boss(self.cast, event.target))
