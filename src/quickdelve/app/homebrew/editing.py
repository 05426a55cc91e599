"""Adding, changing and deleting one thing in a pack. No change may leave the pack broken."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from quickdelve.app.homebrew.answers import Posted, read_form, rearrange, without_blanks
from quickdelve.app.homebrew.catalog import capital, kind_named, shelf_of
from quickdelve.app.homebrew.fields import Control, FormMaker
from quickdelve.app.homebrew.libraries import library_of, packs_for
from quickdelve.app.homebrew.packs import (
    CHANGING,
    Pack,
    find_pack,
    installed,
    pack_named,
)
from quickdelve.app.homebrew.rewriting import rewrite
from quickdelve.app.homebrew.tables import table_library
from quickdelve.app.play.old_forms import Shown
from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.content.pack_text import plain_data, with_entry, without_entry, write_pack
from quickdelve.content.packs import Header, loose_ends
from quickdelve.content.problems import Fault, check
from quickdelve.content.roll_tables import Table
from quickdelve.content.shapes import Shape, group, walk
from quickdelve.content.spelling import slug, unused
from quickdelve.errors import IllegalError, NotFoundError
from quickdelve.games.registry import about, form_words, host_of
from quickdelve.kit.form_words import FormWords, Shelf


def own_pack(game: str) -> Pack:
    """Where the forms put new things unless told otherwise. It may not be on disk yet."""
    id = f"my-{game or 'tables'}"
    header = Header(name=about(game).own_pack if game else "My tables", game=game)
    return find_pack(id) or Pack(id, f"{id}.toml", write_pack(header))


@dataclass(frozen=True)
class Bench:
    """One thing being worked on: the one called `id` in `pack`, or a new one if that is empty."""

    game: str
    kind: type[Definition]
    pack_id: str
    id: str = ""

    @property
    def pack(self) -> Pack:
        own = own_pack(self.game)
        pack = own if self.pack_id == own.id else pack_named(self.pack_id)
        if pack.problems:
            raise IllegalError(f"The pack “{pack.name}” is broken. Mend it on the homebrew page.")
        if pack.game != self.game and self.kind is not Table:
            raise IllegalError(f"The pack “{pack.name}” is not for this game; pick another.")
        return pack

    @cached_property
    def library(self) -> Library:
        """What it may refer to. A pack stands alone, so that it can travel or be switched off."""
        bundled = host_of(self.game).bundled() if self.game else Library()
        return bundled.plus(self.pack.definitions)

    @property
    def everything(self) -> Library:
        return table_library() if self.kind is Table else library_of(self.game)

    @property
    def shelf(self) -> Shelf:
        return shelf_of(self.kind.section)

    @property
    def in_pack(self) -> Definition | None:
        return Library(self.pack.definitions).find(self.kind, self.id)

    @property
    def possible_packs(self) -> list[Pack]:
        """Where a new one could be kept."""
        own = own_pack(self.game)
        fitting = (pack for pack in installed() if self.kind is Table or pack.game == self.game)
        return [own, *(pack for pack in fitting if pack.id != own.id and not pack.problems)]

    def saved(self) -> Definition:
        """The pack's own or, if it has none yet, the bundled one that it will take the place of."""
        if found := self.library.find(self.kind, self.id):
            return found
        raise NotFoundError(
            f"The pack “{self.pack.name}” has no {self.shelf.noun} `{self.id}` now."
        )

    def opening(self, copy: str = "") -> dict[str, Any]:
        """What its form starts from."""
        if not self.id and not copy:
            starters = about(self.game).starters if self.game else {}
            return {"picture": self.shelf.picture, **starters.get(self.kind.section, {})}
        data: dict[str, Any] = plain_data(
            self.saved() if self.id else self.everything.get(self.kind, copy)
        )
        return data

    def read(self, posted: Posted, action: str = "") -> tuple[dict[str, Any], str]:
        """What was typed, with an item added, moved or removed if asked, and where that was."""
        data = read_form(group(self.kind), posted)
        return data, rearrange(group(self.kind), data, action) if action else ""

    def form(self, data: dict[str, Any], faults: Sequence[Fault] = ()) -> Control:
        """The pack's own things lead each list, or they would be lost among the bundled ones."""
        words = form_words(self.game) if self.game else FormWords()
        form = FormMaker(self.library, words).form(group(self.kind), data, faults)
        own = {(one.id, capital(one.name)) for one in self.pack.definitions}
        for control in form.all():
            control.picks = sorted(control.picks, key=lambda one: (one.value, one.label) not in own)
        return form

    def checked(self, typed: dict[str, Any]) -> tuple[Definition | None, list[Fault]]:
        data = without_blanks(typed)
        taken = self.everything.section(self.kind.section)
        id = self.id or unused(slug(str(data.get("name", ""))), taken)
        found, faults = check(self.kind, {**data, "id": id})
        sections = (shape.section for _, shape, _ in walk(group(self.kind), found or data))
        known = {section: self.library.section(section) for section in sections if section}
        faults += loose_ends(self.kind, found or data, known)
        return (None if faults else found), faults

    def as_shown(self) -> Shown:
        """What its form shows when it is opened now."""
        return Shown.of(**self._by_field(self.saved())) if self.id else Shown()

    def save(
        self, data: dict[str, Any], shown: Shown | None = None
    ) -> tuple[Definition | None, list[Fault]]:
        """Fields that are as they were `shown` stay as they are now."""
        with CHANGING:
            found, faults = self.checked(data)
            if found and shown and (now := self.in_pack):
                sent, stored = self._by_field(found), self._by_field(now)
                settled = {
                    key: json.loads(shown.settle(key, sent[key], stored[key])) for key in sent
                }
                found, faults = self.checked(settled)
            if found:
                pack, clashed = self.pack, bool(shown and shown.clashed)
                rewrite(pack, with_entry(pack.text, found, self.in_pack), keep_earlier=clashed)
            return found, faults

    def _by_field(self, one: Definition) -> dict[str, str]:
        data = plain_data(one)
        return {
            key: json.dumps(data.get(key), ensure_ascii=False) for key in group(self.kind).fields
        }

    @property
    def out_of_reach(self) -> list[tuple[Pack, Definition]]:
        """Homebrew that it could refer to, were that in the same pack."""
        sections = _sections_named(group(self.kind))
        return [
            (pack, one)
            for pack in packs_for(self.game)
            for one in pack.definitions
            if one.section in sections and not self.library.find(type(one), one.id)
        ]

    def delete(self) -> None:
        with CHANGING:
            pack, doomed = self.pack, self.in_pack
            if doomed is None:
                return
            text = without_entry(pack.text, doomed)
            if replace(pack, text=text).problems:
                users = [f"“{one.name}”" for one in pack.definitions if _refers(one, doomed)]
                raise IllegalError(
                    f"“{doomed.name}” is used by {', '.join(users)}. Take it out of there first."
                )
            rewrite(pack, text, keep_earlier=True)


def bench_for(game: str, section: str, pack_id: str = "", id: str = "") -> Bench:
    """Roll tables belong to neither game, unless they are put in a pack of one."""
    kind = Table if section == Table.section else kind_named(host_of(game).id, section)
    game = "" if kind is Table else game
    return Bench(game, kind, pack_id or own_pack(game).id, id)


def _sections_named(shape: Shape) -> set[str]:
    parts = (*shape.inner, *(slot.shape for slot in shape.fields.values()))
    return {shape.section}.union(*map(_sections_named, parts))


def _refers(one: Definition, to: Definition) -> bool:
    parts = walk(group(type(one)), one)
    return any(shape.section == to.section and value == to.id for _, shape, value in parts)
