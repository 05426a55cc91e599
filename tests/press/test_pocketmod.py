import pytest

from quickdelve.app.homebrew.libraries import library_of
from tests.support.paper import (
    MM,
    NAMES,
    SIZES,
    assert_inside,
    assert_no_overprint,
    cells,
    size_of,
    spelled,
    squeezed,
    text_of,
)


def assert_folds(sheet):
    """Top row upright, 2 3 4 5. Bottom row upside down, 1 8 7 6."""
    order = ((2, 3, 4, 5), (1, 8, 7, 6))
    for (row, column), (chars, edges) in cells(sheet, 4, 2).items():
        panel = [char for char in chars if abs(char["top"] + 3 - sheet.height / 2) > 1.5 * MM]
        assert spelled(panel).endswith(f"page{order[row][column]}")
        assert {char["matrix"][0] > 0 for char in panel} == {row == 0}
        assert_inside(panel, edges, margin=2 * MM)
    assert_no_overprint(sheet)


@pytest.mark.parametrize(("game", "paper"), [("rocket", "a4"), ("simple", "letter")])
def test_a_pocketmod_is_one_landscape_sheet_that_folds_and_holds_every_monster(
    printer, game, paper
):
    [sheet] = printer("pocketmod", game, "--paper", paper, drawings=True)
    assert size_of(sheet) == SIZES[paper][::-1]
    assert_folds(sheet)
    slit = max(sheet.lines, key=lambda line: line["width"])
    assert [slit["x0"], slit["x1"], slit["top"]] == pytest.approx(
        [sheet.width / 4, sheet.width * 3 / 4, sheet.height / 2]
    )
    words = text_of([sheet])
    monsters = library_of(game).section("monsters").values()
    bosses = ("named", "proper", "versions")
    common = (one for one in monsters if not any(getattr(one, mark, False) for mark in bosses))
    assert all(squeezed(one.name) in words for one in common)
    assert "OpenMoji,CCBY-SA4.0" in words
    assert "Warning" not in printer.said


def test_the_room_table_is_the_one_that_play_rolls_on(printer):
    words = text_of(printer("pocketmod", "rocket"))
    assert squeezed("1–2 one new room 3–4 two new rooms 5 a dead end 6 a loop") in words
    assert squeezed("1–2 one new room 3–5 two new rooms 6 three new rooms") in words
    assert squeezed("1–3 the boss 4–5 a dead end 6 a loop the boss") in words


def test_a_campaign_gives_its_house_rules_and_its_party_and_a_flag_overrules_it(printer, company):
    company("rocket", ["Zoë"], rules={"turn_undead": "all-undead", "traps": "spring-once"})
    words = text_of(
        printer("pocketmod", "rocket", "--campaign", "ours", "--rule", "charm=not-bosses")
    )
    for rule in ("Every undead foe saves", "the trap is sprung", "Never a boss.", "Zoë"):
        assert squeezed(rule) in words
    assert squeezed("another must try") not in words


def test_the_family_rules_follow_every_switch(printer):
    changed = {
        "hero_wounds=6": "6 hearts",
        "recovery=fight": "All hearts come back after every fight",
        "monster_rolls=opposed": "7 2d6, 8 d6+d8",
        "targeting=first": "all go for the first",
        "grab=squeeze-only": "a heart instead of attacking",
        "weapon_skill=melee-and-ranged": "Melee or Ranged",
        "advancement=slow": "Levels 4 and 8",
        "multiclass=on": "of any class",
        "fourth_stat=Wits": "Wits + Perception",
    }
    words = text_of(printer("pocketmod", "simple", *(f"--rule={rule}" for rule in changed)))
    assert [rule for rule in changed.values() if squeezed(rule) not in words] == []
    assert "Willpower" not in words


def test_a_full_party_has_room_on_its_page(printer, company):
    company("simple", [*NAMES, "Bo"])
    [sheet] = printer("pocketmod", "simple", "--campaign", "Ours")
    assert_folds(sheet)
    assert all(name in text_of([sheet]) for name in NAMES)


def test_too_much_homebrew_is_left_out_and_the_sheet_says_so(printer, homebrew):
    monsters = [{"id": f"m{n}", "name": f"{'Wobbling ' * 8}{n}", "fight": 1} for n in range(70)]
    homebrew("rocket", monsters=monsters)
    [sheet] = printer("pocketmod", "rocket", "--paper", "letter")
    assert_folds(sheet)
    assert "Wobbling3" in text_of([sheet])
    assert squeezed("no room for 66 more of your own") in text_of([sheet])
    assert "tiny" not in printer.said


def test_seventy_family_monsters_leave_the_sheet_readable(printer, homebrew):
    numbers = {"attack": 7, "defense": 6, "wounds": 2}
    homebrew("simple", monsters=[{"name": f"{n} {'Wobbling ' * 7}", **numbers} for n in range(70)])
    [sheet] = printer("pocketmod", "simple", "--paper", "letter")
    assert_folds(sheet)
    assert all(
        squeezed(words) in text_of([sheet]) for words in ("23 Wobbling", "Goblin", "no room")
    )
    assert "tiny" not in printer.said
