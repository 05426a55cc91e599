"""The lab page: its answers, its form and its files."""

import csv
import html
import re

import pytest

from quickdelve.app.homebrew.libraries import library_of
from quickdelve.app.lab import bench, dials, editing, questions, run_processes, showing
from quickdelve.app.lab.comparing import changes
from quickdelve.app.lab.scenarios import read_scenario, scenario_from
from quickdelve.app.play import adventures
from quickdelve.errors import MalformedError
from quickdelve.kit.setup import Recruit, Setup
from tests.support.browser import assert_accessible, press, settle

DUEL = 'game = "rocket"\nheroes = [{class = "warrior", name = "<b>Ann"}]\nfoes = ["orc"]\n'


def edit(question, **filled):
    """Names are the form's, with `__` for a dot."""
    listed = {name: value if isinstance(value, list) else [value] for name, value in filled.items()}
    return editing.edited(question, {name.replace("__", "."): listed[name] for name in listed})


def untouched_form(question):
    return {
        control.name: ["", *bench.as_posted(control)]
        for letter, version in zip("AB", question.versions, strict=False)
        for control in bench.bench(version, f"{letter}.").controls()
    }


@pytest.mark.parametrize("game", ["rocket", "simple"])
def test_a_campaigns_party_comes_in_whole_and_an_untouched_form_changes_nothing(game):
    campaign = adventures.start(game, Setup(party=(Recruit(class_id="wizard", name="Źa"),)), seed=1)
    question = questions.of_campaign(campaign)
    assert question.versions[0].contest().heroes == ("Źa",)
    assert editing.edited(question, untouched_form(question)) == question
    assert questions.from_token(question.token()) == question


def test_one_number_is_changed_in_a_copy():
    question = edit(edit(questions.fresh("simple"), do="copy"), B__foes__1__defense="7")
    assert changes(*question.versions) == [("foe 2 defense", "5", "7")]
    assert edit(question, do="keep:B").versions == question.versions[1:]


def test_a_new_monster_brings_its_own_numbers_and_a_made_up_one_keeps_the_last():
    strong = edit(questions.fresh("rocket"), A__foes__0__hp="9")
    assert edit(strong, A__foes__0__monster="orc").versions[0].data["foes"] == ["orc"]
    made_up = edit(strong, A__foes__0__monster="").versions[0].model.foes[0]
    assert (made_up.monster, made_up.fight, made_up.hp) == (None, 3, 9)


def test_a_monsters_own_special_can_be_unticked():
    question = edit(questions.fresh("simple"), A__foes__0__specials=[""])
    assert question.versions[0].model.foes[0].specials == ()


def test_a_heros_talents_are_ticked_from_their_own_class():
    question = questions.fresh("simple", hero="cleric")
    (card, *_) = bench.bench(question.versions[0]).sides["heroes"]
    ticks = card.form.part("heroes.0.talents")
    talents = library_of("simple").section("talents")
    assert {talents[pick.value].class_id for pick in ticks.picks} == {"cleric"}
    assert len(ticks.value) == 1
    assert edit(question, A__heroes__0__talents=[""]).versions[0].model.heroes[0].talents == ()


def test_the_lab_opens_answered_even_if_no_process_can_start(client, monkeypatch):
    def refuse():
        raise OSError("Too many open files")

    monkeypatch.setattr(run_processes, "_Worker", refuse)
    assert "11.6 rolls against 5.6" in client.get("/lab").text
    assert "could not start a process (Too many" in client.get("/lab?game=rocket").text


def test_a_sweep_of_a_foe_who_is_taken_out_goes_with_them():
    two = edit(questions.fresh("rocket"), do="add:A.foes")
    swept = edit(two, dial="foes.1.fight")
    assert swept.vary == "foes.1.fight=1..5"
    assert edit(swept, dial="foes.1.fight", do="remove:A.foes.1").vary == ""


@pytest.mark.parametrize("game", ["rocket", "simple"])
def test_every_sweep_on_offer_can_be_asked_for(game):
    question = questions.Question(
        (scenario_from(questions.fresh(game).versions[0].data | {"heroes": ["wizard"]}),)
    )
    for dial in dials.dials(question.versions):
        assert questions.Question(question.versions, f"{dial.path}={dial.values}").checked()


@pytest.mark.parametrize("token", ["nonsense", questions.fresh("rocket").token()[:-9], "é"])
def test_a_damaged_link_says_so(token):
    with pytest.raises(MalformedError, match="cut short or damaged"):
        questions.from_token(token)


def test_files_go_in_and_come_out(client):
    token = questions.Question((read_scenario(DUEL),)).token()
    upload = {"file": ("duel.toml", DUEL.replace("orc", "ogre").encode("utf-16"))}
    page = client.post("/lab/open", data={"q": token, "as": "B"}, files=upload)
    assert "<b>Ann" not in page.text
    both = page.url.params["q"]
    rows = csv.DictReader(client.get(f"/lab/odds.csv?q={both}").text.splitlines())
    assert [(row["version"], round(float(row["win"]), 4)) for row in rows] == [
        ("A", round(4 / 6, 4)),
        ("B", round((2 / 6) ** 2, 4)),
    ]
    saved = client.get(f"/lab/scenario.toml?q={both}&version=B").text
    assert read_scenario(saved).data == read_scenario(DUEL.replace("orc", "ogre")).data

    refused = client.post("/lab/open", data={"q": token, "text": DUEL.replace("orc", "orcc")})
    assert refused.status_code == 400
    assert "line 3, foes.0: no monster `orcc`; did you mean `orc`?" in refused.text
    assert DUEL.replace("orc", "orcc") in html.unescape(refused.text)


def test_a_sweep_is_summed_up_and_its_fight_is_answered_first():
    question, reports = questions.Question((read_scenario(DUEL),), "foes.0=orc,ogre"), []
    found = questions.findings(question, lambda *told: reports.append(told))
    assert [told[2] for told in reports if told[2:]] == [questions.Findings(found.answers, ())]
    assert (
        "the chance to win goes from 67% to 11%." in showing.shown(question, found).sweep_sentence
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [('[pack]\ngame = "rocket"', "is a homebrew pack"), ('game = ""', "game: is missing")],
)
def test_what_is_no_scenario_says_so(text, cause):
    with pytest.raises(MalformedError, match=cause):
        read_scenario(text)


def test_a_scenario_typed_in_full_width_letters_is_read():
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in "rocket")
    assert read_scenario(DUEL.replace("rocket", wide)).game == "rocket"


def test_a_designer_reads_the_answer_changes_a_number_sweeps_it_and_plays(address, open_page):
    def answer():
        settle(page)
        return page.locator("[data-answer]").inner_text(timeout=120_000)

    page = open_page()
    page.goto(f"{address}/lab")
    assert (
        "11.6 rolls against 5.6 in almost the same number of rounds (2.05 against 2.03)" in answer()
    )
    assert page.locator(".chart .rect").count() > 20

    press(page, page.get_by_role("button", name="Copy to B"))
    page.locator("[id='B.foes.0'] > summary").click()
    page.locator("[name='B.foes.0.defense']").fill("15")
    page.keyboard.press("Tab")
    assert answer().startswith("With foe 1 defense set to 15 instead of 5, the heroes win 0%")
    assert "no chance to win" in " ".join(page.locator("[data-warning]").all_inner_texts())
    assert page.evaluate("document.activeElement.name") == "B.foes.0.wounds"

    press(page, page.get_by_role("button", name="Keep only A"))
    page.locator("#dial").select_option("foes.count")
    settle(page)
    page.locator("#values").fill("1..2")
    page.keyboard.press("Enter")
    page.locator("[data-swept]").wait_for(timeout=120_000)
    page.reload()
    assert page.locator("#swept .chart").first.locator(".dot").count() == 2
    page.locator("[id='A.foes.0'] > summary").click()
    assert_accessible(page)

    phone = open_page(360, color_scheme="dark")
    phone.goto(f"{address}/lab")
    phone.locator("[id='A.heroes.0'] > summary").click()
    assert_accessible(phone)

    page.get_by_role("button", name="Play this fight now").click()
    page.wait_for_url(re.compile("/campaigns/"))
    assert page.locator("[data-figure]").count() == 5
