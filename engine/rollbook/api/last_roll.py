"""Lets a form change the last roll, as a tap on one of its dice does, by playing that roll again."""

from collections.abc import Callable
from dataclasses import dataclass

from rollbook.errors import RollbookError
from rollbook.rules.play.saves import Save
from rollbook.rules.request import Json, Request, listed


@dataclass(frozen=True)
class LastRoll:
    """The save's last step, if it rolled dice. `send` answers a `do` request, and stores nothing."""

    save: Save
    request: Request
    send: Callable[[Request], Json]

    def events(self) -> list[Json]:
        """What happened in the roll. It is empty if there is no roll that could still be changed."""
        # A roll that is being played again has no last roll of its own.
        if "amends" in self.request or not self._command.get("dice"):
            return []
        try:
            return list(self.send(self._again()).get("events", ()))
        except RollbookError:
            return []

    def foresee(self, reroll: int) -> list[str]:
        """What the player would be told after this change."""
        done = self.send(self._again(reroll))
        return [*([done["result"]["text"]] if done["result"] else []), *done["notes"]]

    def change(self, reroll: int) -> Json:
        own_id = {key: self.request[key] for key in ("command_id",) if key in self.request}
        return self.send({**self._again(reroll), **own_id})

    @property
    def _command(self) -> Json:
        return self.save.undo[-1].get("command", {}) if self.save.undo else {}

    def _again(self, *rerolls: int) -> Request:
        step, command = self.save.undo[-1], self._command
        return {
            **{key: command[key] for key in ("action", "args", "allow", "dice") if key in command},
            "op": f"{self.save.rollbook}.do",
            "game": self.save.game,
            "save": self.save.document(),
            "rerolls": [*listed(command, "rerolls", int), *rerolls],
            "amends": step.get("revision", -1),
            "amends_step": step["id"],
        }
