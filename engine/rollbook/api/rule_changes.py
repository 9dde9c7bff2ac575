"""Remembers a character's numbers as it is played, and says so when new rules have changed them."""

from rollbook.api.handler import RequestHandler
from rollbook.rules.mechanics import Stats
from rollbook.rules.play.saves import Save
from rollbook.rules.request import Json
from rollbook.rules.views.common_forms import set_fields
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.rule_changes import DISMISS, change_blocks, with_numbers_seen


class RuleChangeHandler(RequestHandler[Stats]):
    def answer(self, operation: str) -> Json:
        """Whatever makes a save or a new revision of one also brings its numbers up to date."""
        answered, given = super().answer(operation), self.request.get("save")
        revision = given.get("revision", 0) if isinstance(given, dict) else None
        if "save" not in answered or answered["save"]["revision"] == revision:
            return answered
        save = Save(**answered["save"])
        seen = with_numbers_seen(self.code, save, self._subject(save.character))
        return {**answered, "save": seen.document()}

    def view(self) -> Json:
        return self._with_changes(super().view())

    def _with_changes(self, view: Json) -> Json:
        if self.request.get("screen") == "print" or "seen" not in self.request["save"]:
            return view
        return {**view, "blocks": [*self._drawn(change_blocks(self.code, *self._read())), *view["blocks"]]}

    def _fill(self, subject: Stats, form: Form) -> Plan:
        if self.request.get("action") == DISMISS:
            return Plan("Dismiss the changes", set_fields())
        return super()._fill(subject, form)

    def do(self) -> Json:
        """Dismissing is not a step, so it leaves Undo and Redo as they were."""
        if self.request.get("action") != DISMISS:
            return super().do()
        save = self._read()[0]
        command_id = self._command(save).command_id
        is_repeated = command_id in save.commands
        done = self._done(save if is_repeated else save.noted(command_id, ""), "Dismiss the changes")
        return {**done, "quiet": True, "repeated": is_repeated}
