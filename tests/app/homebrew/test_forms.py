import re

import pytest

from quickdelve.app.homebrew.editing import bench_for
from quickdelve.app.homebrew.libraries import library_of
from quickdelve.app.homebrew.packs import Pack, installed, kinds_of, pack_named, save_pack
from quickdelve.app.homebrew.rewriting import version_of
from quickdelve.app.homebrew.starting import start_pack
from quickdelve.app.play import adventures
from quickdelve.content.pack_text import plain_data, with_entry, without_entry, write_pack
from quickdelve.content.packs import Header
from quickdelve.content.problems import check
from quickdelve.games.registry import GAMES, form_words
from quickdelve.games.rocket.rules.effects import Effect as RocketEffect
from quickdelve.games.simple.schema.effects import Effect as SimpleEffect
from tests.support.forms import send


def unordered(data):
    """Ticked boxes come back in the form's order, which the rules do not care about."""
    if isinstance(data, dict):
        return {key: unordered(value) for key, value in data.items()}
    if isinstance(data, list):
        return sorted(data) if all(type(one) is str for one in data) else [*map(unordered, data)]
    return data


@pytest.mark.parametrize("game", GAMES)
def test_the_richest_thing_of_every_kind_is_copied_whole_through_its_form(client, game):
    for kind in kinds_of(game):
        known = bench_for(game, kind.section).everything
        if not known.all(kind):
            continue
        richest = max(known.all(kind), key=lambda one: str(plain_data(one)).count("': "))
        assert client.get(f"/homebrew/{game}/{kind.section}/form").status_code == 200
        assert richest.id in client.get(f"/homebrew/{game}/{kind.section}").text
        page = client.get(f"/homebrew/{game}/{kind.section}/form?copy={richest.id}")
        saved = send(client, page)
        assert saved.status_code == 200, kind
        copy = bench_for(game, kind.section, id=saved.url.params["id"]).saved()
        assert copy.id != richest.id
        assert unordered(plain_data(copy.but(id=richest.id))) == unordered(plain_data(richest))


@pytest.mark.parametrize("game", GAMES)
def test_everything_bundled_can_be_written_as_homebrew(game):
    bundled = [one for kind in kinds_of(game) for one in library_of(game).all(kind)]
    text = write_pack(Header(name="All", game=game), bundled)
    assert Pack("all", "all.toml", text).sound().definitions == bundled


def test_an_error_stands_beside_its_field_and_nothing_typed_is_lost(client):
    page = client.get("/homebrew/simple/monsters/form")
    typed = {"name": "<b>Toad", "attack": "99", "specials": ["grab", "daze"], "text": "Wet & cold"}
    refused = send(client, page, **typed)
    assert refused.status_code == 400
    assert re.search(r'id="about-attack"[^>]*>\s*<p class="error">Must be at most', refused.text)
    assert "<b>Toad" not in refused.text
    assert installed() == []
    send(client, refused, attack="8")
    (toad,) = pack_named("my-simple").definitions
    assert (toad.name, toad.specials, toad.text) == ("<b>Toad", ("grab", "daze"), "Wet & cold")


def test_an_adventure_is_built_from_scenes_that_are_added_moved_and_removed(client):
    for name in ("Gate", "Pond"):
        send(client, client.get("/homebrew/simple/scenes/form"), name=name, text="Look!")
    page = client.get("/homebrew/simple/adventures/form")
    page = send(
        client, page, "add:scenes", name="Outing", text="Off we go.", **{"scenes.0": "pond"}
    )
    page = send(client, page, "add:scenes", **{"scenes.1": "gate"})
    page = send(client, send(client, page, "up:scenes.1"), "remove:scenes.2")
    send(client, page)
    assert library_of("simple").section("adventures")["outing"].scenes == ("gate", "pond")
    refused = send(client, client.get("/homebrew/simple/scenes/form?id=pond"), "delete")
    assert "“Pond” is used by “Outing”" in refused.text
    send(client, client.get("/homebrew/simple/adventures/form?id=outing"), "delete")
    assert pack_named("my-simple").contents == "2 scenes"


def test_an_adventure_offers_its_own_scenes_first_and_none_that_it_cannot_use(client):
    send(client, client.get("/homebrew/simple/scenes/form"), name="Zoo", text="Look!")
    bench = bench_for("simple", "adventures")
    own, *bundled = bench.form({}).part("scenes.0").picks
    assert own.value == "zoo"
    assert not any(bench.library.section("scenes")[pick.value].recalls for pick in bundled)


@pytest.mark.parametrize(("game", "effect"), [("rocket", RocketEffect), ("simple", SimpleEffect)])
def test_what_goes_with_a_change_makes_a_sound_effect(game, effect):
    for change, answers in form_words(game).goes_with.items():
        assert check(effect, {"change": change, **answers})[0], change


def test_a_table_is_typed_one_result_a_line(client):
    page = client.get("/homebrew/any/tables/form")
    send(client, page, name="Pond", rows="1–3: Frogs: many\r\n\r\n4: Newts")
    (pond,) = pack_named("my-tables").definitions
    assert (pond.die, pond.row_at(2).text) == ("d4", "Frogs: many")


def test_an_edit_changes_its_own_lines_and_keeps_every_comment(client):
    before = start_pack("Ours", "simple").read_text("utf-8")
    page = client.get("/homebrew/simple/monsters/form?pack=ours&id=sock-goblin")
    send(client, page, attack="9")
    assert pack_named("ours").text == before.replace("attack = 7", "attack = 9")
    send(client, page, name="Sock Thief", specials=[], text="")
    after = pack_named("ours").sound()
    assert (after.definitions[0].id, after.definitions[0].specials) == ("sock-goblin", ())
    assert all(line.partition("#")[2] in after.text for line in before.splitlines())


def test_subtables_and_inline_lists_are_edited_too():
    start_pack("Ours", "rocket")
    pack = pack_named("ours")
    *_, scene, table = pack.definitions
    changed = scene.but(twists=(scene.twists[0].but(label="kicks it"),), aftermath="Dark.")
    edited = Pack("p", "p", with_entry(pack.text, changed, scene)).sound()
    assert edited.definitions[-2:] == [changed, table]
    assert "# Rows are equally likely" in without_entry(pack.text, scene)
    inline = 'tables = [{ name = "A", rows = ["a"] }]\n'
    (first,) = Pack("p", "p", inline).definitions
    both = with_entry(inline, table, None)
    assert Pack("p", "p", without_entry(both, first)).definitions == [table]


def test_a_broken_pack_is_mended_as_text_but_never_over_a_newer_one(client):
    save_pack("ours", "[pack]\ngame = simple")
    assert "the games pass it over" in client.get("/homebrew").text
    stale = {"version": version_of(pack_named("ours")), "text": '[pack]\r\ngame = "simple"'}
    assert client.post("/homebrew/packs/ours", data=stale | {"text": "x"}).status_code == 400
    assert client.post("/homebrew/packs/ours", data=stale).status_code == 200
    assert pack_named("ours").problems == []
    refused = client.post("/homebrew/packs/ours", data=stale | {"text": "# mine"})
    assert (refused.status_code, "# mine" in refused.text) == (400, True)


def test_an_upload_is_previewed_before_anything_changes(client):
    preview = client.post("/homebrew/import", files={"file": ("pond.csv", b"1,Frogs\n3,Newts")})
    assert ("Newts" in preview.text, "gap at 2" in preview.text, installed()) == (True, True, [])
    client.post(preview.text.partition('method="post" action="')[2].partition('"')[0])
    assert client.get("/homebrew/packs/pond/download").text == pack_named("pond").text
    refused = client.post("/homebrew/import", files={"file": ("m.csv", b"name,fight\nEel,x")})
    assert (refused.status_code, "line 2" in refused.text) == (400, True)


@pytest.mark.parametrize("game", GAMES)
def test_a_campaigns_heroes_fight_a_monster_and_the_fight_outlives_its_pack(client, game):
    party = str(adventures.start(game, seed=1))
    page = client.get(f"/homebrew/{game}/monsters/form")
    fight = send(client, page, "fight", name="Quaggle", **{"@party": party, "@count": "2"})
    assert fight.url.path.startswith("/campaigns/"), fight.text
    client.post(f"/homebrew/packs/my-{game}/remove")
    assert installed() == []
    assert "Quaggle" in client.get(fight.url.path).text
