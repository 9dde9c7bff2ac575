"""Carries out a command at a live table, and keeps what the players are told of it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from rollbook.api.last_roll import LastRoll
from rollbook.api.table_requests import TableHandler
from rollbook.rules.codec import encode_sparse
from rollbook.rules.live.secrets import UNSEEN, Secrets
from rollbook.rules.live.state import Live, Told, live_of, with_live
from rollbook.rules.live.telling import REAL_DICE, Telling
from rollbook.rules.play import Event, events
from rollbook.rules.play.lineage import head_of
from rollbook.rules.play.saves import Save, Step
from rollbook.rules.request import Json, optional
from rollbook.rules.views.answers import Done
from rollbook.rules.views.forms import Form
from rollbook.rules.views.kits import AnySession
from rollbook.rules.views.plans import Performed, Plan


class RecordingHandler(TableHandler):
    """It does whatever it is asked. `is_from_player` keeps a roll from being one of the GM's secret ones."""

    is_from_player = False

    @cached_property
    def _stored(self) -> tuple[Save, AnySession]:
        return super()._read()

    def _read(self) -> tuple[Save, AnySession]:
        return self._stored

    @cached_property
    def live(self) -> Live:
        return live_of(self._stored[0])

    def _last_roll(self) -> LastRoll:
        """A player can change only a roll that they were shown."""
        save = self._stored[0]
        told = self.live.told_of(save.undo[-1]["id"]) if save.undo else None
        if self.is_from_player and (told is None or told.is_secret):
            save = replace(save, undo=())
        return LastRoll(save, self.request, lambda each: RecordingHandler(self.code, self.book, each).do())

    def _fill(self, subject: AnySession, form: Form) -> Plan:
        plan = super()._fill(subject, form)
        return replace(plan, remarks=[*plan.remarks, REAL_DICE]) if self._has_real_dice else plan

    @property
    def _has_real_dice(self) -> bool:
        amended = self.live.told_of(optional(self.request, "amends_step", str) or "")
        if amended:
            return REAL_DICE in amended.text
        return any(
            str(each or "").strip() for each in (optional(self.request, "throws", dict) or {}).values()
        )

    def _after(self, save: Save, state: Json, step: Step, line: str) -> Save:
        """A player's own copy must not carry a hidden foe's name in an effect."""
        members = dict(state.get("members", {}))
        for key, member in members.items() if self.live.hidden else ():
            if effects := member["character"].get("effects"):
                unnamed = [
                    {**each, "linked_name": UNSEEN}
                    if each.get("linked_name") and each.get("linked_to") in self.live.hidden
                    else each
                    for each in effects
                ]
                members[key] = {**member, "character": {**member["character"], "effects": unnamed}}
        return super()._after(save, {**state, "members": members} if members else state, step, line)

    def _recorded(self, save: Save, performed: Performed) -> Save:
        live, (earlier, before), after = self.live, self._stored, self._decoded(save.character)
        came = tuple(
            key for key in after.table.members if after.is_foe(key) and key not in before.table.members
        )
        live = live.hiding(came, is_hidden=live.hides_new_foes)
        amended = optional(self.request, "amends_step", str) or ""
        first = live.told_of(amended)
        is_secret = first.is_secret if first else live.is_secret and not self.is_from_player
        telling = Telling(Secrets(live, before, after), performed, save.players())
        is_told = not performed.plan.is_quiet and performed.command.action != "join"
        told = telling.open(self.kit.public_actions, has_real_dice=self._has_real_dice) if is_told else None
        if told and told.has_dice and is_secret:
            told = telling.secret()
        if told and amended:
            label = told.label if told.is_secret else f"Change of dice for {told.label}"
            told = replace(
                told, label=label, text=f"In place of the last roll: {told.text}", replaces=amended
            )
        return _with_told(save, earlier, live, told)

    def _done(self, save: Save, label: str, happened: Sequence[Event] = ()) -> Done:
        """An undo or a redo is told if its step was."""
        for event in happened:
            if isinstance(event, events.StepUndone | events.StepRedone):
                first, is_undo = self.live.told_of(event.command_id), isinstance(event, events.StepUndone)
                words = f"{'Undone' if is_undo else 'Redone'}: {first.label}" if first else ""
                stands = self.live.told_of(first.replaces) if first and is_undo else None
                told = first and Told(
                    step=first.step,
                    label=words,
                    text=f"{words}. This stands: {stands.text}" if stands else f"{words}.",
                    has_dice=first.has_dice,
                    is_secret=first.is_secret,
                    undoes=first.step if is_undo else "",
                )
                save = _with_told(save, self._stored[0], self.live, told)
        return super()._done(save, label, happened)

    def noted(self, live: Live, label: str, *, line: str = "", told: Told | None = None) -> Json:
        """The answer to a command that changes only what is live, and so has no undo step."""
        save = self._stored[0]
        command = self._command(save)
        live = live.telling(replace(told, step=command.command_id)) if told else live
        return {
            **self._done(with_live(save.noted(command.command_id, line), live), label),
            "quiet": not label,
        }

    def carry_out(self, live: Live, command: Json, *, is_from_player: bool) -> Json:
        """Does another command in this one's name, with its id and its source of dice."""
        own = {key: self.request[key] for key in ("game", "command_id", "seed") if key in self.request}
        save = {**self._stored[0].document(), "live": encode_sparse(live)}
        handler = RecordingHandler(self.code, self.book, {**command, **own, "op": "table.do", "save": save})
        handler.is_from_player = is_from_player
        return handler.do()

    @property
    def is_repeat(self) -> bool:
        return self.request.get("command_id") in self._stored[0].commands


def _with_told(save: Save, earlier: Save, live: Live, told: Told | None) -> Save:
    """A hand-back takes the journal's lines that name its member, which here would tell too much."""
    sources = list(save.journal_sources or ())
    if sources and sources[-1:] != list(earlier.journal_sources or ())[-1:]:
        save = replace(save, journal_sources=[*sources[:-1], sources[-1][:1]])
    if told is None:
        return with_live(save, live)
    heads = {key: head_of(save.lineage_of(key)) for key in save.players()}
    members = tuple(key for key, head in heads.items() if head != head_of(earlier.lineage_of(key)))
    # A secret roll for a member gives them a version, even if it changes nothing.
    if told.is_secret:
        members = tuple(key for key in members if save.players()[key] != earlier.players().get(key))
    return with_live(
        save, live.telling(replace(told, members=members, version=heads[members[0]] if members else ""))
    )
