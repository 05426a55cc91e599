"""Short ways to get a campaign to where a test needs it."""

from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.kit.settings import Settings
from quickdelve.kit.setup import Setup


def start(game="rocket", seed=1, real_dice=False, **setup):
    settings = Settings(real_dice=real_dice)
    return adventures.start(game, Setup(**setup), seed=seed, settings=settings)


def duel(seed=1, **options):
    """A long fight, for tests that need one to be going on."""
    return start(
        seed=seed, single="fight", foes=("giant",), rules={"charm": "not-bosses"}, **options
    )


def take_suggestion(campaign):
    screen = look(campaign)
    moves.choose(campaign, screen.campaign.revision, screen.suggested.option.key)


def play_to_the_end(campaign):
    while not look(campaign).chapter.result:
        moves.follow_suggestion(campaign, None)
    return look(campaign)


def story(campaign):
    return [entry.text for entry in look(campaign).chapter.entries]
