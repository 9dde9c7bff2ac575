"""The `table.*` requests."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from rollbook.api.handler import RequestHandler, summary_of
from rollbook.dice.source import DiceSource
from rollbook.errors import RollbookError
from rollbook.rules.codec import decode, encode_sparse
from rollbook.rules.content import find
from rollbook.rules.mechanics import Stats
from rollbook.rules.names import match_id
from rollbook.rules.play import CommandContext, TableSession
from rollbook.rules.play.commands import Command, SavedUpdate
from rollbook.rules.play.saves import Save, Step
from rollbook.rules.play.seating import members_copy
from rollbook.rules.request import Json, optional, required
from rollbook.rules.views.answers import Summary
from rollbook.rules.views.build_files import BuildFile
from rollbook.rules.views.forms import Form
from rollbook.rules.views.jobs import Job
from rollbook.rules.views.kits import AnySession, TableKit
from rollbook.rules.views.member_rows import MEMBER_TAB
from rollbook.rules.views.narration import Narrator
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.screens import Screen
from rollbook.rules.views.table_forms import TableForms
from rollbook.rules.views.table_screen import TableScreen
from rollbook.rules.views.third_person import third_person

if TYPE_CHECKING:
    from rollbook.rules.views.seating_forms import Arrival


class TableHandler(RequestHandler[AnySession]):
    kind = "table"
    operations = (*RequestHandler.operations, "advise", "hand-back", "compare", "export")
    _arrival: "Arrival | None" = None

    @cached_property
    def kit(self) -> TableKit[AnySession, Stats]:
        return self.code.table()

    def show(self) -> Json:
        save, session = self._read()
        members = [
            {
                "id": key,
                "name": session.name(key),
                "is_foe": session.is_foe(key),
                "is_down": session.is_down(key),
                "values": {name: int(value) for name, value in session[key].stats.values().items()},
            }
            for key in session.lined_up()
        ]
        table = session.table
        return {
            **self._summary(save, session),
            "order": list(table.order),
            "turn": table.turn or None,
            "members": members,
        }

    def advise(self) -> Json:
        """No page has anything to say about a table."""
        return {"advice": None}

    def hand_back(self) -> Json:
        """A member as its player's save, to merge with their own."""
        key = required(self.request, "member", str)
        save, session = self._read()
        find(session.table.members, key, "member")
        return {"save": members_copy(save, key).document()}

    def export(self) -> Json:
        """A file of encounters and labyrinths. `args` may narrow it to a `collection` or an `id`."""
        from rollbook.rules.views.prepared_files import export  # A fight never needs it.

        args = optional(self.request, "args", dict) or {}
        return export(self.kit, self._read()[1], optional(args, "collection", str), optional(args, "id", str))

    def compare(self) -> Json:
        """What `join` would merge if it were given `incoming`, a seated player's own copy."""
        from rollbook.rules.views.merges import SaveMerge  # A fight never needs the code that merges.

        save, incoming = self._read()[0], self._read_save(self.request.get("incoming"))
        find(save.players(), incoming.id, "member")
        choices = optional(self.request, "choices", dict) or {}
        seated = members_copy(save, incoming.id)
        return {**SaveMerge(self.code, self.book, seated, incoming, choices, at_table=True).view()}

    def job(self) -> Job:
        """The `rating` of the table, as it is or as an `action` would leave it, or the job of a `form`."""
        name, session = required(self.request, "job", str), self._read()[1]
        if name not in ("rating", "form"):
            raise RollbookError(f"there is no job '{name[:40]}'")
        form, table = Form(optional(self.request, "args", dict) or {}), session.table
        if name == "form":
            start = self._fill(session, form).job
            return start() if start else iter(())
        from rollbook.rules.simulation import Simulation
        from rollbook.rules.simulation.context import AverageContext
        from rollbook.rules.views.ratings import rating_job

        if self.request.get("action"):
            plan = self._fill(session, form)
            state = self._run(session, replace(plan, call=plan.rated_call or plan.call), AverageContext())[1]
            table = self._decoded(state or {}).table
        return rating_job(Simulation(self.code, self.book, table), self.code.stated_tactics(self.book))

    def _join(self, _session: AnySession, form: Form) -> Plan:
        from rollbook.rules.views.seating_forms import join_form

        try:
            incoming = self._read_save(json.loads(form.document("document")))
        except (ValueError, RecursionError):
            raise RollbookError("that is not a whole saved character") from None
        self._arrival = join_form(self.code, self.book, self._read()[0], incoming, form)
        return self._arrival.plan

    def _leave(self, session: AnySession, form: Form) -> Plan:
        plan = TableForms(self.kit).leave(session, form)
        if session.is_foe(key := str(form.shown["member"].value)):
            return plan
        from rollbook.rules.views.seating_forms import with_lost_changes

        return with_lost_changes(self.code, self.book, self._read()[0], key, plan)

    def _after(self, save: Save, state: Json, step: Step, line: str) -> Save:
        if self._arrival and (merged := self._arrival.merged) and self._arrival.lineage:
            step = {**step, "merged": merged}
            save = replace(save, lineages={**(save.lineages or {}), merged["member"]: self._arrival.lineage})
        return super()._after(save, state, step, line)

    def _create(self, source: DiceSource) -> Json:
        build = BuildFile(self.book, self.request.get("build", {}))
        state: Json = encode_sparse(self.kit.session.table_type(**build.common()))
        build.finish()
        return state

    def _subject(self, state: Json) -> AnySession:
        return self.kit.session(self.book, decode(self.kit.session.table_type, state, strict=True))

    def _forms(self) -> Mapping[str, Callable[[AnySession, Form], Plan]]:
        return {"join": self._join, **TableForms(self.kit).actions(), "leave": self._leave}

    def _update(self, subject: AnySession, context: CommandContext) -> AnySession:
        return self.kit.session(self.book, subject.table, context)

    def _narrator(self, subject: AnySession, update: SavedUpdate, actor: str) -> Narrator:
        def name_of(key: str) -> str:
            """A member may have just come or just gone."""
            sessions = (
                each
                for each in (update, subject)
                if isinstance(each, TableSession) and key in each.table.members
            )
            return next((each.name(key) for each in sessions), "Someone who has left")

        narrator = self.kit.characters.narrator(self.book, name_of, actor)
        narrator.reword = self._reword
        return narrator

    @cached_property
    def _reword(self) -> Callable[[str], str]:
        return third_person([self.request["save"]["character"], self.request.get("args")])

    def _fill(self, subject: AnySession, form: Form) -> Plan:
        """The form of a member's action speaks about that member, and not to them."""
        plan, reword = super()._fill(subject, form), self._reword
        if not plan.actor:
            return plan
        for key, control in form.shown.items():
            if (label := reword(control.label)) != control.label:
                form.shown[key] = replace(control, label=label)
        words = {key: list(map(reword, getattr(plan, key))) for key in ("notes", "remarks", "warnings")}
        chances = [(reword(label), chance) for label, chance in plan.chances]
        return replace(plan, title=reword(plan.title), working=reword(plan.working), chances=chances, **words)  # type: ignore[arg-type]

    def _screens(self, subject: AnySession) -> Mapping[str, Callable[[], Screen]]:
        draw = TableScreen(self.kit, subject).screen
        return {
            "builder": draw,
            "sheet": draw,
            "print": lambda: replace(draw(), tabs=[replace(tab, blocks=tuple) for tab in draw().tabs]),
        }

    def _repeated_tabs(self, subject: AnySession) -> list[str]:
        """A crowd of foes who differ only in name needs only one of its sheets drawn."""
        members = subject.table.members
        distinct = {repr({**each.character, "name": ""}): key for key, each in members.items()}
        return ["acting", *(MEMBER_TAB + key for key in members if key not in distinct.values())]

    def _summary(self, save: Save, subject: AnySession) -> Summary:
        return summary_of(save, subject.table.name, {"round": subject.table.round})

    def _member(self, subject: AnySession, command: Command) -> str:
        given = optional(command.args, "member", str)
        return (
            match_id(given, {key: subject.name(key) for key in subject.table.members}, "member")
            if given
            else ""
        )
