"""One wrong bit leaves a campaign as it was, or is noticed and recovered with a true message."""

import shutil
from collections import Counter
from itertools import count
from random import Random

import pytest

from quickdelve.app.campaigns import backups, listing
from quickdelve.app.journal import writing
from tests.support.campaigns import duel
from tests.support.saves import closed_store, step, whole


@pytest.fixture(autouse=True)
def same_store_every_run(monkeypatch):
    """The time is in the store's bytes, and would change which bits are flipped."""
    times = (f"2026-03-14T19:15:02.{tick:06}+00:00" for tick in count())
    monkeypatch.setattr("quickdelve.store.campaigns._now", lambda: next(times))


def outcomes(places):
    """`places` picks (byte, bit) pairs in a store that was played on after its backup."""
    id = duel()
    writing.add_note(id, "Before the backup")
    backups.make()
    earlier = whole(id)
    step(id)
    writing.add_note(id, "After the backup")
    latest, path = whole(id), closed_store()
    sound = path.read_bytes()
    for byte, bit in places(sound):
        flipped = bytearray(sound)
        flipped[byte] ^= 1 << bit
        closed_store().write_bytes(flipped)
        now, notice = whole(id), backups.take_notice()
        assert "could not be rescued" not in notice
        if not notice or "rescued whole" in notice:
            assert now == latest, (byte, bit)
            yield "mended" if notice else "harmless"
        elif "has its whole story" in notice:
            assert now | {"moves": [], "marks": []} == latest | {"moves": [], "marks": []}
            yield "shorter undo"
        else:
            assert ("as it was in the backup" in notice, now) == (True, earlier), (byte, bit)
            assert len(listing.list_campaigns()) == 1 + ("(salvaged)" in notice)
            yield "from the backup"
        if notice:
            assert [kept.read_bytes() for kept in path.parent.glob("damaged/*/*.sqlite")] == [
                flipped
            ]
            shutil.rmtree(path.parent / "damaged")


def test_two_hundred_bit_flips():
    def places(store):
        # Most of a small store is empty space, where a flip would test nothing.
        random, used = Random(1), [place for place, byte in enumerate(store) if byte]
        return [(place, random.randrange(8)) for place in random.sample(used, 200)]

    found = Counter(outcomes(places))
    assert found.keys() == {"harmless", "mended", "shorter undo", "from the backup"}


def test_a_wrong_bit_in_the_header_is_not_blamed_on_the_disk():
    page_size, page_count, free_pages, encoding = (16, 0), (28, 4), (39, 7), (59, 1)
    assert "mended" in [*outcomes(lambda _: [page_size, page_count, free_pages, encoding])]
