from quickdelve.games.registry import GAMES


def test_the_site_plays_and_resumes_in_firefox_and_webkit(host, engine):
    engine.go(host.address)
    for game in GAMES:
        reached = engine.play(game)
        address = engine.evaluate("location.href")
        engine.click("a.brand")
    engine.go("about:blank")
    engine.go(address)
    assert engine.revision() == reached
