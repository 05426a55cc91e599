"""A writer's slips, in any piece of a story."""

import re
from itertools import product

from quickdelve.content.definitions import Model
from quickdelve.story.beats import BOSS_FATES

RESULTS = {"rocket": ("won", "costly", "fled", "lost"), "simple": ("won", "fled", "lost")}
"""The ways in which each game's adventures can come out."""

_FORMS = ("", ".their", ".them", ".themself")
# Whoever fills a slot may be he, she, it or they, so these can only be wrong.
_GUESSED = re.compile(
    r"\{(hero|other|boss|patron|name|dead|newcomer)\}"
    r"( [a-z]+){1,2} (his|her|himself|herself) (own|head|eyes|hands?|breath|teeth|feet|knees)\b"
)
_FINISHED = re.compile(r"\b(end of|for good|no more|slain|killed|is dead|lies dead|finished)\b")
_STALE = re.compile(r"\b(or means to|just like that)\b", re.IGNORECASE)


def words_of(piece):
    """Every string in a piece of writing."""
    if isinstance(piece, Model):
        piece = [value for _, value in piece]
    if isinstance(piece, tuple | list):
        return [words for part in piece for words in words_of(part)]
    return [piece] if isinstance(piece, str) and piece else []


def slots(*pieces):
    return set(re.findall(r"\{(.*?)\}", " ".join(words_of(pieces))))


def people(*roles):
    return {role + form for role in roles for form in _FORMS}


def slips(piece, allowed):
    """Slots that nobody will fill, and faults of the pen."""
    found = [f"nobody fills {{{slot}}} here" for slot in sorted(slots(piece) - allowed)]
    for words in words_of(piece):
        if '"' in words or "  " in words or words.count("“") != words.count("”"):
            found.append(f"straight or unpaired quotes, or a double space: {words}")
        if words.count("{") != words.count("}") or _GUESSED.search(words) or _STALE.search(words):
            found.append(f"a broken slot, a guessed pronoun or a stale phrase: {words}")
    return found


def dilemma_slips(dilemma, allowed):
    found = slips(dilemma.but(answers=()), allowed | people("hero"))
    found += slips(dilemma.hint, allowed)
    if not (dilemma.picture and dilemma.hint) or dilemma.hint.endswith("."):
        found.append("it needs a picture, and a hint with no full stop")
    if len(dilemma.text.split()) > 85 or len(dilemma.hint) > 70:
        found.append("its text is over 85 words, or its hint over 70 letters")
    for answer in dilemma.answers:
        found += slips(answer.but(claim=""), allowed | people("hero"))
        if not (answer.has_a_price and answer.picture):
            found.append(f"`{answer.id}` needs a price and a picture")
        if len(answer.label) > 40 or len(answer.risks) > 60 or len(answer.text.split()) > 65:
            found.append(f"`{answer.id}`: a label has 40 letters, risks 60, and a text 65 words")
        if answer.mark and "{hero}" not in answer.mark.text:
            found.append(f"the mark of `{answer.id}` needs a text that names {{hero}}")
    return found


def premise_slips(premise, results):
    """`results` are the ways in which its game's adventures can come out."""
    allowed = {"place", "city"} | people(*["patron"] * bool(premise.patron))
    allowed |= {"name"} if premise.recalls else set()
    found = slips((premise.text, premise.sign), allowed | {"hero"})
    found += slips((premise.name, premise.patron, premise.stake, premise.secret), allowed)
    found += slips(premise.lead, {"city"})
    if "{place}" not in premise.text or len(premise.text.split()) >= 70:
        found.append("its text names {place}, in under 70 words")
    for role, wanted in (("{patron}", premise.patron), ("{name}", premise.recalls)):
        if wanted and role not in premise.text:
            found.append(f"its text must name {role}")
    if not premise.lead and not any(
        ending.leaves for ending in premise.endings if ending.when == "won"
    ):
        found.append("some `won` ending must leave something to the world")
    if {ending.when for ending in premise.endings} != set(results):
        found.append(f"it needs endings for just these: {', '.join(results)}")
    for ending in premise.endings:
        met = ending.when in ("won", "costly") or "boss-met" in ending.needs
        died = ending.when == "costly" or "death" in ending.needs
        found += slips(ending, allowed | people(*["boss"] * met) | ({"dead"} if died else set()))
    if premise.stake:
        found += _beat_slips(premise, allowed) + _ending_slips(premise, results)
    return found


def _beat_slips(premise, allowed):
    if not (premise.sign and premise.turn and premise.claim):
        return ["a stake needs a sign, a turn and a claim"]
    claims = [premise.claim, *(answer.claim for answer in premise.answers if answer.claim)]
    found = dilemma_slips(premise.turn, allowed) + slips(claims, allowed | people("boss"))
    for words in (premise.sign, *claims):
        if premise.stake.lower() not in words.lower():
            found.append(f"this must name the stake, “{premise.stake}”: {words}")
    if not premise.lair and any("{boss}" not in claim for claim in claims):
        found.append("with no lair, any boss may be there, so each claim names {boss}")
    if premise.recalls == "foe" and not premise.opponent:
        found.append('an old foe is the boss: give `opponent = "{name}"`')
    return found


def situations(premise, result):
    """Every set of facts with which an adventure can come out so."""
    won = result in ("won", "costly")
    answers = [{answer.id, "turned"} for answer in premise.answers]
    paths = [path | {"boss-met", fate} for path in answers for fate in BOSS_FATES]
    if not won:
        paths = [set(), *answers, *(path | {"boss-met"} for path in answers)]
    fates = {
        "won": [set()],
        "costly": [{"death"}],
        "fled": [set(), {"death"}],
        "lost": [{"rescued"}, {"rescued", "death"}, {"captured"}, {"captured", "death"}, {"death"}],
    }
    secrets = [set(), {"secret"}] if premise.secret else [set()]
    return [set().union(*parts) for parts in product(paths, fates[result], secrets)]


def _ending_slips(premise, results):
    found = []
    for result in results:
        endings = [ending for ending in premise.endings if ending.when == result]
        # What a saga knows is checked with the saga.
        endings = [one for one in endings if not any("/" in need for need in one.needs)]
        cases = situations(premise, result)
        if bare := [facts for facts in cases if not any(one.fits(facts) for one in endings)]:
            found.append(f"no `{result}` ending fits {sorted(bare[0])}")
        never = (one for one in endings if not any(map(one.fits, cases)))
        found += [f"a `{result}` ending can never have {one.needs}" for one in never]
    won = [ending for ending in premise.endings if ending.when == "won"]
    for answer in premise.answers:
        if not any(answer.id in ending.needs for ending in won):
            found.append(f"no `won` ending needs `{answer.id}`, so the choice would not matter")
    villains = [name.lower() for name in ("{boss}", premise.opponent) if name]
    for ending in premise.endings:
        finished = any(tells_of_an_end_to(name, ending.text) for name in villains)
        if finished and "boss-felled" not in ending.needs:
            found.append(f"the boss may have got away, so this needs `boss-felled`: {ending.text}")
    return found


def tells_of_an_end_to(name, text):
    sentences = re.split(r"(?<=[.!?]) ", text.lower())
    return any(_FINISHED.search(one) and name.lower() in one for one in sentences)
