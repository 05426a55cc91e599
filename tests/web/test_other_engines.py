from quickdelve.app.campaigns.listing import get, list_campaigns
from quickdelve.games.registry import GAMES


def test_each_game_plays_in_firefox_and_webkit(address, engine):
    reached = {}
    for game in GAMES:
        engine.go(address)
        reached[game] = int(engine.play(game))
    assert {one.game: get(one.id).revision for one in list_campaigns()} == reached
