from functools import cache
from pathlib import Path

from quickdelve.content.bundled import read_bundled
from quickdelve.dungeon import rooms
from quickdelve.engine import Choice, Edit
from quickdelve.engine.contest import Contest
from quickdelve.kit.host import Host
from quickdelve.kit.setup import fight_in
from quickdelve.kit.views import Board, Figure, Form, Line, Offer, RollWords, SceneView
from quickdelve.story.lorebook import Premise

from . import ABOUT
from .rules import game
from .rules.definitions import Calling, HouseRules, Monster, Scenario, Scene
from .rules.game import Mouse, Outing, Room


class MiceHost(Host):
    id, name = "mice", ABOUT.name
    game, state_type, house_rules, scenario_type = game, Outing, HouseRules, Scenario
    kinds, class_kind, monster_kind = (Calling, Monster, Scene, Premise), Calling, Monster
    usual_party = ("bold", "small")

    def bundled(self):
        return _pack()

    def begin(self, setup, library, random, last):
        if setup.fight_file:
            return self.contest(fight_in(setup.fight_file, Scenario), library).state, ()
        mice = [Mouse(one.name, library.get(Calling, one.class_id)) for one in setup.party]
        mice = tuple(mouse._replace(hiding=False) for mouse in mice or last.mice)
        return Outing(mice, rooms.corridor(setup.rooms), HouseRules.read(setup.rules).die), ()

    def candidates(self, state, stock, library, random):
        return [library.all(Scene)]

    def furnish(self, state, scene, library, random):
        return Room(scene, library.get(Monster, scene.monster))

    def suggest(self, state, choice):
        return choice.options[0]

    def in_fight(self, state):
        return bool(state.room) and not state.won

    def board(self, state):
        prompt, room = game.prompt(state), state.room
        options = prompt.options if isinstance(prompt, Choice) else ()
        party = (
            Figure(str(place), name, calling.name, "🐭", int(not hiding), 1)
            for place, (name, calling, hiding) in enumerate(state.mice)
        )
        return Board(
            room and SceneView(room.scene.name, room.scene.text),
            tuple(party),
            (Figure("foe", room.monster.name, "", room.monster.picture, 1, 1),) if room else (),
            "Who squeaks?",
            tuple(Offer(one, f"{state.mice[int(one.actor)].name} squeaks") for one in options),
            state.dungeon,
        )

    def word_roll(self, state, roll):
        return RollWords(f"{state.mice[state.squeaker].name} squeaks", successes=("shooed",))

    def narrate(self, before, events, after, narrator):
        for event in events:
            if event.kind == "scene":
                yield Line(after.room.scene.text, "scene", after.room.scene.name)
            elif event.actor:
                deed = "hides" if event.kind == "hides" else f"shoos the {before.room.monster.name}"
                yield Line(f"{after.mice[int(event.actor)].name} {deed}.")

    def overrides(self, state, library):
        return [Form("rally", "Everyone comes out", "🧀")]

    def edit(self, state, form, values, library):
        return Edit(form)

    def contest(self, scenario, library):
        callings = [library.get(Calling, one.class_id) for one in scenario.heroes]
        monster = library.get(Monster, scenario.foes[0].monster)
        scene = Scene(id="alone", name="A standoff", text="It stares.", monster=monster.id)
        mice = tuple(Mouse(one.name, one) for one in callings)
        room = Room(scene, monster)
        return self.contest_of(Outing(mice, rooms.corridor(1), scenario.rules.die, room))

    def contest_of(self, state):
        if not self.in_fight(state):
            return None
        names = tuple(mouse.name for mouse in state.mice)
        fight = state._replace(dungeon=rooms.corridor(1))
        return Contest(game, fight, (), self.suggest, names, _hiding)

    def scenario_of(self, state):
        return {"heroes": [mouse.calling.id for mouse in state.mice]}

    def showing(self, state, fight):
        return fight


def _hiding(state):
    return tuple(mouse.hiding for mouse in state.mice)


@cache
def _pack():
    return read_bundled(Path(__file__).parent / "pack", MiceHost.kinds)


HOST = MiceHost()
