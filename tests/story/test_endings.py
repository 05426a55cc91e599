"""No ending contradicts who died, fled or was charmed."""

from random import Random

import pytest

from quickdelve.games.registry import host_of
from quickdelve.story.lorebook import Premise
from quickdelve.story.narration import Persona
from quickdelve.story.quests import Chosen, told_for
from quickdelve.story.world import Lore
from tests.support.writing import RESULTS, situations, slots, tells_of_an_end_to


@pytest.mark.parametrize("game", RESULTS)
def test_whatever_happened_the_ending_says_nothing_else(game):
    old = Lore(kind="thread", name="Grell")
    for seed, premise in enumerate(host_of(game).bundled().all(Premise)):
        quest = told_for(Chosen(premise, old), "the Salt Vaults", ["Zoë"], [], Random(seed))
        quest = quest.concluded((), {"boss": Persona("Grell"), "dead": "Poor Wat"})
        for result in RESULTS[game]:
            for facts in situations(premise, result):
                ending, case = quest.but(facts=facts).ending(result), (premise.id, facts)
                assert ending.when == result, case
                assert ending.fits(facts), case
                assert not slots(ending.text), case
                assert "Poor Wat" not in ending.text or "death" in facts, case
                if quest.opponent and tells_of_an_end_to(quest.opponent, ending.text):
                    assert "boss-felled" in facts, case
