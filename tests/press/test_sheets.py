from dataclasses import replace

import pytest

from quickdelve.app.homebrew.libraries import library_of
from quickdelve.app.printing import jobs
from quickdelve.app.printing.edition import edition
from quickdelve.games.simple.schema.heroes import Talent, Treasure
from tests.support.paper import (
    MM,
    NAMES,
    SIZES,
    assert_inside,
    assert_no_overprint,
    cells,
    pages_of,
    size_of,
    spelled,
    squeezed,
    text_of,
)


def notecards_on(page):
    found = list(cells(page, 1, 2, 6 * 72, 4 * 72).values())
    for chars, edges in found:
        assert_inside(chars, edges, margin=1 * MM)
    assert_no_overprint(page)
    return [spelled(chars) for chars, _ in found]


def panels_on(page):
    found = list(cells(page, 3, 1).values())
    for chars, edges in found:
        assert_inside(chars, edges, margin=6 * MM)
    assert_no_overprint(page)
    return [spelled(chars) for chars, _ in found]


def talents_of(class_id):
    talents = library_of("simple").all(Talent)
    return [one for one in talents if one.class_id == class_id and not one.retired]


@pytest.mark.parametrize("paper", SIZES)
def test_a_trifold_is_5_6_1_outside_and_2_3_4_inside_with_all_the_talents(printer, paper):
    outside, inside = printer("trifold", "--class", "wizard", "--paper", paper)
    assert size_of(outside) == size_of(inside) == SIZES[paper][::-1]
    five, six, one = panels_on(outside)
    two, three, four = panels_on(inside)
    starts = ("Drawyourhero", "Myhearts", "Myskills", "Wizardtalents", "Fromanother", "Onmyturn")
    for start, panel in zip(starts, (one, two, three, four, five, six), strict=True):
        assert start in panel
    assert all(char["matrix"][0] > 0 for char in outside.chars + inside.chars)
    for talent in talents_of("wizard"):
        assert squeezed(talent.text).rstrip(".") in four


def test_without_a_campaign_each_class_gets_a_blank_trifold(printer):
    assert len(printer("trifold")) == 2 * len(library_of("simple").section("classes"))


def test_blank_notecards_follow_the_house_rules(printer):
    [page] = printer("notecard", "--rule", "fourth_stat=Spirit", "--paper", "letter")
    first, second = notecards_on(page)
    assert first == second
    assert "NAME" in first
    assert "Spirit" in first


def test_each_young_hero_has_a_card_with_their_name_as_typed(printer, company):
    company("simple")
    cards = [
        card for page in printer("notecard", "--campaign", "Ours") for card in notecards_on(page)
    ]
    assert [name in card for name, card in zip([*NAMES, "NAME"], cards, strict=True)] == [True] * 6
    assert "Warning" not in printer.said


def test_one_card_holds_a_whole_rocket_party(printer, company):
    company("rocket", [*NAMES, "M" * 80], name="N" * 80)
    [page] = printer("notecard", "--campaign", "N" * 80)
    party, blank = notecards_on(page)
    assert all(name in party for name in (*NAMES, "M" * 80, "N" * 80))
    assert "THECOMPANY" in blank


def test_the_dice_to_pick_up_are_those_that_always_apply(company):
    made = edition(campaign=company("simple", ["Zoë"]))
    talents = tuple(made.library.get(Talent, id) for id in ("deadly", "charge", "last-stand"))
    state = made.state.with_hero(made.state.party[0]._replace(talents=talents, race=None, hurt=3))
    sheet, _ = jobs.notecard(replace(made, state=state)).data["heroes"]
    assert [(roll["dice"], roll["bonus"]) for roll in sheet["rolls"]] == [
        ((8, 6, 8), 0),
        ((8, 8), 1),
    ]
    assert sheet["hearts"] == 4
    ideas = {roll["name"]: roll["dice"] for roll in sheet["ideas"]}
    assert (list(ideas), ideas["Befriend"]) == (["Talk", "Trick", "Befriend"], (8, 6))


def test_a_child_who_went_home_early_still_gets_a_sticker(company):
    made = edition(campaign=company("simple", ["Zoë", "Max"]))
    zoe, max_ = made.state.party
    state = made.state._replace(party=(zoe,), resting=(max_,))
    faces = jobs.stickers(replace(made, state=state)).data["faces"]
    assert [face["name"] for face in faces] == ["Zoë", "Max"]


def test_a_hero_with_everything_stays_inside_both_sheets(company):
    made = edition(campaign=company("simple", ["Wilhelmina " * 7], rules={"hero_wounds": "10"}))
    wordy = talents_of("rogue")[5].but(text="On and on. " * 180 + "Finis.")
    talents = (*talents_of("fighter")[:9], wordy)
    hero = made.state.party[0]._replace(talents=talents, items=made.library.all(Treasure)[:10])
    made = replace(made, state=made.state.with_hero(hero))
    [card] = pages_of(jobs.printed(jobs.notecard(made), "a4").pdf)
    assert "Finis" in notecards_on(card)[0]
    outside, inside = pages_of(jobs.printed(jobs.trifold(made), "letter").pdf)
    assert "Finis" in panels_on(outside)[0]
    assert "Myhearts" in panels_on(inside)[0]


def test_bold_is_a_heavier_cut_of_our_own_font(printer):
    [page] = printer("notecard", "--game", "rocket")
    assert all("Vollkorn" in char["fontname"] for char in page.chars)
    letters = [char for char in page.chars if char["text"] == "o" and 7 < char["size"] < 7.5]
    assert len({round(char["width"], 2) for char in letters}) == 2


def test_a_glyph_that_no_font_has_is_named_and_the_rest_still_prints(printer, company):
    company("rocket", ["Zoë \U000103ff\u0378 🐉"])
    assert "Zoë" in text_of(printer("notecard", "--campaign", "Ours"))
    assert "U+103FF" in printer.said
    assert "U+0378" in printer.said
    assert "U+1F409" not in printer.said
    assert "U+00EB" not in printer.said


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("pocketmod roket", "did you mean `rocket`"),
        ("pocketmod rocket --paper a5", "no paper size `a5`"),
        ("pocketmod rocket --rule charm=maybe", "works or not-bosses"),
        ("cards rocket --only orge", "did you mean `ogre`"),
        ("trifold --class bard", "no `bard`"),
        ("trifold --campaign Ours", "is a campaign of Rocket Dungeons"),
        ("notecard --campaign Theirs", "no campaign called `Theirs`"),
        ("adventure the-lantern-thief", "did you mean `the-lantern-thieves`"),
        ("adventure rocket --rooms 40", "3 to 12 rooms"),
        ("adventure simple --difficulty hard", "cannot be `hard`"),
        ("adventure simple --party fighter,bard", "no `bard`"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(command, company, tmp_path, arguments, cause):
    if "campaign" in arguments:
        company("rocket", ["Zoë"])
    code, _, said = command("print", *arguments.split(), "-o", tmp_path / "out.pdf")
    assert code == 2
    assert cause in said
    assert not (tmp_path / "out.pdf").exists()
