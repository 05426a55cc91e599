"""Moves. Each is checked against the revision that its player saw, and saved before it returns."""

from collections.abc import Collection, Mapping, Sequence

from quickdelve.app.campaigns.open_campaign import Sitting, reading, writing
from quickdelve.app.journal.rewording import forms_as_reworded
from quickdelve.app.journal.set_aside import typed_words
from quickdelve.app.journal.writing import carry_notes
from quickdelve.app.play.form_values import read_form
from quickdelve.app.play.turn import Turn
from quickdelve.engine import Choice, Ended, Option, Roll
from quickdelve.errors import IllegalError
from quickdelve.games.registry import about
from quickdelve.kit.chapter import NOTES
from quickdelve.kit.host import OWN_ROOM, RESTOCK, routine_test
from quickdelve.kit.views import Form
from quickdelve.store.records import Entry

_ROLL, _FINISH, _CHOOSE, _PLAY_ON = "roll", "finish", "choose ", "play on"
# Some fights cannot end, and the narrator should get to see that.
_MOST_CHOICES_TO_FINISH = 200


def choose(
    campaign: int, revision: int | None, option: str, by: Collection[str] | None = None
) -> None:
    """A player with a seat moves `by` their own heroes. The narrator moves for anyone."""
    with writing(campaign, revision) as sitting:
        turn = Turn(sitting)
        chosen = _due_choice(turn).find(option)
        if not (by and is_any_players(chosen, sitting.campaign.game)):
            _check_actor(chosen.actor, by)
        _play(turn, _CHOOSE + option)


def choose_and_play_on(campaign: int, revision: int | None, option: str) -> None:
    """If it is the suggestion, go on through routine steps to the next decision or fall."""
    with writing(campaign, revision) as sitting:
        turn = Turn(sitting)
        choice = _due_choice(turn)
        plays_on = routine_test(turn.host) is not None and not sitting.settings.every_step
        plays_on = plays_on and choice.find(option) == turn.host.suggest(turn.state, choice)
        _play(turn, _PLAY_ON if plays_on else _CHOOSE + option)


def roll(
    campaign: int,
    revision: int | None,
    faces: Sequence[int | None] = (),
    kept: Sequence[int] | None = None,
    total: int | None = None,
    by: Collection[str] | None = None,
) -> None:
    """Answer a roll with real faces. The app rolls any that are None, or all if none are given.

    A child who does the adding gives the `total` too, and may try again if it is wrong.
    """
    with writing(campaign, revision) as sitting:
        turn = Turn(sitting)
        due = _due_roll(turn)
        _check_actor(due.actor, by)
        turn.throw(due, faces, kept)
        dice = turn.entries[0].dice
        if dice and total not in (None, dice.total):
            raise IllegalError(f"Those dice do not make {total}. Count them again!")
        turn.advance()
        turn.commit("" if dice and dice.real else _ROLL)


def roll_sum(
    campaign: int, revision: int | None, counted: int, by: Collection[str] | None = None
) -> None:
    """Answer a roll with just the sum of the real dice that count. The app adds any modifier."""
    with writing(campaign, revision) as sitting:
        turn = Turn(sitting)
        due = _due_roll(turn)
        _check_actor(due.actor, by)
        turn.take_in(due, due.read_sum(counted), real=True)
        turn.advance()
        turn.commit()


def finish_fight(campaign: int, revision: int | None) -> None:
    """Follow the suggestions until the fight ends or a hero falls."""
    with writing(campaign, revision) as sitting:
        if not sitting.host.in_fight(sitting.state):
            raise IllegalError("There is no fight to finish.")
        _play(Turn(sitting), _FINISH)


def follow_suggestion(campaign: int, revision: int | None) -> None:
    """Take the suggested choice, and let the app roll all that follows."""
    with writing(campaign, revision) as sitting:
        turn = Turn(sitting)
        if not isinstance(sitting.prompt, Roll):
            turn.answer(sitting.host.suggest(turn.state, _due_choice(turn)))
        turn.advance(hurry=True)
        turn.commit()


def undo(campaign: int, revision: int | None) -> None:
    with writing(campaign, revision) as sitting:
        if not sitting.save.has_move(sitting.at - 1):
            raise IllegalError("There is nothing more to undo.")
        sitting.save.go_to(sitting.at - 1)


def redo(campaign: int, revision: int | None) -> None:
    with writing(campaign, revision) as sitting:
        if not sitting.save.has_move(sitting.at + 1):
            raise IllegalError("There is nothing to redo.")
        sitting.save.go_to(sitting.at + 1)


def reroll(campaign: int, revision: int | None) -> None:
    """Make the last move again with new dice."""
    with writing(campaign, revision) as sitting:
        move = sitting.move
        if not can_reroll(sitting):
            raise IllegalError("The app rolled no dice in the last move, so none can be rerolled.")
        told = [entry for entry in sitting.save.entries(move.chapter) if entry.move == sitting.at]
        turn = Turn(sitting.moved_to(sitting.at - 1), move.rerolls + 1)
        _play(turn, move.answer)
        carry_notes(turn.sitting.moved_to(turn.number), told)


def can_reroll(sitting: Sitting) -> bool:
    return bool(sitting.move.answer) and sitting.save.has_move(sitting.at - 1)


def overrides(campaign: int) -> tuple[int, Sequence[Form]]:
    """What can be overruled, and the revision at which that holds."""
    with reading(campaign) as sitting:
        return sitting.campaign.revision, _on_offer(sitting)


def override(campaign: int, revision: int | None, form_id: str, typed: Mapping[str, str]) -> None:
    with writing(campaign, revision) as sitting:
        host = sitting.host
        forms = {form.id: form for form in _on_offer(sitting)}
        if form_id not in forms:
            raise IllegalError(f"`{form_id}` is not something that can be changed now.")
        values = read_form(forms[form_id], typed)
        edit = host.edit(sitting.state, form_id, values, sitting.library)
        turn = Turn(sitting)
        turn.amend(edit)
        turn.advance()
        _replace_scene(turn, whole=edit.verb in (RESTOCK, OWN_ROOM))
        turn.entries += _own_words(forms[form_id], values)
        turn.commit()


def _on_offer(sitting: Sitting) -> Sequence[Form]:
    forms = sitting.host.overrides(sitting.state, sitting.library)
    return forms_as_reworded(forms, sitting.save.entries(sitting.move.chapter))


def _play(turn: Turn, answer: str) -> None:
    if answer == _FINISH:
        _finish(turn)
    elif answer == _PLAY_ON:
        _play_on(turn)
    elif answer == _ROLL:
        turn.throw(_due_roll(turn))
    else:
        turn.answer(_due_choice(turn).find(answer.removeprefix(_CHOOSE)))
    turn.advance()
    turn.commit(answer)


def _play_on(turn: Turn) -> None:
    host, is_routine = turn.host, routine_test(turn.host)
    for _ in range(_MOST_CHOICES_TO_FINISH):
        before, told = turn.state, len(turn.entries)
        turn.answer(host.suggest(turn.state, _due_choice(turn)))
        turn.advance()
        arrived = any(entry.kind == "scene" for entry in turn.entries[told:])
        if arrived or not isinstance(prompt := turn.prompt, Choice):
            return
        if not (is_routine and is_routine(turn.state, prompt)) or _someone_fell(turn, before):
            return


def _someone_fell(turn: Turn, since: object) -> bool:
    """Ask this last, since a board is slow to word."""
    down = {hero.id for hero in turn.host.board(turn.state).party if not hero.hearts}
    return bool(down) and any(
        hero.hearts and hero.id in down for hero in turn.host.board(since).party
    )


def _finish(turn: Turn) -> None:
    for _ in range(_MOST_CHOICES_TO_FINISH):
        before = turn.state
        if isinstance(prompt := turn.prompt, Choice):
            turn.answer(turn.host.suggest(turn.state, prompt))
        turn.advance(hurry=True)
        if not turn.host.in_fight(turn.state) or _someone_fell(turn, before):
            return


def is_any_players(option: Option, game: str) -> bool:
    """Whether whoever has a seat may take it for the whole party."""
    return option.verb in about(game).any_players_verbs


def _check_actor(actor: str, by: Collection[str] | None) -> None:
    if by is not None and actor not in by:
        raise IllegalError("That is not your hero's move. Wait for your turn.")


def _due_choice(turn: Turn) -> Choice:
    prompt = turn.prompt
    if isinstance(prompt, Choice):
        return prompt
    if isinstance(prompt, Ended):
        raise IllegalError("This adventure is over; begin the next one, or undo.")
    raise IllegalError("The game is waiting for dice, not for a choice.")


def _due_roll(turn: Turn) -> Roll:
    if not isinstance(prompt := turn.prompt, Roll):
        raise IllegalError("The game is not waiting for dice.")
    return prompt


def _replace_scene(turn: Turn, *, whole: bool) -> None:
    """A room that is told again takes its first telling's place; if `whole`, all that followed."""
    new = next((entry for entry in turn.entries if entry.kind == "scene"), None)
    if new is None:
        return
    save = turn.sitting.save
    told = save.entries(turn.chapter.number)
    old = next((entry for entry in reversed(told) if entry.kind == "scene"), None)
    if old is None or old.room != new.room:
        return
    struck = told[told.index(old) :] if whole else [old]
    save.put(*(entry.but(struck=turn.number) for entry in struck if entry.kind not in NOTES))
    turn.entries[turn.entries.index(new)] = new.but(place=old.place)


def _own_words(form: Form, values: Mapping[str, str]) -> list[Entry]:
    """What was typed, kept apart from the state so that undo cannot take it away."""
    typed = [
        values[field.name]
        for field in form.fields
        if field.kind in ("text", "prose") and values[field.name] not in ("", field.default)
    ]
    return typed_words(form.title, *typed)
