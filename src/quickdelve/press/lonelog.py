"""The story in Lonelog 1.6: Markdown, with the play in code fences.

Lonelog reads `<=` as a failure, so a roll's need and its result are always in words.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from quickdelve.press.markdown import as_text, front_matter, quoted
from quickdelve.press.story import Chapter, Hero, Line, Lore, Passage, Story

_TAGS = {"city": "L", "place": "L", "person": "N", "thread": "Thread"}
_GENERATORS = ("Story dice", "Names")
# The notation has no escapes, so what it would obey becomes a look-alike.
_LOOK_ALIKES = {"[": "(", "]": ")", "|": "¦", "->": "→", "=>": "⇒", "<=": "≤", ">=": "≥"}
_NOTATION = re.compile("|".join(map(re.escape, _LOOK_ALIKES)))


def lonelog(story: Story) -> str:
    blocks = [front_matter(story, "ruleset", "pcs"), f"# {as_text(story.name)}"]
    scenes = count(1)
    for chapter in story.chapters:
        blocks += _session(chapter, scenes)
    if story.world:
        blocks += ["## The world", _fenced(map(_lore, story.world))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _session(chapter: Chapter, scenes: Iterator[int]) -> Iterator[str]:
    yield f"## Session {chapter.number}: {as_text(chapter.title)}"
    yield as_text(chapter.premise)
    yield _fenced([_tag("Thread", chapter.title, "Open")])
    for passage in chapter.passages:
        if passage.title:
            yield f"### S{next(scenes)} *{as_text(passage.title)}*"
        yield from _scene(chapter, passage)
    last_words = (chapter.ending, *chapter.afterword, *(page.text for page in chapter.farewells))
    closing = [f"=> {_words(words)}" for words in last_words if words]
    if chapter.result:
        closing.append(_tag("Thread", chapter.title, "Closed", chapter.outcome))
    yield _fenced([*closing, *map(_hero, chapter.party)])
    for line in chapter.postscript:
        yield quoted(line.text) if line.kind == "note" else _fenced(_notation(line, [], []))


def _scene(chapter: Chapter, passage: Passage) -> Iterator[str]:
    yield as_text(passage.text)
    mark = chapter.marks.get(passage.room) if passage.title else None
    room = str(passage.room + 1)
    pending = [_tag("R", room, "active", passage.title)] if mark else []
    names = [*(hero.name for hero in chapter.party), *passage.foes]
    fight = _fight_in(passage)
    for place, line in enumerate(passage.log):
        if fight and place == fight.start:
            pending += ["[COMBAT]", *(_tag("F", foe) for foe in passage.foes)]
        if line.kind == "note":
            yield from (_fenced(pending), quoted(line.text))
            pending = []
        else:
            pending += _notation(line, names, passage.foes)
        if fight and place == fight[-1]:
            pending.append("[/COMBAT]")
    if mark and mark.cleared:
        pending.append(_tag("R", room, "cleared"))
    yield _fenced(pending)


def _fight_in(passage: Passage) -> range:
    """The places in the log from the first roll to the last against a foe, and what came of it."""
    rolls = [place for place, line in enumerate(passage.log) if line.dice]
    foes = [_bare(foe) for foe in passage.foes]
    against = [at for at in rolls if any(foe in passage.log[at].title.casefold() for foe in foes)]
    if not against:
        return range(0)
    return range(rolls[0], next((at for at in rolls if at > against[-1]), len(passage.log)))


def _notation(line: Line, names: list[str], foes: Sequence[str]) -> list[str]:
    title, text = _words(line.title), _words(line.text)
    if line.kind == "oracle":
        return _tool(title, text)
    if line.kind == "ruling":
        return [f"(note: {text})"]
    if not (dice := line.dice):
        return [f"=> {text}"]
    who, deed = _actor(line.title, names)
    if not who and dice.success is None:
        return [f"tbl: {title} {dice.notation} -> {text}"]
    needs = f" ({_words(dice.takes)})" * bool(dice.takes)
    if not who:
        return [f"d: {title}, {dice.notation}{needs} -> {text}"]
    # Success is the heroes', so a foe's own roll is given in words alone.
    if dice.success is not None and who not in foes:
        told = "" if text in ("Success", "Failure") else f": {text}"
        text = ("Success" if dice.success else "Fail") + told
    # A bare @ is the one main hero's, and a party has none.
    actor = _words(who).replace("(", "").replace(")", "")
    return [f"@({actor}) {_words(deed)}", f"d: {dice.notation}{needs} -> {text}"]


def _actor(title: str, names: list[str]) -> tuple[str, str]:
    """Whose roll it is, which its title begins with, and what they do."""
    for name in sorted(names, key=len, reverse=True):
        if found := re.match(rf"(?i)(the )?{re.escape(_bare(name))}:? ", title):
            return name, title[found.end() :]
    return "", title


def _bare(name: str) -> str:
    return name.lower().removeprefix("the ")


def _tool(asked: str, answer: str) -> list[str]:
    """What the narrator kept from an oracle, a free roll, a generator or a table."""
    if asked.endswith("?") or re.match(r"(Yes|No)(\.|, (and|but))", answer):
        return [f"? {asked}", f"-> {answer}"]
    if re.fullmatch(r"-?[0-9]+", answer) and re.fullmatch(r"\S*d[0-9%f]\S*", asked):
        return [f"d: {asked} -> {answer}"]
    return [f"{'gen' if asked in _GENERATORS else 'tbl'}: {asked} -> {answer}"]


def _hero(hero: Hero) -> str:
    stats = (f"{name} {value}" for name, value in hero.stats)
    return _tag("PC", hero.name, hero.role, *stats, hero.status)


def _lore(lore: Lore) -> str:
    state = ("Closed" if lore.settled else "Open") * (lore.kind == "thread")
    return _tag(_TAGS[lore.kind], lore.name, state, lore.text)


def _tag(kind: str, *fields: str) -> str:
    return f"[{kind}:{'|'.join(_words(field) for field in fields if field)}]"


def _words(text: str) -> str:
    """On one line, which always follows a symbol and so can never close the fence."""
    return _NOTATION.sub(lambda sign: _LOOK_ALIKES[sign[0]], " ".join(text.split()))


def _fenced(lines: Iterable[str]) -> str:
    body = "\n".join(lines)
    return f"```\n{body}\n```" if body else ""
