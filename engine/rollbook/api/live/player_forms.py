"""A table's form as a player gets it: for their own character, with nothing secret or the target's."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from rollbook.api.live.waiting import WaitingHandler, defence_in
from rollbook.errors import RollbookError
from rollbook.rules.codec import encode
from rollbook.rules.live import permissions
from rollbook.rules.live.state import Waiting
from rollbook.rules.live.telling import public_events
from rollbook.rules.play import CommandContext
from rollbook.rules.request import Json
from rollbook.rules.views.forms import Control, Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.screens import ShownProblem

_SECRET_REASON = "The rules object to this, for a reason that only the GM can see."
_NO_ODDS = "The GM keeps this foe's numbers hidden, so no odds are shown."


class PlayerForm:
    """`args` are those of the whole command, as the table will do it."""

    def __init__(self, handler: WaitingHandler, member: str, action: str, given: Json) -> None:
        self.handler, self.member, self.action, self.given = handler, member, action, given
        self.secrets, self.session = handler.secrets, handler.secrets.players_session()
        self.form, self.plan = self._fill()
        permissions.check_actor(self.plan, member)
        self.is_masked = self._is_aimed_at_masked_foe()
        self.controls = self._own_controls()
        self.args = {each.id: each.value for each in self.controls if each.value is not None}
        self.trial = handler.trial(action, self.args)

    def _fill(self) -> tuple[Form, Plan]:
        """Whatever the player sent for the target's controls is dropped, and they stand at their defaults."""
        handler, values = self.handler, dict(self.given)
        form, plan = handler.filled(self.action, values, self.session)
        defence = defence_in(form)
        theirs = {*form.of_target, *([defence.control] if defence else [])} & values.keys()
        if not theirs:
            return form, plan
        own = {key: value for key, value in values.items() if key not in theirs}
        form, plan = handler.filled(self.action, own, self.session)
        if defence and not defence_in(form):
            first = {defence.control: next(iter(defence.options))}
            return handler.filled(self.action, {**own, **first}, self.session)
        return form, plan

    def _is_aimed_at_masked_foe(self) -> bool:
        masked = self.secrets.masked
        return any(
            each.value in masked or (each.kind == "switch" and each.value and each.id.endswith((*masked,)))
            for each in self.form.shown.values()
        )

    @cached_property
    def _against_stand_ins(self) -> tuple[Form, Plan] | None:
        with suppress(RollbookError):
            values = {
                key: each.value for key, each in self.form.shown.items() if key not in self.form.of_target
            }
            return self.handler.filled(self.action, values, self.secrets.stand_in_session())
        return None

    def _own_controls(self) -> list[Control]:
        form, controls = self.form, []
        for key, control in form.shown.items():
            if form.defence and key == form.defence.control and form.defence.options:
                # One option stands for all the defenses, which are the target's to choose between.
                first = next(iter(form.defence.options))
                options = tuple(
                    each for each in control.options if each[0] not in {*form.defence.options} - {first}
                )
                value = first if control.value in form.defence.options else control.value
                controls += (
                    [replace(control, options=options, option_notes=(), value=value)] if options[1:] else []
                )
            elif key not in form.of_target:
                controls.append(control)
        return controls

    @cached_property
    def needs_asking(self) -> bool:
        """A tap on a sheet names no target, and its other arguments may mean nothing at a table."""
        shown, given = self.form.shown, self.given
        changed = (each for each in self.controls if each.kind == "choice" and each.id in given)
        is_aimed_unasked = (
            "target" in shown and "target" not in given and shown["target"].value != self.member
        )
        return (
            (is_aimed_unasked and shown["target"].value in self.session.table.members)
            or not given.keys() <= shown.keys()
            or any(each.id != "weapon" and each.value != given[each.id] for each in changed)
        )

    @cached_property
    def objections(self) -> list[Json]:
        narrator = self.handler._narrator(self.session, self.session, self.member)
        shown = [
            ShownProblem(_SECRET_REASON, "", "secret")
            if each.member in self.secrets.masked
            else narrator.problem(each)
            for each in self.trial.problems
        ]
        waiting = Waiting(id="", sender=self.member, action=self.action, args=self.args)
        own = self.handler.objections(waiting, self.trial)[len(shown) :]
        shown += [ShownProblem(text, "", "needs-the-gm") for text in own]
        return self.secrets.unnamed(list(map(encode, dict.fromkeys(shown))))

    def view(self) -> Json:
        handler, plan = self.handler, self.plan
        view = handler.about(self.action, self.trial.args).plan()
        may_type = handler.live.allows_real_dice
        own = {
            "title": plan.title,
            "controls": [encode(self._drawn(each)) for each in self.controls],
            "objections": self.objections,
            "throws": [each for each in view["throws"] if may_type and each["member"] in ("", self.member)],
            "notes": [
                *self._public(plan.notes, "notes"),
                *self._foreseen(),
                *self._public(plan.remarks, "remarks"),
            ],
            "warnings": self._public(plan.warnings, "warnings"),
        }
        if self.is_masked:
            has_odds = view["chances"] or view["goal"]
            own |= {
                "goal": "",
                "working": "",
                "chances": [],
                "notes": [*own["notes"], *([_NO_ODDS] if has_odds else [])],
            }
        return self.secrets.unnamed({**view, **own})

    def _drawn(self, control: Control) -> Control:
        """Who acts, and whether a token is only placed, are not the player's to choose."""
        is_fixed = control.id in ("member", "do") or (self.action == "move" and control.id == "place")
        return Control(id=control.id, label="", kind="document", value=control.value) if is_fixed else control

    def _public(self, lines: Sequence[str], kind: str) -> list[str]:
        """A line that would read otherwise against a blank foe may be telling one of its numbers."""
        if self.plan.reroll is not None:
            return []
        if not self.is_masked:
            return list(lines)
        safe = getattr(self._against_stand_ins[1], kind) if self._against_stand_ins else ()
        return [each for each in lines if each in safe]

    def _foreseen(self) -> list[str]:
        """What a command that needs no dice would do."""
        if self.plan.notes or self.plan.reroll is not None:
            return []
        handler = self.handler
        update, state = handler._run(self.secrets.session, self.trial.plan, CommandContext())
        narrator = handler._narrator(self.secrets.session, update, self.member)
        return (
            []
            if state is None
            else narrator.notes(public_events(self.secrets, narrator, update.context.events))
        )
