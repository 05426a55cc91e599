"""Roll tables in JSON or YAML."""

import json
import re
from typing import Any

from quickdelve.content import limits
from quickdelve.content.importers.columns import fill
from quickdelve.content.importers.datasworn import read_datasworn
from quickdelve.content.importers.drafts import Draft, Reading
from quickdelve.content.importers.foundry import is_foundry, read_foundry
from quickdelve.content.importers.sheets import SheetRow

_TOO_DEEP = "nests too deep, or has a number too long, to be a roll table"


def read_json(text: str, reading: Reading) -> list[Draft]:
    """Foundry's packs hold one document after another."""
    decoder, documents, at = json.JSONDecoder(strict=False), [], 0
    try:
        while start := re.compile(r"\S").search(text, at):
            document, at = decoder.raw_decode(text, start.start())
            documents.append(document)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        reading.refuse(error.lineno, f"not valid JSON ({cause}); export the file again")
    except (RecursionError, ValueError):
        reading.refuse(None, _TOO_DEEP)
    return _drafts(documents, reading)


def read_yaml(text: str, reading: Reading) -> list[Draft]:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    if len(text) > limits.YAML_BYTES:
        reading.refuse(None, "is larger than the limit of 1 MB for YAML; split it, or use JSON")
    try:
        documents = [one for one in YAML(typ="safe").load_all(text) if one is not None]
        _count_parts(documents, reading)
    except YAMLError as error:
        mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        reading.refuse(mark and mark.line + 1, f"not valid YAML ({cause}); mend that line")
    except (RecursionError, ValueError):
        reading.refuse(None, _TOO_DEEP)
    return _drafts(documents, reading)


def _count_parts(documents: list[Any], reading: Reading) -> None:
    """A few aliases can stand for billions of parts, or for themselves."""
    waiting, count = list(documents), 0
    while waiting:
        part, count = waiting.pop(), count + 1
        reading.limit(count + len(waiting), limits.CELLS, "values once its aliases are written out")
        waiting += (
            part.values() if isinstance(part, dict) else part if isinstance(part, list) else ()
        )


def _drafts(documents: list[Any], reading: Reading) -> list[Draft]:
    data = documents[0] if len(documents) == 1 else documents
    if is_foundry(data):
        return read_foundry(data, reading)
    drafts = read_datasworn(data, reading) or _plain_lists(data, reading)
    if not drafts:
        reading.refuse(
            None,
            "is not a campaign export, a Foundry VTT RollTable (with `results`), Datasworn "
            "oracles (with `rows`) or plain lists of results; export it as one of those",
        )
    return drafts


def _plain_lists(data: Any, reading: Reading) -> list[Draft]:
    """A list of results, or several by name."""
    lists = data if isinstance(data, dict) else {reading.title: data}
    if not all(
        isinstance(results, list) and all(isinstance(one, str | int) for one in results)
        for results in lists.values()
    ):
        return []
    names = list(map(str, lists))
    return [
        fill(Draft(id, name), [SheetRow(0, (str(one),)) for one in results if one != ""], reading)
        for id, name, results in zip(reading.ids(names), names, lists.values(), strict=True)
    ]
