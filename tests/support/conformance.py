"""What any game must do, checked over seeded random moves and overrides."""

from random import Random

from quickdelve.app.play import moves as play
from quickdelve.app.play.form_values import read_form
from quickdelve.app.play.screen import look
from quickdelve.engine import Choice, Ended, Roll, Stock
from quickdelve.engine.plain import from_plain, to_plain
from quickdelve.errors import QuickdelveError
from quickdelve.kit.setup import Recruit, Setup
from quickdelve.story.freshness import Seen
from quickdelve.story.narration import Narrator
from quickdelve.story.world import pick_scene

NAMES = ["Zoë", "O'Brien", "Дима", "Bob [/b]", "<b>", "{actor}"]
MOST_STEPS = 5000


def random_setup(host, random, **fixed):
    classes = [one.id for one in host.bundled().all(host.class_kind)]
    party = tuple(
        Recruit(class_id=random.choice(classes), name=name)
        for name in NAMES[: random.randint(1, 5)]
    )
    rules = {switch.name: random.choice(switch.values) for switch in host.house_rules.switches()}
    usual = {
        "party": party,
        "rooms": random.choice([3, 4, 5, 8]),
        "difficulty": random.choice(["gentle", "fair", "brutal"]),
        "rules": rules,
        "adventure": random.choice(["", "generated"]),
    }
    return Setup(**usual | fixed)


def random_values(form, random):
    def value(field):
        if field.options:
            return random.choice(field.options)[0]
        if field.kind == "number":
            return str(random.randint(field.least, min(field.most, field.least + 6)))
        return random.choice(NAMES)

    return {field.name: value(field) for field in form.fields}


def wander(host, setup, seed, *, last=None, moves=80, overrides=0.12):
    """Play at random for `moves` steps and then on suggestions, and return the final state."""
    random, library, seen = Random(seed), host.bundled(), Seen()
    state, events = host.begin(setup, library, random, last)
    _check_telling(host, state, events, state, random)
    for count in range(MOST_STEPS):
        prompt, wild = host.game.prompt(state), count < moves
        _check_position(host, state, prompt, random, thorough=wild)
        if wild and random.random() < overrides:
            after, events = _override(host, state, random)
        elif isinstance(prompt, Ended):
            host.memories(state)
            return state
        else:
            answer = _answer(host, state, prompt, random, seen, wild)
            after, events = host.game.step(state, answer)
            assert host.game.step(state, answer) == (after, events), "the rules must be pure"
        _check_telling(host, state, events, after, random)
        state = after
    raise AssertionError(f"The suggestions never end the adventure; stuck at {prompt}")


def assert_survives_saving(host, state):
    import json

    loaded = from_plain(host.state_type, json.loads(json.dumps(to_plain(state))))
    assert loaded == state
    assert hash(loaded) == hash(state)
    assert host.game.prompt(loaded) == host.game.prompt(state)


def random_move(campaign, random):
    """One move through the app, as a player would make it. An override may be refused."""
    screen = look(campaign)
    revision = screen.campaign.revision
    if screen.chapter.result or random.random() < 0.15:
        form = random.choice(play.overrides(campaign)[1])
        try:
            play.override(campaign, revision, form.id, random_values(form, random))
        except QuickdelveError:
            assert look(campaign) == screen
    elif screen.roll:
        play.roll(campaign, revision, [random.randint(1, sides) for sides in screen.dice])
    else:
        play.choose(campaign, revision, random.choice(screen.board.offers).option.key)


def _check_position(host, state, prompt, random, thorough):
    board = host.board(state)
    assert board.party
    if isinstance(prompt, Choice):
        assert prompt.options, "stuck"
        assert len({option.key for option in prompt.options}) == len(prompt.options)
        assert {offer.option for offer in board.offers} == set(prompt.options)
        assert all(offer.label and 0 <= (offer.chance or 0) <= 1 for offer in board.offers)
        assert host.suggest(state, prompt) in prompt.options
    if not thorough:
        return
    if isinstance(prompt, Choice):
        for option in prompt.options:
            host.game.prompt(host.game.step(state, option)[0])
    elif isinstance(prompt, Roll):
        assert sum(chance for _, chance in prompt.odds()) == 1
        assert host.word_roll(state, prompt).label
        for outcome, _ in prompt.odds():
            host.game.prompt(host.game.step(state, outcome)[0])
    assert_survives_saving(host, state)


def _check_telling(host, before, events, after, random):
    for line in host.narrate(before, events, after, Narrator(host.bundled(), random)):
        assert "{" not in line.text.replace("{actor}", ""), line.text


def _answer(host, state, prompt, random, seen, wild):
    if isinstance(prompt, Roll):
        return prompt.read(prompt.throw(random)).outcome
    if isinstance(prompt, Stock):
        library = host.bundled()
        scene = pick_scene(host.candidates(state, prompt, library, random), None, (), seen, random)
        return host.furnish(state, scene, library, random)
    return random.choice(prompt.options) if wild else host.suggest(state, prompt)


def _override(host, state, random):
    library = host.bundled()
    form = random.choice(host.overrides(state, library))
    assert all(field.options for field in form.fields if field.kind == "select"), form.id
    values = read_form(form, random_values(form, random))
    try:
        return host.game.amend(state, host.edit(state, form.id, values, library))
    except QuickdelveError:
        return state, ()
