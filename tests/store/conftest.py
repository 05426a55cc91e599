import pytest


@pytest.fixture
def as_if_large(monkeypatch):
    """A small store is checked as it opens. In a large one, damage is met in use."""
    monkeypatch.setattr("quickdelve.store.database.CHECKED_ON_OPENING", 0)
