"""Scenes of A Really Simple Dungeon Crawl, played with scripted dice."""

from random import Random

from quickdelve.app.play.form_values import read_form
from quickdelve.engine import Choice, Ended, Option, Roll, Stock
from quickdelve.games.simple.host import HOST
from quickdelve.games.simple.lab.scenario import Scenario, cast_of
from quickdelve.games.simple.rules.fight import pools, rounds
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.scenes import Scene, WrittenAdventure
from quickdelve.kit.setup import Recruit, Setup
from quickdelve.story.narration import Narrator

HIGH, LOW = "high", "low"
"""In place of faces: every die shows its best, or a 1."""


def hero(name="ada", *talents, **sheet):
    """Might d8 and Weapon d6, with no armor."""
    return {"name": name, "might": "d8", "weapon": "d6", "talents": talents, **sheet}


def foe(name="orc", *specials, **numbers):
    return {"name": name, "attack": 7, "defense": 7, "wounds": 3, "specials": specials, **numbers}


class Table:
    """Moves name heroes and monsters by name. Faces that follow a move answer its roll."""

    game = rounds

    def __init__(self, stepped):
        self.state, self.events = stepped[0], list(stepped[1])

    @property
    def fight(self):
        return self.state

    @property
    def prompt(self):
        return self.game.prompt(self.state)

    @property
    def dice(self):
        return self.prompt.dice

    @property
    def target(self):
        return pools.pool_of(self.prompt).target

    @property
    def asks(self):
        """What is due and of whom: ("defend", "ada")."""
        prompt, names = self.prompt, {id: name for name, id in self.ids.items()}
        return prompt[0], names.get(prompt.actor, prompt.actor)

    @property
    def ids(self):
        cast = self.fight.cast
        return {h.name: h.id for h in cast.heroes} | {f.monster.name: f.id for f in cast.foes}

    @property
    def outcome(self):
        return self.prompt.outcome if isinstance(self.prompt, Ended) else None

    def __getitem__(self, name):
        id, fight = self.ids[name], self.fight
        return (fight.heroes if id.startswith("hero") else fight.foes)[fight.cast.places[id]]

    def count(self, kind):
        return sum(event.kind == kind for event in self.events)

    def offered(self, verb):
        return [option for option in self.prompt.options if option.verb == verb]

    def answer(self, answer):
        return self.took(self.game.step(self.state, answer))

    def took(self, stepped):
        self.state = stepped[0]
        self.events += stepped[1]
        return self

    def do(self, verb, who="", using="", at=""):
        option = Option(verb, self.ids.get(who, who), using, self.ids.get(at, at))
        return self.answer(self.prompt.find(option.key))

    def roll(self, *faces, kept=None):
        if faces in ((HIGH,), (LOW,)):
            faces = [sides if faces[0] == HIGH else 1 for sides in self.dice]
        return self.answer(self.prompt.read(faces, kept).outcome) if faces else self

    def attack(self, who, at, *faces):
        return self.do("attack", who, at=at).roll(*faces)

    def use(self, who, power, *faces, at=""):
        return self.do("use", who, power, at).roll(*faces)

    def defend(self, who, *faces):
        assert self.asks == ("defend", who)
        return self.roll(*faces)

    def all_miss(self):
        """Every hero who has yet to act wastes their turn."""
        while isinstance(self.prompt, Choice) and self.prompt.kind == "action":
            self.answer((self.offered("attack") or self.offered("wait"))[0])
            while isinstance(self.prompt, Roll) and self.prompt.purpose == "attack":
                self.answer(pools.FAILURE)
        return self


def fight(heroes, foes, ambush=False, water=False, **house_rules):
    scenario = Scenario.model_validate({"heroes": heroes, "foes": foes, "rules": house_rules})
    return Table(rounds.begin(cast_of(scenario, bundled()), ambush, water))


class Outing(Table):
    """A whole adventure. Rooms are stocked as they are entered, and the story is kept."""

    game = HOST.game

    def __init__(self, setup, library=None, last=None):
        self.library, self.story, self.events = library or bundled(), [], []
        self.random = Random(0)
        self.state, events = HOST.begin(setup, self.library, self.random, last)
        self.took((self.state, events))

    @property
    def fight(self):
        return self.state.position

    @property
    def board(self):
        return HOST.board(self.state)

    @property
    def suggestion(self):
        return HOST.suggest(self.state, self.prompt)

    def sheet(self, name):
        return self.state.hero(self.ids[name])

    def took(self, stepped):
        narrator = Narrator(self.library, self.random)
        self.story += [
            line.text for line in HOST.narrate(self.state, stepped[1], stepped[0], narrator)
        ]
        super().took(stepped)
        if isinstance(self.prompt, Stock):
            scene = HOST.candidates(self.state, self.prompt, self.library, self.random)[0][0]
            self.answer(HOST.furnish(self.state, scene, self.library, self.random))
        return self

    def overrule(self, form_id, **typed):
        form = next(one for one in HOST.overrides(self.state, self.library) if one.id == form_id)
        values = read_form(form, {key: self.ids.get(v, str(v)) for key, v in typed.items()})
        edit = HOST.edit(self.state, form_id, values, self.library)
        return self.took(self.game.amend(self.state, edit))

    def play_on(self, faces=None):
        """To the end, on the suggestions."""
        while not self.outcome:
            if isinstance(self.prompt, Roll):
                scripted = faces and pools.pool_of(self.prompt)
                self.roll(*([faces] if scripted else self.prompt.throw(self.random)))
            else:
                self.answer(self.suggestion)
        return self


def party(**classes):
    return tuple(Recruit(class_id=class_id, name=name) for name, class_id in classes.items())


def outing(*scenes, heroes=None, **house_rules):
    """A written adventure through these scenes, and then a finale against one kobold."""
    scenes = (*scenes, {"monsters": [{"monster": "kobold"}]})
    rooms = [
        Scene.model_validate({"id": f"room-{n}", "name": f"Room {n}", "text": "A room.", **scene})
        for n, scene in enumerate(scenes)
    ]
    written = WrittenAdventure(id="outing", name="Outing", text="Go!", scenes=[r.id for r in rooms])
    heroes = heroes or party(ada="fighter", bo="cleric")
    setup = Setup(party=heroes, adventure="outing", rules=house_rules)
    return Outing(setup, bundled().plus([*rooms, written]))
