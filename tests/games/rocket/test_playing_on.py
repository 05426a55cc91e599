"""In the browser, the suggested button plays on to the next decision or fall."""

from statistics import median

from quickdelve.app.campaigns import listing
from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.games.rocket.host import HOST
from quickdelve.kit.setup import Setup
from tests.support.rocket import delve, party, scene, written


def fight(heroes, foes, seed=1):
    return adventures.start(
        "rocket", Setup(party=party(*heroes), single="fight", foes=foes), seed=seed
    )


def click(campaign, offer=None):
    screen = look(campaign)
    moves.choose_and_play_on(campaign, None, (offer or screen.suggested).option.key)
    return look(campaign)


def rolls(screen):
    return [entry for entry in screen.latest if entry.kind == "roll"]


def routine(table):
    return HOST.is_routine(table.state, table.prompt)


def test_plain_blows_follow_each_other_until_a_hero_falls_and_one_undo_takes_them_back(client):
    campaign = fight(["knight", "knight"], ("dragon",))
    before = look(campaign)
    form = {"revision": before.campaign.revision, "option": before.suggested.option.key}
    page = client.post(f"/campaigns/{campaign}", data=form).text
    after = look(campaign)
    assert [hero.hearts for hero in after.board.party].count(0) == 1
    assert (
        page.split("data-latest")[1].split("</ol>")[0].count('<li class="roll')
        == len(rolls(after))
        > 1
    )
    moves.undo(campaign, None)
    assert look(campaign).state == before.state


def test_a_setting_gives_every_step_back():
    campaign = fight(["knight", "knight"], ("dragon",))
    listing.configure(campaign, every_step=True)
    assert len(rolls(click(campaign))) == 1


def test_a_choice_of_the_narrators_own_is_one_step():
    campaign = fight(["knight", "knight"], ("dragon",))
    other = next(one for one in look(campaign).other_offers if one.option.verb == "melee")
    assert len(rolls(click(campaign, other))) == 1


def test_the_obvious_heal_is_routine_and_a_fate_a_door_or_a_stunt_is_not():
    table = scene(["warrior", "cleric"], dice=[6]).do("try", "warrior")
    assert not routine(table)
    assert routine(table.do("spare"))
    assert not routine(table.do("use", "cleric", "heal", "warrior"))
    rally = [{"change": "fight", "amount": 2, "target": "all-heroes"}]
    twist = {"mechanic": "stunt", "label": "sings", "effects": rally}
    assert not routine(scene(["warrior", "thief"], ["giant"], twists=[twist]))


def test_spending_the_pool_is_a_decision_until_the_last_fight():
    assert not routine(scene(["wizard"], ["giant"], dice=[1]))
    assert routine(delve(["wizard"], [written(["giant"])], dice=[1]))


def test_the_median_adventure_takes_at_most_sixteen_clicks():
    def clicks(seed):
        campaign, count = adventures.start("rocket", seed=seed), 1
        while not click(campaign).chapter.result:
            count += 1
        return count

    assert median(map(clicks, range(9))) <= 16
