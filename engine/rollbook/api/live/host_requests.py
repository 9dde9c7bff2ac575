"""The requests with which the GM's device starts and stops a live table, seats players and draws for them."""

import json
from dataclasses import replace
from typing import TypedDict

from rollbook.api.live.recording import RecordingHandler
from rollbook.errors import RollbookError
from rollbook.rules.live.following import has_seen, table_copy
from rollbook.rules.live.gm_view import GmView, gm_view
from rollbook.rules.live.player_view import PlayerViews, SeatView, SharedView
from rollbook.rules.live.secrets import Secrets
from rollbook.rules.live.state import Live, Told, live_of, with_live, without_live
from rollbook.rules.play.lineage import MOST_VERSIONS, head_of
from rollbook.rules.play.saves import Save, read_save
from rollbook.rules.play.seating import members_copy
from rollbook.rules.request import Json, listed, required
from rollbook.rules.views.merges import SaveMerge
from rollbook.rules.words import number_text


class LiveViews(TypedDict):
    """`seats` has a view for each of the table's `players` whose character is seated."""

    shared: SharedView
    seats: dict[str, SeatView]
    gm: GmView


class HostHandler(RecordingHandler):
    operations = ("start", "stop", "views", "seat")

    def start(self) -> Json:
        """Makes the table live, if it is not, with these `players`."""
        save = self._stored[0]
        live = Live() if save.live is None else self.live
        live = replace(live, players=tuple(listed(self.request, "players", str)))
        return {"save": with_live(replace(save, revision=save.revision + 1), live).document()}

    def stop(self) -> Json:
        save = self._stored[0]
        return {"save": without_live(replace(save, revision=save.revision + 1), self.live).document()}

    def views(self) -> Json:
        save, session = self._stored
        views = PlayerViews(self.kit, save, self.live, Secrets(self.live, session))
        seats = {key: views.seat(key) for key in self.live.players if key in save.players()}
        return {**LiveViews(shared=views.shared(), seats=seats, gm=gm_view(self.live, session))}

    def seat(self) -> Json:
        """Seats a player's own `copy`, or merges what is new in it. Sending the same copy again is harmless.

        Only with `admits` is a character seated who is not at the table.
        """
        save, key = self._stored[0], required(self.request, "member", str)
        own = self._read_save(self.request.get("copy"))
        seated = save.character.get("members", {}).get(key)
        if own.id != key or key.startswith("foe-") or (seated and seated.get("is_foe")):
            raise RollbookError("You can play only your own character.")
        if not (seated or self.request.get("admits")):
            raise RollbookError("Your character is not at this table.")
        done = (
            {}
            if seated and has_seen(save.lineage_of(key)["versions"], own)
            else self._merge(own, bool(seated))
        )
        after = read_save(done["save"], "table") if done else save
        if told := done and self._told_of_seating(after, key):
            after = with_live(after, live_of(after).telling(told))
        reply = {"copy": table_copy(after, key, MOST_VERSIONS), "holds": head_of(own.lineage_of())}
        return {**done, **({"save": after.document()} if done else {}), "reply": reply}

    def _told_of_seating(self, save: Save, key: str) -> Told | None:
        """Of a merge, the others are told only the change in health, which they can see."""
        before, after, step = self._stored[1], self._decoded(save.character), save.commands[-1]
        if key not in before.table.members:
            words = f"{after.name(key)} joins the table"
            return Told(step=step, label=words, text=f"{words}.")
        old, new = before[key].stats.health, after[key].stats.health
        if old == new:
            return None
        words, health = (
            f"Changes from {after.name(key)}'s own sheet",
            self.book.resources[self.book.game.health],
        )
        version = head_of(save.lineage_of(key))
        text = f"{words} are added in: {health.name} {number_text(old)} → {number_text(new)}."
        return Told(step=step, label=words, text=text, members=(key,), version=version)

    def _merge(self, own: Save, is_seated: bool) -> Json:
        """Nobody is there to be asked, so the player's side wins a conflict, and the GM's log says so."""
        args: Json = {
            "document": json.dumps(replace(own, undo=(), redo=(), journal=(), portrait=None).document())
        }
        if is_seated:
            merge = SaveMerge(
                self.code, self.book, members_copy(self._stored[0], own.id), own, {}, at_table=True
            )
            if merge.ancestry.is_known or not merge.has_news:
                return {}
            args |= {f"keep:{each.id}": "incoming" for each in merge.merge.conflicts}
        return self.carry_out(self.live, {"action": "join", "args": args}, is_from_player=True)
