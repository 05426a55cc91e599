"""What `play --json` prints of the adventure in hand."""

from collections.abc import Sequence
from typing import Any

from quickdelve.app.journal.chapters import Entry
from quickdelve.app.play.screen import look
from quickdelve.kit.views import Board, Figure


def summary(campaign: int, decisions: int) -> dict[str, Any]:
    screen = look(campaign)
    chapter, quest, board = screen.chapter, screen.chapter.quest, screen.board
    told = [
        entry.but(text=f"{entry.title} {entry.text}") if entry.kind == "oracle" else entry
        for entry in chapter.entries
        # The answer to a dilemma has a weight, and a roll on the narrator's own oracle has none.
        if (entry.kind in ("scene", "prose", "note") or entry.weight) and not entry.audience
    ]
    during = [entry for entry in told if not entry.late]
    after = [entry.text for entry in told if entry.late]
    saga = board.saga if board.saga and board.saga.lead else None
    heroes = [_hero(hero) for hero in board.party if hero.nature]
    return {
        "game": screen.campaign.game,
        "seed": int(screen.campaign.seed),
        "campaign": screen.campaign.name,
        "title": quest.title,
        "level": board.level or None,
        "quest": {"stake": quest.stake, "opponent": quest.opponent or None}
        if quest.stake
        else None,
        "saga": saga
        and {
            "id": saga.id,
            "chapter": saga.chapter,
            "ended": bool(saga.ended),
            "end": saga.ended or None,
            "clock": saga.clock,
        },
        **({"heroes": heroes} if heroes else {}),
        "outcome": "won" if chapter.result == "costly" else chapter.result,
        "decisions": decisions,
        "rolls": sum(entry.kind == "roll" for entry in chapter.entries),
        "scenes": _scenes(during, board),
        "story": list(
            filter(None, [quest.text, *(entry.text for entry in during), chapter.ending, *after])
        ),
    }


def _scenes(told: Sequence[Entry], board: Board) -> list[dict[str, Any]]:
    lair = board.marks.get(board.dungeon.boss) if board.dungeon.boss is not None else None
    scenes: list[dict[str, Any]] = []
    for entry in told:
        if entry.kind == "scene":
            # A dilemma may be told at the boss's door, under a title of its own.
            boss = bool(lair and (entry.room, entry.title) == (board.dungeon.boss, lair.title))
            scenes.append({"title": entry.title, "text": entry.text, "boss": boss, "lines": []})
        if scenes and entry.text:
            scenes[-1]["lines"].append(entry.text)
    return scenes


def _hero(hero: Figure) -> dict[str, Any]:
    assert hero.nature
    return {
        "name": hero.name,
        "want": hero.nature.want,
        "flaw": hero.nature.flaw,
        "bond": hero.nature.bond,
        "marks": list(hero.nature.marks),
        "dead": hero.status == "dead",
    }
