"""The story in Lonelog 1.6: Markdown, with the play in code fences.

Lonelog reads `<=` as a failure, so a roll's need and its result are always in words.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import count, groupby

from quickdelve.press.markdown import as_text, front_matter, quoted
from quickdelve.press.story import Chapter, Hero, Line, Lore, Passage, Story

_TAGS = {"city": "L", "place": "L", "person": "N", "thread": "Thread"}
# The notation has no escapes, so what it would obey becomes a look-alike.
_LOOK_ALIKES = {"[": "(", "]": ")", "|": "¦", "->": "→", "=>": "⇒", "<=": "≤", ">=": "≥"}
_NOTATION = re.compile("|".join(map(re.escape, _LOOK_ALIKES)))


def lonelog(story: Story) -> str:
    blocks = [front_matter(story, "ruleset"), f"# {as_text(story.name)}"]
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
    closing = [f"=> {_words(chapter.ending)}"] * bool(chapter.ending)
    if chapter.result:
        closing.append(_tag("Thread", chapter.title, "Closed", chapter.outcome))
    yield _fenced([*closing, *map(_hero, chapter.party)])


def _scene(chapter: Chapter, passage: Passage) -> Iterator[str]:
    yield as_text(passage.text)
    mark = chapter.marks.get(passage.room)
    pending = []
    if passage.title and mark:
        status = "cleared" if mark.cleared else "active"
        pending.append(_tag("R", str(passage.room + 1), status, passage.title))
    for is_note, lines in groupby(passage.log, lambda line: line.kind == "note"):
        if is_note:
            yield _fenced(pending)
            yield from (quoted(line.text) for line in lines)
            pending = []
        else:
            pending += [row for line in lines for row in _notation(line)]
    yield _fenced(pending)


def _notation(line: Line) -> list[str]:
    title, text = _words(line.title), _words(line.text)
    if line.kind == "oracle":
        return [f"? {title}", f"-> {text}"]
    if line.kind == "ruling":
        return [f"(note: {text})"]
    if not line.dice:
        return [f"=> {text}"]
    dice = line.dice
    if dice.success is None:
        return [f"d: {title}, {dice.notation} -> {text}"]
    needs = f" ({_words(dice.takes)})" * bool(dice.takes)
    verdict = "Success" if dice.success else "Fail"
    told = "" if text in ("Success", "Failure") else f": {text}"
    return [f"@ {title}", f"d: {dice.notation}{needs} -> {verdict}{told}"]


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
