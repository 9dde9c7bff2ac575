"""`live.plan` and `live.do`: a player's form and command, which the GM's device answers.

All that a player sent is under `command`, and is trusted no further than their own character.
"""

from functools import cached_property

from rollbook.api.live import free_rolls
from rollbook.api.live.player_forms import PlayerForm
from rollbook.api.live.waiting import UNDO, WaitingHandler, check_throws, plain_form
from rollbook.errors import RollbookError
from rollbook.rules.codec import encode
from rollbook.rules.live import permissions
from rollbook.rules.live.following import FROM_TABLE
from rollbook.rules.live.prompts import ANSWER, DISMISS, ROLL_DICE
from rollbook.rules.live.state import Waiting
from rollbook.rules.play.room import size
from rollbook.rules.request import Json, optional, required
from rollbook.rules.views.forms import Control
from rollbook.rules.views.screens import ShownProblem

REROLL = "reroll"
ASK_THE_GM = "Ask the GM to allow it"
LONGEST_COMMAND = 20_000


class PlayerHandler(WaitingHandler):
    operations = ("plan", "do")
    is_from_player = True

    @cached_property
    def member(self) -> str:
        key = required(self.request, "member", str)
        if key not in self._stored[0].players():
            raise RollbookError("Your character is not at this table.")
        return key

    @cached_property
    def sent(self) -> Json:
        sent = required(self.request, "command", dict)
        if size(sent) > LONGEST_COMMAND:
            raise RollbookError(f"a command may be {LONGEST_COMMAND:,} characters long")
        return sent

    @cached_property
    def action(self) -> str:
        return required(self.sent, "action", str)

    @cached_property
    def args(self) -> Json:
        return _plain_values(optional(self.sent, "args", dict) or {}, "argument")

    def answer(self, operation: str) -> Json:
        try:
            return super().answer(operation)
        except RollbookError as error:
            raise RollbookError(self.secrets.unnamed(error.message)) from None

    def plan(self) -> Json:
        if self.action == ROLL_DICE:
            return free_rolls.roll_form(self.args)
        if self.action == ANSWER:
            return self.secrets.unnamed(self.answer_form(self.member))
        if self.action == UNDO:
            undo = self._undo()
            step = Control(id="step", label="", kind="document", value=str(self.args.get("step")))
            view = {**plain_form(undo.public_title, "Undo", [step]), "objections": _shown(undo.objections)}
        else:
            view = self._form().view()
        return {**view, "allow_label": ASK_THE_GM}

    def do(self) -> Json:
        """The answer is the GM's. Its `reply` is all that the player is sent of it."""
        self.request = {**self.request, "action": self.action}
        if self.is_repeat:
            return {"reply": {"label": "", "step": self.request["command_id"]}}
        done = self._do()
        if "save" not in done:
            return {"reply": done}
        label = "" if "command" in done or done["result"] else done["label"]
        return {**done, "reply": {"label": label, "step": done["save"]["commands"][-1]}}

    def _do(self) -> Json:
        throws = _plain_values(optional(self.sent, "throws", dict) or {}, "throw")
        if self.action == ROLL_DICE:
            return free_rolls.roll_dice(self, self.args, self.member, self._stored[1].name(self.member))
        if self.action == ANSWER:
            return self.take_answer(self.member, throws)
        if self.action == DISMISS:
            return self.dismiss(self.member)
        if self.action == REROLL:
            return self._reroll()
        if self.action == UNDO:
            undo = self._undo()
            return self._ask_gm(undo) if undo.objections else self.advance(self.live, undo)
        form = self._form()
        if form.needs_asking:
            return {"objections": []}
        if throws:
            check_throws(throws, form.view())
        waiting_id = self._command(self._stored[0]).command_id
        command = Waiting(
            id=waiting_id, sender=self.member, action=form.action, args=form.args, throws=throws
        )
        if form.objections and not self.sent.get("allow"):
            return {"objections": form.objections}
        return self.advance(self.live, command)

    def _ask_gm(self, request: Waiting) -> Json:
        if not self.sent.get("allow"):
            return {"objections": _shown(request.objections)}
        return self.noted(self.live.holding(request), "That waits for the GM to allow it")

    def _form(self) -> PlayerForm:
        return PlayerForm(
            self, self.member, *permissions.as_table_action(self.kit, self.member, self.action, self.args)
        )

    def _undo(self) -> Waiting:
        """`run` starts the id of each command that this seat has sent."""
        step = str(self.args.get("step", "")).removeprefix(FROM_TABLE)
        return self.undo_request(self.member, step, required(self.request, "run", str))

    def _reroll(self) -> Json:
        """The dice that have fallen come from the table's own record, and never from the player."""
        told, die = self.live.told_of(str(self.args.get("step"))), self.args.get("die")
        if not (told and told.resume):
            raise RollbookError("The table has changed since that roll, so the roll stands.")
        if type(die) is not int or told.payers.get(str(die)) != self.member:
            raise RollbookError("That die is not yours to change.")
        earlier = optional(told.resume, "rerolls", list) or []
        return self.carry_out(self.live, {**told.resume, "rerolls": [*earlier, die]}, is_from_player=True)


def _shown(objections: tuple[str, ...]) -> list[Json]:
    return [encode(ShownProblem(text, "", "needs-the-gm")) for text in objections]


def _plain_values(given: Json, noun: str) -> Json:
    if not all(value is None or type(value) in (int, str, bool) for value in given.values()):
        raise RollbookError(f"each {noun} must be text or a whole number")
    return {key: value for key, value in given.items() if value is not None}
