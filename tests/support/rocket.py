"""Rocket Dungeons on scripted dice. Fighters go by their class or monster: "orc", "orc 2"."""

from random import Random

from quickdelve.app.play.form_values import read_form
from quickdelve.dungeon import rooms
from quickdelve.engine import Choice, Ended, Option, Roll, Stock
from quickdelve.games.rocket.host import HOST
from quickdelve.games.rocket.rules import adventure
from quickdelve.games.rocket.rules.room import as_written
from quickdelve.games.rocket.rules.scenes import Scene
from quickdelve.kit.setup import Recruit, Setup
from quickdelve.story.freshness import Seen
from quickdelve.story.narration import Narrator
from quickdelve.story.world import pick_scene

NAMES = ("Brann", "Tess", "Odo", "Mira", "Kit", "Lu")


def party(*heroes):
    """Each hero is a class, or "class+object"."""
    parts = (hero.partition("+") for hero in heroes)
    return tuple(
        Recruit(class_id=kind, name=name, picks={"item": item} if item else {})
        for (kind, _, item), name in zip(parts, NAMES, strict=False)
    )


def written(foes=(), **fields):
    usual = {"id": "test", "name": "The Test", "text": "A room.", "foes": foes}
    return Scene.model_validate(usual | {"kind": "fight" if foes else "story"} | fields)


def scene(heroes, foes=(), dice=(), *, rules=None, homebrew=(), **fields):
    """The party in one room, which is the entrance of a dungeon with a goblin in the next."""
    return delve(heroes, [written(foes, **fields), written(["goblin"])], dice, rules, homebrew)


def delve(heroes, scenes, dice=(), rules=None, homebrew=(), last=None):
    """Rooms in a row, with the boss in the last."""
    library = HOST.bundled().plus(homebrew)
    state, _ = HOST.begin(Setup(party=party(*heroes), rules=rules or {}), library, Random(0), last)
    state = state._replace(dungeon=rooms.corridor(len(scenes)))
    return Table(state, dice, library, scenes)


class Table:
    """Rolls take the next of `dice`. When they run out, the roll waits in `prompt`."""

    def __init__(self, state, dice=(), library=None, scenes=()):
        self.state, self.scenes, self.library = state, scenes, library or HOST.bundled()
        self.dice, self.lines = [], []
        self.narrator = Narrator(self.library, Random(0))
        self.roll(*dice)

    @property
    def prompt(self):
        return HOST.game.prompt(self.state)

    @property
    def needs(self):
        return self.prompt.bands[0].most

    @property
    def board(self):
        return HOST.board(self.state)

    @property
    def cleared(self):
        return self.state.here.cleared

    @property
    def story(self):
        return " ".join(line.text for line in self.lines if line.kind != "ruling")

    def who(self, word):
        kind, _, place = word.partition(" ")
        alike = [one for one in self.state.now.fighters if one.sheet.kind == kind]
        return alike[int(place or 1) - 1]

    def option(self, verb, actor="", using="", at=""):
        target = at if at.isdigit() or not at else self.who(at).id
        return Option(verb, actor and self.who(actor).id, using, target)

    def may(self, *words, **more):
        return self.option(*words, **more) in self.prompt.options

    def offer(self, *words, **more):
        return next(one for one in self.board.offers if one.option == self.option(*words, **more))

    def do(self, *words, **more):
        return self._after(HOST.game.step, self.prompt.find(self.option(*words, **more).key))

    def cast(self, spell, at="", by="wizard"):
        return self.do("cast", by, spell, at)

    def melee(self, hero, foe, using=""):
        return self.do("melee", hero, using, foe)

    def dare(self, hero, at=""):
        return self.do("dare", hero, "twist/0", at)

    def go(self, room):
        return self.do("go", at=str(room))

    def forms(self):
        return {form.id: form for form in HOST.overrides(self.state, self.library)}

    def overrule(self, form, **typed):
        values = read_form(self.forms()[form], {key: str(value) for key, value in typed.items()})
        return self._after(HOST.game.amend, HOST.edit(self.state, form, values, self.library))

    def roll(self, *dice):
        self.dice += dice
        prompt = self.prompt
        if isinstance(prompt, Roll) and self.dice:
            return self._after(HOST.game.step, prompt.read([self.dice.pop(0)]).outcome)
        if isinstance(prompt, Stock) and self.scenes:
            return self._after(HOST.game.step, as_written(self.scenes[prompt.room], self.library))
        return self

    def _after(self, move, answer):
        before, (self.state, events) = self.state, move(self.state, answer)
        self.lines += HOST.narrate(before, events, self.state, self.narrator)
        return self.roll()


def on_suggestions(setup, seed, library=None):
    """Play a whole adventure, and return its last state and how many real choices it asked."""
    random, library, seen, choices = Random(seed), library or HOST.bundled(), Seen(), 0
    state, _ = HOST.begin(setup, library, random, None)
    while not isinstance(prompt := adventure.prompt(state), Ended):
        if isinstance(prompt, Roll):
            answer = prompt.read(prompt.throw(random)).outcome
        elif isinstance(prompt, Choice):
            answer = HOST.suggest(state, prompt)
            choices += len(prompt.options) > 1
        else:
            tiers = HOST.candidates(state, prompt, library, random)
            answer = HOST.furnish(state, pick_scene(tiers, None, (), seen, random), library, random)
        state, _ = adventure.step(state, answer)
    return state, choices
