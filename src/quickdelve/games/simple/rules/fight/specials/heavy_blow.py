"""Heavy blow, a special of ours: the biggest monsters are a danger without making fights long."""

from quickdelve.games.simple.schema.monsters import Monster


def wounds_from(monster: Monster) -> int:
    """What a failed defense against it costs."""
    return monster.numbers.heavy_wounds if "heavy-blow" in monster.specials else 1
