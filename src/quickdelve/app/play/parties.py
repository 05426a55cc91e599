"""A party in a few words: `fighter:5+plate-armor,wizard:4`."""

from quickdelve.content.spelling import slug


def recruits_in(party: str) -> list[dict[str, object]]:
    """Each hero is a class, then perhaps `:level`, then `+object` for each thing carried."""
    recruits: list[dict[str, object]] = []
    for hero in filter(str.strip, party.split(",")):
        who, *things = hero.split("+")
        class_id, leveled, level = who.partition(":")
        picks = {"level": level.strip()} if leveled else {}
        picks |= {"item": " ".join(map(slug, things))} if things else {}
        recruits.append({"class_id": slug(class_id), "picks": picks})
    return recruits
