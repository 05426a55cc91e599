from io import BytesIO
from typing import get_args

import pytest
from PIL import Image

from quickdelve.app.homebrew.libraries import library_of
from quickdelve.app.homebrew.pictures import keep, store_picture
from quickdelve.games.simple.schema.monsters import Special
from tests.support.paper import (
    MM,
    SIZES,
    assert_inside,
    assert_no_overprint,
    cells,
    size_of,
    spelled,
    squeezed,
    text_of,
)

POKER = (2.5 * 72, 3.5 * 72)


def cards_on(page):
    found = list(cells(page, 3, 3, *POKER).values())
    for chars, edges in found:
        assert_inside(chars, edges, margin=1.5 * MM)
    assert_no_overprint(page)
    return [spelled(chars) for chars, _ in found]


@pytest.mark.parametrize(("game", "paper"), [("rocket", "letter"), ("simple", "a4")])
def test_every_bundled_monster_has_a_poker_card_that_holds_all_its_words(printer, game, paper):
    pages = printer("cards", game, "--paper", paper)
    assert {size_of(page) for page in pages} == {SIZES[paper]}
    monsters = library_of(game).section("monsters").values()
    cards = [card for page in pages[: -(-len(monsters) // 9)] for card in cards_on(page)]
    for monster, card in zip(monsters, cards[: len(monsters)], strict=True):
        assert card.lower().startswith(squeezed(monster.name).lower())
        assert squeezed(monster.text) in card


def test_cut_marks_line_up_with_the_cards_and_a_standee_reads_from_both_sides(printer):
    [page] = printer("cards", "rocket", "--only", "ogre", "--paper", "letter", drawings=True)
    marks = sorted({round(line["x0"]) for line in page.lines if line["bottom"] < 18})
    assert marks == [36, 216, 396, 576]
    standee, _ = cells(page, 6, 3, POKER[0] / 2, POKER[1])[1, 0]
    for upright in (True, False):
        assert "Ogre" in spelled(char for char in standee if (char["matrix"][0] > 0) == upright)


def test_the_longest_homebrew_monster_shrinks_and_flows_on_to_more_cards(printer, homebrew):
    story = " ".join(f"word{number}" for number in range(300))[:2000]
    numbers = {"attack": 30, "defense": 30, "wounds": 30, "specials": get_args(Special)}
    homebrew("simple", monsters=[{"id": "worst", "name": "W" * 80, "text": story, **numbers}])
    [page] = printer("cards", "simple", "--only", "worst", "--rule", "monster_rolls=opposed")
    face, *others = cards_on(page)
    assert face.startswith("W" * 80)
    assert "2d12+17" in face
    assert squeezed("takes a d6 off their next defense") in face
    carried = [card.partition("CONTINUED")[2].partition("AReally")[0] for card in others]
    assert "".join(carried) == squeezed(story)


def test_a_card_gives_a_monsters_own_numbers_for_its_specials(printer):
    frog = library_of("simple").section("monsters")["giant-frog"]
    words = text_of(printer("cards", "simple", "--only", "giant-frog"))
    assert f"Athletics,{frog.numbers.escape_difficulty}." in words


def test_a_childs_drawing_is_on_the_card_the_standees_and_the_sheets(printer, homebrew, company):
    photo = BytesIO()
    Image.new("RGB", (60, 40), "green").save(photo, "JPEG")
    drawing = store_picture(photo.getvalue())
    homebrew("rocket", monsters=[{"name": "Blob", "picture": drawing, "fight": 1}])
    [page] = printer("cards", "rocket", "--only", "blob")
    assert [image["srcsize"] for image in page.images] == [(60, 40)] * (1 + 2 * 6)
    company("simple", ["Zoë"], picture=drawing)
    for kind in ("notecard", "trifold", "book"):
        [image] = printer(kind, "--campaign", "Ours")[0].images
        assert image["width"] / image["height"] == pytest.approx(60 / 40, abs=0.01)


def test_a_damaged_drawing_gets_a_stand_in(printer, company):
    company("rocket", ["Zoë"], picture=keep(b"half a PNG"))
    [page] = printer("notecard", "--campaign", "Ours")
    assert page.images == []
    assert "Zoë" in text_of([page])


def test_a_name_of_seventy_letters_keeps_clear_of_the_next_line(printer, homebrew):
    name = "The Most Terrible and Exceedingly Wobbly Monster of the Soggy Quagmires"
    homebrew(
        "simple", monsters=[{"id": "it", "name": name, "attack": 7, "defense": 6, "wounds": 2}]
    )
    [page] = printer("cards", "simple", "--only", "it")
    chars, _ = cells(page, 3, 3, *POKER)[0, 0]
    letters = len(squeezed(name))
    assert spelled(chars).startswith(squeezed(name) + "FOLK")
    assert max(char["bottom"] for char in chars[:letters]) <= chars[letters]["top"] + 0.5
