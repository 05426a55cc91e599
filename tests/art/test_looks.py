from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.art import looks
from quickdelve.art.epithets import EPITHETS, with_epithet
from quickdelve.art.pictures import is_picture, picture_file
from quickdelve.games.registry import host_of
from quickdelve.kit.setup import Recruit, Setup

LOOK = looks.Look("deep", "silver", "pink", "plain")


def drawn(picture, uploads=Path()):
    return picture_file(picture, uploads)[0].decode()


@pytest.mark.parametrize("game", ["rocket", "simple"])
def test_every_class_can_change_skin_hair_clothes_and_style(game):
    host = host_of(game)
    for one in host.bundled().all(host.class_kind):
        others = {"skin": "pale", "hair": "red", "clothes": "teal", "style": "braids"}
        changed = [LOOK, *(LOOK._replace(**{part: to}) for part, to in others.items())]
        assert len({drawn(looks.with_look(one.picture, to)) for to in changed}) == 5, one.id


def test_six_of_a_class_wear_six_colors_and_have_six_skins():
    party = []
    for seed in range(6):
        party.append(looks.with_fresh_look("drawn:warrior", party, Random(seed)))
    skins, _, clothes, _ = zip(*map(looks.look_of, party), strict=True)
    assert (len(set(skins)), len(set(clothes))) == (6, 6)


def test_a_look_goes_onto_a_drawing_but_not_onto_an_emoji_or_a_photo():
    assert looks.with_look("drawn:knight", LOOK) == "drawn:knight~deep-silver-pink-plain"
    assert [looks.with_look(one, LOOK) for one in ("🦊", "upload:ab.png")] == [
        "🦊",
        "upload:ab.png",
    ]


@pytest.mark.parametrize("picture", ["🐺", "drawn:ogre", "upload:ab.png", ""])
def test_any_picture_can_show_one_epithet(picture, tmp_path):
    (tmp_path / "ab.png").write_bytes(b"a photo")
    named = [with_epithet(with_epithet(picture, "mighty"), epithet) for epithet in EPITHETS]
    assert all(is_picture(name) and name.count("~") == 1 for name in named)
    drawings = {drawn(name, tmp_path) for name in named}
    assert [ElementTree.fromstring(svg).get("viewBox") for svg in drawings] == ["0 0 72 72"] * 3


@pytest.mark.parametrize("picture", ["drawn:warrior~green", "🐺~grumpy", "🐺~mighty~mighty", "~"])
def test_an_unknown_look_or_epithet_is_no_picture(picture):
    assert not is_picture(picture)


@pytest.mark.parametrize(("game", "calling"), [("rocket", "warrior"), ("simple", "fighter")])
def test_namesakes_have_faces_of_their_own_which_can_be_changed(game, calling):
    picked = Recruit(class_id=calling, name="Sam", picture=looks.with_look("drawn:warrior", LOOK))
    party = (Recruit(class_id=calling, name="Sam"), picked, picked)
    campaign = adventures.start(game, Setup(party=party), seed=1)
    heroes = look(campaign).board.party[:3]
    assert heroes[1].picture == picked.picture
    assert len({looks.look_of(hero.picture).clothes for hero in heroes}) == 3

    bearded = "drawn:warrior~pale-violet-teal-beard"
    moves.override(
        campaign, None, "rename", {"who": "hero-1", "hero": "hero-1", "picture": bearded}
    )
    assert look(campaign).board.party[0].picture == bearded
