"""What a page says is so, and what it offers can be done."""

import ast
import io
import re
from pathlib import Path

import pytest

import quickdelve
from quickdelve.app.campaigns import exports, listing, transfer
from quickdelve.app.homebrew.packs import find_pack, save_pack
from quickdelve.app.journal import chapters, writing
from quickdelve.app.play import moves
from quickdelve.app.play.screen import look
from quickdelve.app.printing.edition import edition
from quickdelve.cli.playing import drawing
from quickdelve.games.registry import GAMES
from tests.support.campaigns import play_to_the_end, start
from tests.support.forms import make
from tests.support.pages import form_to, forms_in, soup
from tests.support.paper import pages_of, text_of

ROOT = "/campaigns/1"


def a_scene(game):
    return next(
        id for id, one in edition(game).library.section("scenes").items() if not one.recalls
    )


def printed(client, address):
    return text_of(pages_of(client.get(address).content)).lower()


@pytest.mark.parametrize("game", GAMES)
def test_a_select_that_may_be_left_alone_posts_nothing(client, game):
    for form in moves.overrides(start(game))[1]:
        optional = [one.name for one in form.fields if one.optional and one.kind == "select"]
        if optional:
            posted = form_to(client, f"{ROOT}/overrule?only={form.id}").values
            assert [posted[name] for name in optional] == [[""]] * len(optional), form.id


def test_a_victory_takes_no_ending_that_tells_of_turning_back(client):
    moves.override(start(), None, "end", {"outcome": "won"})
    before = look(1).chapter
    fled = next(n for n, one in enumerate(before.quest.endings) if one.when == "fled")
    form = form_to(client, ROOT, "/ending")
    offered = [before.quest.endings[int(one["value"])].when for one in form.tag.select("button")]
    assert {*offered} <= {"won", "costly"}
    assert form.send(place=fled).status_code == 400
    assert look(1).chapter.ending == before.ending


@pytest.mark.parametrize(
    ("written", "sought"),
    [("Zoë", "zoe"), ("Zoe", "ZOË"), ("Zoe\u0308", "zoë"), ("Søren’s", "soren's")],
)
def test_search_overlooks_accents(written, sought):
    writing.add_note(start(), f"{written} xyzzy")
    assert [one.text for one in chapters.search(1, f"{sought} xyzzy")] == [f"{written} xyzzy"]


def test_a_campaign_is_exported_from_the_list_and_its_import_is_confirmed(client):
    listing.rename(start(), "Tuesdays")
    link = soup(client.get("/campaigns")).find("a", string="Export")
    upload = {"file": ("tuesdays.json", io.BytesIO(client.get(link["href"]).content))}
    preview = soup(client.post("/homebrew/import", files=upload))
    shelf = soup(forms_in(client, preview)[0].send())
    assert shelf.select_one("[role=status]").text == "Imported Tuesdays 2."


def test_only_a_deleted_campaign_is_erased_and_its_number_is_not_used_again(client):
    writing.add_note(start(), "A secret.")
    assert client.post(f"{ROOT}/erase").status_code == 400
    listing.delete(1)
    assert soup(client.get("/campaigns")).select(f"[formaction='{ROOT}/erase']")
    client.post(f"{ROOT}/erase")
    assert listing.list_campaigns(deleted=True) == []
    assert start() == 2
    assert "A secret." not in transfer.export_campaign(2)


def test_homebrew_in_another_pack_is_pointed_out(client):
    make(client, "rocket/monsters", name="Grub", fight="1")
    scene = '[[scenes]]\nname = "Den"\ntext = "Damp."\nkind = "fight"\nleader = "grub"\n'
    save_pack("dens", '[pack]\ngame = "rocket"\n' + scene)
    home = find_pack("my-rocket").name
    assert f"that one is in “{home}”" in str(find_pack("dens").problems[0])

    save_pack("dens", '[pack]\ngame = "rocket"\n')
    offer = soup(client.get("/homebrew/rocket/scenes/form?pack=dens")).select_one("#elsewhere a")
    assert (offer.text, client.get(offer["href"]).status_code) == (f"Copy Grub from “{home}”", 200)


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_scene_can_be_played(client, game):
    scene = a_scene(game)
    copy = form_to(client, f"/homebrew/{game}/scenes/form?copy={scene}")
    saved = soup(copy.send(name="The Jam Loft", **{"@do": "save"}))
    button = saved.select_one("button[form=play]")
    forms_in(client, saved)[-1].send(**{button["name"]: button["value"]})
    assert look(1).board.scene.title == "The Jam Loft"


def test_the_class_form_says_that_casting_needs_magic(client):
    assert "Only a class with Magic casts" in client.get("/homebrew/rocket/classes/form").text


def test_adventures_of_one_name_each_print_as_their_own_game(client, command):
    for game in GAMES:
        scene = a_scene(game)
        written = f'[[adventures]]\nname = "Heist"\ntext = "Only{game}."\nscenes = ["{scene}"]\n'
        save_pack(game, f'[pack]\ngame = "{game}"\n{written}')
    buttons = soup(client.get("/print")).select("[formaction$='/heist']")
    assert {button["value"] for button in buttons} == {*GAMES}
    for game in GAMES:
        assert f"only{game}" in printed(client, f"/print/adventure/heist?game={game}")
    assert "say which" in command("print", "adventure", "heist")[2]


def test_print_leaves_a_pack_out(client):
    make(client, "simple/monsters", name="Grub")
    box = soup(client.get("/print")).select_one("[name=without]")
    assert "grub" in printed(client, "/print/pocketmod/simple")
    assert "grub" not in printed(client, f"/print/pocketmod/simple?without={box['value']}")


def test_a_roll_that_asks_a_question_gets_no_colon(client):
    play_to_the_end(start("simple", adventure="generated", rooms=3))
    texts = [exports.export(1, kind).content.decode() for kind in ("html", "markdown")]
    texts += [client.get(f"{ROOT}/journal").text]
    texts += ["\n".join(drawing._working(entry) for entry in look(1).chapter.entries)]
    for text in texts:
        assert {*re.findall(r"How many doors are there\?(.)", text)} == {" "}


@pytest.mark.parametrize(("game", "form"), [("rocket", "add-foe"), ("simple", "add-monster")])
def test_the_odds_are_asked_for_again_when_three_dragons_join(client, game, form):
    def odds():
        box = soup(client.get(ROOT)).select_one("[data-danger]")
        return box["data-revision"], client.get(box["data-danger"]).text

    start(game, single="fight", foes=("goblin",))
    first, before = odds()
    for _ in range(3):
        moves.override(1, None, form, {"monster": "dragon"})
    second, after = odds()
    assert (second != first, "Deadly" in before, "Deadly" in after) == (True, False, True)


@pytest.mark.parametrize("page", [ROOT, "/table/1"])
def test_the_familys_screens_show_the_pictures_credit(client, page):
    start("simple")
    screen = soup(client.get(page))
    (credit,) = screen.find_all(string=re.compile("creativecommons.org/licenses/by-sa/4.0"))
    styles = "".join(client.get(link["href"]).text for link in screen.select("[rel=stylesheet]"))
    on_screen = re.sub(r"@media print \{(?:[^{}]*\{[^{}]*\})*", "", styles)
    hiding = re.findall(r"([^{}]*)\{[^{}]*display: none", on_screen)
    assert [rule for rule in hiding if f".{credit.parent['class'][0]}" in rule] == []


def test_no_message_that_a_page_can_show_names_a_terminal_flag():
    root, advice = (
        Path(quickdelve.__file__).parent,
        re.compile(r"(^|[ `])--[a-z]{3,}\b(?!:)|`quickdelve "),
    )
    # These speak only to a terminal or a program.
    elsewhere = ("cli/", "_api/", "web/launch.py", "lab/spread.py", "lab/processes.py")
    elsewhere += ("pocket/building/",)
    found = []
    for path in root.rglob("*.py"):
        if path.relative_to(root).as_posix().startswith(elsewhere):
            continue
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = (
            node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings
        )
        found += [(path.name, node.value) for node in texts if advice.search(str(node.value))]
    assert found == []


def test_the_terminal_erases_a_deleted_campaign_too(command):
    listing.rename(start(), "Tuesdays")
    assert "no deleted campaign" in command("campaigns", "erase", "Tuesdays")[2]
    listing.delete(1)
    command("campaigns", "erase", "Tuesdays")
    assert listing.list_campaigns(deleted=True) == []
