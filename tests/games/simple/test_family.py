"""The family's table in a real browser."""

import json
import re
from random import Random

import pytest

from quickdelve.app.campaigns import listing
from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.art.looks import look_of
from quickdelve.kit.setup import Recruit, Setup
from tests.support.browser import assert_accessible, press, serving, settle

TABLET, UPRIGHT, PHONE = (1024, 768), (768, 1024), (360, 740)

VOICES = """(voices) => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ voice, text }) => text && spoken.push([voice.name, text]);
}"""
IOS = """() => {
  const speak = speechSynthesis.speak;
  let tapping = false, allowed = false;
  addEventListener("click", () => { tapping = true; setTimeout(() => (tapping = false)); }, true);
  speechSynthesis.speak = (utterance) => (allowed ||= tapping) && speak(utterance);
}"""
COUNT_NOTES = """() => {
  window.notes = 0;
  const stop = AudioScheduledSourceNode.prototype.stop;
  AudioScheduledSourceNode.prototype.stop = function (when) { notes += 1; stop.call(this, when); };
}"""
ONLINE = {"name": "Online", "lang": "en-US", "localService": False, "default": True}
ON_DEVICE = {"name": "On device", "lang": "en-GB", "localService": True, "default": False}
WEBKITS = ("de-DE", "en-IN", "en-US")


def ogre_fight(**settings):
    """A fighter's turn, with a d8, a d6 and Deadly's d8 to attack with."""
    party = (Recruit(class_id="fighter", name="Hilda"), Recruit(class_id="wizard", name="Luna"))
    setup = Setup(party=party, single="fight", foes=("ogre",))
    campaign = adventures.start("simple", setup, seed=1)
    listing.configure(campaign, **settings)
    return campaign


@pytest.fixture
def at(address, open_page):
    def open_table(campaign, size=TABLET, voices=None, ios=False):
        page = open_page(*size, has_touch=True)
        if voices is not None:
            page.add_init_script(f"({VOICES})({json.dumps(voices)}); {ios:d} && ({IOS})()")
        page.goto(f"{address}/campaigns/{campaign}")
        return page

    return open_table


def button(page, name):
    return page.get_by_role("button", name=name).first


def tap_faces(page, *faces):
    for place, face in enumerate(faces):
        if face:
            page.locator(f'[type=radio][name="face.{place}"][value="{face}"]').click()


def last_dice(campaign):
    return next(entry.dice for entry in look(campaign).latest if entry.dice)


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def overflow(page):
    """How far the page or the turn would have to be scrolled."""
    each = "parts => Math.max(...parts.map(part => part.scrollHeight - part.clientHeight))"
    return page.locator("html, .turn").evaluate_all(each)


def take_a_turn(page, screen, faces):
    """Type what the dice show, or else tap the suggestion."""
    if screen.roll:
        page.keyboard.type("".join(map(str, faces)))
        if len(faces) > 1:
            page.keyboard.press("Enter")
    else:
        page.locator("[data-suggested]").click()
    settle(page)
    assert look(1).campaign.revision > screen.campaign.revision
    assert not screen.roll or list(last_dice(1).faces) == faces


def play_until(page, stop, met):
    """Each kind of question is played in the browser, and must fit both ways up.

    When it comes again, it is played behind the page's back: test_family_pages sees every screen.
    """
    random = Random(len(met))
    while not stop(screen := look(1)):
        kind = screen.prompt.purpose if screen.roll else screen.prompt.kind
        lucky = [random.randint(sides // 2 + 1, min(sides, 9)) for sides in screen.dice]
        if kind in met and screen.roll:
            fumbled = screen.in_fight and "defend" not in met  # Or no monster would get its turn.
            moves.roll(1, None, [1] * len(lucky) if fumbled else lucky)
        elif kind in met:
            moves.choose(1, None, screen.suggested.option.key)
        else:
            met.add(kind)
            catch_up(page)
            for size in (TABLET, UPRIGHT):
                resize(page, size)
                assert overflow(page) == 0, (kind, size)
            if kind in ("action", "attack", "challenge", "talent"):
                resize(page, PHONE if kind in ("action", "challenge") else TABLET)
                assert_accessible(page)
            take_a_turn(page, screen, lucky)
    catch_up(page)


def catch_up(page):
    page.evaluate("import('/static/page.js').then((page) => page.refresh())")
    # That redraw gives way to one that the page began by itself, which may show an earlier move.
    page.wait_for_selector(f"[data-changes='{look(1).campaign.changes}']", state="attached")


def test_a_family_builds_heroes_plays_levels_up_and_comes_back(open_page, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 7)
    met = set()
    with serving() as address:
        page = open_page(*TABLET)
        page.goto(f"{address}/new/simple")
        for picks in [("Barbarian", "Elf"), ("Cleric", "Dwarf"), ("Wizard", "Halfling", "Freeze")]:
            for pick in picks:
                page.get_by_role("radio", name=re.compile(f"^{pick} ")).click()
            if "Wizard" in picks:
                page.get_by_role("textbox", name="Name", exact=True).fill("Zoë <b>")
            button(page, "Where to?" if "Wizard" in picks else "Next hero").click()
        assert_accessible(page)
        portraits = "all => all.map(one => one.value)"
        dressed = page.locator("[data-dressed]").evaluate_all(portraits)[:3]
        page.reload()
        press(page, button(page, "Let’s go"))
        page.wait_for_selector(".tabletop")
        heroes = look(1).state.party
        assert [hero.picture for hero in heroes] == dressed
        assert len({look_of(hero.picture).clothes for hero in heroes}) == 3
        assert [(hero.calling.id, hero.race.id) for hero in heroes] == [
            ("barbarian", "elf"),
            ("cleric", "dwarf"),
            ("wizard", "halfling"),
        ]
        assert (heroes[2].name, heroes[2].talents[0].name) == ("Zoë <b>", "Freeze")
        play_until(page, lambda screen: len(screen.state.visits) == 4, met)
        assert not page.locator(".recap").is_visible()
        page.close()

    with serving() as address:
        page = open_page(*PHONE, color_scheme="dark")
        page.goto(f"{address}/campaigns/1")
        assert "Zoë <b> got through “Bubbles in the Reeds”" in page.locator(".recap").inner_text()
        assert page.locator(".recap").is_visible()
        assert_accessible(page)
        play_until(page, lambda screen: screen.chapter.result, met)
        assert page.locator("[data-ended=won]").is_visible()
        assert {"defend", "treasure", "talent", "skill"} <= met
        assert [(hero.level, len(hero.talents)) for hero in look(1).state.party] == [(2, 2)] * 3
        assert_accessible(page)
        press(page, button(page, "The next adventure"))
        assert look(1).state.written.id == "one-moon-hardly-used"


def test_two_children_who_tap_the_red_button_get_heroes_that_fit(address, open_page):
    page = open_page(*PHONE)
    page.goto(f"{address}/new/simple")
    red, name = page.locator(".set-off .primary"), page.get_by_role("textbox", name="Name").first
    name.fill("Max")
    red.click()
    page.get_by_role("radio", name="she", exact=True).click()
    name.fill("Mia")
    red.click()
    button(page, "Leave this hero out").click()
    page.get_by_role("radio", name="Happy Birthday Again").click()
    press(page, red)
    page.wait_for_selector(".tabletop")
    heroes = look(1).state.party
    assert [(hero.name, hero.pronoun) for hero in heroes] == [("Max", "they"), ("Mia", "she")]
    assert [hero.level for hero in heroes] == [look(1).board.level] * 2 == [4, 4]


def test_on_a_phone_on_its_side_the_monsters_and_ideas_are_in_view(at):
    page = at(ogre_fight(), (844, 390))
    for tapped in (button(page, "Attack Ogre"), page.locator(".idea").last):
        box = tapped.bounding_box()
        assert box["y"] + box["height"] <= 390 and min(box["width"], box["height"]) >= 44
    assert_accessible(page)


def test_help_asks_whom_and_a_tap_beside_it_makes_no_move(at):
    page = at(campaign := adventures.start("simple", Setup(single="fight", foes=("ogre",)), seed=1))
    ogre, before = button(page, "Attack Ogre").bounding_box(), look(campaign).campaign.revision
    button(page, "Help a friend").click()
    page.touchscreen.tap(ogre["x"] + ogre["width"] - 8, ogre["y"] + 30)
    settle(page)
    assert look(campaign).campaign.revision == before

    button(page, "Help a friend").click()
    press(page, page.locator(".whom .tile").last)
    assert "Help" in [badge.label for badge in look(campaign).board.party[2].badges]


def test_the_best_two_light_up_and_others_can_be_kept(at):
    page = at(campaign := ogre_fight(), PHONE)
    press(page, button(page, "Attack Ogre"))
    tap_faces(page, 7, 2, 5)
    assert page.locator(".kept .held img").evaluate_all("all => all.map(die => die.alt)") == [
        "d8 showing 7",
        "d8 showing 5",
    ]
    assert page.locator(".sum .pips i").count() == 12

    page.get_by_role("checkbox", name="Keep the Weapon d6").click()
    assert page.locator(".sum > b").inner_text() == "9"
    press(page, button(page, "Go!"))
    assert (last_dice(campaign).kept, last_dice(campaign).total) == ((0, 1), 9)

    press(page, button(page, "Undo"))
    assert look(campaign).dice == (8, 6, 8)


def test_a_child_adds_and_the_app_lends_a_die(at):
    page = at(campaign := ogre_fight(adding=True, lacking=[8]))
    press(page, button(page, "Attack Ogre"))
    lent = [int(page.locator(f'[name="face.{place}"]').input_value()) for place in (0, 2)]
    tap_faces(page, None, 6)
    total = sum(sorted([*lent, 6])[1:])
    assert page.locator(".sum > b").inner_text() == "?"

    before = look(campaign).campaign.revision
    press(page, page.locator(f'[name=total][value="{total - 1}"]'))
    assert "Count the dots again" in page.locator(".count-again").inner_text()
    assert look(campaign).campaign.revision == before

    press(page, page.locator(f'[name=total][value="{total}"]'))
    assert last_dice(campaign).faces == (lent[0], 6, lent[1])


def test_on_a_phone_no_key_lies_under_a_button(at):
    page = at(ogre_fight(), (360, 560))
    press(page, button(page, "Attack Ogre"))
    keys = [key.bounding_box() for key in page.locator(".tray .key").all()]
    assert max(key["y"] + key["height"] for key in keys) > 560
    assert (
        max(key["y"] + key["height"] for key in keys)
        < button(page, "Roll for me").bounding_box()["y"]
    )


def test_a_move_has_its_sounds_until_they_are_muted(at):
    page = at(campaign := ogre_fight(real_dice=False))
    page.evaluate(COUNT_NOTES)
    press(page, button(page, "Attack Ogre"))
    assert page.evaluate("notes") > 5

    button(page, "Mute").click()
    page.reload()
    page.evaluate(COUNT_NOTES)
    press(page, button(page, "Attack Ogre"))
    assert (page.evaluate("notes"), last_dice(campaign).real) == (0, False)
    assert button(page, "Mute").get_attribute("aria-pressed") == "true"


def test_only_a_voice_on_the_device_reads_aloud(at):
    page = at(ogre_fight(speak=True), voices=[ONLINE, ON_DEVICE])
    speaking = page.get_by_role("button", name="Read aloud", pressed=True)
    speaking.wait_for()
    assert page.evaluate("spoken.at(-1)") == ["On device", "Hilda, what do you do?"]

    speaking.click()
    button(page, "Read aloud").click()
    speaking.wait_for()
    assert ["On device", "Attack Ogre"] in page.evaluate("spoken")
    assert {voice for voice, _ in page.evaluate("spoken")} == {"On device"}


def test_on_ios_the_first_tap_lets_the_voice_of_the_right_language_speak(at):
    voices = [{**ON_DEVICE, "name": lang, "lang": lang, "default": True} for lang in WEBKITS]
    page = at(ogre_fight(speak=True), voices=voices, ios=True)
    press(page, button(page, "Attack Ogre"))
    page.wait_for_function("() => spoken.length")
    assert page.evaluate("spoken.at(-1)") == ["en-US", "Get 6"]


def test_with_no_voice_on_the_device_it_says_so(at):
    page = at(ogre_fight(), voices=[ONLINE])
    button(page, "Read aloud").click()
    page.get_by_text("no English voice on the device").wait_for()
    assert page.evaluate("spoken") == []


def test_the_gm_reads_notes_lets_a_child_join_and_calls_bedtime(at):
    page = at(campaign := adventures.start("simple", seed=1))
    secret = "She is worried, not wicked"
    assert secret not in page.content()
    press(page, page.get_by_role("link", name="Grown-ups"))
    assert not page.get_by_text(secret).is_visible()
    page.get_by_text("Notes for the GM").click()
    assert page.get_by_text(secret).is_visible()
    assert_accessible(page)

    press(page, page.get_by_role("link", name="A child joins"))
    for pick in ("Wizard", "Dwarf", "Freeze"):
        page.get_by_role("radio", name=re.compile(f"^{pick} ")).click()
    press(page, button(page, "Join in"))
    newcomer = look(campaign).state.party[3]
    assert (newcomer.name, newcomer.race.id, newcomer.talents[0].name) == (
        "Luna",
        "dwarf",
        "Freeze",
    )
    assert (len(look(campaign).state.foes), page.locator(".monsters li").count()) == (4, 0)

    press(page, page.get_by_role("link", name="Grown-ups"))
    press(page, button(page, "Bedtime"))
    assert look(campaign).state.in_finale
