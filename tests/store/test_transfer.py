import json
from copy import deepcopy
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from quickdelve.app.campaigns import listing
from quickdelve.app.campaigns.transfer import export_campaign, import_campaign
from quickdelve.app.computer.folders import pictures_folder
from quickdelve.app.journal import writing
from quickdelve.app.play import moves
from quickdelve.app.play.screen import look
from quickdelve.errors import MalformedError
from quickdelve.games.registry import GAMES
from tests.support.campaigns import duel, play_to_the_end, start
from tests.support.saves import NOTE, mid_fight, notes, step, uploaded_portrait, whole


def imported(plain):
    return listing.named(import_campaign(json.dumps(plain))).id


def count():
    return len(listing.list_campaigns())


@pytest.mark.parametrize("game", GAMES)
def test_a_fight_travels_to_another_computer_and_goes_on_the_same(game, monkeypatch, tmp_path):
    portrait = uploaded_portrait()
    id = mid_fight(game, portrait=portrait)
    export = export_campaign(id)
    ending = play_to_the_end(id).state
    monkeypatch.setenv("QUICKDELVE_DATA", str(tmp_path / "another"))
    id = listing.named(import_campaign(export)).id
    assert export_campaign(id) == export
    assert (notes(id), look(id).can_redo, look(id).board.party[0].picture) == (
        [NOTE],
        True,
        portrait,
    )
    assert (pictures_folder() / portrait.removeprefix("upload:")).exists()
    assert play_to_the_end(id).state == ending


def test_chapters_undone_moves_and_set_aside_words_all_travel():
    id = start(single="trap")
    for _ in range(2):
        play_to_the_end(id)
        step(id)
    step(id)
    writing.add_note(id, "Set aside")
    moves.undo(id, None)
    step(id)
    while look(id).chapter.number == 3:
        moves.undo(id, None)
    twin = imported(whole(id))
    assert whole(twin) == whole(id) | {"name": f"{listing.get(id).name} 2"}


def test_the_number_of_a_line_that_has_gone_is_not_used_again():
    id = start()
    step(id)
    undone = {entry["number"] for entry in whole(id)["entries"] if entry["move"] == 2}
    moves.undo(id, None)
    step(id)
    assert undone and not undone & {entry["number"] for entry in whole(id)["entries"]}


def test_a_file_cut_short_anywhere_is_refused():
    export = export_campaign(duel())
    for length in range(0, len(export) - 1, 211):
        with pytest.raises(MalformedError, match="cut short"):
            import_campaign(export[:length])
    assert count() == 1


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda file: file.update(format="other"), "not a Quickdelve campaign"),
        (lambda file: file.update(version=99), "newer Quickdelve"),
        (lambda file: file.update(version=0), "version"),
        (lambda file: file.update(game="chess"), "no game `chess`"),
        (lambda file: file.update(seed="abc"), "seed"),
        (lambda file: file.update(name="\ud800"), "damaged"),
        (lambda file: file.update(cursor=9), "current move is missing"),
        (lambda file: file["entries"].append(file["entries"][0]), "entries are misnumbered"),
        (lambda file: file["entries"][0].update(chapter=2), "no place in the story"),
        (lambda file: file["settings"].update(rules={"charm": "never"}), "charm"),
        (lambda file: file.update(pictures={"../evil.png": "iVBORw=="}), "picture"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(change, said):
    file = whole(duel())
    change(file)
    with pytest.raises(MalformedError, match=said):
        imported(file)
    assert count() == 1
    assert not pictures_folder().exists()


def places_in(value, path=()):
    parts = dict(enumerate(value)) if isinstance(value, list) else value
    for key in parts if isinstance(parts, dict) else ():
        yield (*path, key)
        yield from places_in(parts[key], (*path, key))


GONE = object()


def mutated(file, place, random):
    """One field made wrong: nearly right, of another type, or gone."""
    file = holder = deepcopy(file)
    for key in place[:-1]:
        holder = holder[key]
    old = holder[place[-1]]
    near = {
        bool: [not old],
        int: [0, -1, 2, 7, 99, 10**30],
        str: ["", "x", "{", f"{old}s"],
        list: [[], [old], old * 2 if isinstance(old, list) else None],
    }.get(type(old), [{}])
    new = random.choice([*near, *near, None, GONE, 1.5])
    if new is GONE:
        del holder[place[-1]]
    else:
        holder[place[-1]] = new
    return file


def refused_or_plays(file, client):
    before = count()
    try:
        id = imported(file)
    except MalformedError:
        assert count() == before
        return
    for page in ("", "/journal?q=e", "/world", "/overrule"):
        assert client.get(f"/campaigns/{id}{page}").is_success
    if look(id).can_redo:
        moves.redo(id, None)
    for _ in range(4):
        step(id)
    look(id)


@pytest.mark.parametrize("game", GAMES)
def test_with_any_field_wrong_a_file_is_refused_or_else_plays(game, client):
    file = whole(mid_fight(game))
    # One place for each kind of field, or the longest lists would get all the attention.
    kinds = {
        tuple(key for key in place if isinstance(key, str)): place for place in places_in(file)
    }

    @settings(max_examples=12, phases=[Phase.generate])
    @given(st.sampled_from([*kinds.values()]), st.integers().map(Random))
    def check(place, random):
        refused_or_plays(mutated(file, place, random), client)

    check()
