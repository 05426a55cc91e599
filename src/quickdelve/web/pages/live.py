"""The stream that tells a screen when to redraw. It carries numbers, and never the game's words."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any, Final

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent

from quickdelve.app.campaigns import listing
from quickdelve.errors import NotFoundError, QuickdelveError
from quickdelve.web.sharing import Sharing, TheKey, TheSharing

router = APIRouter()

# A move in this process rings the bell. One in a terminal is found by looking this often.
_LOOK_SECONDS: Final = 0.5
# The script takes a longer silence for a dead connection.
_REPEAT_SECONDS: Final = 10


@router.get("/table/{table:int}/live", response_class=EventSourceResponse)
async def live(
    request: Request, table: int, sharing: TheSharing, key: TheKey
) -> AsyncIterator[ServerSentEvent]:
    if key.role == "owner":
        sharing.in_view = table
    if not sharing.bell.attended:
        yield ServerSentEvent(event="unattended", data=True)
        return
    said, said_at = None, 0.0
    with sharing.bell.listening() as rung:
        while not sharing.bell.closed and (now := sharing.key_of(request)) and now.id == key.id:
            rung.clear()
            news = await run_in_threadpool(_news, sharing, table)
            if news != said or time.monotonic() - said_at > _REPEAT_SECONDS:
                said, said_at = news, time.monotonic()
                yield ServerSentEvent(data=news)
            with suppress(TimeoutError):
                await asyncio.wait_for(rung.wait(), _LOOK_SECONDS)


def _news(sharing: Sharing, table: int) -> dict[str, Any]:
    shared = sharing.now
    news: dict[str, Any] = {
        "shared": shared is not None,
        "held": shared.keys.held_at(table) if shared else {},
    }
    try:
        campaign = listing.get(table)
    except QuickdelveError as error:  # A busy disk will come back, and the screen stands till then.
        return news | {"gone": isinstance(error, NotFoundError)}
    return news | {"changes": campaign.changes, "revision": campaign.revision}
